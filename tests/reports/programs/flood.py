from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[-1] * m for _ in range(n)]


def add_up(k):
    if k == 0:
        return 0
    mine = [k]
    rest = add_up(k - 1)
    return mine[0] + rest


dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if nr < 0 or nr >= n or nc < 0 or nc >= m:
            continue
        if maze[nr][nc] == "." and dist[nr][nc] < 0:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
far = dist[n - 1][m - 1]
if far > 100:
    print("too far")
print(far)
print(add_up(3))
