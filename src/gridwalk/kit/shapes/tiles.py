"""One tile as SVG, drawn round the origin. Looks come from scene.css, by class."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from gridwalk.kit.shapes.actors import MOST_LINES, badge, places, room_for, turned
from gridwalk.kit.shapes.markup import Markup, escape, letters
from gridwalk.kit.shapes.shapes import HOTTEST, Actor, Grid, Offset, Tile

TILE = 44
_LETTER = 10
_BESIDE_TEXT, _BESIDE_THREADED_TEXT, _BESIDE_A_BADGE = 14, 24, 8
_CACHED = 4096


class Ground(NamedTuple):
    """A tile without its actors, which many more cells share than share the whole tile."""

    tile: Tile
    shown: int
    """How many actors it has room for."""
    hidden: int


def split(tile: Tile) -> tuple[Ground, tuple[Actor, ...]]:
    """The ground, and the actors that fit. Text takes one line, and so does a "+n"."""
    room, count = MOST_LINES - bool(tile.text), len(tile.actors)
    shown = count if count <= room else room - 1
    return Ground(tile._replace(actors=()), shown, count - shown), tile.actors[:shown]


def width_for(tiles: Iterable[Tile]) -> int:
    """The width of a tile that holds any of these."""
    return max(map(_width, set(tiles)), default=TILE)


def tile_class(tile: Tile) -> str:
    heat = f" heat heat-{min(tile.heat, HOTTEST)}" if tile.heat > 0 else ""
    return f"tile {escape(tile.tone)}{heat}"


@lru_cache(maxsize=_CACHED)
def tile_shapes(tile: Tile, width: int) -> Markup:
    ground, actors = split(tile)
    placed = zip(actor_places(ground), actors, strict=True)
    return (ground_shapes(ground, width), *((at, badge(actor), "</g>") for at, actor in placed))


def actor_places(ground: Ground) -> list[str]:
    first = int(bool(ground.tile.text))
    return _places(ground)[first : first + ground.shown]


def ground_shapes(ground: Ground, width: int) -> Markup:
    tile, x, y = ground.tile, width / 2, TILE / 2
    parts: list[Markup] = [
        f'<rect class="{tile_class(tile)}" x="{1 - x:g}" y="{1 - y:g}" '
        f'width="{width - 2}" height="{TILE - 2}" rx="5"/>'
    ]
    if tile.tone == "wall":
        parts.append('<path class="hatch" d="M-14 0L0-14M-14 14L14-14M0 14L14 0"/>')
    parts += [_link(link, x, y, bool(tile.text)) for link in tile.links]
    if tile.arrow_from:
        down, across = tile.arrow_from
        turn = turned(-down * y, -across * x)
        place = f"translate({across * (x - 11):g} {down * (y - 11):g}) {turn}"
        parts.append(f'<path class="arrow" transform="{place}" d="M0 0l-7-3.5v7z"/>')
    if tile.text:
        text = [f'<text class="value {escape(tile.tone)}">', escape(tile.text), "</text>"]
        parts += [_places(ground)[0], *text, "</g>"] if ground.shown else text
    if ground.hidden:
        parts += [_places(ground)[-1], f'<text class="value">+{ground.hidden}</text></g>']
    if tile.note:
        parts += [f'<text class="note" x="{6 - x:g}" y="{10 - y:g}">', escape(tile.note), "</text>"]
    return tuple(parts)


def walker_shapes(grid: Grid, width: int) -> Markup:
    x, y = width / 2, TILE / 2
    down, across = grid.moved or (0, 0)
    parts = [
        f'<g class="walker" style="--from:{-across * width}px,{-down * TILE}px">'
        f'<rect x="{1 - x:g}" y="{1 - y:g}" width="{2 * x - 2:g}" height="{TILE - 2}" rx="7"/>',
    ]
    for side, shape in (
        (grid.facing, 'class="facing" d="M10 0l-12-9v18z"'),
        (grid.blocked, 'class="blocked" d="M-5-7l14 14m0-14l-14 14"'),
    ):
        if side:
            place = f"translate({side[1] * x:g} {side[0] * y:g}) {turned(*side)}"
            parts.append(f'<path transform="{place}" {shape}/>')
    return (*parts, "</g>")


@lru_cache(maxsize=_CACHED)
def _width(tile: Tile) -> int:
    text = letters(tile.text) * _LETTER + (_BESIDE_THREADED_TEXT if tile.links else _BESIDE_TEXT)
    return max(TILE, text, *(ceil(room_for(actor)) + _BESIDE_A_BADGE for actor in tile.actors))


def _places(ground: Ground) -> list[str]:
    lines = bool(ground.tile.text) + ground.shown + bool(ground.hidden)
    return places(lines) if lines else []


def _link(toward: Offset, x: float, y: float, around_text: bool) -> str:
    down, across = toward
    kind, start = "link", "0 0"
    if around_text:
        kind, start = "thread", f"{across * (x - 8):g} {down * (y - 8):g}"
    return f'<path class="{kind}" d="M{start}L{across * x:g} {down * y:g}"/>'
