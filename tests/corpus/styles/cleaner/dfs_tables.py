import sys

sys.setrecursionlimit(10**5)
input = sys.stdin.readline

dirs = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}
left = [3, 0, 1, 2]
back = [2, 3, 0, 1]


def dfs(r, c, d):
    room[r][c] = 2
    nd = d
    for _ in range(4):
        nd = left[nd]
        nr = r + dirs[nd][0]
        nc = c + dirs[nd][1]
        if room[nr][nc] == 0:
            dfs(nr, nc, nd)
            return
    br = r + dirs[back[d]][0]
    bc = c + dirs[back[d]][1]
    if room[br][bc] != 1:
        dfs(br, bc, d)


N, M = map(int, input().split())
R, C, D = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(N)]
dfs(R, C, D)

answer = 0
for i in range(N):
    answer += room[i].count(2)
print(answer)
