"""Changes to parts of a source that leave every line its number."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

LINE_BREAK = re.compile(rb"\r\n?|\n")


class Splice(NamedTuple):
    """`text` takes the place of these bytes of the source in UTF-8, as parsers count them."""

    start: int
    stop: int
    text: str


def spliced(source: str, splices: Iterable[Splice]) -> str:
    """A splice that starts inside another is left out."""
    data, parts, done = source.encode(), [], 0
    for start, stop, text in sorted(splices, key=lambda each: each[:2]):
        if start >= done:
            parts += [data[done:start], text.encode()]
            done = stop
    return b"".join([*parts, data[done:]]).decode()


def line_breaks(code: str) -> str:
    """What must stay of code that is taken out."""
    return "\n" * len(LINE_BREAK.findall(code.encode()))


def line_starts(source: str) -> list[int]:
    return [0, *(each.end() for each in LINE_BREAK.finditer(source.encode()))]


def line_at(source: str, found: re.Match[str]) -> int:
    return len(line_breaks(source[: found.start()])) + 1


def replacing(source: str, found: re.Match[str], text: str) -> Splice:
    start, stop = (len(source[:at].encode()) for at in found.span())
    return Splice(start, stop, text + line_breaks(found[0])[len(line_breaks(text)) :])
