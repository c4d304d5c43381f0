"""The limits and the format."""

from __future__ import annotations

from typing import NamedTuple

from gridwalk.lattice import Board, Cell, Heading
from gridwalk.lattice.board import board_from_flat
from gridwalk.reading.boards import read_size, read_start
from gridwalk.reading.field import MOST_CELLS, Field
from gridwalk.reading.reader import Reader
from gridwalk.text import Text

HEIGHT = Field("N", 3, 50, relaxed=(3, MOST_CELLS // 3))
WIDTH = Field("M", 3, 50, relaxed=(3, MOST_CELLS // 3))
HEADING = Field("d", 0, 3)
HEADINGS = (Heading.NORTH, Heading.EAST, Heading.SOUTH, Heading.WEST)
DIRTY, WALL, CLEAN = range(3)

_VALUE = Field(Text("a cell's value", "칸의 값"), DIRTY, WALL)
_BORDER = Field(Text("a border cell's value", "가장자리 칸의 값"), WALL, WALL)
_START = Field(Text("the start cell's value", "시작 칸의 값"), DIRTY, DIRTY)
_INSIDE = Text("a start inside the border", "가장자리가 아닌 시작 칸")


class Case(NamedTuple):
    room: Board
    start: Cell
    heading: Heading

    def __str__(self) -> str:
        room, (row, column), heading = self
        return f"{room.height} {room.width}\n{row} {column} {HEADINGS.index(heading)}\n{room}\n"


def read(reader: Reader) -> Case:
    height, width = read_size(reader, HEIGHT, WIDTH)
    reader.end_line()

    def special(row: int, column: int) -> Field | None:
        if row in (0, height - 1) or column in (0, width - 1):
            return _BORDER
        return _START if (row, column) == start else None

    start = read_start(reader, height, width)
    if special(*start) is _BORDER:
        reader.reject(Text("the start {cell}", "시작 칸 {cell}").format(cell=start), _INSIDE)
    heading = HEADINGS[reader.integer(HEADING)]
    reader.end_line()
    return Case(board_from_flat(width, reader.grid(height, width, _VALUE, special)), start, heading)
