import sys

input = sys.stdin.readline

r, c, t = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(r)]

up = 0
for i in range(r):
    if arr[i][0] == -1:
        up = i
        break
down = up + 1

# 동 북 서 남
dx = [0, -1, 0, 1]
dy = [1, 0, -1, 0]


def spread():
    tmp = [[0] * c for _ in range(r)]
    for x in range(r):
        for y in range(c):
            if arr[x][y] >= 5:
                amount = arr[x][y] // 5
                for k in range(4):
                    nx = x + dx[k]
                    ny = y + dy[k]
                    if 0 <= nx < r and 0 <= ny < c and arr[nx][ny] != -1:
                        tmp[nx][ny] += amount
                        tmp[x][y] -= amount
    for x in range(r):
        for y in range(c):
            arr[x][y] += tmp[x][y]


def air(start, turn):
    x, y = start, 1
    d = 0
    before = 0
    while arr[x][y] != -1:
        arr[x][y], before = before, arr[x][y]
        if not (0 <= x + dx[d] < r and 0 <= y + dy[d] < c):
            d = (d + turn) % 4
        x += dx[d]
        y += dy[d]


for _ in range(t):
    spread()
    air(up, 1)
    air(down, -1)

answer = 0
for i in range(r):
    for j in range(c):
        if arr[i][j] > 0:
            answer += arr[i][j]
print(answer)
