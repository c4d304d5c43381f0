"""Tornado: a margin round the board catches the sand that is lost."""

from collections.abc import Iterator

MARGIN = 2
# Each is (cells ahead, cells to the side, per cent).
SHARES = (
    (2, 0, 5),
    (1, -1, 10),
    (1, 1, 10),
    (0, -1, 7),
    (0, 1, 7),
    (0, -2, 2),
    (0, 2, 2),
    (-1, -1, 1),
    (-1, 1, 1),
)


def legs(size: int) -> Iterator[tuple[int, int, int]]:
    """Yield the direction and the length of each straight part of the spiral."""
    dr, dc = 0, -1
    for length in range(1, size):
        for _ in range(2):
            yield dr, dc, length
            dr, dc = -dc, dr
    yield dr, dc, size - 1


def main() -> None:
    size = int(input())
    sand = [[0] * (size + 2 * MARGIN) for _ in range(size + 2 * MARGIN)]
    for row in sand[MARGIN:-MARGIN]:
        row[MARGIN:-MARGIN] = map(int, input().split())
    total = sum(map(sum, sand))
    r = c = MARGIN + size // 2
    for dr, dc, length in legs(size):
        shares = [(ahead * dr + side * dc, ahead * dc + side * dr, p) for ahead, side, p in SHARES]
        for _ in range(length):
            r, c = r + dr, c + dc
            lifted = rest = sand[r][c]
            sand[r][c] = 0
            for down, right, percent in shares:
                share = lifted * percent // 100
                sand[r + down][c + right] += share
                rest -= share
            sand[r + dr][c + dc] += rest
    print(total - sum(sum(row[MARGIN:-MARGIN]) for row in sand[MARGIN:-MARGIN]))


if __name__ == "__main__":
    main()
