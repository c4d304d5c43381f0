"""An iceberg melts from its shores until it falls apart."""

from __future__ import annotations

from collections.abc import Iterator
from math import isqrt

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

WATER, HIGHEST = 0, 10
ICE = frozenset(range(1, HIGHEST + 1))
LARGEST, MOST_ICE = 300, 10_000


def has_little_ice(case: Case) -> bool:
    return sum(len(row) - row.count(WATER) for row in case.chart.rows) <= MOST_ICE


def is_one_piece(case: Case) -> bool:
    chart = Draft(case.chart)
    return len(chart.pieces(chart.cells(ICE))) == 1


def afloat(rows: list[list[int]], margin: int = 1) -> Case:
    """The case that has this much water on every side of `rows`."""
    side, rim = [WATER] * margin, [[WATER] * (len(rows[0]) + 2 * margin)] * margin
    return Iceberg.format.case(chart=Board([*rim, *(side + row + side for row in rows), *rim]))


class Iceberg(Simulation):
    format = Format(
        Line(N=Int(3, LARGEST), M=Int(3, LARGEST)),
        Table("chart", "N", "M", Int(WATER, HIGHEST), border=WATER),
        Guarantee("little-ice", has_little_ice),
        Guarantee("one-piece", is_one_piece),
    )
    phases = ("melt", "count")
    legend = Legend("chart", {WATER: Tile("·", "faint")}, hottest=HIGHEST, first=1)

    chart: Draft
    years: int
    pieces: int

    def start(self) -> None:
        self.chart, self.years, self.pieces = Draft(self.case.chart), 0, 1
        self.ice = self.chart.cells(ICE)
        self.ice_when_counted = len(self.ice)

    def melt(self) -> None:
        losses = self.losses()
        for cell, loss in losses.items():
            if loss > self.chart[cell]:
                self.note("stops-at-zero", cell, height=self.chart[cell], loss=loss)
            self.chart[cell] = self.lowered(self.chart[cell], loss)
        self.note("melts", count=len(losses))
        self.ice = [(r, c) for r, c in self.ice if self.chart.rows[r][c] > WATER]
        self.years += 1

    def losses(self) -> dict[Cell, int]:
        """How many sides touch water, for each cell of the shore."""
        rows = self.chart.rows
        return {
            (r, c): sides
            for r, c in self.ice
            if (
                sides := (rows[r - 1][c], rows[r + 1][c], rows[r][c - 1], rows[r][c + 1]).count(
                    WATER
                )
            )
        }

    def lowered(self, height: int, loss: int) -> int:
        return max(WATER, height - loss)

    def count(self) -> None:
        if len(self.ice) == self.ice_when_counted:  # no cell has gone, so nothing can have split
            self.note("holds")
            return
        pieces = self.find_pieces()
        self.pieces, self.ice_when_counted = len(pieces), len(self.ice)
        if self.is_split():
            smallest = min(pieces, key=len)
            self.note("splits" if self.pieces == 2 else "shatters", *smallest, count=self.pieces)
            if len(smallest) == 1:
                self.note("lone-cell", *smallest)
        else:
            self.note("holds" if pieces else "vanishes")
        if self.is_split() or not pieces:
            self.stop()

    def find_pieces(self) -> list[list[Cell]]:
        return self.chart.pieces(self.ice)

    def is_split(self) -> bool:
        return self.pieces >= 2

    def situations(self, phase: str) -> dict[str, bool]:
        chart = self.chart
        if phase == "answer":
            return {"oblong": self.case.N != self.case.M, "late": self.years > HIGHEST}
        if phase == "count":
            joined = chart.pieces(self.ice, corners=True)
            return {
                "comes-apart": len(self.find_pieces()) > 1,
                "corner-touch": len(joined) < len(self.find_pieces()),
            }
        gone = {cell for cell, loss in self.losses().items() if loss >= chart[cell]}
        return {
            "lake": len(chart.pieces(chart.cells({WATER}))) > 1,
            "new-water": any(chart[other] for cell in gone for other in chart.neighbours(cell)),
        }

    def answer(self) -> int:
        return self.years if self.is_split() else 0

    @classmethod
    def repair(cls, case: Case) -> Case:
        """Keep the largest piece, or as much of it as is allowed."""
        chart = Draft(case.chart)
        pieces = chart.pieces(chart.cells(ICE))
        kept = Draft([[WATER] * chart.width] * chart.height)
        for cell in max(pieces, key=len, default=[(1, 1)])[:MOST_ICE]:
            kept[cell] = chart[cell] or 1
        return case.replace(chart=Board(kept.rows))

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """High ice with a few low spots and lakes, so that it splits late."""
        reach = min(isqrt(MOST_ICE), 2 + isqrt(size))
        height, width = (rng.integer(reach // 2, reach) for _ in "NM")
        heights = [*range(HIGHEST + 1), *[HIGHEST] * rng.choice([0, 10, 40])]
        return cls.repair(afloat([rng.choices(heights, width) for _ in range(height)]))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        ring = [[HIGHEST] * 5 for _ in range(3)]
        ring[1][1:4] = [WATER] * 3
        ring[0][2] = ring[2][2] = 4
        yield "lake", afloat(ring)
        side = isqrt(MOST_ICE)
        grooved = [HIGHEST - 3 if column == side // 2 else HIGHEST for column in range(side)]
        yield "late-split", afloat([grooved] * side, margin=(LARGEST - side) // 2)


class MeltsInPlace(Mistake, Iceberg):
    def losses(self) -> dict[Cell, int]:
        losses = super().losses()
        for r, c in self.ice:
            if self.lowered(self.chart[r, c], losses.get((r, c), 0)) == WATER:
                for later in ((r, c + 1), (r + 1, c)):
                    if self.chart[later] > WATER:
                        losses[later] = losses.get(later, 0) + 1
        return losses


class NegativeHeights(Mistake, Iceberg):
    def lowered(self, height: int, loss: int) -> int:
        return height - loss


class LakesDoNotMelt(Mistake, Iceberg):
    def losses(self) -> dict[Cell, int]:
        sea = self.chart.flood([(0, 0)], lambda cell: self.chart[cell] == WATER)
        return {cell: len(sea.intersection(self.chart.neighbours(cell))) for cell in self.ice}


class CornersJoin(Mistake, Iceberg):
    def find_pieces(self) -> list[list[Cell]]:
        return self.chart.pieces(self.ice, corners=True)


class LoneCellsIgnored(Mistake, Iceberg):
    def find_pieces(self) -> list[list[Cell]]:
        return [piece for piece in super().find_pieces() if len(piece) > 1]


class ExactlyTwoPieces(Mistake, Iceberg):
    def is_split(self) -> bool:
        return self.pieces == 2


class PrintsYearOfVanishing(Mistake, Iceberg):
    def answer(self) -> int:
        return self.years


class GivesUpAfterTenYears(Mistake, Iceberg):
    def answer(self) -> int:
        return super().answer() if self.years <= HIGHEST else 0


class YearTooLate(Mistake, Iceberg):
    def answer(self) -> int:
        return super().answer() + self.is_split()


class YearTooEarly(Mistake, Iceberg):
    def answer(self) -> int:
        return super().answer() - self.is_split()
