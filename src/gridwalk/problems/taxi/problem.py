"""A taxi delivers the nearest passenger, again and again, and earns fuel by it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations
from typing import Any, NamedTuple

from gridwalk.authoring import (
    Actor,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Guarantee,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Place,
    Rng,
    Rows,
    Simulation,
    Table,
    Tile,
)

FREE, WALL = 0, 1
WIDEST, MOST_FUEL = 20, 500_000
FAILED = -1
ORDERS = list(permutations([Heading.NORTH, Heading.WEST, Heading.EAST, Heading.SOUTH]))


class Passenger(NamedTuple):
    start: Cell
    goal: Cell


def named_cells(case: Case) -> list[Cell]:
    return [case.taxi, *(cell for passenger in case.passengers for cell in passenger)]


def are_free(case: Case) -> bool:
    return all(case.town[cell] == FREE for cell in named_cells(case))


def all_travel(case: Case) -> bool:
    return all(start != goal for start, goal in case.passengers)


def people(state: Any) -> Iterator[tuple[Cell, Actor | Tile]]:
    for passenger in state.waiting:
        yield passenger.start, Actor("P", colour="yellow", about=passenger)
    if state.rider:
        yield state.rider.goal, Actor("D", colour="green")


class Taxi(Simulation):
    format = Format(
        Line(N=Int(2, WIDEST), M=Int(1, "N * N"), F=Int(1, MOST_FUEL)),
        Table("town", "N", "N", Int(FREE, WALL)),
        Line(taxi=Place("N", "N", first=1)),
        Guarantee("free", lambda case: case.town[case.taxi] == FREE),
        Rows(
            "passengers",
            "M",
            start=Place("N", "N", first=1, distinct=True),
            goal=Place("N", "N", first=1),
        ),
        Guarantee("free", are_free, rows="passengers"),
        Guarantee("travel", all_travel, rows="passengers"),
    )
    phases = ("fetch", "carry", "refuel")
    legend = Legend(
        "town", {FREE: Tile(tone="faint"), WALL: Tile(tone="wall")}, marks=people, first=1
    )

    cell: Cell
    fuel: int
    waiting: list[Passenger]
    rider: Passenger | None

    def start(self) -> None:
        self.cell, self.fuel, self.rider = self.case.taxi, self.case.F, None
        self.waiting = [Passenger(*given) for given in self.case.passengers]
        self.free = set(self.case.town.find(FREE))
        self.fare, self.has_failed = 0, False

    def routes(
        self, is_goal: Callable[[Cell], bool], order: Iterable[Heading] = Heading
    ) -> list[list[Cell]]:
        town: Board = self.case.town
        return town.shortest_routes(self.cell, self.free.__contains__, is_goal, order=order)

    def fetch(self) -> None:
        in_sight = self.in_sight()
        routes = self.routes(in_sight.__contains__)
        if not routes:
            return self.fail("passenger-walled-off")
        route = self.chosen(routes)
        if self.drive(route, "fetches" if route[1:] else "boards-at-once", "dry-while-fetching"):
            self.rider = in_sight[self.cell]
            self.waiting.remove(self.rider)
            for rival in (other[-1] for other in routes if other is not route):
                self.note("tie-in-row" if rival[0] == self.cell[0] else "tie-across-rows", rival)

    def in_sight(self) -> dict[Cell, Passenger]:
        return {passenger.start: passenger for passenger in self.waiting}

    def chosen(self, routes: list[list[Cell]]) -> list[Cell]:
        """The route that ends in the smallest row, and then the smallest column."""
        return min(routes, key=lambda route: route[-1])

    def carry(self) -> None:
        assert self.rider
        routes = self.routes(self.rider.goal.__eq__)
        if not routes:
            return self.fail("destination-walled-off", self.rider.goal)
        if self.drive(routes[0], "carries", "dry-while-carrying"):
            self.fare, self.rider = 2 * (len(routes[0]) - 1), None
            if self.fuel == 0:
                self.note("arrives-empty")

    def drive(self, route: list[Cell], event: str, failure: str) -> bool:
        steps = len(route) - 1
        if not self.has_fuel_for(steps):
            self.fail(failure, *reversed(route), steps=steps, fuel=self.fuel)
            return False
        self.cell, self.fuel = route[-1], self.fuel - steps
        self.note(event, *reversed(route), steps=steps)
        return True

    def has_fuel_for(self, steps: int) -> bool:
        return steps <= self.fuel

    def fail(self, event: str, *cells: Cell, **values: int) -> None:
        self.note(event, *cells, **values)
        self.has_failed = True
        self.stop()

    def refuel(self) -> None:
        self.fuel += self.fare
        self.note("refuels", fuel=self.fare)
        if not self.waiting:
            self.stop()

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            starts, goals = map(set, zip(*self.case.passengers))
            return {
                "shared-destination": len(goals) < self.case.M,
                "destination-is-start": bool(starts & goals),
                "second-ride": self.case.M - len(self.waiting) > 1,
            }
        if phase != "fetch":
            return {}
        ends = [route[-1] for route in self.routes(self.in_sight().__contains__)]
        return {
            "tie": len(ends) > 1,
            "row-before-column": bool(ends) and min(ends)[1] > min(column for _, column in ends),
        }

    def answer(self) -> int:
        return FAILED if self.has_failed else self.fuel

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        left = len(state.waiting) + bool(state.rider)
        views = {
            "cell": state.cell,
            "fuel": state.fuel,
            "waiting": state.waiting,
            "left": left,
            "delivered": case.M - left,
        }
        if state.rider:
            views |= {"passenger": state.rider.start, "destination": state.rider.goal}
        return views

    @classmethod
    def repair(cls, case: Case) -> Case:
        passengers = [
            (start, case.town.neighbours(goal)[0] if goal == start else goal)
            for start, goal in case.passengers
        ]
        case, town = case.replace(passengers=passengers), Draft(case.town)
        for cell in named_cells(case):
            town[cell] = FREE
        return case.replace(town=Board(town.rows))

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case | None:
        """Everyone can be reached, and the fuel is at or near the least that will do."""
        side, walls = min(WIDEST, 2 + int(size**0.5)), rng.choice([0, 0.15, 0.3])
        town = Board([int(rng.chance(walls)) for _ in range(side)] for _ in range(side))
        taxi = rng.choice(list(town))
        town = town.with_cell(taxi, FREE)
        cells = sorted(town.flood([taxi], lambda cell: town[cell] == FREE))
        starts = rng.shuffled(cells)[: rng.integer(1 + size // 4, size + 1)]
        passengers = [(start, rng.choice(cells)) for start in starts]
        case = cls.repair(cls.format.case(F=MOST_FUEL, town=town, taxi=taxi, passengers=passengers))
        needed = MOST_FUEL - min(step.state.fuel for step in cls(case).run())
        return case.replace(F=max(1, needed + rng.choice([-1, 0, 0, 0, 1, 2, side, side * side])))


class TiesBySearchOrder(Mistake, Taxi):
    def chosen(self, routes: list[list[Cell]]) -> list[Cell]:
        order = self.choose("order", ORDERS) if routes[1:] else Heading
        return self.routes(self.in_sight().__contains__, order)[0]


class TiesByInputOrder(Mistake, Taxi):
    def chosen(self, routes: list[list[Cell]]) -> list[Cell]:
        starts = list(self.in_sight())
        return min(routes, key=lambda route: starts.index(route[-1]))


class ColumnBeforeRow(Mistake, Taxi):
    def chosen(self, routes: list[list[Cell]]) -> list[Cell]:
        return min(routes, key=lambda route: route[-1][::-1])


class OwnCellMissed(Mistake, Taxi):
    def in_sight(self) -> dict[Cell, Passenger]:
        return {cell: each for cell, each in super().in_sight().items() if cell != self.cell}


class EmptyTankFails(Mistake, Taxi):
    def has_fuel_for(self, steps: int) -> bool:
        return steps < self.fuel


class RefuelsBeforeCheck(Mistake, Taxi):
    def has_fuel_for(self, steps: int) -> bool:
        return bool(self.rider) or super().has_fuel_for(steps)


class FetchingEarns(Mistake, Taxi):
    def fetch(self) -> None:
        self.fuel_before = self.fuel
        super().fetch()

    def refuel(self) -> None:
        self.fare = 2 * (self.fuel_before - self.fuel)
        super().refuel()


class StrandedPassengerIgnored(Mistake, Taxi):
    def fail(self, event: str, *cells: Cell, **values: int) -> None:
        super().fail(event, *cells, **values)
        self.has_failed &= event != "passenger-walled-off"


class UnreachableDestinationAccepted(Mistake, Taxi):
    def carry(self) -> None:
        if self.rider and not self.routes(self.rider.goal.__eq__):
            self.fare = self.choose("distance", [0, -1])
            self.cell, self.rider = self.rider.goal, None
        else:
            super().carry()


class SharedDestinationLost(Mistake, Taxi):
    def answer(self) -> int:
        is_shared = len({goal for _, goal in self.case.passengers}) < self.case.M
        return FAILED if is_shared else super().answer()


class DestinationHidesStart(Mistake, Taxi):
    def answer(self) -> int:
        starts, goals = map(set, zip(*self.case.passengers))
        return FAILED if starts & goals else super().answer()
