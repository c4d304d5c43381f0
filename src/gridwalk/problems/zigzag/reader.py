"""The limits and the format. The kernel reads through this too, so it imports little."""

from __future__ import annotations

from gridwalk.reading.field import LARGEST_NUMBER, Field
from gridwalk.reading.reader import Reader
from gridwalk.text import Text

SIZE = Field("N", 1, 100_000, relaxed=(1, LARGEST_NUMBER))
COUNT = Field("K", 1, 300_000, relaxed=(0, LARGEST_NUMBER))
SHIFTS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
MOVE = Text("move", "이동")

_LETTERS = tuple(SHIFTS)
_LETTER = Text("a letter", "문자")
_LEAVES = Text(
    "'{letter}', which takes the rabbit off the matrix from ({row}, {column})",
    "({row}, {column})에서 토끼를 행렬 밖으로 보내는 '{letter}'",
)
_STAYS = Text("a move that stays inside", "행렬 안에 머무는 이동")


class MoveReader:
    """Reads the first line at once, then a move at a time, following the rabbit."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.size = reader.integer(SIZE)
        self.count = reader.integer(COUNT)
        self.cell = (0, 0)
        reader.end_line()

    def read_move(self) -> str:
        letter = self._reader.letter(_LETTER, _LETTERS)
        (row, column), (down, across) = self.cell, SHIFTS[letter]
        if not (0 <= row + down < self.size and 0 <= column + across < self.size):
            self._reader.reject(_LEAVES.format(letter=letter, row=row, column=column), _STAYS)
        self.cell = (row + down, column + across)
        return letter
