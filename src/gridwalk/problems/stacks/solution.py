"""Stacks: keep a pile for each cell, from the bottom up, and the cell of each piece."""

RED, BLUE = 1, 2
DIRECTIONS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
FINAL_HEIGHT = 4
LAST_TURN = 1000

Cell = tuple[int, int]


def final_turn(colours: dict[Cell, int], cells: list[Cell], directions: list[Cell]) -> int:
    piles: dict[Cell, list[int]] = {cell: [] for cell in colours}
    for piece, cell in enumerate(cells):
        piles[cell].append(piece)
    for turn in range(1, LAST_TURN + 1):
        for piece in range(len(cells)):
            (r, c), (dr, dc) = cells[piece], directions[piece]
            target = (r + dr, c + dc)
            if colours.get(target, BLUE) == BLUE:
                directions[piece] = (-dr, -dc)
                target = (r - dr, c - dc)
            if colours.get(target, BLUE) == BLUE:
                continue
            height = piles[r, c].index(piece)
            piles[r, c], moving = piles[r, c][:height], piles[r, c][height:]
            piles[target] += moving[::-1] if colours[target] == RED else moving
            for each in moving:
                cells[each] = target
            if len(piles[target]) >= FINAL_HEIGHT:
                return turn
    return -1


def main() -> None:
    size, count = map(int, input().split())
    colours = {(r, c): int(word) for r in range(size) for c, word in enumerate(input().split())}
    cells, directions = [], []
    for _ in range(count):
        r, c, direction = map(int, input().split())
        cells.append((r - 1, c - 1))
        directions.append(DIRECTIONS[direction])
    print(final_turn(colours, cells, directions))


if __name__ == "__main__":
    main()
