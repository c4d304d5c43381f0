"""The limits and the format. The kernel reads through this too, so it imports little."""

from __future__ import annotations

from gridwalk.reading.boards import read_size, read_start
from gridwalk.reading.field import LARGEST_NUMBER, MOST_CELLS, Field
from gridwalk.reading.reader import Reader
from gridwalk.text import Text

HEIGHT = Field("N", 1, 20, relaxed=(1, MOST_CELLS))
WIDTH = Field("M", 1, 20, relaxed=(1, MOST_CELLS))
COUNT = Field("K", 1, 1_000, relaxed=(0, LARGEST_NUMBER))
VALUE = Field(Text("a cell's value", "칸의 값"), 0, 9, relaxed=(0, LARGEST_NUMBER))
COMMAND = Text("command", "명령")

_START_VALUE = Field(Text("the start cell's value", "시작 칸의 값"), 0, 0)
_CODE = Field(Text("a command", "명령"), 1, 4)


class CommandReader:
    """Reads the first line and the board at once, then a command at a time."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.height, self.width = read_size(reader, HEIGHT, WIDTH)
        self.start = read_start(reader, self.height, self.width)
        self.count = reader.integer(COUNT)
        reader.end_line()
        exception = self._start_is_empty if reader.within_limits else None
        self.values = reader.grid(self.height, self.width, VALUE, exception)

    def _start_is_empty(self, row: int, column: int) -> Field | None:
        return _START_VALUE if (row, column) == self.start else None

    def read_command(self) -> int:
        return self._reader.integer(_CODE)
