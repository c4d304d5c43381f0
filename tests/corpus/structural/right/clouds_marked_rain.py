N, M = map(int, input().split())
basket = [list(map(int, input().split())) for _ in range(N)]
dy = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dx = [0, -1, -1, 0, 1, 1, 1, 0, -1]
cloud = [[N - 1, 0], [N - 1, 1], [N - 2, 0], [N - 2, 1]]

for _ in range(M):
    d, s = map(int, input().split())
    wet = [[False] * N for _ in range(N)]

    moved = []
    for y, x in cloud:
        ny = (y + dy[d] * s) % N
        nx = (x + dx[d] * s) % N
        moved.append([ny, nx])

    for y, x in moved:
        basket[y][x] += 1
        wet[y][x] = True

    for y, x in moved:
        cnt = 0
        for k in (2, 4, 6, 8):
            ny = y + dy[k]
            nx = x + dx[k]
            if 0 <= ny < N and 0 <= nx < N and basket[ny][nx] > 0:
                cnt += 1
        basket[y][x] += cnt

    cloud = []
    for y in range(N):
        for x in range(N):
            if basket[y][x] >= 2 and not wet[y][x]:
                basket[y][x] -= 2
                cloud.append([y, x])

result = 0
for line in basket:
    result += sum(line)
print(result)
