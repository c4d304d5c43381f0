"""Storms turn squares of an ice field, and ice with few icy neighbours melts."""

from __future__ import annotations

from collections.abc import Iterator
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
    Values,
)

LEAST_N, MOST_N, MOST_STORMS, MOST_ICE = 2, 6, 1000, 100
ICY = frozenset(range(1, MOST_ICE + 1))
LEAST_NEIGHBOURS = 3


class Firestorm(Simulation):
    format = Format(
        Line(N=Int(LEAST_N, MOST_N), Q=Int(1, MOST_STORMS)),
        Table("ice", "2 ** N", "2 ** N", Int(0, MOST_ICE)),
        Values("levels", "Q", Int(0, "N")),
        turns="levels",
        unclear=lambda case: not any(map(any, case.ice.rows)),
    )
    phases = ("rotate", "melt")
    legend = Legend("ice", hottest=MOST_ICE, first=1)

    ice: Draft

    def start(self) -> None:
        self.ice = Draft(self.case.ice)

    def rotate(self) -> None:
        level = self.command
        self.note(
            "stays" if level == 0 else "whole" if level == self.case.N else "squares", side=2**level
        )
        if level:
            self.ice = self.turned(2**level)

    def turned(self, side: int) -> Draft:
        return self.ice.rotated(1, side=side)

    def melt(self) -> None:
        before, self.ice = self.ice, self.melted()
        if self.is_watched:
            count = before.total() - self.ice.total()
            self.note("melts" if count else "no-ice", count=count)
            if dried := sum(
                new.count(0) - old.count(0) for old, new in zip(before.rows, self.ice.rows)
            ):
                self.note("dries", count=dried)

    def melted(self) -> Draft:
        return Draft(
            [
                amount - 1 if amount and beside < LEAST_NEIGHBOURS else amount
                for amount, beside in zip(*pair)
            ]
            for pair in zip(self.ice.rows, self.ice.beside(ICY).rows)
        )

    def pieces(self) -> list[list[Cell]]:
        return self.ice.pieces(self.ice.cells(ICY))

    def largest(self) -> int:
        return max(map(len, self.pieces()), default=0)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "rotate":
            return {"large-squares": self.command > 1}
        if phase == "melt":
            beside = self.ice.beside(ICY)
            exposed = set(beside.cells(range(LEAST_NEIGHBOURS)))
            last = exposed.intersection(self.ice.cells({1}))
            return {
                "bare-cell": any(not self.ice[cell] for cell in exposed),
                "held-by-last-ice": any(
                    self.ice[other] and other not in exposed
                    for cell in last
                    for other in self.ice.neighbours(cell)
                ),
            }
        pieces = self.pieces()
        return {
            "all-melted": not pieces,
            "only-lone-cells": self.largest() == 1,
            "several-pieces": len(pieces) > 1,
            "corner-touch": len(self.ice.pieces(self.ice.cells(ICY), corners=True)) < len(pieces),
        }

    def answer(self) -> str:
        return f"{self.ice.total()}\n{self.largest()}"

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {"ice": state.ice, "total": sum(map(sum, state.ice.rows))}

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Amounts near the number of storms, so that some ice goes and some stays."""
        n = min(MOST_N, LEAST_N + size.bit_length() // 4)
        storms = min(MOST_STORMS, rng.integer(1 + size // 8, 1 + size // 3))
        amounts = range(min(MOST_ICE, rng.integer(2, 2 + 2 * storms)) + 1)
        ice = Board(rng.choices(amounts, 2**n) for _ in range(2**n))
        return cls.format.case(N=n, ice=ice, levels=rng.choices(range(n + 1), storms))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        squares = Board([(r + c) % 2 * 9 for c in range(4)] for r in range(4))
        yield "only-lone-cells", cls.format.case(N=2, ice=squares, levels=[1, 2])
        rng, side = Rng("firestorm"), 2**MOST_N
        for name, least, storms in (("one-huge-piece", 50, 7), ("half-melted", 0, 120)):
            ice = Board(rng.choices(range(least, MOST_ICE + 1), side) for _ in range(side))
            levels = rng.choices(range(MOST_N + 1), storms)
            yield name, cls.format.case(N=MOST_N, ice=ice, levels=levels)

    @classmethod
    def simpler(cls, case: Case) -> Iterator[Case]:
        """Each quarter of the field, since N cannot fall by one row and column at a time."""
        half, levels = case.ice.height // 2, [min(level, case.N - 1) for level in case.levels]
        for top, left in ((0, 0), (0, half), (half, 0), (half, half)) if case.N > LEAST_N else ():
            quarter = Board(row[left : left + half] for row in case.ice.rows[top : top + half])
            yield case.replace(N=case.N - 1, ice=quarter, levels=levels)

    @classmethod
    def figures(cls) -> dict[str, str]:
        before = Draft(range(first, first + 4) for first in range(1, 17, 4))
        return {f"level-{n}": before.figure_with(before.rotated(1, side=2**n)) for n in (1, 2)}


class MeltsInPlace(Mistake, Firestorm):
    def melted(self) -> Draft:
        ice, beside = self.ice.copy(), self.ice.beside(ICY)
        for cell in ice.cells(ICY):
            ice[cell] -= beside[cell] < LEAST_NEIGHBOURS
            for neighbour in () if ice[cell] else ice.neighbours(cell):
                beside[neighbour] -= 1
        return ice


class NegativeAmounts(Mistake, Firestorm):
    def melted(self) -> Draft:
        ice = self.ice.copy()
        for cell in self.ice.beside(ICY).cells(range(LEAST_NEIGHBOURS)):
            ice[cell] -= 1
        return ice


class LevelZeroSkipped(Mistake, Firestorm):
    def melt(self) -> None:
        if self.command:
            super().melt()


class TurnsCounterClockwise(Mistake, Firestorm):
    def turned(self, side: int) -> Draft:
        return self.ice.rotated(-1, side=side)


class QuartersMoveUnturned(Mistake, Firestorm):
    def turned(self, side: int) -> Draft:
        return super().turned(side).rotated(-1, side=side // 2)


class SumsPiece(Mistake, Firestorm):
    def largest(self) -> int:
        return max((sum(self.ice[cell] for cell in piece) for piece in self.pieces()), default=0)


class LoneCellIsNoPiece(Mistake, Firestorm):
    def pieces(self) -> list[list[Cell]]:
        return [piece for piece in super().pieces() if len(piece) > 1]


class CornersJoin(Mistake, Firestorm):
    def pieces(self) -> list[list[Cell]]:
        return self.ice.pieces(self.ice.cells(ICY), corners=True)


class StartCountedTwice(Mistake, Firestorm):
    def pieces(self) -> list[list[Cell]]:
        return [[*piece, piece[0]] if piece[1:] else piece for piece in super().pieces()]


class NoIceMisreported(Mistake, Firestorm):
    def largest(self) -> int:
        return super().largest() or self.choose("size", [1, -1])
