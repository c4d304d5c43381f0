"""Discs: each disc is a list, with None where a number has been erased."""

from __future__ import annotations

CLOCKWISE = 0


def erase(discs: list[list[int | None]]) -> bool:
    """Erase every number that equals a neighbour, and tell whether there was one."""
    equal = []
    for i, disc in enumerate(discs):
        for j, number in enumerate(disc):
            if number is None:
                continue
            if number == disc[j - 1]:
                equal += [(i, j), (i, j - 1)]
            if i > 0 and number == discs[i - 1][j]:
                equal += [(i, j), (i - 1, j)]
    for i, j in equal:
        discs[i][j] = None
    return bool(equal)


def numbers_on(discs: list[list[int | None]]) -> list[int]:
    return [number for disc in discs for number in disc if number is not None]


def move_toward_mean(discs: list[list[int | None]]) -> None:
    """Compare number * count with the total, so that no fraction is needed."""
    numbers = numbers_on(discs)
    total, count = sum(numbers), len(numbers)
    for disc in discs:
        for j, number in enumerate(disc):
            if number is not None and number * count != total:
                disc[j] = number - 1 if number * count > total else number + 1


def main() -> None:
    count, positions, commands = map(int, input().split())
    discs: list[list[int | None]] = [list(map(int, input().split())) for _ in range(count)]
    for _ in range(commands):
        multiple, direction, steps = map(int, input().split())
        first = (-steps if direction == CLOCKWISE else steps) % positions
        for i in range(multiple - 1, count, multiple):
            discs[i] = discs[i][first:] + discs[i][:first]
        if not erase(discs):
            move_toward_mean(discs)
    print(sum(numbers_on(discs)))


if __name__ == "__main__":
    main()
