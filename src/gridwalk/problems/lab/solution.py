"""Lab: try every three walls, and spread the virus. A cell is the number row * width + column."""

from itertools import combinations

EMPTY, VIRUS = "0", "2"
NEW_WALLS = 3


def safe_cells(empty: set[int], viruses: list[int], width: int) -> int:
    """Take the cells that the virus reaches out of `empty`, and count the others."""
    infected = viruses[:]
    for cell in infected:
        for other in (cell - 1, cell + 1, cell - width, cell + width):
            if other in empty:
                empty.remove(other)
                infected.append(other)
    return len(empty)


def main() -> None:
    rows, columns = map(int, input().split())
    # A spare column keeps the end of a row apart from the start of the next.
    width = columns + 1
    lab = {r * width + c: word for r in range(rows) for c, word in enumerate(input().split())}
    empty = {cell for cell in lab if lab[cell] == EMPTY}
    viruses = [cell for cell in lab if lab[cell] == VIRUS]
    choices = combinations(empty, NEW_WALLS)
    print(max(safe_cells(empty.difference(walls), viruses, width) for walls in choices))


if __name__ == "__main__":
    main()
