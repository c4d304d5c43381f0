"""Trees: those of one age on one cell are alike, so keep only how many there are."""

FIRST_FOOD = 5
BREEDING_PERIOD = 5

Grove = dict[int, int]
"""The number of trees of each age on one cell."""


def spring_and_summer(grove: Grove, food: int) -> tuple[Grove, int]:
    """Return the trees that live on, and the food that the cell then has."""
    older = {}
    remains = 0
    for age, count in sorted(grove.items()):
        fed = min(count, food // age)
        food -= fed * age
        remains += (count - fed) * (age // 2)
        if fed:
            older[age + 1] = fed
    return older, food + remains


def autumn(groves: list[list[Grove]]) -> None:
    size = len(groves)
    for r, row in enumerate(groves):
        for c, grove in enumerate(row):
            parents = sum(count for age, count in grove.items() if age % BREEDING_PERIOD == 0)
            if not parents:
                continue
            for y in range(max(r - 1, 0), min(r + 2, size)):
                for x in range(max(c - 1, 0), min(c + 2, size)):
                    if (y, x) != (r, c):
                        groves[y][x][1] = groves[y][x].get(1, 0) + parents


def main() -> None:
    size, planted, years = map(int, input().split())
    added = [list(map(int, input().split())) for _ in range(size)]
    food = [[FIRST_FOOD] * size for _ in range(size)]
    groves: list[list[Grove]] = [[{} for _ in range(size)] for _ in range(size)]
    for _ in range(planted):
        r, c, age = map(int, input().split())
        groves[r - 1][c - 1][age] = 1
    for _ in range(years):
        for r in range(size):
            for c in range(size):
                groves[r][c], left = spring_and_summer(groves[r][c], food[r][c])
                # Autumn does not look at the food, so winter's can be added now.
                food[r][c] = left + added[r][c]
        autumn(groves)
    print(sum(sum(grove.values()) for row in groves for grove in row))


if __name__ == "__main__":
    main()
