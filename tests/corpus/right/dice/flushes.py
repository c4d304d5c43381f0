from collections import deque

n, m, r, c, k = map(int, input().split())
board = [[int(v) for v in input().split()] for _ in range(n)]
# Two rings of faces, which share the top at 0 and the bottom at 2.
across, along = deque([0] * 4), deque([0] * 4)
for command in input().split():
    dr, dc = {"1": (0, 1), "2": (0, -1), "3": (-1, 0), "4": (1, 0)}[command]
    if r + dr in range(n) and c + dc in range(m):
        r, c = r + dr, c + dc
        ring, other = (across, along) if dc else (along, across)
        ring.rotate(dr + dc)
        if board[r][c]:
            ring[2], board[r][c] = board[r][c], 0
        else:
            board[r][c] = ring[2]
        other[0], other[2] = ring[0], ring[2]
        print(ring[0], flush=True)
