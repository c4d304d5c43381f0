from collections import deque

h, w = map(int, input().split())
paper = []
for _ in range(h):
    paper.append(list(map(int, input().split())))
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill_air():
    air[0][0] = 1
    dq = deque([(0, 0)])
    while dq:
        y, x = dq.popleft()
        for my, mx in moves:
            ny, nx = y + my, x + mx
            if not (0 <= ny < h and 0 <= nx < w):
                continue
            if air[ny][nx] == 0 and paper[ny][nx] == 0:
                air[ny][nx] = 1
                dq.append((ny, nx))


def melt():
    gone = []
    for y in range(1, h - 1):
        for x in range(1, w - 1):
            if paper[y][x] == 1:
                touch = 0
                for my, mx in moves:
                    if air[y + my][x + mx] == 1:
                        touch += 1
                if touch >= 2:
                    gone.append((y, x))
    for y, x in gone:
        paper[y][x] = 0


hour = 0
while sum(map(sum, paper)) > 0:
    air = [[0] * w for _ in range(h)]
    fill_air()
    melt()
    hour += 1
print(hour)
