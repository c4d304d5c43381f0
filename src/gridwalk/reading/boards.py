"""Parts of a first line that several board problems share."""

from __future__ import annotations

from gridwalk.reading.field import MOST_CELLS, Field
from gridwalk.reading.reader import Reader
from gridwalk.text import Text

_ROW = Field(Text("the row r", "행 r"), 0, MOST_CELLS)
_COLUMN = Field(Text("the column c", "열 c"), 0, MOST_CELLS)
_ON_BOARD = Text("since the start must be on the board", "시작 칸은 판 안에 있어야 함")
_FITS = Text("since a board has at most 10^7 cells", "판의 칸은 10^7개 이하여야 함")


def read_size(reader: Reader, height: Field, width: Field) -> tuple[int, int]:
    rows = reader.integer(height)
    why = None if reader.within_limits else _FITS
    return rows, reader.integer(width, high=MOST_CELLS // rows, why=why)


def read_start(reader: Reader, height: int, width: int) -> tuple[int, int]:
    row = reader.integer(_ROW, high=height - 1, why=_ON_BOARD)
    return row, reader.integer(_COLUMN, high=width - 1, why=_ON_BOARD)
