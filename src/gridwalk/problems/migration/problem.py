"""Neighbouring countries open their borders and even out their populations, day after day."""

from __future__ import annotations

from collections.abc import Iterator
from math import isqrt
from typing import Any

from gridwalk.authoring import (
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Guarantee,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Simulation,
    Table,
    Tile,
)

LARGEST, MOST_PEOPLE, MOST_DAYS = 50, 100, 2000


def ends_in_time(case: Case) -> bool:
    world = Migration(case)
    world.start()
    world.open()
    while world.unions and world.days < MOST_DAYS:
        world.share()
        world.open()
    return not world.unions


def numbered_unions(state: Any) -> Iterator[tuple[Cell, Tile]]:
    for number, union in enumerate(state.unions, 1):
        yield from ((cell, Tile(str(state.people[cell]), "seen", f"#{number}")) for cell in union)


def fuse(side: int) -> Case:
    """A winding path on which just one border opens each day, always a cell further on."""
    people = Draft([[0] * side] * side)
    for row, column in people:
        if row % 2 == 0 or column == (side - 1 if row % 4 == 1 else 0):
            people[row, column] = 54 if (row + column) % 2 else 48
    people[0, 0] = 50
    return Migration.format.case(L=4, R=4, people=Board(people.rows))


class Migration(Simulation):
    format = Format(
        Line(N=Int(1, LARGEST), L=Int(1, MOST_PEOPLE), R=Int("L", MOST_PEOPLE)),
        Table("people", "N", "N", Int(0, MOST_PEOPLE)),
        Guarantee("ends", ends_in_time),
    )
    phases = ("open", "share")
    legend = Legend("people", marks=numbered_unions, first=1)

    people: Draft
    unions: list[list[Cell]]
    days: int

    def start(self) -> None:
        self.people, self.unions, self.days = Draft(self.case.people), [], 0
        self.least, self.most = self.case.L, self.case.R

    def open(self) -> None:
        self.unions = self.find_unions()
        for union in self.unions:
            self.note("pair" if len(union) == 2 else "union", *union, count=len(union))
        if not self.unions:
            self.note("closed")
            self.stop()

    def opens(self, one: Cell, other: Cell) -> bool:
        return bool(self.least <= abs(self.people[one] - self.people[other]) <= self.most)

    def find_unions(self) -> list[list[Cell]]:
        """Whole rows are compared first, since on most days few countries have an open border."""
        rows, least, most = self.people.rows, self.least, self.most
        restless = set()
        for r, row in enumerate(rows):
            below = rows[r + 1] if r + 1 < len(rows) else []
            for down, across, others in ((0, 1, row[1:]), (1, 0, below)):
                for c, (here, there) in enumerate(zip(row, others)):
                    if least <= abs(here - there) <= most:
                        restless |= {(r, c), (r + down, c + across)}
        return self.people.pieces(sorted(restless), joins=self.opens)

    def share(self) -> None:
        for union in self.unions:
            total = sum(self.people[cell] for cell in union)
            mean = self.mean(total, len(union))
            for cell in union:
                self.people[cell] = mean
            self.note("rounds-down" if total % len(union) else "divides", union[0], mean=mean)
        self.unions = []
        self.days += 1

    def mean(self, total: int, count: int) -> int:
        return total // count

    def situations(self, phase: str) -> dict[str, bool]:
        people = self.people
        if phase == "answer":
            return {"second-day": self.days > 1}
        if phase == "open":
            gaps = {
                abs(people[at] - people[other]) for at in people for other in people.neighbours(at)
            }
            return {"exactly-l": self.least in gaps, "exactly-r": self.most in gaps}
        return {
            "several-unions": len(self.unions) > 1,
            "joined-round": any(
                other in union and not self.opens(cell, other)
                for union in self.unions
                for cell in union
                for other in people.neighbours(cell)
            ),
        }

    def answer(self) -> int:
        return self.days

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        unions = {"unions": state.unions} if state.unions else {}
        return {"people": state.people, "days": state.days, **unions}

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Migration lasts longest when a border has about an even chance to open."""
        side, spread = min(LARGEST, 1 + isqrt(size)), rng.choice([6, 12, 30, MOST_PEOPLE])
        least = rng.integer(1, spread // 6)
        most = least + rng.integer(0, spread // 4)
        people = Board(rng.choices(range(spread + 1), side) for _ in range(side))
        return cls.format.case(L=least, R=most, people=people)

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        yield "more-days-than-cells", cls.format.case(L=1, R=14, people=Board([[29, 12], [2, 17]]))
        yield "short-fuse", fuse(7)
        yield "long-fuse", fuse(LARGEST)
        squares = Board([(r + c) % 2 * MOST_PEOPLE for c in range(LARGEST)] for r in range(LARGEST))
        yield "one-huge-union", cls.format.case(L=1, R=MOST_PEOPLE, people=squares)


class ExcludesL(Mistake, Migration):
    def start(self) -> None:
        super().start()
        self.least += 1


class ExcludesR(Mistake, Migration):
    def start(self) -> None:
        super().start()
        self.most -= 1


class CountsUnions(Mistake, Migration):
    def share(self) -> None:
        self.days += len(self.unions) - 1
        super().share()


class CountsQuietDay(Mistake, Migration):
    def answer(self) -> int:
        return super().answer() + 1


class UnionsMerged(Mistake, Migration):
    def find_unions(self) -> list[list[Cell]]:
        members = [cell for union in super().find_unions() for cell in union]
        return [members] if members else []


class ComparesWithStart(Mistake, Migration):
    def find_unions(self) -> list[list[Cell]]:
        free, unions = set(self.people), []
        for first in filter(free.__contains__, self.people):
            union = self.grown(first, free)
            free -= union
            unions.append(sorted(union))
        return [union for union in unions if len(union) > 1]

    def grown(self, first: Cell, free: set[Cell]) -> set[Cell]:
        return self.people.flood([first], lambda cell: cell in free and self.opens(first, cell))


class RefusedNeighbourVisited(Mistake, Migration):
    def find_unions(self) -> list[list[Cell]]:
        steps = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
        order = self.choose("order", ["UDLR", "URDL", "RLDU", "RDLU", "DULR", "DURL", "LRUD"])
        unseen, unions = set(self.people), []
        for first in filter(unseen.__contains__, self.people):
            unseen.remove(first)
            unions.append(union := [first])
            for r, c in union:
                beside = ((r + down, c + across) for down, across in map(steps.__getitem__, order))
                met = [cell for cell in beside if cell in unseen]
                unseen.difference_update(met)
                union.extend(cell for cell in met if self.opens((r, c), cell))
        return [union for union in unions if len(union) > 1]


class StartCountedTwice(Mistake, Migration):
    def find_unions(self) -> list[list[Cell]]:
        return [[*union, union[0]] for union in super().find_unions()]


class MeanNotRounded(Mistake, Migration):
    def mean(self, total: int, count: int) -> Any:
        return total / count
