"""Plain solution to dice-score: flood the region afresh after every roll."""

import sys

EAST, WEST, NORTH = (0, 1), (0, -1), (-1, 0)


def region_size(board, start):
    seen = {start}
    stack = [start]
    while stack:
        r, c = stack.pop()
        for near in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if near not in seen and board.get(near) == board[start]:
                seen.add(near)
                stack.append(near)
    return len(seen)


def solve(text):
    numbers = map(int, text.split())
    n, m, k = (next(numbers) for _ in range(3))
    board = {(i, j): next(numbers) for i in range(n) for j in range(m)}
    r, c = 0, 0
    dr, dc = EAST
    top, north, east = 1, 2, 3
    total = 0
    for _ in range(k):
        if (r + dr, c + dc) not in board:
            dr, dc = -dr, -dc
        r += dr
        c += dc
        if (dr, dc) == EAST:
            top, east = 7 - east, top
        elif (dr, dc) == WEST:
            top, east = east, 7 - top
        elif (dr, dc) == NORTH:
            top, north = 7 - north, top
        else:
            top, north = north, 7 - top
        value = board[r, c]
        total += value * region_size(board, (r, c))
        bottom = 7 - top
        if bottom > value:
            dr, dc = dc, -dr
        elif bottom < value:
            dr, dc = -dc, dr
    return f"{total}\n"


if __name__ == "__main__":
    sys.stdout.write(solve(sys.stdin.read()))
