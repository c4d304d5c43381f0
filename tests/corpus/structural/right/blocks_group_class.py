from collections import deque

EMPTY = -2
N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
dr = [1, -1, 0, 0]
dc = [0, 0, 1, -1]


class Group:
    def __init__(self, r, c):
        self.r = r
        self.c = c
        self.cells = [(r, c)]
        self.rainbow = []

    def rank(self):
        return (len(self.cells), len(self.rainbow), self.r, self.c)


def make_group(sr, sc, seen):
    g = Group(sr, sc)
    color = board[sr][sc]
    seen[sr][sc] = True
    q = deque([(sr, sc)])
    while q:
        r, c = q.popleft()
        for i in range(4):
            nr, nc = r + dr[i], c + dc[i]
            if nr < 0 or nr >= N or nc < 0 or nc >= N or seen[nr][nc]:
                continue
            if board[nr][nc] == color or board[nr][nc] == 0:
                seen[nr][nc] = True
                q.append((nr, nc))
                g.cells.append((nr, nc))
                if board[nr][nc] == 0:
                    g.rainbow.append((nr, nc))
    for r, c in g.rainbow:
        seen[r][c] = False
    return g


def gravity():
    for c in range(N):
        for r in range(N - 2, -1, -1):
            if board[r][c] < 0:
                continue
            p = r
            while p + 1 < N and board[p + 1][c] == EMPTY:
                board[p + 1][c] = board[p][c]
                board[p][c] = EMPTY
                p += 1


def rotate():
    temp = [[0] * N for _ in range(N)]
    for r in range(N):
        for c in range(N):
            temp[N - 1 - c][r] = board[r][c]
    return temp


score = 0
while True:
    seen = [[False] * N for _ in range(N)]
    big = None
    for r in range(N):
        for c in range(N):
            if board[r][c] > 0 and not seen[r][c]:
                group = make_group(r, c, seen)
                if len(group.cells) < 2:
                    continue
                if big is None or group.rank() > big.rank():
                    big = group
    if big is None:
        break
    for r, c in big.cells:
        board[r][c] = EMPTY
    score += len(big.cells) ** 2
    gravity()
    board = rotate()
    gravity()
print(score)
