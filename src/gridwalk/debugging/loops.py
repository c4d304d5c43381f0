"""A loop that a run which was cut off is going round in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gridwalk.debugging.following.watched import Watched
from gridwalk.programs.trace import Statement, Value, Variable

# This many of the last visits to a loop are searched for a state that was there before.
_MOST_ROUNDS, _LEAST_ROUNDS = 400, 50
_Held = tuple[tuple[Variable, Value], ...]


@dataclass(frozen=True)
class Loop:
    line: int
    inside: tuple[int, ...]
    """The other lines that it runs, in their order."""
    period: int | None = None
    """After how many rounds the state is the same again, if it ever is."""
    state: _Held = ()
    """The variables that it reads, and that come back to these values."""
    counters: tuple[Variable, ...] = ()
    """Those that it changes without end, but that none of its conditions read."""


def find_loop(run: Watched, outline: Mapping[int, Statement]) -> Loop | None:
    """The outermost loop that is still going round in the last quarter of the trace."""
    lines, rounds = run.trace.lines, defaultdict(list)
    for tick in range(len(lines) - len(lines) // 4, len(lines)):
        if lines[tick] in outline and outline[lines[tick]].kind == "loop":
            rounds[lines[tick]].append(tick)
    going = [line for line, ticks in rounds.items() if len(ticks) >= _LEAST_ROUNDS]
    if not going:
        return None
    line = min(going, key=lambda each: (len(outline[each].guards), len(rounds[each])))
    ticks = rounds[line][-_MOST_ROUNDS:]
    ran = dict.fromkeys(run.trace.lines[ticks[0] : ticks[-1]])
    inside = tuple(each for each in ran if each != line and each in outline)
    statements = [outline[each] for each in (line, *inside)]
    read = {name for each in statements for name in each.reads}
    tested = {name for s in statements if s.kind in ("branch", "loop") for name in s.reads}
    scopes = {"", *(each.scope for each in statements)}
    variables = [each for each in run.variables if each.name in read and each.scope in scopes]
    counters = [v for v in variables if v.name not in tested and _never_repeats(run, v, ticks)]
    states = [_held(run, [v for v in variables if v not in counters], tick) for tick in ticks]
    periods = range(1, len(states) // 2)
    period = next((each for each in periods if states[each:] == states[:-each]), None)
    if period is None:
        return Loop(line, inside)
    return Loop(line, inside, period, states[-1], tuple(counters))


def _held(run: Watched, variables: Sequence[Variable], tick: int) -> _Held:
    return tuple((variable, run.variables[variable].at(tick - 1)) for variable in variables)


def _never_repeats(run: Watched, variable: Variable, ticks: Sequence[int]) -> bool:
    values = [run.variables[variable].at(tick - 1) for tick in ticks]
    half = len(values) // 2
    return values[-1] not in values[:half]
