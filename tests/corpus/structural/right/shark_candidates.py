import sys
from collections import deque

input = sys.stdin.readline
N = int(input())
sea = [list(map(int, input().split())) for _ in range(N)]
dr = [-1, 0, 0, 1]
dc = [0, -1, 1, 0]

for i in range(N):
    for j in range(N):
        if sea[i][j] == 9:
            now_r, now_c = i, j
sea[now_r][now_c] = 0


def find_fish(sr, sc, size):
    dist = [[-1] * N for _ in range(N)]
    dist[sr][sc] = 0
    queue = deque()
    queue.append((sr, sc))
    cand = []
    while queue:
        r, c = queue.popleft()
        for k in range(4):
            nr, nc = r + dr[k], c + dc[k]
            if 0 <= nr < N and 0 <= nc < N and dist[nr][nc] == -1:
                if sea[nr][nc] > size:
                    continue
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
                if 0 < sea[nr][nc] < size:
                    cand.append((dist[nr][nc], nr, nc))
    cand.sort()
    return cand


level = 2
eaten = 0
sec = 0
while True:
    fish = find_fish(now_r, now_c, level)
    if not fish:
        break
    far, now_r, now_c = fish[0]
    sec += far
    sea[now_r][now_c] = 0
    eaten += 1
    if eaten == level:
        level += 1
        eaten = 0
print(sec)
