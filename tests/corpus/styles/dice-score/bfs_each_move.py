from collections import deque

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def bfs(sx, sy):
    visited = [[False] * m for _ in range(n)]
    visited[sx][sy] = True
    q = deque([(sx, sy)])
    cnt = 0
    while q:
        cx, cy = q.popleft()
        cnt += 1
        for i in range(4):
            nx = cx + dx[i]
            ny = cy + dy[i]
            if nx < 0 or ny < 0 or nx >= n or ny >= m:
                continue
            if not visited[nx][ny] and graph[nx][ny] == graph[sx][sy]:
                visited[nx][ny] = True
                q.append((nx, ny))
    return cnt


n, m, k = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
dice = [1, 2, 3, 4, 5, 6]
x, y, d = 0, 0, 0
ans = 0
for _ in range(k):
    if not (0 <= x + dx[d] < n and 0 <= y + dy[d] < m):
        d = (d + 2) % 4
    x += dx[d]
    y += dy[d]
    if d == 0:
        dice[0], dice[2], dice[5], dice[3] = dice[3], dice[0], dice[2], dice[5]
    elif d == 1:
        dice[0], dice[4], dice[5], dice[1] = dice[1], dice[0], dice[4], dice[5]
    elif d == 2:
        dice[0], dice[3], dice[5], dice[2] = dice[2], dice[0], dice[3], dice[5]
    else:
        dice[0], dice[1], dice[5], dice[4] = dice[4], dice[0], dice[1], dice[5]
    ans += bfs(x, y) * graph[x][y]
    if dice[5] > graph[x][y]:
        d = (d + 1) % 4
    elif dice[5] < graph[x][y]:
        d = (d - 1) % 4
print(ans)
