"""Blocks: remove the best group, let the rest fall, turn the board, and let them fall again."""

from collections.abc import Iterator

EMPTY, BLACK, RAINBOW = -2, -1, 0

Board = list[list[int]]
Cell = tuple[int, int]


def group_from(board: Board, anchor: Cell) -> list[Cell]:
    joining = (board[anchor[0]][anchor[1]], RAINBOW)
    cells, seen = [anchor], {anchor}
    for r, c in cells:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            is_inside = 0 <= y < len(board) and 0 <= x < len(board)
            if is_inside and board[y][x] in joining and (y, x) not in seen:
                seen.add((y, x))
                cells.append((y, x))
    return cells


def groups(board: Board) -> Iterator[list[Cell]]:
    """Each group starts with its anchor, which is the first of its colour in reading order."""
    grouped: set[Cell] = set()
    for r, row in enumerate(board):
        for c, block in enumerate(row):
            if block > RAINBOW and (r, c) not in grouped:
                cells = group_from(board, (r, c))
                grouped.update(cells)
                if len(cells) > 1:
                    yield cells


def best_group(board: Board) -> list[Cell]:
    def rank(cells: list[Cell]) -> tuple[int, int, Cell]:
        return len(cells), sum(board[r][c] == RAINBOW for r, c in cells), cells[0]

    return max(groups(board), key=rank, default=[])


def fall(board: Board) -> None:
    for c in range(len(board)):
        landing = len(board) - 1
        for r in reversed(range(len(board))):
            block = board[r][c]
            if block == BLACK:
                landing = r - 1
            elif block != EMPTY:
                board[r][c] = EMPTY
                board[landing][c] = block
                landing -= 1


def main() -> None:
    size, _colours = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(size)]
    score = 0
    while group := best_group(board):
        score += len(group) ** 2
        for r, c in group:
            board[r][c] = EMPTY
        fall(board)
        board = [[row[c] for row in board] for c in reversed(range(size))]
        fall(board)
    print(score)


if __name__ == "__main__":
    main()
