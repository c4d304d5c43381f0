"""Plain solution to zigzag: work out each visited cell from its diagonal."""

import sys

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def cell(n, row, column):
    d = row + column
    along = row if d % 2 == 1 else column
    return d * (d + 1) // 2 + 1 + along - max(0, d - n + 1) ** 2


def solve(text):
    size, _, jumps = text.split()
    n = int(size)
    row, column = 0, 0
    total = 1
    for jump in jumps:
        dr, dc = STEPS[jump]
        row += dr
        column += dc
        total += cell(n, row, column)
    return f"{total}\n"


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
