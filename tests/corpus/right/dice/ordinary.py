n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))

dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
# top, north, east, west, south, bottom
dice = [0, 0, 0, 0, 0, 0]


def roll(die, command):
    a, b, c, d, e, f = die
    if command == 1:
        return [d, b, a, f, e, c]
    if command == 2:
        return [c, b, f, a, e, d]
    if command == 3:
        return [e, a, c, d, f, b]
    return [b, f, c, d, a, e]


for command in commands:
    nx = x + dx[command]
    ny = y + dy[command]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        continue
    x, y = nx, ny
    dice = roll(dice, command)
    if board[x][y] == 0:
        board[x][y] = dice[5]
    else:
        dice[5] = board[x][y]
        board[x][y] = 0
    print(dice[0])
