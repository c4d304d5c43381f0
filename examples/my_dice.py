"""A learner's attempt at `dice`. It has one mistake, for `gridwalk debug` to find."""

n, m, y, x, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = north = south = east = west = 0
for command in input().split():
    dy, dx = {"1": (0, 1), "2": (0, -1), "3": (-1, 0), "4": (1, 0)}[command]
    if not (0 <= y + dy < n and 0 <= x + dx < m):
        continue
    y, x = y + dy, x + dx
    if command == "1":
        top, east, bottom, west = west, top, east, bottom
    elif command == "2":
        top, west, bottom, east = east, top, west, bottom
    elif command == "3":
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, south, bottom
    if board[y][x] == 0:
        board[y][x], bottom = bottom, 0
    else:
        board[y][x], bottom = 0, board[y][x]
    print(top)
