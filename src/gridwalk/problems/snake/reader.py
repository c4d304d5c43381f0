"""The limits and the format."""

from __future__ import annotations

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from gridwalk.lattice import Cell
from gridwalk.reading.field import LARGEST_NUMBER, MOST_CELLS, Field
from gridwalk.reading.reader import Reader
from gridwalk.text import Text

SIZE = Field("N", 2, 100, relaxed=(2, isqrt(MOST_CELLS)))
APPLES = Field("K", 0, 100, relaxed=(0, MOST_CELLS))
TURNS = Field("L", 1, 100, relaxed=(0, LARGEST_NUMBER))
TIME = Field("X", 1, 10_000, relaxed=(1, LARGEST_NUMBER))
HOME = (1, 1)

_ROW = Field(Text("an apple's row", "사과의 행"), 1, MOST_CELLS)
_COLUMN = Field(Text("an apple's column", "사과의 열"), 1, MOST_CELLS)
_FREE = Text(
    "a cell other than (1, 1) that has no apple yet", "(1, 1)이 아니고 아직 사과가 없는 칸"
)
_ORDER = Text("since times must increase", "시각은 계속 커져야 함")


class Case(NamedTuple):
    size: int
    apples: Sequence[Cell]
    """Rows and columns count from 1 throughout this problem, as they do in its input."""
    turns: Sequence[tuple[int, str]]

    def __str__(self) -> str:
        apples = "".join(f"{row} {column}\n" for row, column in self.apples)
        turns = "".join(f"{time} {side}\n" for time, side in self.turns)
        return f"{self.size}\n{len(self.apples)}\n{apples}{len(self.turns)}\n{turns}"


def read(reader: Reader) -> Case:
    def number_on_its_line(field: Field) -> int:
        number = reader.integer(field)
        reader.end_line()
        return number

    size = number_on_its_line(SIZE)
    apples: dict[Cell, None] = {}
    for _ in range(number_on_its_line(APPLES)):
        cell = reader.integer(_ROW, high=size), reader.integer(_COLUMN, high=size)
        if cell == HOME or cell in apples:
            reader.reject(Text("an apple on {cell}", "{cell}의 사과").format(cell=cell), _FREE)
        apples[cell] = None
        reader.end_line()

    latest = 0

    def read_turn() -> tuple[int, str]:
        nonlocal latest
        latest = reader.integer(TIME, low=latest + 1, why=_ORDER)
        side = reader.word(Text("C"), ("L", "D"))
        reader.end_line()
        return latest, side

    count = number_on_its_line(TURNS)
    return Case(size, tuple(apples), reader.commands(Text("turn", "회전"), count, read_turn))
