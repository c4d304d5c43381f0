"""Where in a program's run each step of the true run falls.

A clock marks ticks of the one, and steps of the other, that belong together.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from gridwalk.debugging.following.codings import Pair
from gridwalk.debugging.following.truth import WALKER, Truth
from gridwalk.debugging.following.watched import Watched


@dataclass(frozen=True)
class TurnClock:
    """A line that runs once a turn."""

    line: int

    def ticks(self, run: Watched) -> Sequence[int]:
        return run.visits.get(self.line, ())

    def steps(self, truth: Truth) -> Sequence[int]:
        return truth.turn_ends


@dataclass(frozen=True)
class MoveClock:
    """Each time that the position is seen to be new: at one line, or wherever it is written.

    This serves programs that take several turns at once, or have several copies of the loop.
    """

    position: Pair
    line: int | None
    first: int
    """1 if the position is first seen after the first move."""
    setting_up: frozenset[int] = frozenset()
    """Lines that count a loop or read input. They often borrow the position's variables."""

    def ticks(self, run: Watched) -> Sequence[int]:
        if (key := ("ticks", self)) not in run.memo:
            run.memo[key] = self._ticks(run)
        ticks: Sequence[int] = run.memo[key]
        return ticks

    def steps(self, truth: Truth) -> Sequence[int]:
        return truth.moves[self.first :]

    def _ticks(self, run: Watched) -> Sequence[int]:
        looks: Sequence[int] = run.visits.get(self.line or 0, ())
        if self.line is None:
            variables = {signal.variable for signal in self.position.signals}
            looks = sorted(
                {tick + 1 for each in variables for tick in run.writes(each, 0, run.end)}
            )
        ticks, cells = [], [None]
        for tick in looks:
            if (cell := self.position.theirs(run, tick)) not in (None, cells[-1]):
                ticks.append(tick)
                cells.append(cell)
        if self.line is not None:
            return ticks
        return ticks[self._start(run, ticks, cells[1:]) :]

    def _start(self, run: Watched, ticks: Sequence[int], cells: Sequence[object]) -> int:
        """The first time at the true start, unless the variables then go on to read the input."""
        path = run.truth.values[WALKER]
        true = [self.position.ours(path[at]) for at in run.truth.moves[: self.first + 1]]
        for at, cell in enumerate(cells):
            onward = [run.trace.lines[tick - 1] for tick in ticks[at + 1 : at + 2]]
            if cell in true and self.setting_up.isdisjoint(onward):
                # If it holds the start after all, a later cell may be reached by a wrong way.
                return at if true.index(cell) == self.first else len(ticks)
        return len(ticks)


Clock = TurnClock | MoveClock
