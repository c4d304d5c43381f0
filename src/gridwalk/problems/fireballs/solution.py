"""Fireballs: each round, group the balls by the cell they land on."""

import sys

# From up, clockwise.
STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

Ball = tuple[int, int, int]  # mass, speed, direction
Board = dict[tuple[int, int], list[Ball]]


def fly(board: Board, size: int) -> Board:
    """Return the board after every ball has moved."""
    landed: Board = {}
    for (r, c), balls in board.items():
        for ball in balls:
            _, speed, direction = ball
            dr, dc = STEPS[direction]
            cell = (r + dr * speed) % size, (c + dc * speed) % size
            landed.setdefault(cell, []).append(ball)
    return landed


def split(balls: list[Ball]) -> list[Ball]:
    """Return what replaces two or more balls that share a cell."""
    total_mass = total_speed = odd = 0
    for mass, speed, direction in balls:
        total_mass += mass
        total_speed += speed
        odd += direction % 2
    mass = total_mass // 5
    if mass == 0:
        return []
    speed = total_speed // len(balls)
    directions = (0, 2, 4, 6) if odd in (0, len(balls)) else (1, 3, 5, 7)
    return [(mass, speed, direction) for direction in directions]


def main() -> None:
    size, count, rounds = map(int, sys.stdin.readline().split())
    board: Board = {}
    for _ in range(count):
        r, c, mass, speed, direction = map(int, sys.stdin.readline().split())
        board[r - 1, c - 1] = [(mass, speed, direction)]
    for _ in range(rounds):
        board = fly(board, size)
        for cell, balls in board.items():
            if len(balls) > 1:
                board[cell] = split(balls)
    print(sum(mass for balls in board.values() for mass, _, _ in balls))


if __name__ == "__main__":
    main()
