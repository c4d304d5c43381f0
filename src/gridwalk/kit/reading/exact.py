"""The problem setter's reader: one spelling of each input, within the problem's limits."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from gridwalk.kit.reading import errors
from gridwalk.kit.reading.field import Field
from gridwalk.kit.reading.reader import Reader
from gridwalk.text import Text, tr

_AHEAD = 64
_BREAK = tr("a line feed")
_PLAIN = tr("a number with no plus sign or leading zero")


class ExactReader(Reader):
    def __init__(self, chunks: Iterable[bytes]) -> None:
        super().__init__(chunks, within_limits=True)
        self._line_is_empty = True

    def end_line(self) -> None:
        self._expect(b"\n", _BREAK)
        self._line_is_empty, self._in_word = True, False

    def finish(self) -> None:
        self._expect_end()

    def _prepare(self, chunks: Iterable[bytes]) -> Iterable[bytes]:
        return chunks

    def _skip_captions(self, letters: Sequence[str] = ()) -> None:
        pass

    def _plain_numbers(self, field: Field, wanted: int) -> None:
        return None

    def _next_item(self, *, in_word: bool = False) -> bytes:
        separated = self._line_is_empty or (in_word and self._in_word)
        # At an early line end, the caller can say better which item is missing.
        if not separated and self._cursor.peek(1) not in (b"", b"\n"):
            self._expect(b" ", errors.SPACE)
        self._place = self._cursor.place()
        return self._cursor.peek(_AHEAD)

    def _spelling(self, token: bytes, words: Sequence[str]) -> str | None:
        typed = token.decode("latin-1")
        return typed if typed and typed in words else None

    def _take(self, token: bytes, spelling: str, *, in_word: bool = False) -> None:
        if token != spelling.encode():
            self._malformed(errors.describe(token), _PLAIN)
        super()._take(token, spelling)
        self._line_is_empty, self._in_word = False, in_word

    def _expect(self, separator: bytes, name: Text) -> None:
        ahead = self._cursor.peek(_AHEAD)
        if not ahead.startswith(separator):
            self._place = self._cursor.place()
            self._malformed(errors.describe(ahead), name)
        self._cursor.skip(separator)
