"""The reader for inputs of any length: commands are read as the rules ask for them."""

from __future__ import annotations

from gridwalk.kit.reading.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import TypeVar

    from gridwalk.text import Text

    T = TypeVar("T")


class StreamingReader(Reader):
    _unread: Iterator[object] | None = None

    def stream(self, noun: Text, count: int, read_one: Callable[[], T]) -> Sequence[T]:
        self._unread = self._each(noun, count, read_one)
        return _OnePass(self._unread, count)  # type: ignore[return-value]

    def finish(self) -> None:
        for _ in self._unread or ():
            pass
        super().finish()


class _OnePass:
    """As much of a sequence as rules use: its length, and one pass over it."""

    def __init__(self, items: Iterator[object], count: int) -> None:
        self._items = items
        self._count = count

    def __iter__(self) -> Iterator[object]:
        return self._items

    def __len__(self) -> int:
        return self._count
