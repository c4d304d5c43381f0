"""Plain solution to dice: one variable for each face."""

import sys

STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}


def solve(text):
    numbers = map(int, text.split())
    n, m, r, c, k = (next(numbers) for _ in range(5))
    board = [[next(numbers) for _ in range(m)] for _ in range(n)]
    top = bottom = north = south = east = west = 0
    lines = []
    for _ in range(k):
        command = next(numbers)
        dr, dc = STEPS[command]
        if not (0 <= r + dr < n and 0 <= c + dc < m):
            continue
        r += dr
        c += dc
        if command == 1:
            top, east, bottom, west = west, top, east, bottom
        elif command == 2:
            top, west, bottom, east = east, top, west, bottom
        elif command == 3:
            top, north, bottom, south = south, top, north, bottom
        else:
            top, south, bottom, north = north, top, south, bottom
        if board[r][c] == 0:
            board[r][c] = bottom
        else:
            bottom = board[r][c]
            board[r][c] = 0
        lines.append(f"{top}\n")
    return "".join(lines)


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
