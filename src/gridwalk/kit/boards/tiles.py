"""The lattice's values as shapes, for notebooks and for the problems' pictures."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from gridwalk.kit.boards.heading import Bearing, Cell, Heading
from gridwalk.kit.shapes.shapes import Cube, Grid, Offset, Tile
from gridwalk.text import Text, tr

COMPASS = {
    Heading.NORTH: tr("north"),
    Heading.EAST: tr("east"),
    Heading.SOUTH: tr("south"),
    Heading.WEST: tr("west"),
}
_BEARINGS = {
    **{Bearing[heading.name]: words for heading, words in COMPASS.items()},
    Bearing.NORTH_EAST: tr("north-east"),
    Bearing.SOUTH_EAST: tr("south-east"),
    Bearing.SOUTH_WEST: tr("south-west"),
    Bearing.NORTH_WEST: tr("north-west"),
}
_BOARD = tr("Board")
_DIE = tr("Die, seen from the south-east")
_NET = tr("Net (small print: label)")


def word_for(value: object) -> Text:
    if isinstance(value, Heading):
        return COMPASS[value]
    if isinstance(value, Bearing):
        return _BEARINGS[value]
    return value if isinstance(value, Text) else Text(str(value))


def offset(start: Cell, end: Cell) -> Offset:
    return end[0] - start[0], end[1] - start[1]


def toward(heading: Heading | None) -> Offset | None:
    return heading.step((0, 0)) if heading else None


def around(centre: int, length: int, span: int) -> range:
    """At most `span` of the first `length` numbers, with `centre` as near the middle as may be."""
    start = max(0, min(centre - span // 2, length - span))
    return range(start, min(length, start + span))


def window(
    height: int,
    width: int,
    tile: Callable[[Cell], Tile],
    walker: Cell | None = None,
    *,
    span: int = 20,
    title: Text = _BOARD,
    first: int = 0,
) -> Grid:
    """At most span × span cells around the walker, with rows and columns numbered from `first`."""

    row, column = walker or (0, 0)
    rows, columns = around(row, height, span), around(column, width, span)
    grid = Grid(
        title,
        [[tile((r, c)) for c in columns] for r in rows],
        row_labels=[str(r + first) for r in rows],
        column_labels=[str(c + first) for c in columns],
    )
    if walker and row in rows and column in columns:
        return replace(grid, walker=(row - rows.start, column - columns.start))
    return grid


def die_net(faces: Sequence[tuple[int, int]], *, bottom_changed: bool = False) -> Grid:
    """A die unfolded around its top. Faces are (label, value), in the order of `Cube.faces`."""
    top, bottom, north, south, east, west = _face_tiles(faces)
    gap = Tile(tone="absent")
    rows = [
        [gap, north, gap],
        [west, top._replace(tone="seen"), east],
        [gap, south, gap],
        [gap, bottom._replace(tone="changed") if bottom_changed else bottom, gap],
    ]
    sides = [tr("north", "a short label"), tr("top"), tr("south", "a short label"), tr("bottom")]
    return Grid(
        _NET,
        rows,
        row_labels=sides,
        column_labels=[tr("west", "a short label"), "", tr("east", "a short label")],
    )


def die_cube(faces: Sequence[tuple[int, int]], rolled: Heading | None) -> Cube:
    return Cube(_DIE, _face_tiles(faces), toward(rolled))


def _face_tiles(faces: Sequence[tuple[int, int]]) -> list[Tile]:
    return [Tile(str(value), note=str(label)) for label, value in faces]


def numbered_tile(cell: Cell, number: int, before: Cell | None, after: Cell | None) -> Tile:
    """A number, threaded to the cells of the numbers before and after it."""
    back, onward = (other and offset(cell, other) for other in (before, after))
    return Tile(str(number), links=tuple(filter(None, (back, onward))), arrow_from=back)


@lru_cache(maxsize=256)
def number_tile(value: int) -> Tile:
    return Tile(str(value), "plain" if value else "faint")
