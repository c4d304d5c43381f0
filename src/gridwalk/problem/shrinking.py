"""What a problem's shrinking passes are written with."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from gridwalk.lattice import Board, Cell
from gridwalk.problem.rules import CaseT

T = TypeVar("T")


class Shrinker(ABC, Generic[CaseT]):
    best: CaseT
    """The smallest case so far on which the program fails."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The input of `best`."""

    @abstractmethod
    def attempt(self, candidate: CaseT | str | None) -> bool:
        """Make `candidate` the best if it is valid, smaller, and fails in the same way.

        Only the last of these costs a run, so passes may propose freely.
        """

    def lower(self, value: int, floor: int, rebuild: Callable[[int], CaseT | str | None]) -> None:
        """Bring a number down toward `floor`, in O(log value) attempts."""
        if value <= floor or self.attempt(rebuild(floor)):
            return
        # Most numbers either stand at a threshold already, or can be tiny.
        if not (self.attempt(rebuild(floor + 1)) or self.attempt(rebuild(value - 1))):
            return
        passes, fails = floor, value - 1
        stride = 1
        while passes + 1 < fails:
            middle = min(passes + stride, (passes + fails) // 2)
            if self.attempt(rebuild(middle)) or str(rebuild(middle)) == self.text:
                fails = middle
            else:
                passes, stride = middle, stride * 4
            if passes > 10_000 and len(str(passes)) == len(str(fails)):
                return  # the exact threshold would cost many runs and save no byte

    def drop(
        self, items: Sequence[T], rebuild: Callable[[tuple[T, ...]], CaseT | str | None]
    ) -> tuple[T, ...]:
        """Delete runs of items: halves first, single items last. Returns what is left."""
        kept = tuple(items)
        span = max(1, len(kept) // 2)
        while span and kept:
            end, progress = len(kept), False
            while end > 0:
                start = max(0, end - span)
                if self.attempt(rebuild(kept[:start] + kept[end:])):
                    kept, progress = kept[:start] + kept[end:], True
                # A move and its undoing can stand at any offset, so short spans slide.
                end = end - 1 if span <= 4 and len(kept) <= 12 else start
                end = min(end, len(kept))
            if not progress and len(kept) > 24 * span:
                break  # the failure needs the length itself, and finer cuts would cost hundreds
            span = 2 if span == 3 else span // 2
        return kept


def crop(
    shrinker: Shrinker[CaseT],
    board: Board,
    start: Cell,
    rebuild: Callable[[Board, Cell], CaseT],
    visited: Sequence[Cell] = (),
) -> None:
    """Cut the board down to what was visited, then drop rows, then columns.

    The start moves with its cell, or to the nearest one that is left.
    """
    values = board.rows
    kept = [tuple(range(board.height)), tuple(range(board.width))]

    def keeping(rows: tuple[int, ...], columns: tuple[int, ...]) -> CaseT | None:
        if not rows or not columns:
            return None
        row, column = (
            min(bisect_left(lines, at), len(lines) - 1)
            for lines, at in ((rows, start[0]), (columns, start[1]))
        )
        return rebuild(Board([values[r][c] for c in columns] for r in rows), (row, column))

    if visited:
        box = [tuple(range(min(axis), max(axis) + 1)) for axis in zip(*visited, strict=True)]
        if shrinker.attempt(keeping(*box)):
            kept = box
    rows = shrinker.drop(kept[0], lambda rows: keeping(rows, kept[1]))
    shrinker.drop(kept[1], lambda columns: keeping(rows, columns))
