"""A learner's attempt at `snake`. It has one slip, for `gridwalk debug` to find."""

from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
x, y, d, t = 1, 1, 0, 0
body = deque([(x, y)])
while True:
    t += 1
    x, y = x + dx[d], y + dy[d]
    if not (1 <= x <= n and 1 <= y <= n) or (x, y) in body:
        break
    body.append((x, y))
    if (x, y) in apples:
        apples.remove((x, y))
    else:
        body.popleft()
    if turns.get(str(t)) == "D":
        d = (d + 1) % 4
    elif turns.get(str(t)) == "L":
        d = (d - 1) % 3
print(t)
