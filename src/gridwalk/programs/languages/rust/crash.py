"""Read a Rust panic."""

from __future__ import annotations

import re
from dataclasses import replace

from gridwalk.programs.languages.shared.crashes import words
from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed, own_lines
from gridwalk.programs.languages.shared.crashes.subscripts import indexed
from gridwalk.programs.source import Source
from gridwalk.text import Text, tr

# Before Rust 1.73 the message came first.
_PANIC = re.compile(r"^thread .* panicked at (?:'(.*)', )?(.*):(\d+):\d+(?::\n(.*))?$", re.M)
_BOUNDS = re.compile(r"index out of bounds: the len is (\d+) but the index is (\d+)")
_BY_ZERO = re.compile(r"attempt to (divide by zero|calculate the remainder with a divisor of zero)")

_UNWRAPS_NONE = tr("This line calls `unwrap()` on None.")
_NOT_A_NUMBER = tr("This line unwraps the result of reading an integer, which failed: {reason}.")


def explain(crashed: Crashed) -> Crash | None:
    if not (panic := _PANIC.search(crashed.stderr)):
        return None
    source, message = crashed.source, panic[1] or panic[4] or ""
    if panic[2] == source.name:
        line = int(panic[3])
        return Crash((line,), _plainly(source, line, message))
    # It is placed in the library, so only a stack shows the line that called it.
    stderr = crashed.stderr_of(replace(crashed.change, checked=True))
    again = _PANIC.search(stderr)
    lines = own_lines(
        re.findall(rf"^ +at (?:\.[/\\])?{re.escape(source.name)}:(\d+)", stderr, re.M)
    )
    if not (lines and again and (again[1] or again[4]) == message):
        return None
    return Crash(lines, words.stops_with(message))


def _plainly(source: Source, line: int, message: str) -> Text:
    if found := _BOUNDS.match(message):
        size, index = int(found[1]), int(found[2])
        return words.out_of_range(indexed(source, line, index, words.ARRAY), index, size)
    if _BY_ZERO.match(message):
        return words.DIVISION_BY_ZERO
    if message == "called `Option::unwrap()` on a `None` value":
        return _UNWRAPS_NONE
    if found := re.search(r"ParseIntError \{ kind: (\w+)", message):
        return _NOT_A_NUMBER.format(reason=words.quoted(found[1]))
    return words.stops_with(message.replace("`", ""))
