"""Robots ride and walk along a belt, and wear out its plates."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from gridwalk.authoring import (
    Actor,
    Case,
    Cell,
    Draft,
    Format,
    Grid,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Simulation,
    Text,
    Values,
)

LONGEST, STRONGEST = 100, 1000
SIDES = [Text("top", "윗면"), Text("underside", "아랫면")]


def riders(state: Any) -> Iterator[tuple[Cell, Actor]]:
    return (((0, position), Actor(facing=(0, 1))) for position in state.robots)


def as_ring(grid: Grid) -> Grid:
    """The second half of the positions runs back underneath the first."""
    tiles = [tile._replace(note=str(number)) for number, tile in enumerate(grid.rows[0], 1)]
    half = len(tiles) // 2
    rows, labels = [tiles[:half], tiles[half:][::-1]], grid.column_labels[:half]
    return replace(grid, rows=rows, row_labels=SIDES, column_labels=labels)


class Conveyor(Simulation):
    format = Format(
        Line(N=Int(2, LONGEST), K=Int(1, "2 * N")),
        Values("durabilities", "2 * N", Int(1, STRONGEST), noun=Text("durability", "내구도")),
    )
    phases = ("turn", "walk", "load", "check")
    legend = Legend("belt", marks=riders, first=1, layout=as_ring)

    belt: Draft
    robots: set[int]
    """Their positions, counted from 0."""

    def start(self) -> None:
        self.belt, self.robots = Draft([self.case.durabilities]), set()
        self.plates, self.end = self.belt.rows[0], self.case.N - 1

    def turn(self) -> None:
        self.plates.insert(0, self.plates.pop())
        self.robots = {position + 1 for position in self.robots}
        self.note("turns")
        self.unload("carried-off")

    def walk(self) -> None:
        for position in self.walkers():
            if self.can_walk(position):
                self.robots.remove(position)
                self.step_on(position + 1, "walks")
                if not self.plates[position]:
                    self.note("leaves-worn-plate", (0, position))
            elif self.is_watched:
                self.note("queues" if position + 1 in self.robots else "blocked", (0, position))
        self.unload("walks-off")

    def walkers(self) -> Iterable[int]:
        return sorted(self.robots - {self.end}, reverse=True)

    def can_walk(self, position: int) -> bool:
        return self.plates[position + 1] > 0 and position + 1 not in self.robots

    def step_on(self, position: int, event: str) -> None:
        self.robots.add(position)
        self.plates[position] -= 1
        if self.is_watched:
            self.note(event, (0, position), position=position + 1)

    def unload(self, event: str) -> None:
        if self.end in self.robots:
            self.robots.remove(self.end)
            self.note(event, (0, self.end))

    def load(self) -> None:
        if self.plates[0] > 0 and 0 not in self.robots:
            self.step_on(0, "loads")
        else:
            self.note("cannot-load", (0, 0))

    def check(self) -> None:
        worn, enough = self.worn(), self.case.K
        event = "goes-on" if worn < enough else "stops" if worn == enough else "overshoots"
        self.note(event, worn=worn, K=enough)
        if worn >= enough:
            self.stop()

    def worn(self) -> int:
        return self.plates.count(0)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"worn-underneath": 0 in self.plates[self.case.N :]}
        if phase == "turn":
            is_pair = {self.end - 1, self.end - 2} <= self.robots
            return {"follows-off": is_pair and self.plates[self.end - 1] > 0}
        if phase != "walk":
            return {}
        return {"in-a-row": any(position + 1 in self.robots for position in self.robots)}

    def answer(self) -> int:
        return self.now

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {"belt": state.belt, "first": state.belt[0, 0], "worn": len(state.belt.find(0))}

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Weak plates keep a run short, and make robots queue."""
        n = min(LONGEST, 2 + rng.integer(size // 8, size // 3))
        plates = rng.choices(range(1, min(STRONGEST, 3 + size // 4) + 1), 2 * n)
        return cls.format.case(N=n, K=rng.integer(1, 2 * n), durabilities=plates)

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        """The last plates lose only 1 a lap, so this takes nearly 200,000 rounds."""
        plates = Rng(0).choices(range(1, STRONGEST + 1), 2 * LONGEST)
        yield "wears-out-all", cls.format.case(N=LONGEST, K=len(plates), durabilities=plates)

    @classmethod
    def simpler(cls, case: Case) -> Iterator[Case]:
        """Take out two plates that lie side by side, or halve every durability."""
        plates = case.durabilities
        yield case.replace(durabilities=[(each + 1) // 2 for each in plates])
        for at in range(len(plates) - 1):
            shorter = case.replace(N=case.N - 1, durabilities=plates[:at] + plates[at + 2 :])
            yield from (shorter.replace(K=case.K - fewer) for fewer in (2, 1, 0))

    @classmethod
    def figures(cls) -> dict[str, str]:
        top, underside = " → ".join("1234"), " ← ".join("8765")
        return {"ring": f"    {top}\n    {'↑'.ljust(len(top) - 1)}↓\n    {underside}"}


class CarriedRobotLingers(Mistake, Conveyor):
    def unload(self, event: str) -> None:
        if event != "carried-off":
            super().unload(event)


class WalkerStaysOn(Mistake, Conveyor):
    def unload(self, event: str) -> None:
        if event != "walks-off":
            super().unload(event)

    def turn(self) -> None:
        super().turn()
        ring = self.case.N * self.choose("sides", (1, 2))  # the robots' list may be only the top
        self.robots = {position % ring for position in self.robots}

    def can_walk(self, position: int) -> bool:
        return position < self.end and super().can_walk(position)


class NewestWalksFirst(Mistake, Conveyor):
    def walkers(self) -> Iterable[int]:
        return sorted(super().walkers())


class BlockedRobotStopsAll(Mistake, Conveyor):
    def walkers(self) -> Iterator[int]:
        for position in super().walkers():
            if not self.can_walk(position):
                return
            yield position


class StuckOnWornPlate(Mistake, Conveyor):
    def can_walk(self, position: int) -> bool:
        return self.plates[position] > 0 and super().can_walk(position)


class WalksIntoRobot(Mistake, Conveyor):
    def can_walk(self, position: int) -> bool:
        return self.plates[position + 1] > 0


class NeedsExactlyK(Mistake, Conveyor):
    def check(self) -> None:
        if self.worn() <= self.case.K:
            super().check()


class CountsTopOnly(Mistake, Conveyor):
    def worn(self) -> int:
        return self.plates[: self.case.N].count(0)


class RoundsMiscounted(Mistake, Conveyor):
    def answer(self) -> int:
        return super().answer() + self.choose("error", (-1, 1))
