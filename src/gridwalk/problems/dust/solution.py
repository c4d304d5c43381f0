"""Dust: spread into a fresh board, then shift the two loops by one cell."""

import sys

PURIFIER = -1

Board = list[list[int]]


def spread(board: Board) -> Board:
    """Return the board after every cell has shared its dust with its neighbours."""
    rows, columns = len(board), len(board[0])
    after = [row[:] for row in board]
    for r, row in enumerate(board):
        here = after[r]
        for c, amount in enumerate(row):
            if amount < 5:
                continue
            share = amount // 5
            neighbours = 0
            if r > 0 and board[r - 1][c] != PURIFIER:
                after[r - 1][c] += share
                neighbours += 1
            if r + 1 < rows and board[r + 1][c] != PURIFIER:
                after[r + 1][c] += share
                neighbours += 1
            if c > 0 and row[c - 1] != PURIFIER:
                here[c - 1] += share
                neighbours += 1
            if c + 1 < columns:
                here[c + 1] += share
                neighbours += 1
            here[c] -= share * neighbours
    return after


def wind_loop(start: int, edge: int, columns: int) -> list[tuple[int, int]]:
    """List the cells that the wind passes, from row `start` round by row `edge` and back."""
    step = 1 if edge > start else -1
    cells = [(start, c) for c in range(1, columns - 1)]
    cells += [(r, columns - 1) for r in range(start, edge, step)]
    cells += [(edge, c) for c in range(columns - 1, 0, -1)]
    cells += [(r, 0) for r in range(edge, start, -step)]
    return cells


def blow(board: Board, loop: list[tuple[int, int]]) -> None:
    """Move the dust one cell along `loop`. Clean air enters, and the last cell's dust is lost."""
    carried = 0
    for r, c in loop:
        board[r][c], carried = carried, board[r][c]


def main() -> None:
    rows, columns, seconds = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    upper = [row[0] for row in board].index(PURIFIER)
    loops = [wind_loop(upper, 0, columns), wind_loop(upper + 1, rows - 1, columns)]
    for _ in range(seconds):
        board = spread(board)
        for loop in loops:
            blow(board, loop)
    print(sum(amount for row in board for amount in row if amount != PURIFIER))


if __name__ == "__main__":
    main()
