"""A watched run beside the true run of the same input."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gridwalk.debugging.following.signals import Signal, part_of, paths
from gridwalk.debugging.following.truth import Truth
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.trace import Trace, Value, Variable

_SAMPLES_OF_A_VARIABLE = 4
_NEVER_SET: tuple[list[int], list[Value]] = [], []


@dataclass(frozen=True, eq=False)
class Watched:
    trace: Trace
    truth: Truth
    is_right: bool
    """The program's answer was right, though its state may have been wrong on the way."""
    outcome: Outcome | None = None
    """The plain run that this one was checked against."""
    memo: dict[Any, Any] = field(default_factory=dict)

    @cached_property
    def history(self) -> dict[Variable, tuple[list[int], list[Value]]]:
        """For each variable, the ticks at which it changed and the values that it took."""
        found: dict[Variable, tuple[list[int], list[Value]]] = defaultdict(lambda: ([], []))
        for tick, variable, value in self.trace.writes:
            found[variable][0].append(tick)
            found[variable][1].append(value)
        return dict(found)

    @cached_property
    def visits(self) -> dict[int, list[int]]:
        """For each line, the ticks at which it ran."""
        found = defaultdict(list)
        for tick, line in enumerate(self.trace.lines):
            found[line].append(tick)
        return dict(found)

    def beside(self, truth: Truth) -> Watched:
        """The same run, set against that of another input."""
        other = Watched(self.trace, truth, self.is_right)
        vars(other).update(history=self.history, visits=self.visits)
        return other

    @property
    def end(self) -> int:
        """A tick after all others."""
        return len(self.trace.lines)

    @property
    def has_finished(self) -> bool:
        run = self.trace.run
        return self.trace.is_whole and self.truth.is_whole and not run.status and not run.exceeded

    def value(self, signal: Signal, tick: int) -> Value:
        """What it held just before `tick`."""
        ticks, values = self.history.get(signal.variable, _NEVER_SET)
        if not (index := bisect_left(ticks, tick)):
            return None
        return part_of(values[index - 1], signal.path) if signal.path else values[index - 1]

    def writes(self, variable: Variable, start: int, stop: int) -> Sequence[int]:
        ticks = self.history.get(variable, _NEVER_SET)[0]
        return ticks[bisect_left(ticks, start) : bisect_left(ticks, stop)]

    def next_write(self, variable: Variable, start: int) -> int:
        ticks = self.history.get(variable, _NEVER_SET)[0]
        return ticks[at] if (at := bisect_left(ticks, start)) < len(ticks) else self.end

    def changes(self, signal: Signal) -> Iterator[tuple[int, Value]]:
        last = None
        for tick, whole in zip(*self.history.get(signal.variable, _NEVER_SET), strict=True):
            if (value := part_of(whole, signal.path)) != last:
                yield tick, (last := value)


@dataclass(frozen=True)
class Signals:
    scalars: Sequence[Signal]
    containers: Sequence[Signal]


def signals_of(runs: Sequence[Watched]) -> Signals:
    samples: dict[Variable, list[Value]] = defaultdict(list)
    for run in runs:
        for variable, (_, values) in run.history.items():
            samples[variable] += values[:: -(1 + len(values) // _SAMPLES_OF_A_VARIABLE)]
    found = [
        (Signal(variable, path), is_container)
        for variable, values in samples.items()
        for path, is_container in paths(values)
    ]
    return Signals(
        [signal for signal, is_container in found if not is_container],
        [signal for signal, is_container in found if is_container],
    )
