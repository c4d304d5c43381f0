"""The true value and the wrong one side by side, with the indices that the program uses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from rich.cells import cell_len

from gridwalk.debugging.following.departure import Departure, How
from gridwalk.debugging.following.selections import Rows, Window, differing_cells
from gridwalk.debugging.following.views import Kind, edits
from gridwalk.kit.boards import Cell
from gridwalk.kit.boards.tiles import around
from gridwalk.reports.blocks import Drawing, columns
from gridwalk.reports.values import spelt
from gridwalk.text import printable, tr

_ROWS, _COLUMNS = 10, 7
_BOARDS = tr("The cells that differ are in [ ]")
_COUNTS = tr("How many are on each cell; the cells that differ are in [ ]")
_TRUE, _YOURS = tr("should be"), tr("is")

_Picture = Mapping[Cell, str]


def wrong_board(found: Departure) -> Iterator[Drawing]:
    """Nothing, unless the value is a board or things that stand on one."""
    reading, values = found.reading, (found.expected, found.actual)
    if found.how not in (How.DIFFERS, How.STOPS_EARLY):
        return
    if isinstance(window := reading.selection, Window):
        pictures = [_board(window, each) for each in values]
        wrong = list(map(window.index, differing_cells(*values)))
        yield Drawing(_BOARDS, partial(_side_by_side, pictures, wrong))
    elif reading.view.kind is Kind.MANY and (shape := found.run.truth.drawn_shape):
        first = next((code.offset for code in reading.codes if code.column == 0), 0)
        board = [(r + first, c + first) for r in range(shape[0]) for c in range(shape[1])]
        counts = [Counter(map(reading.cell, each)) for each in values]
        pictures = [{cell: str(each[cell] or ".") for cell in board} for each in counts]
        differing = set(map(reading.cell, edits(Kind.MANY, *values)))
        if wrong := [cell for cell in board if cell in differing]:
            yield Drawing(_COUNTS, partial(_side_by_side, pictures, wrong))


def _board(window: Window, rows: Rows) -> _Picture:
    cells = (((r, c), value) for r, row in enumerate(rows) for c, value in enumerate(row))
    return {window.index(cell): printable(spelt(value)) for cell, value in cells}


def _side_by_side(pictures: Sequence[_Picture], wrong: Sequence[Cell], language: str) -> str:
    """Both, round the first difference."""
    (top, left), (bottom, right), (row, column) = min(pictures[0]), max(pictures[0]), min(wrong)
    down = [top + at for at in around(row - top, bottom - top + 1, _ROWS)]
    across = [left + at for at in around(column - left, right - left + 1, _COLUMNS)]
    drawn = []
    for label, picture in zip((_TRUE, _YOURS), pictures, strict=True):
        table = [["", *(f"{column} " for column in across)]]
        for row in down:
            cells = [(row, column) for column in across]
            marked = (f"[{picture[at]}]" if at in wrong else f" {picture[at]} " for at in cells)
            table.append([f"{row}:", *marked])
        width = max(cell_len(each) for line in table for each in line[1:])
        lines = (
            line[0].rjust(3) + "".join(each.rjust(width) for each in line[1:]) for line in table
        )
        drawn.append([label.say(language), *lines])
    return columns([list(pair) for pair in zip(*drawn, strict=True)])
