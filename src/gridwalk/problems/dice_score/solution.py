import sys

SHIFTS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # clockwise from east


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    height, width, rolls = (next(numbers) for _ in range(3))
    board = {(r, c): next(numbers) for r in range(height) for c in range(width)}
    scores = {}
    for start, value in board.items():
        if start not in scores:
            region = [start]
            for r, c in region:
                beside = [(r + down, c + across) for down, across in SHIFTS]
                region += [n for n in beside if board.get(n) == value and n not in region]
            for cell in region:
                scores[cell] = value * len(region)

    bottom, sides = 6, [3, 5, 4, 2]
    row = column = heading = total = 0
    for _ in range(rolls):
        if (row + SHIFTS[heading][0], column + SHIFTS[heading][1]) not in board:
            heading = (heading + 2) % 4
        row, column = row + SHIFTS[heading][0], column + SHIFTS[heading][1]
        bottom, sides[heading], sides[heading - 2] = sides[heading], 7 - bottom, bottom
        total += scores[row, column]
        if bottom != board[row, column]:
            heading = (heading + (1 if bottom > board[row, column] else 3)) % 4
    print(total)


if __name__ == "__main__":
    main()
