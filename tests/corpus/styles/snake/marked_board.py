import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
k = int(input())
graph = [[0] * n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    graph[a - 1][b - 1] = 2

cnt = int(input())
info = []
for _ in range(cnt):
    t, c = input().split()
    info.append((int(t), c))

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def turn(d, c):
    if c == "L":
        return (d - 1) % 4
    return (d + 1) % 4


x, y = 0, 0
d = 0
idx = 0
time = 0
graph[x][y] = 1
q = deque()
q.append((x, y))
while True:
    time += 1
    nx = x + dx[d]
    ny = y + dy[d]
    if nx < 0 or nx >= n or ny < 0 or ny >= n:
        break
    if graph[nx][ny] == 1:
        break
    if graph[nx][ny] == 0:
        px, py = q.popleft()
        graph[px][py] = 0
    graph[nx][ny] = 1
    q.append((nx, ny))
    x, y = nx, ny
    if idx < cnt and time == info[idx][0]:
        d = turn(d, info[idx][1])
        idx += 1

print(time)
