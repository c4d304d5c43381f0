import sys

SHIFTS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    height, width, row, column, heading = (next(numbers) for _ in range(5))
    floor = {(r, c) for r in range(height) for c in range(width) if next(numbers) == 0}
    dirty = set(floor)
    while True:
        dirty.discard((row, column))
        around = [(row + down, column + across) for down, across in SHIFTS]
        if dirty.intersection(around):
            heading = (heading + 3) % 4
            if around[heading] in dirty:
                row, column = around[heading]
        elif around[heading - 2] in floor:
            row, column = around[heading - 2]
        else:
            break
    print(len(floor) - len(dirty))


if __name__ == "__main__":
    main()
