"""Turns what a runtime wrote into a recording's events."""

from __future__ import annotations

import json
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, BinaryIO

from gridwalk.programs.languages.shared.tracing.details import path_of
from gridwalk.programs.languages.shared.tracing.sites import Index, Site
from gridwalk.programs.recording.changes import Patcher, Path
from gridwalk.programs.recording.events import Action, Kind, Wire
from gridwalk.programs.trace import Statement, Variable

_BLOCK = 1 << 20
_END_OF_EVENT = b",\n"


def wire_events(file: BinaryIO) -> Iterator[Any]:
    """A block at a time, since all of them at once would take gigabytes."""
    rest = b""
    while block := file.read(_BLOCK):
        whole, _, rest = (rest + block).rpartition(_END_OF_EVENT)
        yield from json.loads(f"[{whole.decode(errors='replace')}]", strict=False)


class Decoder:
    def __init__(self, sites: Sequence[Site], outline: Mapping[int, Statement]) -> None:
        self.kinds: list[Kind] = []
        self.order = array("I")
        self.columns: list[list[Wire]] = []
        self._numbers: dict[tuple[Any, ...], int] = {}
        self._sites, self._outline = sites, outline
        self._indices: dict[int | None, list[Any]] = {
            step.site: [] for site in sites for step in site.steps if isinstance(step, Index)
        }
        self._early: dict[int, list[tuple[int, Path]]] = {}
        """Details that belong to the next step of a line, by that line."""
        self._values: dict[str, Wire] = {}
        self._variable = Variable("", "")
        self._patcher = Patcher(self._change, partial(self._change, is_silent=True))
        self._calls: list[tuple[str, int]] = []
        """The function of each live call, and the line that made it."""
        self._line = 0
        self._has_resumed = self._is_restoring = False

    def read(self, events: Iterable[Any]) -> bool:
        """False if they stop at a bound, or at damage that the program did to them."""
        try:
            for event in events:
                if type(event) is int:
                    self._tick(event)
                elif type(event) is str:
                    self._mark(event[0], event[1:].strip())
                elif not event:
                    return False
                elif type(event[0]) is int:
                    self._detail(event)
                else:
                    self._snapshot(*event)
        except (ValueError, TypeError, LookupError):
            return False
        return True

    def _number(self, *fields: Any) -> int:
        if (number := self._numbers.get(fields)) is None:
            number = self._numbers[fields] = len(self.kinds)
            self.kinds.append(Kind(*fields))
            self.columns.append([])
        return number

    def _add(self, number: int, values: Iterable[Wire] = ()) -> None:
        self.order.append(number)
        self.columns[number].extend(values)

    def _tick(self, line: int) -> None:
        # After a call, a runtime ticks the caller's line again if it has a write to report.
        if not (self._has_resumed and line == self._line):
            self._add(self._number("line", line))
        self._line, self._has_resumed = line, False
        for number, values in self._early.pop(line, ()):
            self._add(number, values)

    def _mark(self, sign: str, text: str) -> None:
        if sign == "=":
            self._add(self._number("print"), [int(text)])
        elif sign == ">":
            self._calls.append((text, self._line))
            self._add(self._number("call", 0, text))
            self._has_resumed = False
        elif sign == "<":
            self._return(text)
        else:
            self._is_restoring = False

    def _return(self, function: str) -> None:
        """With threads, the call that ends need not be the latest."""
        at = len(self._calls) - 1
        while self._calls[at][0] != function:
            at -= 1
        _, line = self._calls.pop(at)
        self._add(self._number("return", 0, function))
        self._is_restoring = True
        # No line calls `main`, or a thread's function.
        has_caller = at > 0 or (line in self._outline and bool(self._outline[line].calls))
        if has_caller and at == len(self._calls):
            self._add(self._number("resume", line))
            self._line, self._has_resumed = line, True

    def _detail(self, event: list[Any]) -> None:
        site = self._sites[event[0]]
        if event[0] in self._indices:
            self._indices[event[0]].append(event[1])
        if site.kind == "index":
            return
        path: Path | None = ()
        if site.steps:
            path = path_of(site.steps, event, self._indices, _as_it_is, site.shares_indices)
        if path is None or len(event) == 1:
            return
        number = self._number(site.kind, site.line, site.text, site.variable, len(path))
        if site.is_early:
            self._early.setdefault(site.statement, []).append((number, (*path, event[1])))
        else:
            self._add(number, (*path, event[1]))

    def _snapshot(self, name: str, wire: Wire) -> None:
        self._variable = Variable(*name.rsplit(" ", 1))
        self._values[name] = self._patcher.patch(self._values.get(name), wire)

    def _change(self, action: Action, path: Path, value: Wire, *, is_silent: bool = False) -> None:
        is_silent |= self._is_restoring
        self._add(self._number(action, 0, "", self._variable, len(path), is_silent), (*path, value))


def _as_it_is(key: Wire, before: None) -> Wire:
    return key
