"""The part of a grid that is drawn. Rows may be made on demand, so no others are touched."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median_low

from gridwalk.kit.boards import Cell
from gridwalk.kit.boards.tiles import around
from gridwalk.kit.shapes.shapes import Grid, Tile
from gridwalk.text import Text, tr

WHOLE_UP_TO = 100 * 100
"""The most cells that are made for one frame."""

_GAP = Tile(tone="absent")
_CROPPED = tr(
    "cropped to rows {top} to {bottom} and columns {left} to {right} of {height} × {width}"
)


@dataclass(frozen=True)
class Crop:
    grid: Grid
    """Its rows are tuples of one length, and its walker and focus count from its own corner."""
    rows: range
    columns: range
    note: Text | None
    """Which part of the whole this is, unless it is all of it."""


def size(grid: Grid) -> tuple[int, int]:
    if isinstance(grid.rows, list | tuple):
        return len(grid.rows), max(map(len, grid.rows), default=0)
    return len(grid.rows), len(grid.rows[0]) if len(grid.rows) else 0


def focus(grid: Grid) -> Cell | None:
    """The grid's own focus, or its walker, or the middle one of the changed cells or the actors."""
    if given := grid.focus or grid.walker:
        return given
    height, width = size(grid)
    if height * width > WHOLE_UP_TO and not _is_made(grid):
        return None
    changed: dict[int, list[int]] = {}
    occupied: dict[int, list[int]] = {}
    for index, row in enumerate(map(tuple, grid.rows)):
        if columns := [column for column, tile in enumerate(row) if tile.tone == "changed"]:
            changed[index] = columns
        elif not changed and (columns := [at for at, tile in enumerate(row) if tile.actors]):
            occupied[index] = columns
    if found := changed or occupied:
        middle = median_low(found)
        return middle, median_low(found[middle])
    return None


def crop(grid: Grid, centre: Cell | None, most_rows: int, most_columns: int) -> Crop:
    height, width = size(grid)
    row, column = centre or (0, 0)
    rows, columns = around(row, height, most_rows), around(column, width, most_columns)

    def inside(cell: Cell | None) -> Cell | None:
        if cell and cell[0] in rows and cell[1] in columns:
            return cell[0] - rows.start, cell[1] - columns.start
        return None

    def tiles(index: int) -> tuple[Tile, ...]:
        taken = tuple(grid.rows[index][columns.start : columns.stop])
        return taken + (_GAP,) * (len(columns) - len(taken))

    part = replace(
        grid,
        rows=[tiles(index) for index in rows],
        walker=inside(grid.walker),
        focus=inside(grid.focus),
        row_labels=grid.row_labels[rows.start : rows.stop],
        column_labels=grid.column_labels[columns.start : columns.stop],
    )
    return Crop(part, rows, columns, crop_note(grid, rows, columns))


def crop_note(grid: Grid, rows: range, columns: range) -> Text | None:
    height, width = size(grid)
    if (len(rows), len(columns)) == (height, width) or not (rows and columns):
        return None
    top, bottom = (label(grid.row_labels, index) for index in (rows[0], rows[-1]))
    left, right = (label(grid.column_labels, index) for index in (columns[0], columns[-1]))
    return _CROPPED.format(
        top=top, bottom=bottom, left=left, right=right, height=height, width=width
    )


def label(labels: Sequence[str | Text], index: int) -> str | Text:
    """What a row or column is called."""
    return labels[index] if index < len(labels) else str(index)


def _is_made(grid: Grid) -> bool:
    return isinstance(grid.rows, list | tuple) and all(
        isinstance(row, list | tuple) for row in grid.rows[:1]
    )
