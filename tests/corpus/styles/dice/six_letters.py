n, m, x, y, k = map(int, input().split())
board = []
for _ in range(n):
    board.append(list(map(int, input().split())))
comm = list(map(int, input().split()))

# 동 서 북 남
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]
dice = [0, 0, 0, 0, 0, 0]


def turn(dir):
    a, b, c, d, e, f = dice
    if dir == 1:
        dice[:] = [d, b, a, f, e, c]
    elif dir == 2:
        dice[:] = [c, b, f, a, e, d]
    elif dir == 3:
        dice[:] = [e, a, c, d, f, b]
    else:
        dice[:] = [b, f, c, d, a, e]


for i in comm:
    x += dx[i - 1]
    y += dy[i - 1]
    if x < 0 or x >= n or y < 0 or y >= m:
        x -= dx[i - 1]
        y -= dy[i - 1]
        continue
    turn(i)
    if board[x][y] == 0:
        board[x][y] = dice[-1]
    else:
        dice[-1] = board[x][y]
        board[x][y] = 0
    print(dice[0])
