from collections import deque

n, low, high = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(sx, sy):
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    union = [(sx, sy)]
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if nx < 0 or ny < 0 or nx >= n or ny >= n or visited[nx][ny]:
                continue
            gap = abs(people[x][y] - people[nx][ny])
            if low <= gap <= high:
                visited[nx][ny] = True
                q.append((nx, ny))
                union.append((nx, ny))
    return union


day = 0
while True:
    visited = [[False] * n for _ in range(n)]
    unions = []
    for i in range(n):
        for j in range(n):
            if not visited[i][j]:
                found = bfs(i, j)
                if len(found) > 1:
                    unions.append(found)
    if len(unions) == 0:
        break
    for members in unions:
        total = 0
        for x, y in members:
            total += people[x][y]
        for x, y in members:
            people[x][y] = total // len(members)
    day += 1
print(day)
