"""Chain pop: keep each column as a list from the bottom up, so that pieces fall by themselves."""

ROWS, COLUMNS = 12, 6
SMALLEST_POP = 4
EMPTY = "."

Cell = tuple[int, int]


def popping(columns: list[list[str]]) -> set[Cell]:
    """Find the pieces of every large group, as (column, height)."""
    unseen = {(c, h): piece for c, column in enumerate(columns) for h, piece in enumerate(column)}
    popped: set[Cell] = set()
    while unseen:
        first, colour = unseen.popitem()
        group = [first]
        for c, h in group:
            for cell in ((c - 1, h), (c + 1, h), (c, h - 1), (c, h + 1)):
                if unseen.get(cell) == colour:
                    del unseen[cell]
                    group.append(cell)
        if len(group) >= SMALLEST_POP:
            popped.update(group)
    return popped


def main() -> None:
    field = [input().strip() for _ in range(ROWS)]
    columns = [[row[c] for row in reversed(field) if row[c] != EMPTY] for c in range(COLUMNS)]
    rounds = 0
    while popped := popping(columns):
        rounds += 1
        columns = [
            [piece for h, piece in enumerate(column) if (c, h) not in popped]
            for c, column in enumerate(columns)
        ]
    print(rounds)


if __name__ == "__main__":
    main()
