"""The ways in which a program may hold an aspect of the state.

A coding puts both sides in the program's own terms, so that they can be compared and shown.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from gridwalk.debugging.following.signals import Signal, grid, grown, number, records
from gridwalk.debugging.following.watched import Watched
from gridwalk.kit.boards import Board, Heading


@dataclass(frozen=True)
class Coding:
    signals: tuple[Signal, ...]
    offset: int = 0
    """What the program adds to each number, or to each row and column."""

    def theirs(self, run: Watched, tick: int) -> Any:
        """What the program holds just before `tick`. None if that cannot be read."""
        return number(run.value(self.signals[0], tick))

    def ours(self, value: Any) -> Any:
        """What it would hold if its state were `value`."""
        return value + self.offset

    def writes(self, run: Watched, ticks: range) -> list[int]:
        """Those of `ticks` at which one of its variables changed."""
        variables = {signal.variable for signal in self.signals}
        return sorted({t for each in variables for t in run.writes(each, ticks.start, ticks.stop)})


@dataclass(frozen=True)
class Pair(Coding):
    """A row and a column."""

    def theirs(self, run: Watched, tick: int) -> Any:
        row, column = run.value(self.signals[0], tick), run.value(self.signals[1], tick)
        return None if row is None or column is None else (row, column)

    def ours(self, value: Any) -> Any:
        return value[0] + self.offset, value[1] + self.offset


@dataclass(frozen=True)
class Way(Coding):
    """A heading, as any four values."""

    codes: tuple[tuple[Heading, Any], ...] = ()
    wraps: bool = False
    """The program counts quarter turns without end, and takes them modulo 4 as it uses them."""

    def theirs(self, run: Watched, tick: int) -> Any:
        value = run.value(self.signals[0], tick)
        if len(self.signals) > 1:
            pair = value, run.value(self.signals[1], tick)
            return None if None in pair else pair
        return value % len(Heading) if self.wraps and isinstance(value, int) else value

    def ours(self, value: Any) -> Any:
        for heading, code in self.codes:
            if heading is value:
                return code
        return NoneOf(tuple(code for _, code in self.codes))

    def meaning(self, code: Any) -> Heading | None:
        return next((heading for heading, each in self.codes if each == code), None)


@dataclass(frozen=True, eq=False)
class NoneOf:
    """The code of a heading that the program was never seen to take."""

    known: tuple[Any, ...]

    def __eq__(self, other: object) -> bool:
        return other.known == self.known if isinstance(other, NoneOf) else other not in self.known

    def __hash__(self) -> int:
        return hash(self.known)


@dataclass(frozen=True)
class Cells(Coding):
    """A board, perhaps inside a larger array."""

    transposed: bool = False
    marks: tuple[tuple[int, Any], ...] = ()
    """The program's own marks, for those values that only stand for something."""
    pads_rows_only: bool = False

    @property
    def corner(self) -> tuple[int, int]:
        """The program's two indices for the board's first cell."""
        return self.offset, 0 if self.pads_rows_only else self.offset

    def theirs(self, run: Watched, tick: int) -> Any:
        value, shape = run.value(self.signals[0], tick), run.truth.shape
        key = ("grid", id(value), self.corner, self.transposed)
        if key not in run.memo:
            if shape and run.truth.is_padded:
                value = grown(value, (max(shape) + self.offset,) * 2)
            run.memo[key] = shape and grid(value, shape, self.corner, self.transposed)
        return run.memo[key]

    def ours(self, value: Board) -> Any:
        if not (marks := dict(self.marks)):
            return tuple(map(tuple, value.rows))
        return tuple(tuple(marks.get(cell, cell) for cell in row) for row in value.rows)


@dataclass(frozen=True)
class Marked(Cells):
    """Some cells, as those of a board that hold `mark`."""

    mark: Any = None

    def theirs(self, run: Watched, tick: int) -> Any:
        rows, shift = super().theirs(run, tick), self.offset
        if (key := ("marked", id(rows), self.mark, shift)) not in run.memo:
            run.memo[key] = rows and tuple(
                (r + shift, c + shift)
                for r, row in enumerate(rows)
                if self.mark in row
                for c, cell in enumerate(row)
                if cell == self.mark
            )
        return run.memo[key]

    def ours(self, value: Any) -> Any:
        return tuple((row + self.offset, column + self.offset) for row, column in value)


@dataclass(frozen=True)
class Listed(Coding):
    """Some cells, or some numbers, as two fields or one of each record in a container."""

    fields: tuple[int, ...] = ()

    def theirs(self, run: Watched, tick: int) -> Any:
        value = run.value(self.signals[0], tick)
        if (key := ("records", id(value))) not in run.memo:
            run.memo[key] = list(records(value))
        try:
            found = sorted(tuple(each[at] for at in self.fields) for each in run.memo[key])
        except (IndexError, TypeError):
            return None
        return None if value is None else tuple(each if each[1:] else each[0] for each in found)

    def ours(self, value: Any) -> Any:
        shift = self.offset
        if len(self.fields) == 1:
            return tuple(each + shift for each in value)
        return tuple((row + shift, column + shift) for row, column in value)
