def diffuse(room):
    new = [row[:] for row in room]
    dusts = [(i, j) for i in range(R) for j in range(C) if room[i][j] > 4]
    for i, j in dusts:
        part = room[i][j] // 5
        cnt = 0
        for ni, nj in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if ni < 0 or ni >= R or nj < 0 or nj >= C:
                continue
            if nj == 0 and ni in cleaner:
                continue
            new[ni][nj] += part
            cnt += 1
        new[i][j] -= part * cnt
    return new


def rotate(half):
    # 공기청정기가 첫 줄에 오도록 받는다
    h = len(half)
    for i in range(1, h - 1):
        half[i][0] = half[i + 1][0]
    half[-1][:-1] = half[-1][1:]
    for i in range(h - 1, 0, -1):
        half[i][-1] = half[i - 1][-1]
    half[0][2:] = half[0][1:-1]
    half[0][1] = 0


R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
cleaner = [i for i in range(R) if room[i][0] == -1]

while T > 0:
    room = diffuse(room)
    rotate(room[: cleaner[1]][::-1])
    rotate(room[cleaner[1] :])
    T -= 1

print(sum(map(sum, room)) + 2)
