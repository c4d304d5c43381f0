"""Iceberg: visit only the cells that hold ice. A cell is the number row * columns + column."""

Ice = dict[int, int]
"""The height of each cell that has any."""


def melted(ice: Ice, columns: int) -> Ice:
    after = {}
    for cell, height in ice.items():
        water = (
            (cell - 1 not in ice)
            + (cell + 1 not in ice)
            + (cell - columns not in ice)
            + (cell + columns not in ice)
        )
        if height > water:
            after[cell] = height - water
    return after


def is_split(ice: Ice, columns: int) -> bool:
    unseen = set(ice)
    piece = [unseen.pop()] if unseen else []
    for cell in piece:
        for other in (cell - 1, cell + 1, cell - columns, cell + columns):
            if other in unseen:
                unseen.remove(other)
                piece.append(other)
    return bool(unseen)


def year_of_split(ice: Ice, columns: int) -> int:
    year = 0
    while ice:
        year += 1
        cells_before = len(ice)
        ice = melted(ice, columns)
        if len(ice) < cells_before and is_split(ice, columns):
            return year
    return 0


def main() -> None:
    rows, columns = map(int, input().split())
    heights = [int(word) for _ in range(rows) for word in input().split()]
    print(year_of_split({cell: height for cell, height in enumerate(heights) if height}, columns))


if __name__ == "__main__":
    main()
