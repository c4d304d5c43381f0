"""Plain solution to turns: walk one whole leg at a time."""

import sys


def solve(text):
    tokens = iter(text.split())
    n = int(next(tokens))
    end = int(next(tokens))
    x, y = 0, 0
    dx, dy = 1, 0
    now = 0
    for _ in range(n):
        t = int(next(tokens))
        x += dx * (t - now)
        y += dy * (t - now)
        now = t
        if next(tokens) == "left":
            dx, dy = -dy, dx
        else:
            dx, dy = dy, -dx
    x += dx * (end - now)
    y += dy * (end - now)
    return f"{x} {y}\n"


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
