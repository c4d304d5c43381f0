"""One reading in one run: how far it follows, and whether it strays."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import pairwise
from math import log2

from gridwalk.debugging.following.alignment import ENOUGH_BITS, Alignment, Stretch
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.views import Kind
from gridwalk.debugging.following.watched import History, Watched


class Fault(IntEnum):
    """Programs take more liberties the nearer the end is."""

    ON_THE_WAY = 1
    IN_THE_LAST_TURN = 2
    AFTER_THE_END = 3


@dataclass(frozen=True, eq=False)
class Track:
    """One reading in one run."""

    reading: Reading
    run: Watched
    stretches: Sequence[Stretch]
    surprise: Sequence[float]
    values: Sequence[Rows]
    """Of the stretches, in the program's coding."""
    due: Sequence[int]
    history: History
    alignment: Alignment
    is_solved: bool = False
    """Some variable of this run ends with the true answer, whatever is then printed."""

    @property
    def latest(self) -> tuple[int | None, int]:
        """The last stretch that it holds, and where in the history. Otherwise None and -1."""
        return max(self.alignment.held.items(), default=(None, -1))

    @property
    def is_of_a_choice(self) -> bool:
        """A choice, such as the next passenger, has no value at the start."""
        return not self.stretches or self.stretches[0].first > 0

    @property
    def ends_right(self) -> bool:
        return bool(self.values) and self.history.values[-1:] == [self.values[-1]]

    @cached_property
    def fault(self) -> Fault | None:
        truth, missed = self.run.truth, self.alignment.missed
        if missed is not None:
            if not self.run.has_finished and not self._has_had_time:
                return None
            is_last = truth.turn(self.stretches[missed].first) == truth.turn(truth.last)
            return Fault.IN_THE_LAST_TURN if is_last else Fault.ON_THE_WAY
        is_kept = self.alignment.held and self.stretches[-1].last == truth.last
        is_over = is_kept and truth.is_whole and self.latest[0] == len(self.values) - 1
        return Fault.AFTER_THE_END if is_over and not self.ends_right else None

    @property
    def _has_had_time(self) -> bool:
        """A run that is cut off may be on its way, unless it has changed more than it ever does."""
        indices = [*self.alignment.held.values()]
        longest = max((after - before for before, after in pairwise(indices)), default=None)
        if longest is None and self.reading.view.kind is not Kind.ONE:
            return False
        return len(self.history.values) - 1 - self.latest[1] >= (longest or 1)

    @cached_property
    def recovers(self) -> bool:
        """Whether it goes on to hold all the later values, as a lazy variable does."""
        if (missed := self.alignment.missed) is None:
            return False
        at, bits = self.latest[1], 0.0
        for stretch in (each for each in self.due if each > missed):
            if (found := self.history.find(self.values[stretch], at + 1)) is not None:
                bits, at = bits + self.surprise[stretch] - log2(found - at), found
            elif bits:
                break
        return bits >= ENOUGH_BITS / 2 and self.ends_right

    @property
    def is_harmless(self) -> bool:
        return self.run.is_right or self.is_solved or self.recovers

    def kind_of(self, stretch: int) -> tuple[str | None, bool]:
        """The phase that makes a value, and whether it lasts to the end of its turn."""
        truth, (first, last, *_) = self.run.truth, self.stretches[stretch]
        lasts = last == truth.last or truth.turn(last + 1) > truth.turn(first)
        return truth.steps[first].phase, lasts

    @property
    def last_events(self) -> set[str]:
        """How the true run ends."""
        return {event.name for event in self.run.truth.steps[-1].events}

    def progress(self) -> Iterator[tuple[int, int]]:
        """Each tick at which it takes a true value, with the step that makes that value."""
        for stretch, index in self.alignment.held.items():
            yield self.history.ticks[index], self.stretches[stretch].first

    @property
    def follows_to_the_end(self) -> bool:
        is_kept = bool(self.stretches) and self.stretches[-1].last == self.run.truth.last
        return is_kept and self.alignment.missed is None and self.ends_right

    @property
    def is_of_the_answer(self) -> bool:
        """Whether the view's last value is all that the true run prints."""
        printed = [step.output for step in self.run.truth.steps if step.output is not None]
        is_number = self.reading.view.is_number and bool(self.stretches)
        return is_number and printed == [str(self.stretches[-1].value[0][0])]

    def cut_at(self, stretch: int) -> Track:
        """As if that value, and all after it, had not been found."""
        held = {each: index for each, index in self.alignment.held.items() if each < stretch}
        return replace(self, alignment=Alignment(held, stretch))
