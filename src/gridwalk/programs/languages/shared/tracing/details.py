"""Turns the events of a trace into its reads, writes and conditions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gridwalk.programs.languages.shared.tracing.sites import Index, PathStep, Site
from gridwalk.programs.trace import Access, Condition, Value

# A named tuple's own constructor is several times slower.
_new: Any = tuple.__new__


def read_details(
    events: list[Any], sites: Sequence[Site], decode: Callable[[Any, None], Value]
) -> list[Access | Condition]:
    details: list[Access | Condition] = []
    statements: list[int] = []
    # A stack for each site that is an index, since a recursive call may come before its use.
    waiting: dict[int | None, list[Value]] = {
        step.site: [] for site in sites for step in site.steps if isinstance(step, Index)
    }
    tick, line, line_before = -1, 0, 0
    for event in events:
        if type(event) is int:
            tick, line, line_before = tick + 1, event, line
        elif not event:
            continue
        elif type(event[0]) is int:
            kind, statement, at, text, variable, steps, is_early, shares = sites[event[0]]
            if event[0] in waiting:
                waiting[event[0]].append(event[1])
            if kind == "index":
                continue
            now = tick + is_early
            if variable is None:
                detail = _new(Condition, (now, at, text, bool(event[1]), kind == "test"))
            else:
                path = path_of(steps, event, waiting, decode, shares) if steps else ()
                if path is None or len(event) == 1:
                    continue
                detail = _new(Access, (now, at, text, variable, path, event[1], kind == "write"))
            details.append(detail)
            statements.append(statement)
        elif line != line_before:
            # After a call, a statement ticks again only when it reports a write. What it did just
            # before belongs to that tick.
            last = len(details) - 1
            while last >= 0 and details[last].tick == tick - 1 and statements[last] == line:
                details[last] = details[last]._replace(tick=tick)
                last -= 1
    # The run may have ended before an early detail's tick.
    last = len(details) - 1
    while last >= 0 and details[last].tick > tick:
        details[last] = details[last]._replace(tick=tick)
        last -= 1
    return details


def path_of(
    steps: Sequence[PathStep],
    event: list[Any],
    waiting: dict[int | None, list[Value]],
    decode: Callable[[Any, None], Value],
    shares_indices: bool,
) -> tuple[Value, ...] | None:
    """None if an index was not evaluated, as after `?.` on nothing."""
    path: list[Value] = []
    given = 2
    for step in steps:
        if step is None:
            key, given = event[given], given + 1
            path.append(decode(key, None) if type(key) is list else key)
        elif not isinstance(step, Index):
            path.append(step)
        elif step.site is None:
            path.append(None)
        elif stack := waiting[step.site]:
            key = stack[-1] if shares_indices else stack.pop()
            path.append(ord(key) if step.is_number and type(key) is str else key)
    return tuple(path) if len(path) == len(steps) else None
