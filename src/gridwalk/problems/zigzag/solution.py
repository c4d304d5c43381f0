SHIFTS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def main() -> None:
    size = int(input().split()[0])
    first = [1]  # the first number of each diagonal, as if the matrix had no edge
    for diagonal in range(1, 2 * size):
        first.append(first[-1] + diagonal)
    row = column = 0
    total = 1
    for move in input().strip():
        down, across = SHIFTS[move]
        row, column = row + down, column + across
        diagonal = row + column
        total += first[diagonal] + (row if diagonal % 2 else column)
        if diagonal >= size:
            total -= (diagonal - size + 1) ** 2
    print(total)


if __name__ == "__main__":
    main()
