"""Where in a program's run each step of the true run falls.

A clock marks ticks of the one, and steps of the other, that belong together.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import eq

from gridwalk.following.codings import Pair
from gridwalk.following.truth import WALKER, Truth
from gridwalk.following.watched import Watched

# Variables often serve for reading the input before they become the position.
_MOST_FALSE_STARTS = 250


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
        true = [self.position.ours(run.truth.values[WALKER][at]) for at in self.steps(run.truth)]
        starts = [at for at, cell in enumerate(cells[1:_MOST_FALSE_STARTS]) if [cell] == true[:1]]

        def agreeing(start: int) -> int:
            return sum(takewhile(bool, map(eq, cells[start + 1 :], true)))

        return ticks[max(reversed(starts), key=agreeing) :] if starts else []


Clock = TurnClock | MoveClock
