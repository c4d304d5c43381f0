"""Plain solution to cleaner: keep the set of cells that are still dirty."""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solve(text):
    numbers = map(int, text.split())
    n, m, r, c, d = (next(numbers) for _ in range(5))
    floor = {(i, j) for i in range(n) for j in range(m) if next(numbers) == 0}
    dirty = set(floor)
    while True:
        dirty.discard((r, c))
        if any((r + dr, c + dc) in dirty for dr, dc in STEPS):
            d = (d - 1) % 4
            dr, dc = STEPS[d]
            if (r + dr, c + dc) in dirty:
                r, c = r + dr, c + dc
        else:
            dr, dc = STEPS[d]
            if (r - dr, c - dc) not in floor:
                return f"{len(floor) - len(dirty)}\n"
            r, c = r - dr, c - dc


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
