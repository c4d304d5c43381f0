"""Cheese melts where two of its sides touch the outside air."""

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
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Simulation,
    Table,
    Tile,
)

AIR, EMPTY, CHEESE = -1, 0, 1
SMALLEST, LARGEST = 5, 100
TILES = {AIR: Tile("·", "faint"), EMPTY: Tile("0"), CHEESE: Tile("1", heat=3)}


class Cheese(Simulation):
    format = Format(
        Line(N=Int(SMALLEST, LARGEST), M=Int(SMALLEST, LARGEST)),
        Table("tray", "N", "M", Int(EMPTY, CHEESE), border=EMPTY),
        unclear=lambda case: not case.tray.find(CHEESE),
    )
    phases = ("air", "melt")
    legend = Legend("tray", TILES, first=1)

    tray: Draft
    hours: int

    def start(self) -> None:
        self.tray, self.hours = Draft(self.case.tray), 0
        self.cheese = self.tray.cells({CHEESE})
        # The air only ever gains ground, so it need only spread from where cheese has melted.
        self.inlets: list[Cell] = [(0, 0)]
        if not self.cheese:
            self.stop()

    def air(self) -> None:
        reached = self.reached()
        for cell in reached:
            self.tray[cell] = AIR
        self.note("flows", count=len(reached))
        if self.is_watched:
            if self.hours and (opened := reached.difference(self.inlets)):
                self.note("opens-hole", *sorted(opened))
            if sealed := self.tray.cells({EMPTY}):
                self.note("sealed", sealed[0])

    def reached(self) -> set[Cell]:
        return self.tray.flood(self.inlets, self.is_empty)

    def is_empty(self, cell: Cell) -> bool:
        return self.tray[cell] == EMPTY

    def melt(self) -> None:
        self.inlets = self.melting()
        for cell in self.inlets:
            self.tray[cell] = EMPTY
        self.note("melts", *self.inlets, count=len(self.inlets))
        self.cheese = self.tray.cells({CHEESE})
        self.hours += 1
        if not self.cheese:
            self.note("gone")
            self.stop()

    def melting(self) -> list[Cell]:
        sides = self.exposure().rows
        return [(r, c) for r, c in self.cheese if self.melts(sides[r][c])]

    def exposure(self) -> Draft:
        """How many sides of each cell touch the outside air."""
        return self.tray.beside({AIR})

    def melts(self, sides: int) -> bool:
        return sides >= 2

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"oblong": self.case.N != self.case.M}
        if phase != "melt":
            return {}
        sides, holes = self.exposure(), self.tray.beside({EMPTY})
        counts = {sides[cell] for cell in self.cheese}
        return {
            "one-side": 1 in counts,
            "many-sides": max(counts) > 2,
            "kept-by-hole": any(sides[at] < 2 <= sides[at] + holes[at] for at in self.cheese),
            "corner-gap": any(
                self.tray[other] == AIR
                for cell in self.tray.cells({EMPTY})
                for other in self.tray.neighbours(cell, corners=True)
            ),
        }

    def answer(self) -> int:
        return self.hours

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        """Some mark the air on the tray itself, and others keep the tray to 0 and 1."""
        cheese = Board([max(value, EMPTY) for value in row] for row in state.tray.rows)
        left = sum(map(sum, cheese.rows))
        return {"cheese": cheese, "tray": state.tray, "left": left, "hours": state.hours}

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """A slab with rectangles cut out of it and laid on it, which gives bays and holes."""
        height, width = (
            min(LARGEST, SMALLEST + rng.integer(isqrt(size) // 2, 2 * isqrt(size))) for _ in "NM"
        )
        rows = [[CHEESE] * (width - 2) for _ in range(height - 2)]
        for _ in range(rng.integer(1, height + width)):
            top, left = rng.integer(0, height - 3), rng.integer(0, width - 3)
            tall, wide = (rng.integer(1, rng.choice([1, 2, side // 2])) for side in (height, width))
            value = rng.choice([EMPTY, EMPTY, CHEESE])
            for row in rows[top : top + tall]:
                row[left : left + wide] = [value] * len(row[left : left + wide])
        rim = [EMPTY] * width
        return cls.format.case(tray=Board([rim, *([EMPTY, *row, EMPTY] for row in rows), rim]))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        for side in (7, 11, LARGEST):
            depths = [min(at, side - 1 - at) for at in range(side)]
            rings = Board([min(down, across) % 2 for across in depths] for down in depths)
            yield f"nested-holes-{side}", cls.format.case(tray=rings)
        bay = Draft([int(0 < r < 8 and 0 < c < 8) for c in range(9)] for r in range(9))
        for row in range(1, 6):
            bay[row, 4] = EMPTY
        for quarters, way in enumerate(("up", "right", "down", "left")):
            yield f"bay-open-{way}", cls.format.case(tray=Board(bay.rotated(quarters).rows))


class HolesAreAir(Mistake, Cheese):
    def reached(self) -> set[Cell]:
        return set(self.tray.cells({EMPTY}))


class HolesStayShut(Mistake, Cheese):
    def reached(self) -> set[Cell]:
        return set(self.inlets) if self.hours else super().reached()


class AirPassesCorners(Mistake, Cheese):
    def reached(self) -> set[Cell]:
        return self.tray.flood(self.inlets, self.is_empty, corners=True)


class MeltsInPlace(Mistake, Cheese):
    def melting(self) -> list[Cell]:
        sides, melted = self.exposure(), []
        for cell in self.cheese:
            if self.melts(sides[cell]):
                melted.append(cell)
                for neighbour in self.tray.neighbours(cell):
                    sides[neighbour] += 1
        return melted


class ContactsPileUp(Mistake, Cheese):
    def start(self) -> None:
        super().start()
        self.contacts = Draft([[0] * self.tray.width] * self.tray.height)

    def exposure(self) -> Draft:
        sides = super().exposure()
        for cell in self.cheese:
            self.contacts[cell] += sides[cell]
        return self.contacts


class OneSideMelts(Mistake, Cheese):
    def melts(self, sides: int) -> bool:
        return sides >= 1


class ExactlyTwoSides(Mistake, Cheese):
    def melts(self, sides: int) -> bool:
        return sides == 2


class CountsEmptyHour(Mistake, Cheese):
    def answer(self) -> int:
        return super().answer() + 1


class MissesLastHour(Mistake, Cheese):
    def answer(self) -> int:
        return max(0, super().answer() - 1)
