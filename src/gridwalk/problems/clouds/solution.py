"""Clouds: keep the clouds as a set of cells, and do the four things in order."""

DIRECTIONS = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))
EVAPORATION = 2


def wet_diagonals(water: list[list[int]], r: int, c: int) -> int:
    inside = range(len(water))
    return sum(
        water[y][x] > 0
        for y in (r - 1, r + 1)
        if y in inside
        for x in (c - 1, c + 1)
        if x in inside
    )


def main() -> None:
    size, commands = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(size)]
    clouds = {(r, c) for r in (size - 2, size - 1) for c in (0, 1)}
    for _ in range(commands):
        direction, distance = map(int, input().split())
        dr, dc = DIRECTIONS[direction - 1]
        rained = {((r + dr * distance) % size, (c + dc * distance) % size) for r, c in clouds}
        for r, c in rained:
            water[r][c] += 1
        # These cells are all wet by now, so the order in which they gain does not matter.
        for r, c in rained:
            water[r][c] += wet_diagonals(water, r, c)
        clouds = {(r, c) for r in range(size) for c in range(size) if water[r][c] >= EVAPORATION}
        clouds -= rained
        for r, c in clouds:
            water[r][c] -= EVAPORATION
    print(sum(map(sum, water)))


if __name__ == "__main__":
    main()
