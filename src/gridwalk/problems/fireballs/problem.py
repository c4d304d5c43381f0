"""Fireballs fly over a board whose edges are joined, and split where they meet."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from gridwalk.authoring import (
    Actor,
    Area,
    Bearing,
    Case,
    Cell,
    Code,
    Format,
    Int,
    Legend,
    Line,
    Mistake,
    Place,
    Rows,
    Simulation,
)

BEARINGS = list(Bearing)
EVEN, ODD = BEARINGS[::2], BEARINGS[1::2]
PARTS = 5


class Ball(NamedTuple):
    cell: Cell
    mass: int
    speed: int
    bearing: Bearing


def arrows(state: Any) -> Iterator[tuple[Cell, Actor]]:
    for ball in state.balls:
        yield ball.cell, Actor(str(ball.mass), ball.bearing.value, "red", about=ball)


class Fireballs(Simulation):
    format = Format(
        Line(N=Int(4, 50), M=Int(0, "N * N"), K=Int(1, 1000)),
        Rows(
            "balls",
            "M",
            cell=Place("N", "N", first=1, distinct=True),
            m=Int(1, 1000),
            s=Int(1, 1000),
            d=Code(BEARINGS),
        ),
        turns="K",
    )
    phases = ("fly", "split")
    legend = Legend(("N", "N"), marks=arrows, first=1)

    balls: list[Ball]

    def start(self) -> None:
        self.board = Area(self.case.N, self.case.N)
        self.balls = [Ball(*given) for given in self.case.balls]

    def fly(self) -> None:
        before, self.balls = self.balls, list(map(self.flown, self.balls))
        if self.is_watched and before:
            self.note("flies", count=len(before))
            for old, new in zip(before, self.balls):
                if old.speed > self.case.N:
                    self.note("laps")
                elif new.cell != old.bearing.step(old.cell, old.speed):
                    self.note("wraps", new.cell)

    def flown(self, ball: Ball) -> Ball:
        cell, mass, speed, bearing = ball
        return Ball(self.board.wrap(bearing.step(cell, speed)), mass, speed, bearing)

    def split(self) -> None:
        groups: dict[Cell, list[Ball]] = {}
        for ball in self.balls:
            groups.setdefault(ball.cell, []).append(ball)
        self.balls = []
        for group in groups.values():
            self.balls += self.pieces(group) if self.merges(group) else group

    def merges(self, group: list[Ball]) -> bool:
        return len(group) > 1

    def pieces(self, group: list[Ball]) -> list[Ball]:
        cell, count = group[0].cell, len(group)
        mass = sum(ball.mass for ball in group) // PARTS
        speed = sum(ball.speed for ball in group) // count
        if count > 2:
            self.note("crowd", cell)
        if self.vanishes(mass):
            self.note("vanish", cell)
            return []
        odd = sum(ball.bearing in ODD for ball in group)
        kind = "all-even" if odd == 0 else "all-odd" if odd == count else "mixed"
        self.note(kind, cell, count=count, mass=mass)
        return [Ball(cell, mass, speed, way) for way in (EVEN if self.agree(odd, count) else ODD)]

    def vanishes(self, mass: int) -> bool:
        return mass == 0

    def agree(self, odd: int, count: int) -> bool:
        """Whether the directions are all even or all odd."""
        return odd in (0, count)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "fly":
            ends = (ball.bearing.step(ball.cell, ball.speed) for ball in self.balls)
            return {"crosses": any(cell not in self.board for cell in ends)}
        groups: dict[Cell, list[int]] = {}
        for ball in self.balls if phase == "split" else ():
            groups.setdefault(ball.cell, []).append(ball.mass)
        return {"just-five": any(each[1:] and sum(each) == PARTS for each in groups.values())}

    def answer(self) -> int:
        return sum(ball.mass for ball in self.balls)

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        mass = sum(ball.mass for ball in state.balls)
        return {"balls": state.balls, "count": len(state.balls), "mass": mass}

    @classmethod
    def figures(cls) -> dict[str, str]:
        numbers = {bearing.value: str(number) for number, bearing in enumerate(BEARINGS)}
        rows = ([numbers.get((r, c), ".") for c in (-1, 0, 1)] for r in (-1, 0, 1))
        return {"directions": "\n".join("    " + " ".join(row) for row in rows)}


class ParityBySum(Mistake, Fireballs):
    def agree(self, odd: int, count: int) -> bool:
        return odd % 2 == 0


class SpeedModuloN(Mistake, Fireballs):
    def start(self) -> None:
        super().start()
        self.balls = [ball._replace(speed=ball.speed % self.case.N) for ball in self.balls]


class MasslessKept(Mistake, Fireballs):
    def vanishes(self, mass: int) -> bool:
        return False


class LoneBallSplits(Mistake, Fireballs):
    def merges(self, group: list[Ball]) -> bool:
        return True


class DirectionsSwapped(Mistake, Fireballs):
    def agree(self, odd: int, count: int) -> bool:
        return not super().agree(odd, count)
