"""The forgiving reader: items are told apart by white space, wherever the lines break."""

from __future__ import annotations

from gridwalk.kit.reading import errors
from gridwalk.kit.reading.captions import CAPTION_SPAN, captions
from gridwalk.kit.reading.cursor import Cursor
from gridwalk.kit.reading.decoding import clean
from gridwalk.text import Text, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import NoReturn, TypeVar

    from gridwalk.kit.reading.field import Field

    T = TypeVar("T")
    Scan = Callable[[bytes, int, int], tuple[int, int, int]]

# Longer than any item, so that a file with no white space is never gathered into one token.
_LOOKAHEAD = 64
_CELL = tr("cell")
_SKIPPED = tr("skipped the caption '{caption}'")
_DIGITS = b"0123456789"
_DIGIT_VALUES = bytes.maketrans(_DIGITS, bytes(range(10)))
_DIGITS_AS_ZERO = bytes.maketrans(_DIGITS, b"0" * 10)


class Reader:
    """Reads one input, item by item, and raises InputError at the first fault."""

    def __init__(
        self,
        chunks: Iterable[bytes],
        *,
        within_limits: bool = False,
        note: Callable[[Text], None] | None = None,
    ) -> None:
        self.within_limits = within_limits
        self._cursor = Cursor(self._prepare(chunks))
        self._note = note
        self._at_start = True
        self._in_word = False
        self._place = (1, 1)
        self._row_ends: list[tuple[int, int]] = []
        self._counting: tuple[Text, int, int] | None = None

    def integer(
        self,
        field: Field,
        *,
        low: int | None = None,
        high: int | None = None,
        why: Text | None = None,
    ) -> int:
        """Read a number within the field's limits, narrowed by `low` and `high` for `why`."""
        least, most = self._range(field)
        least = least if low is None else max(least, low)
        most = most if high is None else min(most, high)
        if self._at_start:
            self._skip_captions()
        ahead = self._next_item()
        token = self._token(ahead)
        is_number = len(token) < _LOOKAHEAD and self._is_number(token)
        if is_number and least <= (value := int(token)) <= most:
            self._take(token, str(value))
            return value
        expected = errors.between(field.name, least, most) if least <= most else field.name
        if why is not None:
            expected += Text(", ") + why
        if is_number:
            self.reject(errors.describe(token), expected)
        self._malformed(errors.describe(ahead), expected)

    def word(self, name: Text, words: Sequence[str]) -> str:
        """Read one of `words`, in either letter case."""
        ahead = self._next_item()
        return self._choose(self._token(ahead), name, words, ahead)

    def letter(self, name: Text, letters: Sequence[str], *, starts_word: bool = False) -> str:
        """Read one of `letters`, from a run that needs no spaces."""
        if self._at_start:
            self._skip_captions(letters)
        if starts_word:
            self._end_word()
        ahead = self._next_item(in_word=True)
        return self._choose(ahead[:1], name, letters, ahead, one_letter=True)

    def end_line(self) -> None:
        """Mark where the exact format ends a line."""

    def grid(
        self,
        height: int,
        width: int,
        field: Field,
        exception: Callable[[int, int], Field | None] | None = None,
    ) -> Sequence[int]:
        """Read rows of numbers into one flat sequence.

        `exception(row, column)` may give a cell a field of its own.
        """
        values: bytearray | list[int] = bytearray()
        count = height * width
        while len(values) < count:
            more = None if exception else self._plain_numbers(field, count - len(values))
            if not more:
                row, column = divmod(len(values), width)
                self._counting = (_CELL, len(values) + 1, count)
                more = [self.integer((exception and exception(row, column)) or field)]
                if column == width - 1:
                    self.end_line()
            if isinstance(more, list) and not 0 <= min(more) <= max(more) < 256:
                values = values if isinstance(values, list) else list(values)
            values.extend(more)
        self._counting = None
        return values

    def commands(self, noun: Text, count: int, read_one: Callable[[], T]) -> Sequence[T]:
        """Read the list that drives the run. Errors count its items, and a replay marks them."""
        return tuple(self._each(noun, count, read_one))

    def reject(self, found: Text, expected: Text) -> NoReturn:
        """Refuse the item just read because it breaks a rule."""
        raise errors.IllegalInputError(*self._place, found, self._counted(expected))

    # What follows serves the built-in problems and the tools, and is not public.

    def entries(self, noun: Text, count: int, read_one: Callable[[], T]) -> Sequence[T]:
        """Like `commands` for a list that does not drive the run."""
        return tuple(Reader._each(self, noun, count, read_one))

    def mark_row(self) -> None:
        """Remember where a row ends, for a fault that shows only once more has been read."""
        self._row_ends.append(self._place)

    def reject_row(self, index: int, found: Text, expected: Text) -> NoReturn:
        """`index` counts back from −1, the latest row that was marked."""
        raise errors.IllegalInputError(*self._row_ends[index], found, expected)

    def word_goes_on(self) -> bool:
        return bool(self._cursor.peek(1).strip())

    def stream(self, noun: Text, count: int, read_one: Callable[[], T]) -> Sequence[T]:
        """Like `commands` for a list that ends the input, and which rules pass through once."""
        return self.commands(noun, count, read_one)

    def leftovers(self, noun: Text, count: int, scan: Scan) -> Iterator[None]:
        """Let a kernel take commands in bulk, and yield for each one that it leaves.

        `scan(buffer, start, wanted)` returns (stop, taken, line breaks), stopping just
        after a command. It leaves whatever it is unsure of, and the caller reads that as the
        rules do. So a kernel words no error, and cannot disagree with the rules about one.
        """
        cursor, done = self._cursor, 0
        while True:
            stop, taken, line_breaks = scan(cursor.buffer, cursor.at, count - done)
            cursor.move_to(stop, line_breaks)
            done += taken + 1
            if done > count:
                break
            self._counting = (noun, done, count)
            yield
        self._counting = None

    def finish(self) -> None:
        self._cursor.skip_space()
        self._expect_end()

    @property
    def offset(self) -> int:
        return self._cursor.offset

    def _end_word(self) -> None:
        """The next letter needs a space before it, in the exact format."""
        self._in_word = False

    def _prepare(self, chunks: Iterable[bytes]) -> Iterable[bytes]:
        return clean(chunks)

    def _range(self, field: Field) -> tuple[int, int]:
        return (field.low, field.high) if self.within_limits else field.relaxed

    def _next_item(self, *, in_word: bool = False) -> bytes:
        """Move to the next item and return the bytes ahead."""
        cursor = self._cursor
        self._at_start = False
        self._place = cursor.place()  # a missing item is reported where the last one ended
        ahead = cursor.peek(_LOOKAHEAD)
        if ahead[:1].isspace():
            cursor.skip_space()
            if ahead := cursor.peek(_LOOKAHEAD):
                self._place = cursor.place()
        return ahead

    @staticmethod
    def _token(ahead: bytes) -> bytes:
        return ahead.split(None, 1)[0] if ahead and not ahead[:1].isspace() else b""

    def _is_number(self, token: bytes) -> bool:
        return token.isdigit() or (token[:1] in b"+-" and token[1:].isdigit())

    def _spelling(self, token: bytes, words: Sequence[str]) -> str | None:
        typed = token.decode("latin-1")
        if typed and typed in words:  # two words may differ only in their case
            return typed
        return next((word for word in words if word.lower() == typed.lower()), None)

    def _choose(
        self, token: bytes, name: Text, words: Sequence[str], ahead: bytes, one_letter: bool = False
    ) -> str:
        word = self._spelling(token, words)
        if word is None:
            found = errors.describe(ahead, one_letter=one_letter)
            self._malformed(found, errors.one_of(name, list(words)))
        self._take(token, word, in_word=one_letter)
        return word

    def _take(self, token: bytes, spelling: str, *, in_word: bool = False) -> None:
        self._cursor.at += len(token)

    def _each(self, noun: Text, count: int, read_one: Callable[[], T]) -> Iterator[T]:
        for index in range(1, count + 1):
            self._counting = (noun, index, count)
            yield read_one()
        self._counting = None

    def _plain_numbers(self, field: Field, wanted: int) -> bytes | list[int] | None:
        """Up to `wanted` numbers at once, unless something among them needs a closer look."""
        ahead = self._cursor.peek(min(2 * wanted + 1, 4096))
        run = ahead[: max(ahead.rfind(b" "), ahead.rfind(b"\n"), ahead.rfind(b"\t"), 0)].rstrip()
        digits = run.translate(None, b" \t\n")
        if not digits.isdigit():
            return None
        low, high = self._range(field)
        shape = run.translate(_DIGITS_AS_ZERO)
        numbers: bytes | list[int]
        if b"00" not in shape:
            numbers = digits.translate(_DIGIT_VALUES)
            if numbers.translate(None, bytes(range(max(low, 0), min(high, 9) + 1))):
                return None
        elif b"0" * _LOOKAHEAD in shape:
            return None
        else:
            numbers = list(map(int, run.split()))
            if min(numbers) < low or max(numbers) > high:
                return None
        self._cursor.skip(run)
        return numbers

    def _skip_captions(self, letters: Sequence[str] = ()) -> None:
        cursor = self._cursor
        cursor.skip_space()
        for line in captions(cursor.peek(CAPTION_SPAN), "".join(letters)):
            cursor.skip(line.encode() + b"\n")
            if self._note and line.strip():
                self._note(_SKIPPED.format(caption=" ".join(line.split())))

    def _expect_end(self) -> None:
        if ahead := self._cursor.peek(_LOOKAHEAD):
            self._place = self._cursor.place()
            self._malformed(errors.describe(ahead), errors.END)

    def _counted(self, expected: Text) -> Text:
        return errors.nth(expected, *self._counting) if self._counting else expected

    def _malformed(self, found: Text, expected: Text) -> NoReturn:
        raise errors.MalformedInputError(*self._place, found, self._counted(expected))
