"""Follow a wrong value back through the lines that made it: a dynamic slice, with weights."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from gridwalk.debugging.following.departure import Departure, How, spoiling_writes
from gridwalk.debugging.following.pointers import Pointer, Why
from gridwalk.debugging.following.watched import Watched
from gridwalk.programs.trace import Statement

# The share of its weight that a line passes on to another.
_THROUGH_DATA = 0.5
_THROUGH_A_GUARD = 0.95
_THROUGH_A_LOOP = 0.6
_THROUGH_A_RIGHT_VALUE = 0.35
_TO_AN_EARLIER_WRITE = 0.85
_TO_AN_IDLE_WRITER = 0.8
_TO_A_SKIPPED_WRITER = 0.5
_TO_ANOTHER_LOOP = 0.7
_LEAST_WEIGHT = 0.02


class Slice:
    def __init__(
        self, run: Watched, departure: Departure, outline: Mapping[int, Statement], right: set[str]
    ) -> None:
        """`right` names the variables that still agreed with the true run."""
        self._run, self._outline, self._right = run, outline, right
        self._ticks = range(run.end) if departure.how is How.RIGHT_TO_THE_END else departure.ticks
        self.ran = dict.fromkeys(run.trace.lines[self._ticks.start : self._ticks.stop])
        self.weights: dict[int, float] = defaultdict(float)
        self.pointers: dict[int, Pointer] = {}
        self._followed: dict[int, float] = defaultdict(float)
        if departure.how is How.DIFFERS:
            self._from_value(departure)
        elif departure.how is How.RIGHT_TO_THE_END:
            self._from_output()
        else:
            self._from_ending(departure)

    def blame(self, pointer: Pointer, weight: float) -> None:
        if pointer.line in self._outline and weight > self.weights.get(pointer.line, 0):
            self.weights[pointer.line], self.pointers[pointer.line] = weight, pointer

    def _from_value(self, departure: Departure) -> None:
        signals, writes = departure.reading.coding.signals, spoiling_writes(self._run, departure)
        for tick in writes:
            line = self._run.trace.lines[tick]
            written = self._outline[line].writes if line in self._outline else ()
            name = next((each.name for each in signals if each.name in written), signals[0].name)
            self._follow(Pointer(line, Why.SET, name), tick, 1)
        for signal in signals:
            self._writers(signal.name, self._ticks.stop, _TO_AN_IDLE_WRITER if writes else 1)
            if not writes or departure.agreed == 0:
                self._setters(
                    signal.variable.name, signal.variable.scope, self._ticks.stop, _THROUGH_DATA
                )

    def _from_ending(self, departure: Departure) -> None:
        stop, has_stopped = self._ticks.stop, departure.how is How.STOPS_EARLY
        for line, statement in self._outline.items():
            if statement.kind == "jump" and (line in self.ran) == has_stopped:
                self._guards(line, stop, 1 / _THROUGH_A_GUARD)
            elif statement.kind == "loop" and line in self.ran and statement.reads:
                weight = 1 if line == departure.reading.clock.line else _TO_ANOTHER_LOOP
                self._follow(Pointer(line, Why.ENDS if weight == 1 else Why.RAN), stop, weight)
        if has_stopped:
            self._writers(departure.reading.coding.signals[0].name, stop, 1)

    def _from_output(self) -> None:
        for line in self.ran:
            if line in self._outline and self._outline[line].kind == "print":
                self._follow(Pointer(line, Why.PRINTS), self._run.visits[line][-1], 1)

    def _follow(self, pointer: Pointer, tick: int, weight: float) -> None:
        line = pointer.line
        self.blame(pointer, weight)
        if line not in self._outline or weight < _LEAST_WEIGHT or weight <= self._followed[line]:
            return
        self._followed[line] = weight
        statement = self._outline[line]
        for name in sorted(statement.reads):
            share = _THROUGH_A_RIGHT_VALUE if name in self._right else _THROUGH_DATA
            self._setters(name, statement.scope, tick, weight * share)
        for inner, callee in self._outline.items():
            if callee.scope in statement.calls and callee.kind == "jump" and inner in self.ran:
                self._follow(Pointer(inner, Why.RAN), tick, weight * _THROUGH_DATA)
        self._guards(line, tick, weight)

    def _guards(self, line: int, tick: int, weight: float) -> None:
        for guard in self._outline[line].guards:
            if guard in self.ran:
                weight *= _THROUGH_A_GUARD
                share = _THROUGH_A_LOOP if self._outline[guard].kind == "loop" else 1
                self._follow(Pointer(guard, Why.GUARDS, str(line)), tick, weight * share)

    def _setters(self, name: str, scope: str, tick: int, weight: float) -> None:
        """The last run of each line that has changed `name`."""
        run = self._run
        known = [each for each in run.history if each.name == name]
        variables = [each for each in known if each.scope == scope] or known
        ticks = sorted(at for each in variables for at in run.writes(each, 0, tick + 1))
        latest = {run.trace.lines[at]: at for at in ticks}
        for line, at in sorted(latest.items(), key=lambda each: -each[1]):
            share = 1 if at in self._ticks else _TO_AN_EARLIER_WRITE
            self._follow(Pointer(line, Why.SET, name), at, weight * share)
        self._writers(
            name, tick, weight * _TO_AN_IDLE_WRITER, scope if variables != known else None
        )

    def _writers(self, name: str, tick: int, weight: float, scope: str | None = None) -> None:
        """Lines that could have set it, but changed nothing or were not reached."""
        for line, statement in self._outline.items():
            if name not in statement.writes or scope not in (None, statement.scope):
                continue
            if line in self.ran:
                self._follow(Pointer(line, Why.RAN), tick, weight)
            elif any(guard in self.ran for guard in statement.guards):
                self.blame(Pointer(line, Why.SKIPPED, name), weight * _TO_A_SKIPPED_WRITER)
                self._guards(line, tick, weight)
