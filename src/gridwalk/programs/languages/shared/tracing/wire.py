"""The form in which every runtime writes its trace.

It starts with a line break. Each event is JSON, followed by a comma and a line break:

    12                    a tick of line 12
    ["main x", VALUE]     a write, at the latest tick, to `x` of the function `main`
    null                  the trace has reached its bounds
    [7, value, index...]  a detail at site 7: what was read or written, or a condition's 0 or 1
    false                 the details have reached their bound

A runtime writes details only if the file starts with a space, and it keeps that space in place of
the first line break. A detail with no value is one that did not happen after all.

A second byte in the file asks for a recording. It multiplies the bounds, and adds these events:

    ">dfs "               a call of `dfs` begins
    "<dfs "               it ends; the writes up to "|" give the call beneath it its variables back
    "=12"                 12 bytes have been printed so far

A VALUE is a number, a string, null, or a list that starts with a tag and a length:

    ["L", length, part...]                   a list, which may leave out its last zeros
    ["S", length, part...]                   a set
    ["D", length, key, value...]             a dictionary
    ["R", length, name, value...]            a record
    ["P", length, index, VALUE...]           the value before, with these parts changed
    ["C", length, front, back, part...]      the value before, with new parts between its ends
"""

from __future__ import annotations

import gc
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

from gridwalk.programs.languages.shared.tracing.details import read_details
from gridwalk.programs.languages.shared.tracing.sites import Site
from gridwalk.programs.runner import Run
from gridwalk.programs.trace import (
    Dictionary,
    Items,
    Record,
    Trace,
    Value,
    Variable,
    Write,
)

BOUNDS = {
    "MOST_TICKS": 200_000,
    "MOST_BYTES": 8 << 20,
    # Details do not count towards MOST_BYTES.
    "MOST_DETAIL_BYTES": 6 << 20,
    # A longer array leaves out its last zeros.
    "LONG_ARRAY": 32,
    # A variable with more parts than this cannot be shown.
    "MOST_PARTS": 100_000,
    "MOST_DEPTH": 8,
}
ASK_FOR_DETAILS = b" "
_END_OF_EVENT = b",\n"
# A named tuple's own constructor is several times slower.
_new: Any = tuple.__new__


def key(scope: str, name: str) -> str:
    return f"{scope} {name}"


@contextmanager
def _without_collection() -> Iterator[None]:
    """A trace is many small tuples and no cycles, which the collector would scan in vain."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collection()
def read_trace(run: Run, data: bytes, sites: Sequence[Site] = ()) -> Trace:
    """`sites` are given if details were asked for. Raises ValueError if the data is damaged."""
    # A program that is killed may leave half an event.
    text = data.rpartition(_END_OF_EVENT)[0].decode(errors="replace")
    events = json.loads(f"[{text}]", strict=False)
    is_whole = run.exceeded is None and None not in events[-1:]
    lines: list[int] = []
    writes: list[Write] = []
    latest: dict[str, Write] = {}
    decode = _Values().decode
    try:
        details = read_details(events, sites, decode) if sites else []
        has_whole_details = is_whole and bool(sites) and not any(e is False for e in events)
        if sites:
            events = [e for e in events if type(e) is not list or type(e[0]) is str]
        for event in events:
            if type(event) is int:
                lines.append(event)
            elif event:
                name, value = event
                before = latest.get(name)
                if type(value) is list:
                    value = decode(value, before and before[2])
                if before is None:
                    variable = Variable(*name.rsplit(" ", 1))
                elif before[2] == value:
                    # An equal set may be in another order, to which the next change refers.
                    latest[name] = before._replace(value=value)
                    continue
                else:
                    variable = before[1]
                latest[name] = write = _new(Write, (len(lines) - 1, variable, value))
                writes.append(write)
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError(error) from error
    return Trace(run, lines, writes, is_whole, details, has_whole_details)


class _Values:
    def __init__(self) -> None:
        # A set forgets the order of its parts, to which the next change refers.
        self._orders: dict[int, tuple[Value, list[Value]]] = {}

    def decode(self, wire: list[Any], before: Any) -> Value:
        tag = wire[0]
        if tag == "P":
            tag, parts = self._take_apart(before)
            for at in range(2, len(wire), 2):
                index, part = wire[at], wire[at + 1]
                parts[index] = self.decode(part, parts[index]) if type(part) is list else part
        elif tag == "C":
            tag, parts = self._take_apart(before)
            parts[wire[2] : len(parts) - wire[3]] = self._each(wire[4:])
        else:
            parts = self._each(wire[2:])
        value: Value
        if tag == "L":
            value = _new(Items, (tuple(parts), wire[1]))
        elif tag == "S":
            value = frozenset(parts)
            self._orders[id(value)] = value, parts
        else:
            pairs = tuple(zip(parts[::2], parts[1::2], strict=True))
            value = _new(Record if tag == "R" else Dictionary, (pairs,))
        return value

    def _each(self, parts: list[Any]) -> list[Any]:
        return [self.decode(part, None) if type(part) is list else part for part in parts]

    def _take_apart(self, value: Any) -> tuple[str, list[Any]]:
        if type(value) is Items:
            return "L", list(value.values)
        if type(value) is frozenset:
            return "S", self._orders[id(value)][1].copy()
        return "R" if type(value) is Record else "D", list(chain.from_iterable(value[0]))
