import os
from itertools import accumulate

data = b""
while chunk := os.read(0, 1 << 16):
    data += chunk
n, _, moves = data.split()
n = int(n)
rows = accumulate((move == 68) - (move == 85) for move in moves)
diagonals = accumulate(1 if move in b"DR" else -1 for move in moves)
ends = list(accumulate([*range(1, n), *range(n, 0, -1)]))
total = 1 + sum(
    ends[d] - min(d, n - 1) + (r if d % 2 else d - r) for r, d in zip(rows, diagonals, strict=True)
)
os.write(1, b"%d\n" % total)
