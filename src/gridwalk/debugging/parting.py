"""Where a variable of the learner's stops doing what one of the right program's does.

Two variables are twins if they take the same values in the same order, on most of some inputs on
which the programs agree. Nothing is guessed, so programs that work differently have none.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gridwalk.programs.trace import Items, Trace, Value, Variable, Write

# Flags and short counts match by chance, so twins must have had something to show.
_FEWEST_HISTORIES, _FEWEST_VALUES = 3, 4

Pair = tuple[Trace, Trace]
"""The learner's trace and the right program's, on one input."""
History = tuple[object, ...]


class Moment(NamedTuple):
    """When a variable takes a value that its twin does not. No line if it changes no more."""

    variable: Variable
    value: Value
    line: int | None
    tick: int


class Parting(NamedTuple):
    yours: Moment
    right: Moment
    last_shared: Write
    """The last value that both took, with the learner's tick."""
    runs: int
    """On how many other inputs they took the same values."""


def find_parting(failing: Pair, agreeing: Sequence[Pair]) -> Parting | None:
    """The earliest in the learner's run."""
    if not all(trace.is_whole for trace in failing):
        return None
    yours, right = map(_writes, failing)
    found = []
    for one, other, runs in _twins([pair for pair in agreeing if all(t.is_whole for t in pair)]):
        mine, theirs = yours.get(one, []), right.get(other, [])
        pairs = zip(_history(mine), _history(theirs), strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        # A crash stops every variable, which says nothing of any one.
        if 0 < shared < max(len(mine), 0 if failing[0].run.status else len(theirs)):
            moments = _moment(failing[0], mine, shared), _moment(failing[1], theirs, shared)
            found.append(Parting(*moments, mine[shared - 1], runs))
    return min(found, key=lambda each: (each.yours.tick, -each.runs), default=None)


def _twins(pairs: Sequence[Pair]) -> Iterator[tuple[Variable, Variable, int]]:
    shared: dict[tuple[Variable, Variable], list[History]] = defaultdict(list)
    for yours, right in pairs:
        holders = defaultdict(list)
        for variable, writes in _writes(right).items():
            holders[_history(writes)].append(variable)
        for variable, writes in _writes(yours).items():
            for other in holders[history := _history(writes)]:
                shared[variable, other].append(history)
    most: dict[Variable, int] = defaultdict(int)
    for (variable, _), histories in shared.items():
        most[variable] = max(most[variable], len(histories))
    for (variable, other), histories in shared.items():
        changing = {history for history in histories if len(history) > 1}
        values = {value for history in changing for value in history}
        is_telling = len(changing) >= _FEWEST_HISTORIES and len(values) >= _FEWEST_VALUES
        if is_telling and most[variable] == len(histories) > len(pairs) / 2:
            yield variable, other, len(histories)


def _writes(trace: Trace) -> dict[Variable, list[Write]]:
    found = defaultdict(list)
    for write in trace.writes:
        found[write.variable].append(write)
    return found


def _history(writes: Sequence[Write]) -> History:
    return tuple(_plain(write.value) for write in writes)


def _plain(value: Value) -> object:
    """The same for a list in any language."""
    return (value.length, *map(_plain, value.values)) if isinstance(value, Items) else value


def _moment(trace: Trace, writes: Sequence[Write], index: int) -> Moment:
    if index == len(writes):
        return Moment(writes[-1].variable, writes[-1].value, None, len(trace.lines) - 1)
    tick, variable, value = writes[index]
    return Moment(variable, value, trace.lines[tick], tick)
