"""An angler walks past a pool where sharks bounce off the edges and eat each other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from gridwalk.authoring import (
    Actor,
    Area,
    Board,
    Case,
    Cell,
    Code,
    Draft,
    Format,
    Guarantee,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Place,
    Rows,
    Simulation,
)

HEADINGS = [Heading.NORTH, Heading.SOUTH, Heading.EAST, Heading.WEST]
SIZES = range(1, 10_001)


class Shark(NamedTuple):
    cell: Cell
    speed: int
    heading: Heading
    size: int


def differ(values: list[Any]) -> bool:
    return len(set(values)) == len(values)


def all_different(values: list[Any], options: Iterable[Any]) -> Iterator[Any]:
    """The values, with each repeat replaced by an option that is not among them."""
    unseen = dict.fromkeys(values, True)
    spare = (option for option in options if option not in unseen)
    for value in values:
        yield value if unseen[value] else next(spare)
        unseen[value] = False


def fins(state: Any) -> Iterator[tuple[Cell, Actor]]:
    for shark in state.sharks:
        yield shark.cell, Actor(str(shark.size), shark.heading.step((0, 0)), about=shark)


class Fishing(Simulation):
    format = Format(
        Line(R=Int(2, 100), C=Int(2, 100), M=Int(0, "R * C")),
        Rows(
            "given",
            "M",
            cell=Place("R", "C", first=1),
            s=Int(0, 1000),
            d=Code(HEADINGS, first=1),
            z=Int(SIZES[0], SIZES[-1]),
        ),
        # Drawing 10,000 rows that differ in two items takes seconds, and repairing them does not.
        Guarantee("cells", lambda case: differ([each.cell for each in case.given]), rows="given"),
        Guarantee("sizes", lambda case: differ([each.z for each in case.given]), rows="given"),
    )
    phases = ("catch", "swim", "eat")
    legend = Legend(("R", "C"), marks=fins, first=1)

    sharks: list[Shark]
    caught: int

    def start(self) -> None:
        self.pool = Area(self.case.R, self.case.C)
        self.sharks, self.caught = [Shark(*given) for given in self.case.given], 0

    def turns(self) -> tuple[int, Iterable[int]]:
        """A turn's command is the angler's column."""
        return self.case.C, range(self.case.C)

    def catch(self) -> None:
        column = self.command
        below = [shark for shark in self.sharks if shark.cell[1] == column]
        if not below:
            self.note("misses", *((row, column) for row in range(self.case.R)), column=self.now)
        for shark in self.hooked(sorted(below, key=attrgetter("cell"))):
            self.sharks.remove(shark)
            self.caught += shark.size
            line = [(row, column) for row in range(shark.cell[0], -1, -1)]
            self.note("catches", *line, size=shark.size)

    def hooked(self, top_first: list[Shark]) -> list[Shark]:
        return top_first[:1]

    def swim(self) -> None:
        before, self.sharks = self.sharks, list(map(self.swum, self.sharks))
        if self.is_watched and before:
            self.note("swims", count=len(before))
            for old, new in zip(before, self.sharks):
                if old.speed and old.heading.step(old.cell) not in self.pool:
                    self.note("turns-at-once", new.cell, size=new.size)
                elif new.cell != old.heading.step(old.cell, old.speed):
                    self.note("bounces", new.cell, size=new.size)

    def swum(self, shark: Shark) -> Shark:
        cell, speed, heading, size = shark
        cell, has_turned = self.pool.bounce(heading.step(cell, speed))
        return Shark(cell, speed, heading.opposite if has_turned else heading, size)

    def eat(self) -> None:
        holders: dict[Cell, Shark] = {}
        for shark in self.sharks:
            rival = holders.get(shark.cell)
            holders[shark.cell] = self.survivor(rival, shark) if rival else shark
        self.sharks = list(holders.values())

    def survivor(self, first: Shark, second: Shark) -> Shark:
        smaller, larger = (first, second) if first.size < second.size else (second, first)
        self.note("eats", larger.cell, size=larger.size, prey=smaller.size)
        return larger

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"oblong": self.case.R != self.case.C}
        cells = [shark.cell for shark in self.sharks]
        if phase == "catch":
            below = [column for _, column in cells].count(self.command)
            return {
                "several-below": below > 1,
                "last-column": below > 0 and self.now == self.case.C,
            }
        if phase == "eat":
            return {"three-meet": any(cells.count(cell) > 2 for cell in cells)}
        ends = [shark.heading.step(shark.cell, shark.speed) for shark in self.sharks]
        landings = [self.swum(shark).cell for shark in self.sharks]
        return {
            "turns-round": any(cell not in self.pool for cell in ends),
            "stands-still": any(shark.speed == 0 for shark in self.sharks),
            "takes-vacated-cell": any(
                new != old and new in cells for old, new in zip(cells, landings)
            ),
        }

    def answer(self) -> int:
        return self.caught

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        sizes = Draft([[0] * case.C] * case.R)
        for shark in state.sharks:
            sizes[shark.cell] = max(sizes[shark.cell], shark.size)
        views = {"sharks": state.sharks, "sizes": Board(sizes.rows), "caught": state.caught}
        if shark := catches(case.R, case.C, tuple(case.given)).get(state.caught):
            views["catch"] = shark
        return views

    @classmethod
    def repair(cls, case: Case) -> Case:
        cells = all_different([each.cell for each in case.given], Area(case.R, case.C))
        sizes = all_different([each.z for each in case.given], SIZES)
        rows = zip(cells, case.given, sizes)
        return case.replace(given=[(cell, each.s, each.d, size) for cell, each, size in rows])

    @classmethod
    def figures(cls) -> dict[str, str]:
        codes = {heading.step((1, 1)): code for code, heading in enumerate(HEADINGS, 1)}
        row, steps = Area(1, 4), {}
        for step in range(7):
            (_, column), has_turned = row.bounce((0, 1 + step))
            steps[step, column] = "←" if has_turned else "→"
        return {
            "directions": Area(3, 3).figure(codes),
            "bounces": Area(len(steps), row.width).figure(steps),
        }


@lru_cache(maxsize=16)
def catches(rows: int, columns: int, given: tuple[Any, ...]) -> dict[int, Shark]:
    """Each shark that is caught, by the total after it, since every catch adds to that."""
    game = Fishing(Fishing.format.case(R=rows, C=columns, given=given))
    states = [step.state for step in game.run()]
    return {
        after.caught: (set(before.sharks) - set(after.sharks)).pop()
        for before, after in zip(states, states[1:])
        if after.caught != before.caught
    }


class SwimsFirst(Mistake, Fishing):
    phases = ("swim", "eat", "catch")


class CatchesWholeColumn(Mistake, Fishing):
    def hooked(self, top_first: list[Shark]) -> list[Shark]:
        return top_first


class LastColumnSkipped(Mistake, Fishing):
    def turns(self) -> tuple[int, Iterable[int]]:
        return self.case.C - 1, range(self.case.C - 1)


class TurnForgotten(Mistake, Fishing):
    def swum(self, shark: Shark) -> Shark:
        return super().swum(shark)._replace(heading=shark.heading)


class WrongPeriod(Mistake, Fishing):
    def swum(self, shark: Shark) -> Shark:
        is_upright = shark.heading in (Heading.NORTH, Heading.SOUTH)
        own, other = (self.case.R, self.case.C)[:: 1 if is_upright else -1]
        periods = [2 * own, own - 1, own, 2 * own - 1, 2 * (other - 1)]
        period = periods[self.choose("period", range(len(periods)))]
        return super().swum(shark._replace(speed=shark.speed % period))


class MeetsUnmovedSharks(Mistake, Fishing):
    def swim(self) -> None:
        holders = {shark.cell: shark for shark in self.sharks}
        for shark in in_learners_order(self):
            if holders.get(shark.cell) is shark:
                moved = self.swum(holders.pop(shark.cell))
                rival = holders.get(moved.cell)
                holders[moved.cell] = self.survivor(rival, moved) if rival else moved
        by_size = {shark.size: shark for shark in holders.values()}
        self.sharks = [by_size[shark.size] for shark in self.sharks if shark.size in by_size]


class SizeIgnored(Mistake, Fishing):
    def swim(self) -> None:
        self.ranks = {shark.size: rank for rank, shark in enumerate(in_learners_order(self))}
        super().swim()

    def survivor(self, first: Shark, second: Shark) -> Shark:
        pair = sorted([first, second], key=lambda shark: self.ranks[shark.size])
        return pair[self.choose("survivor", [1, 0])]


class InheritsMovement(SizeIgnored):
    def survivor(self, first: Shark, second: Shark) -> Shark:
        earlier = min(first, second, key=lambda shark: self.ranks[shark.size])
        size = max(first.size, second.size)
        self.ranks[size] = self.ranks[earlier.size]
        return earlier._replace(size=size)


def in_learners_order(rules: Any) -> list[Shark]:
    """Some programs move the sharks by scanning a board, and some by going through a list."""
    by_board = rules.choose("scans a board", [True, False])
    return sorted(rules.sharks, key=attrgetter("cell")) if by_board else list(rules.sharks)
