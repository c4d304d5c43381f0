"""The events of a run, stored by kind, since those of one kind are much alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from gridwalk.programs.runner import Run
from gridwalk.programs.source import Source
from gridwalk.programs.trace import Statement, Variable

Wire = Any
"""A value as tracing/wire.py gives it, with no reference to an earlier one."""

Action = Literal[
    "line", "resume", "call", "return", "print",
    "read", "write", "test", "operand",
    "set", "unset", "splice",
]  # fmt: skip
STEPS, CHANGES = ("line", "resume"), ("set", "unset", "splice")


class Kind(NamedTuple):
    """An event holds `depth` keys, which lead from its variable to a place, and then a value.

    A print's value is the number of bytes printed so far. A splice's is a list: where it starts,
    how many items it takes out, the new length, and then the items that it puts in.
    """

    action: Action
    line: int = 0
    text: str = ""
    """The source of an access or a test, or the function of a call or a return."""
    variable: Variable | None = None
    depth: int = 0
    is_silent: bool = False
    """The change keeps the record up to date, and the program did not make it."""

    @property
    def width(self) -> int:
        """How many values each event has."""
        return 0 if self.action in (*STEPS, "call", "return") else self.depth + 1


@dataclass(frozen=True)
class Recording:
    source: Source
    outline: Mapping[int, Statement]
    input: str
    run: Run
    kinds: Sequence[Kind]
    order: Sequence[int]
    """The number of each event's kind."""
    columns: Sequence[Sequence[Wire]]
    """For each kind, the values of its events, one event after another."""
    is_whole: bool
    """False if the run went on past the last event."""

    def __iter__(self) -> Iterator[tuple[Kind, Sequence[Wire]]]:
        used, widths = [0] * len(self.kinds), [kind.width for kind in self.kinds]
        for number in self.order:
            start = used[number]
            used[number] = stop = start + widths[number]
            yield self.kinds[number], self.columns[number][start:stop]

    @cached_property
    def steps(self) -> list[Kind]:
        is_step = [kind.action in STEPS for kind in self.kinds]
        return [self.kinds[number] for number in self.order if is_step[number]]

    def last_step_at(self, line: int) -> int | None:
        steps = self.steps
        return next((at for at in reversed(range(len(steps))) if steps[at].line == line), None)

    def row_lengths(self) -> dict[Variable, dict[int, int]]:
        """By depth, the length of the rows that each long array left out until it used them.

        An array whose rows are assigned may have had none there before.
        """
        assigned = {(kind.variable, kind.depth) for kind in self.kinds if kind.action == "write"}
        found: dict[Variable, dict[int, int]] = {}
        for kind, column in zip(self.kinds, self.columns, strict=True):
            is_padding = kind.is_silent and kind.action == "set" and kind.depth and column
            if kind.variable and is_padding and (kind.variable, kind.depth) not in assigned:
                match column[kind.depth]:
                    case ["L", length]:
                        found.setdefault(kind.variable, {})[kind.depth - 1] = length
        return found

    def beginning(self, events: int) -> Recording:
        """The whole steps among that many events."""
        if events >= len(self.order):
            return self
        while events and self.kinds[self.order[events]].action != "line":
            events -= 1
        order = self.order[:events]
        counts = Counter(order)
        columns = [
            column[: counts[number] * kind.width]
            for number, (kind, column) in enumerate(zip(self.kinds, self.columns, strict=True))
        ]
        return replace(self, order=order, columns=columns, is_whole=False)

    def steps_of(self, lines: Sequence[int]) -> list[int]:
        """The step of each tick in a trace of the same run, for as long as the two agree.

        They differ in one way: a trace comes back to a line after a call only to report a write.
        """
        found: list[int] = []
        steps, at = self.steps, 0
        for line in lines:
            latest = steps[at - 1].line if at else None
            while at < len(steps) and line not in (steps[at].line, latest):
                if steps[at].action != "resume" and steps[at].line != latest:
                    return found
                at += 1
            if at < len(steps) and steps[at].line == line:
                at += 1
            elif line != latest:
                break
            found.append(at - 1)
        return found
