"""Grids as SVG. Looks come from scene.css, by class."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from gridwalk.kit.shapes.markup import Markup, escape, flatten, letters
from gridwalk.kit.shapes.shapes import Grid, Tile
from gridwalk.kit.shapes.tiles import TILE, tile_shapes, walker_shapes, width_for
from gridwalk.text import Text, say

_LABEL_LETTER, _LABEL_GAP = 7, 8
_MARGIN = 12


class Layout(NamedTuple):
    """Where a grid's tiles lie."""

    left: int
    top: int
    tile_width: int
    width: int
    height: int

    def centre(self, row: float, column: float) -> tuple[float, float]:
        return self.left + (column + 0.5) * self.tile_width, self.top + (row + 0.5) * TILE


def stylesheet() -> str:
    return files("gridwalk.kit.shapes").joinpath("scene.css").read_text(encoding="utf-8")


def label_width(labels: Sequence[str | Text], language: str) -> int:
    """The room that the longest of these labels needs."""
    longest = max((letters(say(label, language)) for label in labels), default=0)
    return longest and longest * _LABEL_LETTER + _LABEL_GAP


def layout(grid: Grid, language: str) -> Layout:
    tiles = (tile for row in grid.rows for tile in row)
    tile_width = max(width_for(tiles), label_width(grid.column_labels, language))
    left = max(_MARGIN, label_width(grid.row_labels, language) + _MARGIN // 2)
    top = _MARGIN + (12 if grid.column_labels else 0)
    width = left + tile_width * max(map(len, grid.rows), default=0) + _MARGIN
    return Layout(left, top, tile_width, width, top + TILE * len(grid.rows) + _MARGIN)


def grid_shapes(grid: Grid, at: Layout, language: str) -> Markup:
    rows = tuple(
        (_shift(at.left, at.top + index * TILE), _row(row, at.tile_width), "</g>")
        for index, row in enumerate(grid.rows)
    )
    across = tuple(
        _label("middle", at.centre(0, column)[0], at.top - 13, say(text, language))
        for column, text in enumerate(grid.column_labels)
    )
    down = tuple(
        _label("end", at.left - 9, at.centre(row, 0)[1], say(text, language))
        for row, text in enumerate(grid.row_labels)
    )
    if grid.walker is None:
        return (across, down, rows)
    walker = (_shift(*at.centre(*grid.walker)), walker_shapes(grid, at.tile_width), "</g>")
    return (across, down, rows, walker)


def document(width: float, height: float, title: str, shapes: Markup) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="gridwalk" role="img" '
        f'viewBox="0 0 {width:g} {height:g}" width="{width:g}" height="{height:g}">'
        f"<title>{escape(title)}</title><style>{stylesheet()}</style>"
        f'<rect class="paper" width="{width:g}" height="{height:g}" rx="10"/>'
        f"{flatten(shapes)}</svg>\n"
    )


def grid_document(grid: Grid) -> str:
    at = layout(grid, "en")
    return document(at.width, at.height, grid.title.en, grid_shapes(grid, at, "en"))


def _shift(x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g})">'


def _label(anchor: str, x: float, y: float, text: str) -> Markup:
    return (f'<text class="label {anchor}" x="{x:g}" y="{y:g}">', escape(text), "</text>")


def _row(tiles: Sequence[Tile], width: int) -> Markup:
    return tuple(
        (_shift((index + 0.5) * width, TILE / 2), tile_shapes(tile, width), "</g>")
        for index, tile in enumerate(tiles)
        if tile.tone != "absent"
    )
