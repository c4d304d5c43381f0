"""The limits and the format. The kernel reads through this too, so it imports little."""

from __future__ import annotations

from gridwalk.reading.field import LARGEST_NUMBER, Field
from gridwalk.reading.reader import Reader
from gridwalk.text import Text

COUNT = Field("N", 0, 100_000, relaxed=(0, LARGEST_NUMBER))
TOTAL = Field("T", 1, 10**9, relaxed=(1, LARGEST_NUMBER))
TIME = Field(Text("the time t", "시각 t"), 0, TOTAL.high, relaxed=(0, LARGEST_NUMBER))
SIDES = ("left", "right")
TURN = Text("turn", "회전")

_SIDE = Text("the side", "방향")
_ORDER = Text("since times must increase and not pass T", "시각은 계속 커지고 T 이하여야 함")


class TurnReader:
    """Reads the first line at once, then a turn at a time."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.count = reader.integer(COUNT)
        self.total = reader.integer(TOTAL)
        self.earliest = 0
        reader.end_line()

    def read_turn(self) -> tuple[int, str]:
        time = self._reader.integer(TIME, low=self.earliest, high=self.total, why=_ORDER)
        side = self._reader.word(_SIDE, SIDES)
        self._reader.end_line()
        self.earliest = time + 1
        return time, side
