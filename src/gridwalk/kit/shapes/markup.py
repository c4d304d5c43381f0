"""Markup as a tree of strings, so that the parts which steps share can be stored once."""

from __future__ import annotations

import html
import json
from unicodedata import east_asian_width

from gridwalk.text import printable

Markup = str | tuple["Markup", ...]


def escape(text: str) -> str:
    return html.escape(printable(text))


def letters(text: str) -> int:
    """How wide `text` is, where a Hangul syllable counts as two letters."""
    return len(text) + sum(east_asian_width(char) == "W" for char in text)


def script_json(data: object) -> str:
    """JSON that cannot end the <script> element that holds it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def stored_bytes(data: object) -> int:
    """What `data` adds to a list in `script_json`, with its comma."""
    return len(script_json(data).encode(errors="replace")) + 1


def flatten(markup: Markup) -> str:
    return markup if isinstance(markup, str) else "".join(map(flatten, markup))


class Pool:
    """Numbers every distinct piece. A piece is a string, or the numbers of its parts."""

    def __init__(self) -> None:
        self.pieces: list[str | list[int]] = []
        self.bytes = 0
        self._numbers: dict[Markup, int] = {}

    def add(self, markup: Markup) -> int:
        number = self._numbers.get(markup)
        if number is None:
            piece = markup if isinstance(markup, str) else [self.add(part) for part in markup]
            number = self._numbers[markup] = len(self.pieces)
            self.pieces.append(piece)
            self.bytes += stored_bytes(piece)
        return number
