"""Four gears with magnets for teeth, which turn their neighbours where unlike poles touch."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gridwalk.authoring import (
    Actor,
    Bearing,
    Case,
    Cell,
    Draft,
    Format,
    Grid,
    Int,
    Legend,
    Letter,
    Line,
    Mistake,
    Rows,
    Simulation,
    Table,
    Text,
    Tile,
    Word,
)

GEARS, TEETH = 4, 8
TOP, RIGHT, LEFT = 0, 2, 6
STILL, CLOCKWISE, ANTICLOCKWISE = 0, 1, -1
SIGNS = {CLOCKWISE: "↻", ANTICLOCKWISE: "↺"}
WAYS = {CLOCKWISE: Text("clockwise", "시계"), ANTICLOCKWISE: Text("anticlockwise", "반시계")}
# Three rows of a drawn gear: its teeth round a hub, which is None.
_TOOTH_AT = {bearing.value: tooth for tooth, bearing in enumerate(Bearing)}
WHEEL = [[_TOOTH_AT.get((down, across)) for across in (-1, 0, 1)] for down in (-1, 0, 1)]


def arrows(state: Any) -> Iterator[tuple[Cell, Actor]]:
    return (((gear, TOP), Actor(SIGNS[way])) for gear, way in enumerate(state.ways) if way)


def as_wheels(grid: Grid) -> Grid:
    """Each row of teeth is bent round a hub, which takes the row's arrow."""

    def tile(gear: int, tooth: int | None) -> Tile:
        teeth = grid.rows[gear]
        if tooth is None:
            return Tile(tone="wall", actors=teeth[TOP].actors)
        return teeth[tooth]._replace(note=str(tooth), actors=())

    rows = [[tile(gear, tooth) for gear in range(GEARS) for tooth in row] for row in WHEEL]
    columns = [label for number in grid.row_labels for label in ("╭", number, "╮")]
    sides = [Text("top", "위"), Text("middle", "가운데"), Text("bottom", "아래")]
    return replace(grid, rows=rows, row_labels=sides, column_labels=columns, focus=None)


class Gears(Simulation):
    format = Format(
        Table("gears", GEARS, TEETH, Letter("01")),
        Line(K=Int(1, 100)),
        Rows("commands", "K", g=Int(1, GEARS), d=Word("1", "-1")),
        turns="commands",
    )
    phases = ("decide", "turn")
    legend = Legend("gears", marks=arrows, first=1, layout=as_wheels)

    gears: Draft
    ways: list[int]
    """How each gear turns in the present command."""

    def start(self) -> None:
        self.gears, self.ways = Draft(self.case.gears), [STILL] * GEARS

    def decide(self) -> None:
        driver, way = self.command.g - 1, int(self.command.d)
        self.ways = [STILL] * GEARS
        self.ways[driver] = way
        self.note("driven", gear=driver + 1, way=WAYS[way])
        self.spread(driver, -1)
        self.spread(driver, 1)
        if all(self.ways):
            self.note(f"all-from-{'left' if driver == 0 else 'right' if driver == 3 else 'middle'}")

    def spread(self, driver: int, side: int) -> None:
        """Pass the motion on to the left (−1) or to the right (1)."""
        for gear in self.beyond(driver, side):
            inner = gear - side
            touching = [(min(gear, inner), RIGHT), (max(gear, inner), LEFT)]
            if not self.grip(*touching):
                self.note("stays", *touching, gear=gear + 1)
                return
            self.ways[gear] = self.following(inner)
            self.note("follows-left" if side < 0 else "follows-right", *touching, gear=gear + 1)

    def beyond(self, driver: int, side: int) -> range:
        return range(driver + side, GEARS if side > 0 else -1, side)

    def grip(self, one: Cell, other: Cell) -> bool:
        return self.gears[one] != self.gears[other]

    def following(self, inner: int) -> int:
        return -self.ways[inner]

    def turn(self) -> None:
        self.gears.rows = list(map(self.turned, self.gears.rows, self.ways))
        self.note("turn", count=GEARS - self.ways.count(STILL))

    def turned(self, teeth: list[int], way: int) -> list[int]:
        return teeth[-way:] + teeth[:-way]

    def situations(self, phase: str) -> dict[str, bool]:
        if phase != "turn":
            return {}
        driver, ways = self.command.g - 1, self.ways
        grips = [self.grip((gear, RIGHT), (gear + 1, LEFT)) for gear in range(GEARS - 1)]
        return {
            "follows": GEARS - ways.count(STILL) > 1,
            "passes-on": any(way and abs(gear - driver) > 1 for gear, way in enumerate(ways)),
            "grip-beyond-still": any(grip and not ways[gear] for gear, grip in enumerate(grips)),
            "ends-differ": bool(ways[0]) != bool(ways[-1])
            and self.grip((GEARS - 1, RIGHT), (0, LEFT)),
            "clockwise": CLOCKWISE in ways,
            "anticlockwise": ANTICLOCKWISE in ways,
        }

    def answer(self) -> int:
        return sum(self.gears[gear, TOP] * self.points(gear) for gear in range(GEARS))

    def points(self, gear: int) -> int:
        return 1 << gear

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {"gears": state.gears, **({"ways": state.ways} if any(state.ways) else {})}

    @classmethod
    def figures(cls) -> dict[str, str]:
        rows = [" ".join("·" if tooth is None else str(tooth) for tooth in row) for row in WHEEL]
        gaps = ("   ", " = ", "   ")
        return {
            "teeth": "\n".join("    " + gap.join([row] * GEARS) for row, gap in zip(rows, gaps))
        }


class ComparesAfterTurning(Mistake, Gears):
    def grip(self, one: Cell, other: Cell) -> bool:
        moved = [(gear, (tooth - self.ways[gear]) % TEETH) for gear, tooth in (one, other)]
        return super().grip(*moved)


class SpreadsPastStillGear(Mistake, Gears):
    def spread(self, driver: int, side: int) -> None:
        way = self.ways[driver]
        for gear in self.beyond(driver, side):
            left = min(gear, gear - side)
            if self.grip((left, RIGHT), (left + 1, LEFT)):
                way = self.ways[gear] = -way
            elif self.choose("still gear reverses too", (False, True)):
                way = -way


class OnlyNeighboursTurn(Mistake, Gears):
    def beyond(self, driver: int, side: int) -> range:
        return super().beyond(driver, side)[:1]


class DirectionsDoNotAlternate(Mistake, Gears):
    def following(self, inner: int) -> int:
        return int(self.command.d) * self.choose("way", (ANTICLOCKWISE, CLOCKWISE))


class RotationReversed(Mistake, Gears):
    def turned(self, teeth: list[int], way: int) -> list[int]:
        return super().turned(teeth, -way)


class LikePolesGrip(Mistake, Gears):
    def grip(self, one: Cell, other: Cell) -> bool:
        return not super().grip(one, other)


class EndsTouch(Mistake, Gears):
    def decide(self) -> None:
        super().decide()
        if self.ways[0] and not self.ways[-1] and self.grip((GEARS - 1, RIGHT), (0, LEFT)):
            self.ways[-1] = self.following(0)


class ScoresGearNumbers(Mistake, Gears):
    def points(self, gear: int) -> int:
        return gear + 1
