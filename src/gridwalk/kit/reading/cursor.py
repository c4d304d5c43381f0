from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Cursor:
    """A position in a stream of chunks, with its line and column."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = iter(chunks)
        self.buffer = b""
        self.at = 0
        self.line = 1
        self._dropped = 0
        self._line_start = 0

    @property
    def offset(self) -> int:
        return self._dropped + self.at

    def place(self) -> tuple[int, int]:
        # Bytes serve as columns: anything but ASCII earlier in the line was itself an error.
        return self.line, self._dropped + self.at - self._line_start + 1

    def peek(self, size: int) -> bytes:
        """The next `size` bytes, or fewer at the end of the stream."""
        while len(self.buffer) - self.at < size:
            chunk = next(self._chunks, None)
            if chunk is None:
                break
            self._dropped += self.at
            self.buffer = self.buffer[self.at :] + chunk
            self.at = 0
        return self.buffer[self.at : self.at + size]

    def move_to(self, stop: int, line_breaks: int) -> None:
        if line_breaks:
            self.line += line_breaks
            self._line_start = self._dropped + self.buffer.rfind(b"\n", self.at, stop) + 1
        self.at = stop

    def skip(self, passed: bytes) -> None:
        self.move_to(self.at + len(passed), passed.count(b"\n"))

    def skip_space(self) -> None:
        while ahead := self.peek(32):
            blank = len(ahead) - len(ahead.lstrip())
            if blank:
                self.skip(ahead[:blank])
            if blank < len(ahead):
                return
