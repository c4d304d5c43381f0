import sys

input = sys.stdin.readline

n, t = map(int, input().split())
arr = []
for _ in range(n):
    a, b = input().split()
    arr.append((int(a), b))

dist = [0, 0, 0, 0]  # 동 남 서 북
d = 0
prev = 0
for time, s in arr:
    dist[d] += time - prev
    prev = time
    if s == "right":
        d += 1
    else:
        d += 3
    d %= 4
dist[d] += t - prev

x = dist[0] - dist[2]
y = dist[3] - dist[1]
print(x, y)
