"""What a line was seen to do. Each fact checks itself against the trace, without the graph."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from gridwalk.debugging.history.places import Place, length, members, part
from gridwalk.programs.trace import Access, Condition, Trace, Value


class Origin(NamedTuple):
    """The last write of a value that was read."""

    tick: int
    line: int
    is_same_pass: bool = False
    """The loop that reads the cell had already overwritten it."""


class Read(NamedTuple):
    access: Access
    origin: Origin | None = None

    def holds(self, trace: Trace) -> bool:
        access, origin = self
        if origin is None:
            return _has(trace, access)
        held = _values(trace, Place(access.variable, access.path), origin.tick, access.tick - 1)
        is_kept = all(each == access.value for each in held)
        return _has(trace, access) and trace.lines[origin.tick] == origin.line and is_kept


class Skip(NamedTuple):
    """A line that did not run in some ticks."""

    line: int
    ticks: range
    name: str | None
    """The variable that it writes. None for a break or a return."""


@dataclass(frozen=True)
class Fact:
    """The line ran, and read these values."""

    line: int
    tick: int
    reads: tuple[Read, ...]

    def holds(self, trace: Trace) -> bool:
        are_read = all(each.access.line == self.line and each.holds(trace) for each in self.reads)
        return trace.lines[self.tick] == self.line and are_read and self._holds(trace)

    def _holds(self, trace: Trace) -> bool:
        return True


@dataclass(frozen=True)
class Assigned(Fact):
    writes: tuple[Access, ...]

    def _holds(self, trace: Trace) -> bool:
        return all(each.line == self.line and _has(trace, each) for each in self.writes)


@dataclass(frozen=True)
class Left(Fact):
    """What some places held once the line had run."""

    values: tuple[tuple[Place, Value], ...]

    def _holds(self, trace: Trace) -> bool:
        return all(_after(trace, place, self.tick) == value for place, value in self.values)


@dataclass(frozen=True)
class Overwrote(Fact):
    """The line replaced a value that it had stored itself, at the tick `stored`."""

    place: Place
    old: Value
    new: Value
    stored: int

    def _holds(self, trace: Trace) -> bool:
        held = _values(trace, self.place, self.stored, self.tick)
        was_stored = _after(trace, self.place, self.stored - 1) != self.old
        is_replaced = [value for value, _ in groupby(held)] == [self.old, self.new]
        return trace.lines[self.stored] == self.line and was_stored and is_replaced


@dataclass(frozen=True)
class Moved(Fact):
    """One item entered a container, or left it."""

    container: Place
    item: Value
    is_added: bool

    def _holds(self, trace: Trace) -> bool:
        old, new = (members(_after(trace, self.container, self.tick - ago)) for ago in (1, 0))
        more, fewer = (new, old) if self.is_added else (old, new)
        return list((more - fewer).elements()) == [self.item] and not fewer - more


@dataclass(frozen=True)
class Decided(Fact):
    condition: Condition
    skip: Skip | None = None

    def _holds(self, trace: Trace) -> bool:
        skip = self.skip
        has_run = skip and skip.line in trace.lines[skip.ticks.start : skip.ticks.stop]
        return self.condition.line == self.line and _has(trace, self.condition) and not has_run


@dataclass(frozen=True)
class Looped(Fact):
    """The values that a loop's variable took, from one start of the loop."""

    counter: Place
    rounds: tuple[tuple[int, Value], ...]
    """The first tick of each round's body, and the value that the round began with."""

    def _holds(self, trace: Trace) -> bool:
        ends = (self.rounds[0], self.rounds[-1])
        if any(trace.lines[tick - 1] != self.line for tick, _ in self.rounds):
            return False
        return all(_after(trace, self.counter, tick - 1) == value for tick, value in ends)


@dataclass(frozen=True)
class Busy(Fact):
    """How often the line ran in the whole trace."""

    times: int
    container: Place | None = None
    """One that it takes as a whole."""
    length: int = 0

    def _holds(self, trace: Trace) -> bool:
        held = length(_after(trace, self.container, self.tick)) if self.container else 0
        return 0 < self.times <= trace.lines.count(self.line) and held == self.length


@dataclass(frozen=True)
class Requeued(Fact):
    """The line added an item to a queue or a stack in which the same item was waiting."""

    container: Place
    item: Value
    copies: int

    def _holds(self, trace: Trace) -> bool:
        old, new = (members(_after(trace, self.container, self.tick - ago)) for ago in (1, 0))
        return 0 < old[self.item] < new[self.item] == self.copies


def _has(trace: Trace, detail: Access | Condition) -> bool:
    start = bisect_left(trace.details, detail.tick, key=lambda each: each.tick)
    stop = bisect_right(trace.details, detail.tick, key=lambda each: each.tick)
    return detail in trace.details[start:stop]


def _after(trace: Trace, place: Place, tick: int) -> Value:
    return _values(trace, place, tick, tick)[0]


def _values(trace: Trace, place: Place, first: int, last: int) -> Sequence[Value]:
    """What a place held after the tick `first`, and at each snapshot from there to `last`."""
    writes = [each for each in trace.writes if each.variable == place.variable]
    start = bisect_right(writes, first, key=lambda each: each.tick)
    stop = bisect_right(writes, last, key=lambda each: each.tick)
    wholes = [writes[start - 1].value if start else None, *(w.value for w in writes[start:stop])]
    return [reduce(part, place.path, whole) for whole in wholes]
