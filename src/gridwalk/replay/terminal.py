"""A frame as lines of text."""

from __future__ import annotations

from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from gridwalk.lattice.tiles import around
from gridwalk.replay.recording import Moment
from gridwalk.replay.states import leaves, plain_data
from gridwalk.scene.shapes import Frame, Gauge, Grid, Tile
from gridwalk.text import Text, printable, say

_SPAN = 7
_MOST_DIFFERENCES = 3
_STEP = Text("step {number}: {sentence}", "{number}단계: {sentence}")
_ENDED = Text("it has already ended", "이미 끝남")
_FACING = {(-1, 0): "^", (1, 0): "v", (0, -1): "<", (0, 1): ">"}
# Indexed by the links that a tile has: north 1, south 2, west 4, east 8.
_LINES = "·│││─┘┐┤─└┌├─┴┬┼"


def show(moment: Moment, language: str) -> str:
    headline = _STEP.format(number=moment.number, sentence=moment.frame.sentence).say(language)
    return printable("\n  ".join([headline, *_draw(moment.frame, language)]))


def contrast(moments: list[Moment | None], language: str) -> list[str]:
    """A line for each of two moments. Where their sentences agree, the states' difference."""
    lines = [(moment.frame.sentence if moment else _ENDED).say(language) for moment in moments]
    if lines[0] == lines[1]:
        one, other = (dict(leaves(plain_data(each.step.state))) for each in moments if each)
        differing = [path for path in one | other if one.get(path) != other.get(path)][
            :_MOST_DIFFERENCES
        ]
        lines = [", ".join(f"{p} = {side.get(p, '-')}" for p in differing) for side in (one, other)]
    return list(map(printable, lines))


def _draw(frame: Frame, language: str) -> list[str]:
    grids = [_grid(panel, language) for panel in frame.panels if isinstance(panel, Grid)]
    widths = [max(map(cell_len, lines), default=0) for lines in grids]
    drawn = [
        "    ".join(map(set_cell_size, parts, widths)).rstrip()
        for parts in zip_longest(*grids, fillvalue="")
    ]
    gauges = [(p.title, f"{p.value} / {p.total}") for p in frame.panels if isinstance(p, Gauge)]
    facts = [
        f"{say(name, language)}: {say(value, language)}" for name, value in [*frame.facts, *gauges]
    ]
    return drawn + facts


def _grid(grid: Grid, language: str) -> list[str]:
    row, column = grid.walker or (0, 0)
    rows = around(row, len(grid.rows), _SPAN)
    columns = around(column, min(map(len, grid.rows), default=0), _SPAN)
    across = [say(label, language) for label in grid.column_labels[columns.start : columns.stop]]
    down = [say(label, language) for label in grid.row_labels[rows.start : rows.stop]]
    texts = [tile.text for r in rows for tile in grid.rows[r][columns.start : columns.stop]]
    width = max([1, *map(cell_len, texts + across)]) + 2
    margin = max(map(cell_len, down), default=0)

    lines = (
        [" " * (margin + 1) + "".join(_fit(f"{text} ", width) for text in across)] if across else []
    )
    for r, label in zip_longest(rows, down, fillvalue=""):
        tiles = (_tile(grid, int(r), c, width) for c in columns)
        lines.append(f"{_fit(str(label), margin)} {''.join(tiles)}")
    return lines


def _fit(text: str, width: int, fill: str = " ") -> str:
    return fill * (width - cell_len(text)) + text


def _tile(grid: Grid, row: int, column: int, width: int) -> str:
    tile = grid.rows[row][column]
    if grid.walker == (row, column):
        facing = _FACING.get(grid.facing or (0, 0), "")
        shown = f"[{tile.text}{facing or ']'}" if tile.text else f"[{facing or '@'}]"
        return _fit(shown, width, "─" if (0, -1) in tile.links and not tile.text else " ")
    if tile.text:
        return _fit(tile.text + ("*" if tile.tone == "changed" else " "), width)
    west, east = ("─" if side in tile.links else " " for side in ((0, -1), (0, 1)))
    return _fit(_glyph(tile) + east, width, west)


def _glyph(tile: Tile) -> str:
    if tile.links:
        return _LINES[sum(1 << bit for bit, side in enumerate(_FACING) if side in tile.links)]
    return {"absent": " ", "wall": "#", "seen": "o", "changed": "*"}.get(tile.tone, "·")
