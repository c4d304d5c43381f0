"""The limits and the format."""

from __future__ import annotations

from typing import NamedTuple

from gridwalk.lattice import Board
from gridwalk.lattice.board import board_from_flat
from gridwalk.reading.boards import read_size
from gridwalk.reading.field import LARGEST_NUMBER, MOST_CELLS, Field
from gridwalk.reading.reader import Reader
from gridwalk.text import Text

HEIGHT = Field("N", 2, 20, relaxed=(2, MOST_CELLS // 2))
WIDTH = Field("M", 2, 20, relaxed=(2, MOST_CELLS // 2))
COUNT = Field("K", 1, 1_000, relaxed=(0, LARGEST_NUMBER))
VALUE = Field(Text("a cell's value", "칸의 값"), 1, 9, relaxed=(1, LARGEST_NUMBER))


class Case(NamedTuple):
    board: Board
    rolls: int

    def __str__(self) -> str:
        return f"{self.board.height} {self.board.width} {self.rolls}\n{self.board}\n"


def read(reader: Reader) -> Case:
    height, width = read_size(reader, HEIGHT, WIDTH)
    rolls = reader.integer(COUNT)
    reader.end_line()
    return Case(board_from_flat(width, reader.grid(height, width, VALUE)), rolls)
