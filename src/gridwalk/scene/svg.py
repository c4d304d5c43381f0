"""Grids as SVG. Looks come from scene.css, by class."""

from __future__ import annotations

from functools import lru_cache
from importlib.resources import files
from math import atan2, degrees
from typing import NamedTuple

from gridwalk.scene.markup import Markup, escape, flatten
from gridwalk.scene.shapes import Grid, Offset, Tile
from gridwalk.text import say

TILE = 44
_LETTER = 10
_LABEL_LETTER = 7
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
    return files("gridwalk.scene").joinpath("scene.css").read_text(encoding="utf-8")


def layout(grid: Grid) -> Layout:
    longest = max((len(tile.text) for row in grid.rows for tile in row), default=0)
    longest_label = max((len(str(label)) for label in grid.column_labels), default=0)
    tile_width = max(TILE, longest * _LETTER + 24, longest_label * _LABEL_LETTER + 8)
    left = _MARGIN + _LABEL_LETTER * max((len(str(label)) for label in grid.row_labels), default=0)
    top = _MARGIN + (12 if grid.column_labels else 0)
    width = left + tile_width * max(map(len, grid.rows), default=0) + _MARGIN
    return Layout(left, top, tile_width, width, top + TILE * len(grid.rows) + _MARGIN)


def grid_shapes(grid: Grid, at: Layout, language: str) -> Markup:
    rows = tuple(
        part
        for index, row in enumerate(grid.rows)
        for part in (_shift(at.left, at.top + index * TILE), _row(tuple(row), at.tile_width))
    )
    across = tuple(
        _label("middle", at.centre(0, column)[0], at.top - 13, say(text, language))
        for column, text in enumerate(grid.column_labels)
    )
    down = tuple(
        _label("end", at.left - 9, at.centre(row, 0)[1], say(text, language))
        for row, text in enumerate(grid.row_labels)
    )
    return (across, down, rows, _walker(grid, at))


def document(width: float, height: float, title: str, shapes: Markup) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="gridwalk" role="img" '
        f'viewBox="0 0 {width:g} {height:g}" width="{width:g}" height="{height:g}">'
        f"<title>{escape(title)}</title><style>{stylesheet()}</style>"
        f'<rect class="paper" width="{width:g}" height="{height:g}" rx="10"/>'
        f"{flatten(shapes)}</svg>\n"
    )


def grid_document(grid: Grid) -> str:
    at = layout(grid)
    return document(at.width, at.height, grid.title.en, grid_shapes(grid, at, "en"))


def _shift(x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g})">'


def _label(anchor: str, x: float, y: float, text: str) -> Markup:
    return (f'<text class="label {anchor}" x="{x:g}" y="{y:g}">', escape(text), "</text>")


def _angle(down: float, across: float) -> str:
    return f"rotate({degrees(atan2(down, across)):.0f})"


@lru_cache(maxsize=4096)
def _row(tiles: tuple[Tile, ...], width: int) -> Markup:
    placed = (
        part
        for index, tile in enumerate(tiles)
        if tile.tone != "absent"
        for part in (_shift((index + 0.5) * width, TILE / 2), _tile(tile, width))
    )
    return (*placed, "</g>")


@lru_cache(maxsize=4096)
def _tile(tile: Tile, width: int) -> Markup:
    x, y = width / 2, TILE / 2
    parts = [
        f'<rect class="tile {escape(tile.tone)}" x="{1 - x:g}" y="{1 - y:g}" '
        f'width="{width - 2}" height="{TILE - 2}" rx="5"/>'
    ]
    if tile.tone == "wall":
        parts.append('<path class="hatch" d="M-14 0L0-14M-14 14L14-14M0 14L14 0"/>')
    parts += [_link(link, x, y, bool(tile.text)) for link in tile.links]
    if tile.arrow_from:
        down, across = tile.arrow_from
        turn = _angle(-down * y, -across * x)
        place = f"translate({across * (x - 11):g} {down * (y - 11):g}) {turn}"
        parts.append(f'<path class="arrow" transform="{place}" d="M0 0l-7-3.5v7z"/>')
    if tile.text:
        parts += [f'<text class="value {escape(tile.tone)}">', escape(tile.text), "</text>"]
    if tile.note:
        parts += [f'<text class="note" x="{6 - x:g}" y="{10 - y:g}">', escape(tile.note), "</text>"]
    return (*parts, "</g>")


def _link(toward: Offset, x: float, y: float, around_text: bool) -> str:
    down, across = toward
    kind, start = "link", "0 0"
    if around_text:
        kind, start = "thread", f"{across * (x - 8):g} {down * (y - 8):g}"
    return f'<path class="{kind}" d="M{start}L{across * x:g} {down * y:g}"/>'


def _walker(grid: Grid, at: Layout) -> Markup:
    if grid.walker is None:
        return ""
    x, y = at.tile_width / 2, TILE / 2
    down, across = grid.moved or (0, 0)
    parts = [
        _shift(*at.centre(*grid.walker)),
        f'<g class="walker" style="--from:{-across * at.tile_width}px,{-down * TILE}px">'
        f'<rect x="{1 - x:g}" y="{1 - y:g}" width="{2 * x - 2:g}" height="{TILE - 2}" rx="7"/>',
    ]
    for side, shape in (
        (grid.facing, 'class="facing" d="M10 0l-12-9v18z"'),
        (grid.blocked, 'class="blocked" d="M-5-7l14 14m0-14l-14 14"'),
    ):
        if side:
            place = f"translate({side[1] * x:g} {side[0] * y:g}) {_angle(*side)}"
            parts.append(f'<path transform="{place}" {shape}/>')
    return (*parts, "</g></g>")
