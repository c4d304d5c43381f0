"""When a program's variables were read, for each of the problem's steps."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from gridwalk.debugging.following.clocks import TurnClock
from gridwalk.debugging.following.comparison import Comparison
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.truth import Aspect, Kind

# Between marks, such a variable may hold a move that is only being tried.
_OFTEN_SCRATCH = (Kind.CELL, Kind.HEADING)


class Mark(NamedTuple):
    at: int
    """An index into the truth's steps, or past their end."""
    tick: int
    is_compared: bool


@dataclass(frozen=True)
class Sample:
    """What one reading held, in the program's own coding."""

    reading: Reading
    tick: int
    value: Any
    step: int
    """The problem's number for the step at which it was read."""
    is_old: bool = False
    """It was read before the step's end, and the true value has changed since."""
    expected: Any = None
    """The true value, if the two are known to differ."""

    @property
    def precedence(self) -> tuple[bool, bool, int]:
        """Of two samples of one aspect, the greater is the one to show."""
        return self.expected is not None, not self.is_old, self.step


class Samples:
    """Steps here have the problem's own numbers."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison, self.run, self._truth = comparison, comparison.run, comparison.run.truth
        self._phases, self._last = len(self._truth.rules.phases), len(self._truth.steps) - 1
        self._marks = {reading: self._marks_of(reading) for reading in comparison.readings}
        found = comparison.departure
        self.departure = self._number(found.step) if found else None
        """The step at which the program departs."""

    @cached_property
    def last_step(self) -> int:
        marked = (self._number(marks[-1].at) for marks in self._marks.values() if marks)
        last = max(0, *marked, self.closing or 0, self.departure or 0)
        return last if self._may_go_on else min(last, self._number(self._last))

    @property
    def _may_go_on(self) -> bool:
        """A mark past the true end may be only the last test of a loop's condition."""
        truth, found = self._truth, self.comparison.departure
        if not truth.is_whole or (found and found.how is How.GOES_ON):
            return True
        clock = self.comparison.readings[0].clock
        has_more_turns = isinstance(clock, TurnClock) and (
            len(clock.ticks(self.run)) > len(truth.turn_ends)
        )
        return not self.run.is_right and (truth.stops_by_itself or has_more_turns)

    @property
    def sees_the_end(self) -> bool:
        """Whether the program had stopped by `last_step`."""
        trace, leading = self.run.trace, self.comparison.readings[0]
        has_all_marks = len(self._marks[leading]) == len(leading.clock.ticks(self.run))
        return trace.is_whole and not trace.run.exceeded and has_all_marks

    @cached_property
    def closing(self) -> int | None:
        """The step that the program stopped in, if no mark follows it."""
        leading = self.comparison.readings[0]
        marks = self._marks[leading]
        if not self.sees_the_end:
            return None
        latest = self._number(marks[-1].at) if marks else -1
        if latest >= self._number(self._last):
            since = range(marks[-1].tick, self.run.end)
            has_changed = any(each.coding.writes(self.run, since) for each in self._marks)
            return latest + 1 if has_changed and self._may_go_on else None
        due = (self._number(index + leading.lead) for index in leading.clock.steps(self._truth))
        return min([self._number(self._last), *(step for step in due if step > latest)])

    def at(self, step: int) -> list[Sample]:
        """The latest sample of each way of holding an aspect. What was never set is left out."""
        kept: dict[tuple[Aspect, object], Sample] = {}
        for reading in self.comparison.readings:
            if (seen := self._sample(reading, step)) and seen.value is not None:
                key = reading.aspect, reading.coding.signals
                kept[key] = max(kept.get(key, seen), seen, key=lambda each: each.precedence)
        return list(kept.values())

    def _sample(self, reading: Reading, step: int) -> Sample | None:
        run, found, end = self.run, self.comparison.departure, self._end_of(step)
        marks = self._marks[reading]
        count = bisect_right(marks, step, key=lambda mark: self._number(mark.at))
        mark = marks[count - 1] if count else None
        if found and found.how is How.DIFFERS and found.reading == reading:
            is_newer = mark is None or mark.tick <= found.ticks.stop
            if found.step <= end and is_newer:
                return self._read(reading, Mark(found.step, found.ticks.stop, True), end)
        if self.closing is not None and step >= self.closing:
            final = self._read(reading, Mark(end, run.end, False), end)
            if reading.aspect.kind not in _OFTEN_SCRATCH or self._is_true(final, end):
                return final
        seen = mark and self._read(reading, mark, end)
        may_mislead = reading.aspect.kind in _OFTEN_SCRATCH and self._has_departed(end)
        is_behind = seen and seen.is_old and seen.expected is None and end <= self._last
        if mark and is_behind and not may_mislead:
            # The program may be seen to take the step's value on its way to the next mark.
            stop = marks[count].tick if count < len(marks) else run.end
            for tick in reading.coding.writes(run, range(mark.tick, stop)):
                if self._is_true(later := self._read(reading, Mark(end, tick + 1, True), end), end):
                    return later
        return seen

    def _read(self, reading: Reading, mark: Mark, end: int) -> Sample:
        value = reading.coding.theirs(self.run, mark.tick)
        true = self._truth.values.get(reading.aspect)
        is_old = mark.at < end and (end > self._last or bool(true and true[mark.at] != true[end]))
        expected = None
        is_current = not is_old or self._number(mark.at) == self._number(end)
        if mark.is_compared and is_current and self._has_departed(end):
            expected = reading.expected(self._truth, mark.at)
        expected = None if expected == value else expected
        return Sample(reading, mark.tick, value, self._number(mark.at), is_old, expected)

    def _is_true(self, seen: Sample, index: int) -> bool:
        return index <= self._last and seen.reading.expected(self._truth, index) == seen.value

    def _has_departed(self, index: int) -> bool:
        return self.departure is not None and self._number(index) >= self.departure

    def _marks_of(self, reading: Reading) -> list[Mark]:
        """Past the steps that it is compared with, each mark is taken as one more turn."""
        ticks, steps = reading.clock.ticks(self.run), reading.steps(self._truth)
        marks = [Mark(index, tick, True) for index, tick in zip(steps, ticks, strict=False)]
        counts_turns = isinstance(reading.clock, TurnClock)
        if counts_turns or self._truth.is_whole:
            for count, tick in enumerate(ticks[len(marks) :], len(marks)):
                by_turns = max(0, count * self._phases + reading.lead)
                index = by_turns if counts_turns or not marks else marks[-1].at + self._phases
                marks.append(Mark(index, tick, False))
        return marks

    def _number(self, index: int) -> int:
        index = max(0, index)
        return ceil(index / self._phases) if self._truth.rules.one_step_a_turn else index

    def _end_of(self, step: int) -> int:
        """The index of a step's last phase. The true run may stop in the middle of a turn."""
        index = step * self._phases if self._truth.rules.one_step_a_turn else step
        return self._last if step == self._number(self._last) and self._truth.is_whole else index
