import sys

input = sys.stdin.readline

dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]

n, T = map(int, input().split())
x, y = 0, 0
d = 0
prev = 0
for _ in range(n):
    t, side = input().split()
    t = int(t)
    gap = t - prev
    x += dx[d] * gap
    y += dy[d] * gap
    d = (d + 1) % 4 if side == "left" else (d - 1) % 4
    prev = t
rest = T - prev
x += dx[d] * rest
y += dy[d] * rest
print(x, y)
