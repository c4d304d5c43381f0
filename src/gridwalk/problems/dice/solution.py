import sys

SHIFTS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    height, width, row, column, _ = (next(numbers) for _ in range(5))
    board = {(r, c): next(numbers) for r in range(height) for c in range(width)}
    top = bottom = 0
    sides = dict.fromkeys(SHIFTS.values(), 0)
    for command in numbers:
        down, across = SHIFTS[command]
        if (row + down, column + across) not in board:
            continue
        row, column = row + down, column + across
        ahead, behind = (down, across), (-down, -across)
        top, sides[ahead], bottom, sides[behind] = sides[behind], top, sides[ahead], bottom
        if board[row, column] == 0:
            board[row, column] = bottom
        else:
            bottom, board[row, column] = board[row, column], 0
        print(top)


if __name__ == "__main__":
    main()
