"""Gears: decide how each gear turns, and only then turn them."""

from collections import deque

GEARS = 4
TOP, RIGHT, LEFT = 0, 2, 6


def turns(gears: list[deque[str]], first: int, direction: int) -> list[int]:
    """For each gear: 1 for clockwise, -1 for anticlockwise, or 0."""
    found = [0] * GEARS
    found[first] = direction
    for i in range(first + 1, GEARS):
        if gears[i - 1][RIGHT] != gears[i][LEFT]:
            found[i] = -found[i - 1]
    for i in reversed(range(first)):
        if gears[i][RIGHT] != gears[i + 1][LEFT]:
            found[i] = -found[i + 1]
    return found


def main() -> None:
    gears = [deque(input().strip()) for _ in range(GEARS)]
    for _ in range(int(input())):
        number, direction = map(int, input().split())
        for i, turn in enumerate(turns(gears, number - 1, direction)):
            gears[i].rotate(turn)
    print(sum(2**i for i, gear in enumerate(gears) if gear[TOP] == "1"))


if __name__ == "__main__":
    main()
