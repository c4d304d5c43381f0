out = open(1, "w")  # noqa: SIM115

n, m, r, c, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = north = south = east = west = 0
for command in input().split():
    nr = min(max(r + {"3": -1, "4": 1}.get(command, 0), 0), n - 1)
    nc = min(max(c + {"2": -1, "1": 1}.get(command, 0), 0), m - 1)
    if (nr, nc) == (r, c):
        continue
    # Rolling back is rolling forward three times.
    for _ in range((nc - c) % 4):
        top, east, bottom, west = west, top, east, bottom
    for _ in range((nr - r) % 4):
        top, south, bottom, north = north, top, south, bottom
    r, c = nr, nc
    bottom, board[r][c] = (board[r][c], 0) if board[r][c] else (bottom, bottom)
    out.write(f"{top}\n")
