"""What a problem may draw. The terminal, the page and the still picture each render these."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Union

from gridwalk.text import Text

Offset = tuple[int, int]
"""(down, across), each −1, 0 or 1."""

Tone = Literal["plain", "faint", "seen", "changed", "wrong", "wall", "absent"]
Colour = Literal["blue", "red", "green", "yellow", "purple", "grey"]
HOTTEST = 5


class Actor(NamedTuple):
    """Something that stands on a cell."""

    label: str = ""
    facing: Offset | None = None
    colour: Colour = "blue"
    about: Any = None
    """What a page lists when its cell is chosen: a Text, or in a legend a named tuple."""


class Tile(NamedTuple):
    text: str = ""
    tone: Tone = "plain"
    note: str = ""
    """Small print in the corner."""
    links: tuple[Offset, ...] = ()
    """Lines toward these neighbours."""
    arrow_from: Offset | None = None
    """Puts an arrowhead on the line that comes in from this neighbour."""
    actors: tuple[Actor, ...] = ()
    heat: int = 0
    """A shade, from 0 for none up to HOTTEST."""


@dataclass(frozen=True)
class Grid:
    title: Text
    rows: Sequence[Sequence[Tile]]
    walker: tuple[int, int] | None = None
    """The walker's (row, column) within `rows`."""
    facing: Offset | None = None
    moved: Offset | None = None
    """The move that brought the walker here."""
    blocked: Offset | None = None
    """A move that was refused."""
    row_labels: Sequence[str | Text] = ()
    column_labels: Sequence[str | Text] = ()
    focus: tuple[int, int] | None = None
    """Where to look if only a part fits. By default the walker, or else a changed cell."""


@dataclass(frozen=True)
class Cube:
    title: Text
    faces: Sequence[Tile]
    """Top, bottom, north, south, east, west."""
    rolled: Offset | None = None


@dataclass(frozen=True)
class Gauge:
    title: Text
    value: int
    total: int


Panel = Union[Grid, Cube, Gauge]  # noqa: UP007, since exported validators run on Python 3.9


@dataclass(frozen=True)
class Frame:
    """One step: what happened, and how things stand after it."""

    sentence: Text
    panels: Sequence[Panel] = ()
    facts: Sequence[tuple[Text, str | Text]] = ()
    result: str | None = None
    """What stands for the answer so far. By default, whatever has been printed."""
    phase: Text | None = None
    """The turn and phase that this step belongs to."""
