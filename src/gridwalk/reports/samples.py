"""What a program's variables held, for each of the problem's steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gridwalk.debugging.following.comparison import Comparison
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.tracks import Track


@dataclass(frozen=True)
class Sample:
    """What one reading held, in the program's own coding."""

    reading: Reading
    tick: int
    value: Rows
    step: int
    """The problem's number for the step that made the value."""
    is_old: bool = False
    """The true value has changed since."""
    expected: Rows | None = None
    """The true value, if the two are known to differ."""

    @property
    def precedence(self) -> tuple[bool, bool, int]:
        """Of two samples of one view, the greater is the one to show."""
        return self.expected is not None, not self.is_old, self.step


class Samples:
    """Steps here have the problem's own numbers. Past a departure, no step can be told."""

    def __init__(self, comparison: Comparison) -> None:
        self._comparison, self._truth = comparison, comparison.run.truth
        found, number = comparison.departure, self._truth.number
        self.departure = number(found.step) if found else None
        """The step at which the program departs."""
        self._ends = {number(index): index for index in range(len(self._truth.steps))}
        reached = max(map(comparison.through, comparison.tracks))
        self.last_step = number(found.step if found else reached)
        self._wrong_step = self.departure
        if found and found.how is How.GOES_ON:
            self.last_step = self._wrong_step = self.last_step + 1
        is_over = comparison.run.has_finished and any(
            t.follows_to_the_end for t in comparison.tracks
        )
        self.sees_the_end = (
            found.how in (How.STOPS_EARLY, How.RIGHT_TO_THE_END) if found else is_over
        )
        """Whether the program had stopped by `last_step`."""

    def at(self, step: int) -> list[Sample]:
        """The latest sample of each way of holding a view. What was never set is left out."""
        kept: dict[object, Sample] = {}
        for seen in (each for track in self._comparison.tracks for each in self._of(track, step)):
            key = seen.reading.view, seen.reading.sources
            kept[key] = max(kept.get(key, seen), seen, key=lambda each: each.precedence)
        return list(kept.values())

    def _of(self, track: Track, step: int) -> Iterator[Sample]:
        found, reading, end = self._comparison.departure, track.reading, self._ends.get(step)
        is_wrong = found and found.reading == reading and step == self._wrong_step
        if found and found.tick is not None and is_wrong:
            expected = None if found.how is How.GOES_ON else found.expected
            yield Sample(reading, found.tick, found.actual, step, expected=expected)
            return
        last = self._truth.last if end is None else end
        if held := [at for at in track.alignment.held if track.stretches[at].first <= last]:
            stretch, tick = (
                track.stretches[held[-1]],
                track.history.ticks[track.alignment.held[held[-1]]],
            )
            is_old = end is None or stretch.last < end
            is_old |= held[-1] == track.latest[0] and self._comparison.through(track) < last
            yield Sample(
                reading, tick, track.values[held[-1]], self._truth.number(stretch.first), is_old
            )
