"""Cheese: let the outside air spread, and count the sides on which it meets each cell of cheese."""

SIDES_TO_MELT = 2


def main() -> None:
    rows, columns = map(int, input().split())
    is_cheese = [[word == "1" for word in input().split()] for _ in range(rows)]
    touches = [[0] * columns for _ in range(rows)]
    # Air never retreats, so each hour spreads it only from the cells that have just melted.
    outside = {(0, 0)}
    fresh_air = [(0, 0)]
    hours = 0
    while True:
        melting = []
        for r, c in fresh_air:
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= y < rows and 0 <= x < columns) or (y, x) in outside:
                    continue
                if is_cheese[y][x]:
                    touches[y][x] += 1
                    if touches[y][x] == SIDES_TO_MELT:
                        melting.append((y, x))
                else:
                    outside.add((y, x))
                    fresh_air.append((y, x))
        if not melting:
            break
        hours += 1
        outside.update(melting)
        fresh_air = melting
    print(hours)


if __name__ == "__main__":
    main()
