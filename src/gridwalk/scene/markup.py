"""Markup as a tree of strings, so that the parts which steps share can be stored once."""

from __future__ import annotations

import html

from gridwalk.text import printable

Markup = str | tuple["Markup", ...]


def escape(text: str) -> str:
    return html.escape(printable(text))


def flatten(markup: Markup) -> str:
    return markup if isinstance(markup, str) else "".join(map(flatten, markup))


class Pool:
    """Numbers every distinct piece. A piece is a string, or the numbers of its parts."""

    def __init__(self) -> None:
        self.pieces: list[str | list[int]] = []
        self._numbers: dict[Markup, int] = {}

    def add(self, markup: Markup) -> int:
        number = self._numbers.get(markup)
        if number is None:
            piece = markup if isinstance(markup, str) else [self.add(part) for part in markup]
            number = self._numbers[markup] = len(self.pieces)
            self.pieces.append(piece)
        return number
