"""Turns a runtime's patches, which count the parts of a value, into changes of its places."""

from __future__ import annotations

from collections.abc import Callable
from itertools import zip_longest

from gridwalk.programs.recording.events import Action, Wire

Path = tuple[Wire, ...]
Report = Callable[[Action, Path, Wire], None]

# A container is a tag, a length, and then its parts.
PARTS = 2
_LEFT_OUT = object()


def copied(value: Wire) -> Wire:
    return [copied(part) for part in value] if type(value) is list else value


class Patcher:
    """`pad` is told of a row of zeros that a long array had left out, before it first changes."""

    def __init__(self, report: Report, pad: Report) -> None:
        self._report, self._pad = report, pad

    def patch(self, old: Wire, wire: Wire, path: Path = ()) -> Wire:
        """The new value, for which the old one may be changed in place."""
        if type(wire) is not list or wire[0] not in "PC":
            self._report("set", path, copied(wire))
            return wire
        if wire[0] == "C":
            self._replace(old, PARTS + wire[2], len(old) - wire[3], wire[4:], wire[1], path)
        elif old[0] == "L":
            for at in range(PARTS, len(wire), 2):
                index = wire[at]
                old[PARTS + index] = self.patch(old[PARTS + index], wire[at + 1], (*path, index))
            if wire[1] != old[1]:
                self._replace(old, len(old), len(old), [], wire[1], path)
        elif old[0] != "S" and all(index % 2 for index in wire[PARTS::2]):
            for index, part in zip(wire[PARTS::2], wire[PARTS + 1 :: 2], strict=True):
                key = copied(old[PARTS + index - 1])
                old[PARTS + index] = self.patch(old[PARTS + index], part, (*path, key))
        else:
            parts = old[PARTS:]
            for index, part in zip(wire[PARTS::2], wire[PARTS + 1 :: 2], strict=True):
                parts[index] = _QUIET.patch(copied(parts[index]), part)
            self._replace(old, PARTS, len(old), parts, wire[1], path)
        return old

    def _replace(
        self, old: Wire, start: int, stop: int, parts: list[Wire], length: int, path: Path
    ) -> None:
        if old[0] != "L":
            self._rekey(old, start, stop, parts, path)
        elif length != old[1]:
            self._report("splice", path, [start - PARTS, stop - start, length, *copied(parts)])
        else:
            self._compare_items(old[start:], parts + old[stop:], start - PARTS, path)
        old[start:stop], old[1] = parts, length

    def _rekey(self, old: Wire, start: int, stop: int, parts: list[Wire], path: Path) -> None:
        """A set's members are their own keys."""
        width = 1 if old[0] == "S" else 2
        first, last = start - start % width, stop + stop % width
        before, after = (
            {repr(each[at]): (each[at], each[at + width - 1]) for at in range(0, len(each), width)}
            for each in (old[first:last], old[first:start] + parts + old[stop:last])
        )
        for name, (key, _) in before.items():
            if name not in after:
                self._report("unset", (*path, copied(key)), None)
        for name, (key, value) in after.items():
            if before.get(name) != (key, value):
                self._report("set", (*path, copied(key)), copied(value))

    def _compare_items(self, old: list[Wire], new: list[Wire], first: int, path: Path) -> None:
        for index, (was, now) in enumerate(zip_longest(old, new, fillvalue=_LEFT_OUT), first):
            if was != now:
                self._compare(was, now, (*path, index))

    def _compare(self, old: Wire, new: Wire, path: Path) -> None:
        if old is _LEFT_OUT and _is_list(new):
            self._pad("set", path, new[:PARTS])
            self._compare_items([], new[PARTS:], 0, path)
        elif _is_list(old) and new is _LEFT_OUT:
            self._compare_items(old[PARTS:], [], 0, path)
        elif _is_list(old) and _is_list(new) and old[1] == new[1]:
            self._compare_items(old[PARTS:], new[PARTS:], 0, path)
        elif new is _LEFT_OUT:
            if old:
                self._report("unset", path, None)
        elif old is not _LEFT_OUT or new not in (0, None):
            self._report("set", path, copied(new))


def _is_list(value: Wire) -> bool:
    return type(value) is list and value[0] == "L"


_QUIET = Patcher(lambda *_: None, lambda *_: None)
