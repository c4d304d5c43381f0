"""The reader that writes a messy input down again in the exact format."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from typing import TypeVar

from gridwalk.kit.reading.field import Field
from gridwalk.kit.reading.reader import Reader
from gridwalk.text import Text

T = TypeVar("T")


class RecordingReader(Reader):
    def __init__(
        self,
        chunks: Iterable[bytes],
        *,
        within_limits: bool = False,
        note: Callable[[Text], None] | None = None,
    ) -> None:
        super().__init__(chunks, within_limits=within_limits, note=note)
        self._written = StringIO()
        self._line_is_empty = True
        self.command_bounds: list[int] = []
        """Command i is text[bounds[i]:bounds[i + 1]], with the white space around it."""

    @property
    def text(self) -> str:
        return self._written.getvalue()

    def end_line(self) -> None:
        self._written.write("\n")
        self._line_is_empty, self._in_word = True, False

    def finish(self) -> None:
        super().finish()
        if not self._line_is_empty:
            self.end_line()

    def _plain_numbers(self, field: Field, wanted: int) -> None:
        return None

    def _take(self, token: bytes, spelling: str, *, in_word: bool = False) -> None:
        super()._take(token, spelling)
        separated = self._line_is_empty or (in_word and self._in_word)
        self._written.write(spelling if separated else f" {spelling}")
        self._line_is_empty, self._in_word = False, in_word

    def _each(self, noun: Text, count: int, read_one: Callable[[], T]) -> Iterator[T]:
        self.command_bounds = [self._written.tell()]
        for command in super()._each(noun, count, read_one):
            self.command_bounds.append(self._written.tell())
            yield command
