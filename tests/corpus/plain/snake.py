"""Plain solution to snake: the body is a queue of cells, tail first."""

import sys
from collections import deque


def solve(text):
    tokens = iter(text.split())
    n = int(next(tokens))
    apples = {(int(next(tokens)), int(next(tokens))) for _ in range(int(next(tokens)))}
    turns = {int(next(tokens)): next(tokens) for _ in range(int(next(tokens)))}
    r, c = 1, 1
    dr, dc = 0, 1
    body = deque([(r, c)])
    t = 0
    while True:
        t += 1
        r += dr
        c += dc
        if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
            return f"{t}\n"
        body.append((r, c))
        if (r, c) in apples:
            apples.remove((r, c))
        else:
            body.popleft()
        if turns.get(t) == "L":
            dr, dc = -dc, dr
        elif turns.get(t) == "D":
            dr, dc = dc, -dr


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
