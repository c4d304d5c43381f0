"""A grid as lines of text."""

from __future__ import annotations

from rich.cells import cell_len

from gridwalk.kit.boards.tiles import around
from gridwalk.kit.shapes.shapes import HOTTEST, Actor, Colour, Grid, Tile
from gridwalk.reports.replay.crop import crop, crop_note, focus
from gridwalk.text import Text, join, say, tr

ARROWS = {
    **{(-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗", (0, -1): "←"},
    **{(0, 1): "→", (1, -1): "↙", (1, 0): "↓", (1, 1): "↘"},
}
COLOURS: dict[Colour, Text] = {
    "blue": tr("blue"),
    "red": tr("red"),
    "green": tr("green"),
    "yellow": tr("yellow"),
    "purple": tr("purple"),
    "grey": tr("grey"),
}

_MOST_ROWS, _MOST_ACTORS, _NARROWEST_CELL = 20, 2, 3
_INITIALS = dict(zip(COLOURS, "brgype", strict=True))
_HEAT = " ▁▂▄▆█"
_FACING = {(-1, 0): "^", (1, 0): "v", (0, -1): "<", (0, 1): ">"}
_FLAGS = {"changed": "*", "wrong": "!"}
_WEST, _EAST = (0, -1), (0, 1)
# Indexed by the links that a tile has: north 1, south 2, west 4, east 8.
_LINES = "·│││─┘┐┤─└┌├─┴┬┼"

Written = tuple[str, str]
"""A cell's text, and the character that pads it on the left."""


def grid_lines(grid: Grid, language: str, room: int) -> list[str]:
    """As much round the focus as fits `room` columns, and a note if that is not all."""
    centre = focus(grid) or (0, 0)
    most_columns = room // _NARROWEST_CELL
    widest = crop(grid, centre, _MOST_ROWS, most_columns)
    colours = {actor.colour for row in widest.grid.rows for tile in row for actor in tile.actors}
    in_colour = len(colours) > 1
    written = _written(widest.grid, in_colour)
    across = [say(label, language) for label in widest.grid.column_labels]
    down = [say(label, language) for label in widest.grid.row_labels]
    margin = max(map(cell_len, down), default=0)

    needs = [max(cell_len(text) for text, _ in column) for column in zip(*written, strict=True)]
    for index, label in enumerate(across[: len(needs)]):
        needs[index] = max(needs[index], cell_len(label) + len("  "))
    shown, width = _fitting(needs, centre[1] - widest.columns.start, room - margin - 1)

    lines = []
    if across:
        labels = (_fit(f"{text} ", width) for text in across[shown])
        lines.append(" " * (margin + 1) + "".join(labels))
    for index, row in enumerate(written):
        label = _fit(down[index] if index < len(down) else "", margin)
        lines.append(f"{label} {''.join(_fit(text, width, fill) for text, fill in row[shown])}")
    notes = [crop_note(grid, widest.rows, widest.columns[shown])]
    if in_colour:
        key = [Text(f"{_INITIALS[c]} ") + name for c, name in COLOURS.items() if c in colours]
        notes.append(join(", ", key))
    return lines + [f"({note.say(language)})" for note in notes if note]


def actor_text(actor: Actor) -> str:
    return ARROWS.get(actor.facing or (0, 0), "") + actor.label or "●"


def _fitting(needs: list[int], centre: int, room: int) -> tuple[slice, int]:
    """The most columns round `centre` that fit at one width, and that width."""
    for span in range(len(needs), 0, -1):
        columns = around(centre, len(needs), span)
        width = max(_NARROWEST_CELL, *needs[columns.start : columns.stop])
        if span * width <= room or span == 1:
            return slice(columns.start, columns.stop), width
    return slice(0, 0), 0


def _fit(text: str, width: int, fill: str = " ") -> str:
    return fill * (width - cell_len(text)) + text


def _written(grid: Grid, in_colour: bool) -> list[list[Written]]:
    rows = [[_tile(tile, in_colour) for tile in row] for row in grid.rows]
    if grid.walker:
        row, column = grid.walker
        tile, way = grid.rows[row][column], grid.facing or (0, 0)
        text, facing = _content(tile, in_colour), _FACING.get(way) or ARROWS.get(way)
        shown = f"[{text}{facing or ']'}" if text else f"[{facing or '@'}]"
        shown += _FLAGS["wrong"] if tile.tone == "wrong" else ""
        rows[row][column] = shown, "─" if _WEST in tile.links and not text else " "
    return rows


def _tile(tile: Tile, in_colour: bool) -> Written:
    if text := _content(tile, in_colour):
        return f" {text}{_FLAGS.get(tile.tone, ' ')}", " "
    west, east = ("─" if side in tile.links else " " for side in (_WEST, _EAST))
    return _glyph(tile) + east, west


def _content(tile: Tile, in_colour: bool) -> str:
    actors = [_actor(actor, in_colour) for actor in tile.actors[:_MOST_ACTORS]]
    if len(tile.actors) > _MOST_ACTORS:
        actors = [f"{actors[0]}+{len(tile.actors) - 1}"]
    heat = _HEAT[min(tile.heat, HOTTEST)] if tile.heat > 0 else ""
    return heat + ",".join(filter(None, [tile.text, *actors]))


def _actor(actor: Actor, in_colour: bool) -> str:
    text = actor_text(actor)
    return f"{_INITIALS[actor.colour]}:{text}" if in_colour else text


def _glyph(tile: Tile) -> str:
    if tile.links:
        return _LINES[sum(1 << bit for bit, side in enumerate(_FACING) if side in tile.links)]
    return {"absent": " ", "wall": "#", "seen": "o", **_FLAGS}.get(tile.tone, "·")
