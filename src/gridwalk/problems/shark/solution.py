"""Shark: search outward one second at a time, until some cell at that distance holds a meal."""

from __future__ import annotations

EMPTY, SHARK = 0, 9
FIRST_SIZE = 2

Cell = tuple[int, int]


def next_meal(tank: dict[Cell, int], start: Cell, size: int) -> tuple[Cell, int] | None:
    """Return the chosen fish's cell, and the seconds that it takes to get there."""
    unseen = {cell for cell, fish in tank.items() if fish <= size}
    ring = {start}
    seconds = 0
    while ring:
        if meals := [cell for cell in ring if EMPTY < tank[cell] < size]:
            return min(meals), seconds
        unseen -= ring
        ring = unseen & {
            cell for r, c in ring for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        }
        seconds += 1
    return None


def main() -> None:
    side = int(input())
    tank = {(r, c): int(word) for r in range(side) for c, word in enumerate(input().split())}
    shark = next(cell for cell in tank if tank[cell] == SHARK)
    tank[shark] = EMPTY
    size, eaten, total = FIRST_SIZE, 0, 0
    while meal := next_meal(tank, shark, size):
        shark, seconds = meal
        tank[shark] = EMPTY
        total += seconds
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    print(total)


if __name__ == "__main__":
    main()
