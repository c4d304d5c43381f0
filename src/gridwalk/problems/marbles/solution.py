"""Marbles: breadth-first search over the cells of both marbles."""

import sys
from collections import deque

MAX_TILTS = 10
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

Cell = tuple[int, int]


def find(board: list[str], letter: str) -> Cell:
    """Return the cell that holds `letter`."""
    return next((r, row.index(letter)) for r, row in enumerate(board) if letter in row)


def roll(board: list[str], start: Cell, dr: int, dc: int) -> tuple[Cell, int]:
    """Return where a marble alone on the board ends up, and how far it rolls."""
    r, c = start
    distance = 0
    while board[r][c] != "O" and board[r + dr][c + dc] != "#":
        r += dr
        c += dc
        distance += 1
    return (r, c), distance


def fewest_tilts(board: list[str]) -> int:
    """Return the fewest tilts that drop red and not blue, or -1 if MAX_TILTS are too few."""
    hole = find(board, "O")
    start = find(board, "R"), find(board, "B")
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        (red, blue), tilts = queue.popleft()
        if tilts == MAX_TILTS:
            break
        for dr, dc in STEPS:
            new_red, red_distance = roll(board, red, dr, dc)
            new_blue, blue_distance = roll(board, blue, dr, dc)
            if new_blue == hole:
                continue
            if new_red == hole:
                return tilts + 1
            if new_red == new_blue:
                # The marble that rolled further was behind, and stops one cell short.
                behind = new_red[0] - dr, new_red[1] - dc
                if red_distance > blue_distance:
                    new_red = behind
                else:
                    new_blue = behind
            state = new_red, new_blue
            if state not in seen:
                seen.add(state)
                queue.append((state, tilts + 1))
    return -1


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    board = [sys.stdin.readline().strip() for _ in range(rows)]
    print(fewest_tilts(board))


if __name__ == "__main__":
    main()
