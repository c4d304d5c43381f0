"""Archers: play the game out for every choice of three columns."""

from itertools import combinations

ARCHERS = 3

Cell = tuple[int, int]


def aiming_order(column: int, columns: int, reach: int) -> list[Cell]:
    """List the cells in range as (rows from the wall, column), nearest and then leftmost first."""
    found = [(up + abs(c - column), c, up) for up in range(1, reach + 1) for c in range(columns)]
    return [(up, c) for distance, c, up in sorted(found) if distance <= reach]


def kills(enemies: set[Cell], rows: int, archers: tuple[list[Cell], ...]) -> int:
    """Move the wall up, which comes to the same as moving every enemy down."""
    alive = set(enemies)
    for wall in range(rows, 0, -1):
        targets = set()
        for order in archers:
            for up, c in order:
                if (wall - up, c) in alive:
                    targets.add((wall - up, c))
                    break
        alive -= targets
    return len(enemies) - len(alive)


def main() -> None:
    rows, columns, reach = map(int, input().split())
    field = [input().split() for _ in range(rows)]
    enemies = {(r, c) for r in range(rows) for c in range(columns) if field[r][c] == "1"}
    orders = [aiming_order(column, columns, reach) for column in range(columns)]
    print(max(kills(enemies, rows, archers) for archers in combinations(orders, ARCHERS)))


if __name__ == "__main__":
    main()
