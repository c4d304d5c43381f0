"""Clouds drift over a field whose edges are joined, rain on it, and form again from its water."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any

from gridwalk.authoring import (
    Area,
    Bearing,
    Board,
    Case,
    Cell,
    Code,
    Draft,
    Format,
    Int,
    Legend,
    Line,
    Mistake,
    Rows,
    Simulation,
    Table,
    Tile,
)

CLOCKWISE = list(Bearing)
FROM_WEST = CLOCKWISE[-2:] + CLOCKWISE[:-2]
DIAGONALS = CLOCKWISE[1::2]
CLOUD = 2
"""The water that makes one cloud."""


def shadows(state: Any) -> Iterator[tuple[Cell, Tile]]:
    for cell in state.clouds:
        yield cell, Tile(str(state.water[cell]), "changed", note="☁")


class Clouds(Simulation):
    format = Format(
        Line(N=Int(2, 50), M=Int(1, 100)),
        Table("field", "N", "N", Int(0, 100)),
        Rows("commands", "M", d=Code(FROM_WEST, first=1), s=Int(1, 50)),
        turns="commands",
    )
    phases = ("drift", "rain", "copy", "evaporate")
    legend = Legend("water", marks=shadows, first=1)

    water: Draft
    clouds: list[Cell]
    """From the rain until new clouds form, the cells that it fell on."""

    def start(self) -> None:
        self.water, size = Draft(self.case.field), self.case.N
        self.clouds = [(row, column) for row in (size - 2, size - 1) for column in (0, 1)]
        self.corners = {cell: self.diagonals(cell) for cell in self.water}

    def drift(self) -> None:
        way, distance = self.command
        reached = [way.step(cell, distance) for cell in self.clouds]
        self.clouds = list(map(self.water.wrap, reached))
        self.note("drifts" if reached else "no-clouds", way=way, distance=distance)
        if reached != self.clouds:
            self.note("laps" if distance > self.case.N else "wraps")

    def rain(self) -> None:
        rows = self.water.rows
        for row, column in self.clouds:
            if not rows[row][column]:
                self.note("wets", (row, column))
            rows[row][column] += 1
        if self.clouds:
            self.note("rains", count=len(self.clouds))

    def copy(self) -> None:
        """Every cell that gains here is wet already, so the order makes no difference."""
        rows = self.water.rows
        for cell in self.clouds:
            gain = len([1 for row, column in self.corners[cell] if rows[row][column]])
            rows[cell[0]][cell[1]] += gain
            if self.is_watched:
                self.note("gains" if gain else "gains-nothing", cell, gain=gain)

    def diagonals(self, cell: Cell) -> list[Cell]:
        return [other for way in DIAGONALS if (other := way.step(cell)) in self.water]

    def evaporate(self) -> None:
        spared, least = self.spared(), self.least_to_evaporate()
        self.clouds = [
            (row, column)
            for row, amounts in enumerate(self.water.rows)
            for column, amount in enumerate(amounts)
            if amount >= least and (row, column) not in spared
        ]
        for row, column in self.clouds:
            self.water.rows[row][column] -= CLOUD
        self.note("evaporates" if self.clouds else "none-evaporates", count=len(self.clouds))

    def spared(self) -> Container[Cell]:
        return set(self.clouds)

    def least_to_evaporate(self) -> int:
        return CLOUD

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "drift":
            way, distance = self.command
            return {
                "crosses": any(way.step(cell, distance) not in self.water for cell in self.clouds),
                "far": bool(self.clouds) and distance > 1,
            }
        if phase == "rain":
            dry = {cell for cell in self.clouds if not self.water[cell]}
            return {"wets-diagonal": any(dry.intersection(self.corners[at]) for at in self.clouds)}
        if phase == "copy":
            return {"rain-on-border": any(map(self.water.is_border, self.clouds))}
        if phase != "evaporate":
            return {}
        return {
            "exactly-two": bool(set(self.water.cells({CLOUD})).difference(self.clouds)),
            "spared": any(self.water[cell] >= CLOUD for cell in self.clouds),
        }

    def answer(self) -> int:
        return self.water.total()

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        total = sum(map(sum, state.water.rows))
        return {"water": state.water, "clouds": frozenset(state.clouds), "total": total}

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        """Clouds cover half of the field in every turn, so a list of them is slow to search."""
        size = 50
        field = Board([100 * (row % 2)] * size for row in range(size))
        commands = [(Bearing.SOUTH, size - 1), (Bearing.NORTH, size - 1)] * 50
        yield "largest-half-cloudy", cls.format.case(field=field, commands=commands)

    @classmethod
    def figures(cls) -> dict[str, str]:
        numbers = {way.step((1, 1)): number for number, way in enumerate(FROM_WEST, 1)}
        return {"directions": Area(3, 3).figure(numbers)}


class DiagonalsWrap(Mistake, Clouds):
    def diagonals(self, cell: Cell) -> list[Cell]:
        return [self.water.wrap(way.step(cell)) for way in DIAGONALS]


class CopiesFromSides(Mistake, Clouds):
    def diagonals(self, cell: Cell) -> list[Cell]:
        return self.water.neighbours(cell)


class CopiesWhileRaining(Mistake, Clouds):
    def rain(self) -> None:
        clouds = self.clouds
        for cell in clouds:
            self.clouds = [cell]
            super().rain()
            super().copy()
        self.clouds = clouds

    def copy(self) -> None:
        pass


class RainedCellsEvaporate(Mistake, Clouds):
    def spared(self) -> Container[Cell]:
        return ()


class SparesCellsBeforeDrift(Mistake, Clouds):
    def drift(self) -> None:
        self.before = set(self.clouds)
        super().drift()

    def spared(self) -> Container[Cell]:
        return self.before


class DriftNotKept(Mistake, Clouds):
    def drift(self) -> None:
        self.undrifted = self.clouds
        super().drift()

    def rain(self) -> None:
        super().rain()
        self.clouds = self.undrifted
        if not all(self.water[cell] for cell in self.clouds):
            self.undefined()  # a dry cell may now gain, so the order of the clouds matters


class SparesEarlierRain(Mistake, Clouds):
    ever_rained: frozenset[Cell] = frozenset()

    def spared(self) -> Container[Cell]:
        self.ever_rained = self.ever_rained.union(self.clouds)
        return self.ever_rained


class NeedsMoreThanTwo(Mistake, Clouds):
    def least_to_evaporate(self) -> int:
        return CLOUD + 1


class DirectionsOffByOne(Mistake, Clouds):
    def drift(self) -> None:
        way, distance = self.command
        if way is FROM_WEST[-1]:
            self.undefined()
        self.command = CLOCKWISE[(CLOCKWISE.index(way) + 1) % len(CLOCKWISE)], distance
        super().drift()


class DistanceIgnored(Mistake, Clouds):
    def drift(self) -> None:
        self.command = self.command[0], 1
        super().drift()


class StopsWithoutClouds(Mistake, Clouds):
    def drift(self) -> None:
        if not self.clouds:
            self.stop()
        super().drift()
