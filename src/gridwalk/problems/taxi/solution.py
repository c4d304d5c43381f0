"""Taxi: one breadth-first search finds the next passenger, and another the way to take them."""

from collections import deque

FAILURE = -1

Cell = tuple[int, int]


def distances(free: set[Cell], start: Cell) -> dict[Cell, int]:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if cell in free and cell not in steps:
                steps[cell] = steps[r, c] + 1
                queue.append(cell)
    return steps


def fuel_left(free: set[Cell], taxi: Cell, waiting: dict[Cell, Cell], fuel: int) -> int:
    if not {*waiting, *waiting.values()} <= distances(free, taxi).keys():
        return FAILURE
    while waiting:
        steps = distances(free, taxi)
        fetching, passenger = min((steps[cell], cell) for cell in waiting)
        taxi = waiting.pop(passenger)
        carrying = distances(free, passenger)[taxi]
        fuel -= fetching + carrying
        if fuel < 0:
            return FAILURE
        fuel += 2 * carrying
    return fuel


def main() -> None:
    size, passengers, fuel = map(int, input().split())
    town = [input().split() for _ in range(size)]
    free = {(r + 1, c + 1) for r in range(size) for c in range(size) if town[r][c] == "0"}
    taxi_row, taxi_column = map(int, input().split())
    waiting = {}
    for _ in range(passengers):
        r, c, to_r, to_c = map(int, input().split())
        waiting[r, c] = (to_r, to_c)
    print(fuel_left(free, (taxi_row, taxi_column), waiting, fuel))


if __name__ == "__main__":
    main()
