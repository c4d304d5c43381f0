import sys
from collections import deque


def solution():
    read = sys.stdin.readline
    N, M, r, c, K = map(int, read().split())
    arr = [[-1] * (M + 2)]
    for _ in range(N):
        arr.append([-1, *map(int, read().split()), -1])
    arr.append([-1] * (M + 2))
    orders = read().split()
    r += 1
    c += 1

    move = {"1": (0, 1), "2": (0, -1), "3": (-1, 0), "4": (1, 0)}
    garo = deque([0, 0, 0, 0])  # 위 동 아래 서
    sero = deque([0, 0, 0, 0])  # 위 남 아래 북
    result = []
    for t in range(K):
        dr, dc = move[orders[t]]
        if arr[r + dr][c + dc] == -1:
            continue
        r += dr
        c += dc
        if dr == 0:
            garo.rotate(dc)
            sero[0] = garo[0]
            sero[2] = garo[2]
        else:
            sero.rotate(dr)
            garo[0] = sero[0]
            garo[2] = sero[2]
        if arr[r][c] > 0:
            garo[2] = sero[2] = arr[r][c]
            arr[r][c] = 0
        else:
            arr[r][c] = garo[2]
        result.append(garo[0])

    for v in result:
        print(v)


solution()
