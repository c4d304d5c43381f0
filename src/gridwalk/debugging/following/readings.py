"""A guess at how a program holds an aspect of the state, and how far the runs bear it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gridwalk.debugging.following.clocks import Clock, TurnClock
from gridwalk.debugging.following.codings import Coding, NoneOf
from gridwalk.debugging.following.truth import Aspect, Truth
from gridwalk.debugging.following.watched import Watched

# A guess that has followed nothing on this many of the liveliest runs is dropped unseen.
_TRIAL_RUNS = 8


class Agreement(NamedTuple):
    marks: int
    """How many of the clock's marks agreed, from the first."""
    changes: int
    """At how many of those the value was new."""
    differs: bool
    """The next mark differs. Otherwise there was nothing more to compare."""


@dataclass(frozen=True)
class Reading:
    """At each mark of `clock`, the coding shows the aspect as it is `lead` phases later."""

    aspect: Aspect
    coding: Coding
    clock: Clock
    lead: int = 0

    def steps(self, truth: Truth) -> list[int]:
        """The step that each mark is compared with."""
        steps, last = (
            [max(0, at + self.lead) for at in self.clock.steps(truth)],
            len(truth.steps) - 1,
        )
        if not isinstance(self.clock, TurnClock):
            return [min(step, last) for step in steps if truth.is_whole or step <= last]
        if truth.stops_by_itself:  # what a program does as it stops is its own affair
            last = truth.turn_ends[-2] if len(truth.turn_ends) > 1 else 0
        return [step for step in steps if step <= last]

    def marks(self, run: Watched) -> list[tuple[int, int]]:
        """Each tick, with its step."""
        return list(zip(self.clock.ticks(run), self.steps(run.truth), strict=False))

    def expected(self, truth: Truth, step: int) -> Any:
        values = truth.values.get(self.aspect)
        return self.coding.ours(values[step] if values else ())

    def compare(self, run: Watched, truth: Truth | None = None) -> Agreement:
        """`truth` stands in for the run's own, to try a theory."""
        truth = truth or run.truth
        marks, changes, before = 0, 0, None
        for tick, ours in zip(self.clock.ticks(run), self._all_expected(truth), strict=False):
            theirs = self.coding.theirs(run, tick)
            if theirs is None and marks:  # at the first mark, it may not have been set yet
                break
            if theirs is not None:
                if ours != theirs:
                    return Agreement(marks, changes, differs=True)
                # Any list can become empty, whatever it held.
                is_telling = theirs != () and not isinstance(ours, NoneOf)
                changes += before is not None and theirs != before and is_telling
            marks, before = marks + 1, theirs
        return Agreement(marks, changes, differs=False)

    def _all_expected(self, truth: Truth) -> Iterator[Any]:
        key = (type(self.clock), getattr(self.clock, "first", 0), self.lead)
        if key not in truth.memo:
            truth.memo[key] = self.steps(truth)
        if values := truth.values.get(self.aspect):
            return map(self.coding.ours, map(values.__getitem__, truth.memo[key]))
        return (self.expected(truth, step) for step in truth.memo[key])

    def agrees_at_the_end(self, run: Watched) -> bool:
        return bool(self.expected(run.truth, -1) == self.coding.theirs(run, run.end))

    def is_seen_right(self, run: Watched, step: int, ticks: range) -> bool:
        """Whether it showed the value that `step` has: at a mark, or at either end of `ticks`."""
        true, agreed = self.expected(run.truth, step), self.marks(run)[: self.compare(run).marks]
        if agreed and (agreed[-1][1] >= step or self.expected(run.truth, agreed[-1][1]) == true):
            return True
        return true in (self.coding.theirs(run, ticks.start), self.coding.theirs(run, ticks.stop))

    def misses_the_last_change(self, run: Watched) -> bool:
        """Whether the true value changes after the last mark, and theirs is not seen to."""
        if run.truth.stops_by_itself or self.agrees_at_the_end(run):
            return False
        last_seen = max((step for _, step in self.marks(run)), default=0)
        return bool(self.expected(run.truth, last_seen) != self.expected(run.truth, -1))


@dataclass(frozen=True)
class Fit:
    reading: Reading
    agreements: Sequence[Agreement]
    """One for each run."""

    @property
    def changes(self) -> int:
        return sum(agreement.changes for agreement in self.agreements)

    @property
    def evidence(self) -> int:
        return self.changes + sum(agreement.marks for agreement in self.agreements)

    @property
    def lively_runs(self) -> int:
        return sum(agreement.changes > 0 for agreement in self.agreements)


def fit(reading: Reading, runs: Sequence[Watched], *, is_known: bool = False) -> Fit | None:
    """None if it follows nothing. The runs that would show it soonest should come first."""
    agreements = [reading.compare(run) for run in runs[:_TRIAL_RUNS]]
    always_starts = all(agreement.marks for agreement in agreements)
    if not (is_known or always_starts or any(agreement.changes for agreement in agreements)):
        return None
    return Fit(reading, agreements + [reading.compare(run) for run in runs[_TRIAL_RUNS:]])
