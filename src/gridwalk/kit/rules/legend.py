from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gridwalk.kit.boards.heading import Cell
from gridwalk.kit.shapes.shapes import Actor, Grid, Tile


@dataclass(frozen=True)
class Legend:
    """How a state is drawn.

    A view named `cell` is the walker, one named `heading` is where it faces, a die gets its own
    panels, and counts are listed below the board. An event's value `blocked` marks a refused move.
    """

    board: str | tuple[str, str]
    """The name of a board in the state or the case, or the names of a bare board's two sides."""
    tiles: Mapping[int, Tile] = field(default_factory=dict)
    """What stands for a value. Any other is shown as its number."""
    hottest: int | None = None
    """Shade numbers by their size, up to this one."""
    marks: Callable[[Any], Iterable[tuple[Cell, Actor | Tile]]] | None = None
    """From the state: actors that stand on cells, and tiles that replace them."""
    first: int = 0
    """The number that the statement gives the first row and column."""
    layout: Callable[[Grid], Grid] = lambda grid: grid
    """Rearranges the drawn board, where the story's thing is no rectangle, such as a ring."""
