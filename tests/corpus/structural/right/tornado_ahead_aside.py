n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
ratio = [
    (2, 0, 5),
    (1, 1, 10),
    (1, -1, 10),
    (0, 1, 7),
    (0, -1, 7),
    (0, 2, 2),
    (0, -2, 2),
    (-1, 1, 1),
    (-1, -1, 1),
]
out = 0


def blow(x, y, d):
    global out
    amount = sand[x][y]
    sand[x][y] = 0
    used = 0
    side = (d + 1) % 4
    for ahead, aside, percent in ratio:
        nx = x + dx[d] * ahead + dx[side] * aside
        ny = y + dy[d] * ahead + dy[side] * aside
        part = amount * percent // 100
        used += part
        if 0 <= nx < n and 0 <= ny < n:
            sand[nx][ny] += part
        else:
            out += part
    ax = x + dx[d]
    ay = y + dy[d]
    if 0 <= ax < n and 0 <= ay < n:
        sand[ax][ay] += amount - used
    else:
        out += amount - used


cx = cy = n // 2
head = 0
length = 1
walked = 0
turns = 0
while (cx, cy) != (0, 0):
    cx += dx[head]
    cy += dy[head]
    blow(cx, cy, head)
    walked += 1
    if walked == length:
        walked = 0
        head = (head + 1) % 4
        turns += 1
        if turns % 2 == 0:
            length += 1
print(out)
