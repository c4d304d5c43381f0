"""Fishing: a shark goes to and fro along one line, so its whole swim is one remainder."""

import sys

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4

Shark = tuple[int, int, int]
"""Its size, and its velocity down and to the right."""
Pool = dict[tuple[int, int], Shark]


def swum(position: int, velocity: int, length: int) -> tuple[int, int]:
    """Return the new position and velocity on a line of this length."""
    lap = 2 * (length - 1)
    position = (position + velocity) % lap
    return (position, velocity) if position < length else (lap - position, -velocity)


def after_swimming(pool: Pool, rows: int, columns: int) -> Pool:
    after: Pool = {}
    for (r, c), (size, down, right) in pool.items():
        if down:
            row, velocity = swum(r, down, rows)
            cell, shark = (row, c), (size, velocity, 0)
        else:
            column, velocity = swum(c, right, columns)
            cell, shark = (r, column), (size, 0, velocity)
        if cell not in after or after[cell] < shark:
            after[cell] = shark
    return after


def main() -> None:
    rows, columns, count = map(int, sys.stdin.readline().split())
    pool: Pool = {}
    for _ in range(count):
        r, c, speed, direction, size = map(int, sys.stdin.readline().split())
        velocities = {UP: (-speed, 0), DOWN: (speed, 0), RIGHT: (0, speed), LEFT: (0, -speed)}
        pool[r - 1, c - 1] = (size, *velocities[direction])
    caught = 0
    for c in range(columns):
        for r in range(rows):
            if (r, c) in pool:
                caught += pool.pop((r, c))[0]
                break
        pool = after_swimming(pool, rows, columns)
    print(caught)


if __name__ == "__main__":
    main()
