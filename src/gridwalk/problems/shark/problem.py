"""A shark swims to the nearest fish that it can eat, again and again, and grows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations
from typing import Any

from gridwalk.authoring import (
    Area,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Simulation,
    Table,
    Tile,
)

EMPTY, LARGEST_FISH, SHARK = 0, 6, 9
FIRST_SIZE = 2
WIDEST = 20
# The first order is the one that is most often trusted to break ties.
ORDERS = list(permutations([Heading.NORTH, Heading.WEST, Heading.EAST, Heading.SOUTH]))


class Shark(Simulation):
    format = Format(
        Line(N=Int(2, WIDEST)),
        Table("board", "N", "N", Int(EMPTY, LARGEST_FISH, also=[SHARK]), once=[SHARK]),
    )
    phases = ("swim", "eat")
    legend = Legend("tank", {EMPTY: Tile(tone="faint")}, first=1)

    tank: Draft
    cell: Cell
    size: int
    meals: int
    seconds: int

    def start(self) -> None:
        self.tank = Draft(self.case.board)
        (self.cell,) = self.case.board.find(SHARK)
        self.tank[self.cell] = EMPTY
        self.size, self.meals, self.seconds = FIRST_SIZE, 0, 0

    def swim(self) -> None:
        routes = self.routes_to_prey(Heading)
        if not routes:
            self.note("walled-off" if any(map(self.is_prey, self.tank)) else "no-prey")
            self.stop()
            return
        route = self.chosen(routes)
        self.cell = route[-1]
        self.seconds += len(route) - 1
        if self.is_watched:
            self.describe(route, [other[-1] for other in routes if other is not route])

    def routes_to_prey(self, order: Iterable[Heading]) -> list[list[Cell]]:
        return self.tank.shortest_routes(self.cell, self.can_enter, self.is_prey, order=order)

    def can_enter(self, cell: Cell) -> bool:
        return self.tank[cell] <= self.size

    def is_prey(self, cell: Cell) -> bool:
        return EMPTY < self.tank[cell] < self.size

    def chosen(self, routes: list[list[Cell]]) -> list[Cell]:
        """The route that ends topmost, and then leftmost."""
        return min(routes, key=lambda route: route[-1])

    def describe(self, route: list[Cell], rivals: list[Cell]) -> None:
        (row, column), seconds = self.cell, len(route) - 1
        is_direct = seconds == abs(row - route[0][0]) + abs(column - route[0][1])
        self.note("swims" if is_direct else "detours", *reversed(route), seconds=seconds)
        for rival in rivals:
            self.note("tie-in-row" if rival[0] == row else "tie-across-rows", rival)
        for cell in route[1:-1]:
            if self.tank[cell] == self.size:
                self.note("passes-equal", cell)

    def eat(self) -> None:
        self.note("eats", self.cell, size=self.tank[self.cell])
        self.tank[self.cell] = EMPTY
        self.meals += 1
        if self.meals == self.size:
            self.grow()

    def grow(self) -> None:
        self.size, self.meals = self.size + 1, 0
        self.note("grows", size=self.size)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {
                "grows-twice": self.size > FIRST_SIZE + 1,
                "outgrows-all": self.size > LARGEST_FISH,
                "outgrows-nine": self.size > SHARK,
            }
        if phase != "swim":
            return {}
        routes = self.routes_to_prey(Heading)
        ends = [route[-1] for route in routes]

        def seconds_if(can_enter: Callable[[Cell], bool]) -> set[tuple[int, Cell]]:
            found = self.tank.shortest_routes(self.cell, can_enter, self.is_prey)
            return {(len(route), route[-1]) for route in found}

        true = seconds_if(self.can_enter)
        return {
            "tie": len(ends) > 1,
            "top-is-not-left": bool(ends) and min(ends)[1] > min(column for _, column in ends),
            "equal-in-way": true != seconds_if(lambda cell: self.tank[cell] < self.size),
            "larger-in-way": true != seconds_if(lambda cell: True),
        }

    def answer(self) -> int:
        return self.seconds

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        has_hunted = state.seconds > 0
        return {**state._asdict(), **({"prey": state.cell} if has_hunted else {})}

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Mostly small fish, so that the shark grows."""
        side = min(WIDEST, 2 + int(size**0.5))
        fish = [1] * rng.integer(1, 6) + [2, 2, *range(3, LARGEST_FISH + 1)]
        values = rng.choices([EMPTY] * rng.choice([0, 4, 16]) + fish, side * side)
        values[rng.integer(0, len(values) - 1)] = SHARK
        return cls.format.case(board=Board(values[row::side] for row in range(side)))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        small_fry = Board([[1] * WIDEST] * WIDEST)
        yield "eats-every-cell", cls.format.case(board=small_fry.with_cell((10, 10), SHARK))
        maze = Draft([LARGEST_FISH * (row % 2)] * WIDEST for row in range(WIDEST))
        for row in range(1, WIDEST, 2):
            maze[row, -1 if row % 4 == 1 else 0] = EMPTY
        maze[0, 0] = maze[WIDEST - 1, 0] = 1
        maze[0, 1] = SHARK
        yield "winding-way", cls.format.case(board=Board(maze.rows))

    @classmethod
    def figures(cls) -> dict[str, str]:
        water, middle = Area(5, 5), (2, 2)
        ring = sorted(cell for cell, far in water.distances([middle], bool).items() if far == 2)
        ranks: dict[Cell, object] = {cell: rank for rank, cell in enumerate(ring, 1)}
        return {"ties": water.figure({**ranks, middle: "S"})}


class TiesBySearchOrder(Mistake, Shark):
    def chosen(self, routes: list[list[Cell]]) -> list[Cell]:
        return self.routes_to_prey(self.choose("order", ORDERS) if routes[1:] else Heading)[0]


class LeftBeforeTop(Mistake, Shark):
    def chosen(self, routes: list[list[Cell]]) -> list[Cell]:
        return min(routes, key=lambda route: route[-1][::-1])


class EatsEqualFish(Mistake, Shark):
    def is_prey(self, cell: Cell) -> bool:
        return EMPTY < self.tank[cell] <= self.size


class EqualFishBlock(Mistake, Shark):
    def can_enter(self, cell: Cell) -> bool:
        return self.tank[cell] < self.size


class PassesLargerFish(Mistake, Shark):
    def can_enter(self, cell: Cell) -> bool:
        return True


class StartNotCleared(Mistake, Shark):
    def start(self) -> None:
        super().start()
        self.tank[self.cell] = SHARK


class EatsItself(Mistake, Shark):
    def is_prey(self, cell: Cell) -> bool:
        return super().is_prey(cell) or (cell == self.cell and self.size > SHARK)


class MealsNotReset(Mistake, Shark):
    def grow(self) -> None:
        self.size += 1


class StopsGrowing(Mistake, Shark):
    def grow(self) -> None:
        if self.size < LARGEST_FISH:
            super().grow()
