"""A watched run beside the true run of the same input."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from gridwalk.debugging.following.selections import Selection, Shape
from gridwalk.debugging.following.truth import Truth
from gridwalk.debugging.following.values import Source, part_of
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.trace import Trace, Variable

_ENOUGH_WRITES = 4000


class History:
    """Each value that differs from the one before, and the tick at which it was written."""

    def __init__(self, writes: Iterable[tuple[int, Any]] = ()) -> None:
        self.ticks: list[int] = []
        self.values: list[Any] = []
        last = None
        for tick, value in writes:
            if value != last:
                self.ticks.append(tick)
                self.values.append(last := value)

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        return zip(self.ticks, self.values, strict=True)

    def at(self, tick: int) -> Any:
        """What it held once that tick's line had run."""
        return self.values[index] if (index := self.index_at(tick)) >= 0 else None

    def index_at(self, tick: int) -> int:
        return bisect_right(self.ticks, tick) - 1

    def find(self, value: object, start: int = 0) -> int | None:
        found = self._indices.get(value)
        return found[bisect_left(found, start)] if found and found[-1] >= start else None

    @cached_property
    def _indices(self) -> dict[object, list[int]]:
        found = defaultdict(list)
        for index, value in enumerate(self.values):
            found[value].append(index)
        return found


def together(parts: Sequence[History]) -> Iterator[tuple[int, tuple[Any, ...]]]:
    """What all of them hold after each tick at which any changes."""
    ticks = sorted({tick for part in parts for tick in part.ticks})
    columns = []
    for part in parts:
        written, value = dict(part), None
        columns.append([value := written.get(tick, value) for tick in ticks])
    return zip(ticks, zip(*columns, strict=True), strict=True)


@dataclass(frozen=True, eq=False)
class Watched:
    trace: Trace
    truth: Truth
    is_right: bool
    """The program's answer was right, though its state may have been wrong on the way."""
    outcome: Outcome | None = None
    """The plain run that this one was checked against."""
    _histories: dict[object, History] = field(default_factory=dict, repr=False)

    @cached_property
    def variables(self) -> dict[Variable, History]:
        writes = defaultdict(list)
        for tick, variable, value in self.trace.writes:
            writes[variable].append((tick, value))
        return {variable: History(each) for variable, each in writes.items()}

    @property
    def has_finished(self) -> bool:
        run = self.trace.run
        # A crash in a thread leaves the exit status at 0.
        has_crashed = run.status or "Exception in thread" in run.stderr
        return self.trace.is_whole and self.truth.is_whole and not has_crashed and not run.exceeded

    @cached_property
    def beginning(self) -> Watched:
        """As much of a long run as is needed to learn how the program keeps its state."""
        lines, writes = self.trace.lines, self.trace.writes
        if len(writes) <= _ENOUGH_WRITES:
            return self
        stop = writes[_ENOUGH_WRITES].tick
        early = [write for write in writes[:_ENOUGH_WRITES] if write.tick < stop]
        trace = replace(self.trace, lines=lines[:stop], writes=early, is_whole=False)
        return Watched(trace, self.truth, self.is_right, self.outcome)

    def of(self, source: Source) -> History:
        if not source.path:
            return self.variables.get(source.variable) or History()
        if source not in self._histories:
            whole, last = self.of(source._replace(path=source.path[:-1])), source.path[-1:]
            self._histories[source] = History((tick, part_of(v, last)) for tick, v in whole)
        return self._histories[source]

    def history(self, selection: Selection, shape: Shape) -> History:
        if (found := self._histories.get(key := (selection, shape))) is None:
            found = self._histories[key] = History(self._selected(selection, shape))
        return found

    def _selected(self, selection: Selection, shape: Shape) -> Iterable[tuple[int, Any]]:
        if selection.wider:
            wide = self.history(selection.wider, shape)
            return (
                (t, rows if rows is None else selection.narrow(rows, shape)) for t, rows in wide
            )
        parts = list(map(self.of, selection.sources))
        if len(parts) == 1:
            return ((tick, selection.rows([value], shape)) for tick, value in parts[0])
        return ((tick, selection.rows(values, shape)) for tick, values in together(parts))

    def line(self, tick: int) -> int:
        lines = self.trace.lines
        return lines[max(0, min(tick, len(lines) - 1))]

    def lines_while(self, history: History, index: int) -> set[int]:
        """The lines that began while the history held that value."""
        ticks = history.ticks
        stop = ticks[index + 1] + 1 if index + 1 < len(ticks) else None
        return set(self.trace.lines[ticks[index] + 1 : stop])
