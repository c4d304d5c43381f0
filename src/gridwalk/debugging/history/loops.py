"""The loop that a run was going round when it was cut off, and the state that repeats in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.steps import Steps
from gridwalk.programs.trace import Value, Variable

# This many of a loop's last rounds are searched for a state that was there before.
_MOST_ROUNDS, _LEAST_ROUNDS = 400, 50


@dataclass(frozen=True)
class Loop:
    line: int
    rounds: Sequence[int]
    """The ticks at which the last rounds began."""
    period: int | None = None
    """After how many rounds the state is the same again, if it ever is."""
    state: tuple[tuple[Variable, Value], ...] = ()
    """The variables that it reads, and that come back to these values."""
    counters: tuple[Variable, ...] = ()
    """Those that it changes without end, but that none of its tests read."""


def find_loop(steps: Steps) -> Loop | None:
    """The loop that was entered once, and went round all through the last quarter of the trace."""
    end, outline = len(steps.lines), steps.outline
    since = end - end // 4
    rounds = {
        line: steps.between(line, since, end)
        for line, statement in outline.items()
        if statement.kind == "loop"
        if not steps.between(steps.enclosing(line), since, end)
    }
    going = [line for line, ticks in rounds.items() if len(ticks) >= _LEAST_ROUNDS]
    if not going:
        return None
    line = min(going, key=lambda each: len(rounds[each]))
    ticks = rounds[line][-_MOST_ROUNDS:]
    statements = [outline[each] for each in set(steps.lines[ticks[0] :]) if each in outline]
    read = {(name, each.scope) for each in statements for name in each.reads}
    variables = sorted({found for each in read if (found := steps.memory.variable(*each))})
    held = {v: [steps.memory.after(Place(v), tick) for tick in ticks] for v in variables}
    tested = {name for each in statements if each.kind in ("branch", "loop") for name in each.reads}
    counters = tuple(v for v in variables if v.name not in tested and _moves_on(held[v]))
    kept = [each for each in variables if each not in counters]
    states = [[held[each][at] for each in kept] for at in range(len(ticks))]
    periods = range(1, len(states) // 2)
    period = next((each for each in periods if states[each:] == states[:-each]), None)
    # A `for` may be counting where the trace cannot see it.
    if period is None or any(each.reads_input for each in statements) or _counts(steps, line):
        return Loop(line, ticks)
    # A function that the loop calls has no variables when a round begins.
    called = {each.scope for each in statements} - {outline[line].scope}
    state = (pair for pair in zip(kept, states[-1], strict=True) if pair[0].scope not in called)
    return Loop(line, ticks, period, tuple(state), counters)


def _moves_on(values: Sequence[Value]) -> bool:
    return values[-1] not in values[: len(values) // 2]


def _counts(steps: Steps, line: int) -> bool:
    statement = steps.outline[line]
    return steps.code(line).lstrip().startswith("for") and bool(statement.writes - statement.reads)
