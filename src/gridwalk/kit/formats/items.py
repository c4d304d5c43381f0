"""The things that a line holds: numbers, cells, words and letters."""

from __future__ import annotations

from gridwalk.kit.reading.field import LARGEST_NUMBER, Field
from gridwalk.text import Text, join, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from gridwalk.kit.reading.reader import Reader

    Known = dict[str, Any]
    """The values read so far, by name. In a list, each name holds its latest value."""
    Bound = int | str
    """A number, or an expression such as "N * N" over the values read before."""

_SINCE = tr("since {rule}")
_INCREASING = tr("{name} must increase")
_ON_BOARD = tr("since it must be on the board")
_ROW, _COLUMN = tr("a row"), tr("a column")
_A_CELL = tr("the cell ({row}, {column})")
_ANOTHER_CELL = tr("another cell, since this one is taken")
_ANOTHER = tr("a value of {name} that has not come yet")
_ONE_OF = tr("{name}: one of {values}")
# This many of a long list show its pattern.
_LISTED = 5
_LETTERS = tr("{low} to {high} letters")
_EACH_ONCE = tr("{name}: each of {first} to {last} once")
_FORMULAS: dict[str, Any] = {}


def evaluate(bound: Bound, known: Mapping[str, Any]) -> int:
    if isinstance(bound, int):
        return bound
    value: int = known[bound] if bound in known else eval(_compiled(bound), {}, dict(known))
    return value


def _compiled(formula: str) -> Any:
    if formula not in _FORMULAS:
        _FORMULAS[formula] = compile(formula, "<formula>", "eval")
    return _FORMULAS[formula]


def spell(bound: Bound) -> str:
    """A bound as a statement writes it."""
    if isinstance(bound, int):
        return f"{bound:,}".replace("-", "−")
    return bound.replace(" ** ", "^").replace("*", "×").replace("-", "−")


class Item:
    key = ""
    distinct = False
    increasing = False

    def bind(self, key: str, name: Text, lows: Known, highs: Known) -> None:
        """Learn its name, given the least and the greatest of each number read before it."""
        self.key, self.name = key, name

    def read(self, reader: Reader, known: Known) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> str:
        return str(value)

    def options(self, known: Known) -> Sequence[Any]:
        """The values to draw from, simplest first."""
        raise NotImplementedError

    def nearest(self, value: Any, known: Known) -> Any:
        """`value`, or if that is not allowed, an allowed one like it."""
        options = self.options(known)
        return value if value in options else options[0]

    def limits(self) -> list[Text]:
        """Its lines in the statement."""
        return []

    def _is_new(self, value: object, known: Known) -> bool:
        seen = known.setdefault(f"seen {self.key}", set())
        is_new = value not in seen
        seen.add(value)
        return is_new


class Int(Item):
    """A whole number from `low` to `high`.

    `also` holds values outside that range which have a meaning of their own, and are never
    drawn. `solve` and `replay` take the pair `relaxed` for the range, if it is given.
    If only some numbers of the range are allowed, `among` lists them in increasing order.
    """

    def __init__(
        self,
        low: Bound,
        high: Bound,
        *,
        increasing: bool = False,
        distinct: bool = False,
        also: Sequence[int] = (),
        relaxed: tuple[int, int] | None = None,
        among: Sequence[int] = (),
    ) -> None:
        self.low, self.high, self.also, self._relaxed = low, high, also, relaxed
        self.increasing, self.distinct, self.among = increasing, distinct, among

    def bind(self, key: str, name: Text, lows: Known, highs: Known) -> None:
        super().bind(key, name, lows, highs)
        lows[key], highs[key] = (
            min(evaluate(self.low, lows), evaluate(self.low, highs)),
            max(evaluate(self.high, lows), evaluate(self.high, highs)),
        )
        least, most = min([lows[key], *self.also]), max([highs[key], *self.also])
        # A bound that depends on another number is relaxed along with that number.
        relaxed = self._relaxed or (
            least if isinstance(self.low, int) else -LARGEST_NUMBER,
            most if isinstance(self.high, int) else LARGEST_NUMBER,
        )
        self.field = Field(name, least, most, relaxed=relaxed)
        is_fixed = isinstance(self.low, int) and isinstance(self.high, int)
        self.is_plain = is_fixed and not self.among
        rules = [] if is_fixed else [self._inequality()]
        rules += [_INCREASING.format(name=name)] if self.increasing else []
        self._why = _SINCE.format(rule=join("; ", rules)) if rules else None

    def read(self, reader: Reader, known: Known) -> int:
        low = None if isinstance(self.low, int) else evaluate(self.low, known)
        high = None if isinstance(self.high, int) else evaluate(self.high, known)
        if self.increasing and self.key in known:
            low = known[self.key] + 1
        value = reader.integer(self.field, low=low, high=high, why=self._why)
        has_gaps = self.also or self.among
        if has_gaps and value not in self.also and value not in self.options(known):
            reader.reject(Text(f"'{value}'"), self.limits()[0])
        if self.distinct and not self._is_new(value, known):
            reader.reject(Text(f"'{value}'"), _ANOTHER.format(name=self.name))
        return value

    def options(self, known: Known) -> Sequence[int]:
        return self.among or range(evaluate(self.low, known), evaluate(self.high, known) + 1)

    def nearest(self, value: int, known: Known) -> int:
        if value in self.also:
            return value
        if self.among:
            return max((each for each in self.among if each <= value), default=self.among[0])
        return max(evaluate(self.low, known), min(value, evaluate(self.high, known)))

    def limits(self) -> list[Text]:
        others = ", ".join(map(spell, self.also))
        also = tr(", or it is {others}").format(others=others)
        allowed = self._listing() if self.among else self._inequality()
        return [allowed + (also if self.also else Text(""))]

    def _listing(self) -> Text:
        values = list(map(spell, self.among))
        if len(values) > _LISTED + 2:
            values[_LISTED:-1] = ["…"]
        return _ONE_OF.format(name=self.name, values=", ".join(values))

    def _inequality(self) -> Text:
        return Text(f"{spell(self.low)} ≤ {{name}} ≤ {spell(self.high)}").format(name=self.name)


class Code(Item):
    """A number that stands for one of `values`. The first of them has the number `first`."""

    def __init__(self, values: Sequence[Any], *, first: int = 0) -> None:
        self._values, self._first = tuple(values), first

    def bind(self, key: str, name: Text, lows: Known, highs: Known) -> None:
        super().bind(key, name, lows, highs)
        self.field = Field(name, self._first, self._first + len(self._values) - 1)

    def read(self, reader: Reader, known: Known) -> Any:
        return self._values[reader.integer(self.field) - self._first]

    def write(self, value: Any) -> str:
        return str(self._values.index(value) + self._first)

    def options(self, known: Known) -> Sequence[Any]:
        return self._values


class Place(Item):
    """A row and a column, which the input counts from `first`. The value counts from 0.

    It keeps `margin` cells away from the edge, and is never one of `besides`.
    """

    def __init__(
        self,
        height: str,
        width: str,
        *,
        first: int = 0,
        margin: int = 0,
        distinct: bool = False,
        besides: Sequence[tuple[int, int]] = (),
    ) -> None:
        self.sides, self.first, self._margin = (height, width), first, margin
        self.distinct, self.besides = distinct, besides
        self._fields = [Field(name, first + margin, LARGEST_NUMBER) for name in (_ROW, _COLUMN)]

    def read(self, reader: Reader, known: Known) -> tuple[int, int]:
        why = None if self._margin else _ON_BOARD
        row, column = (
            reader.integer(self._fields[axis], high=self._last(axis, known) + self.first, why=why)
            for axis in (0, 1)
        )
        cell = row - self.first, column - self.first
        if cell in self.besides or (self.distinct and not self._is_new(cell, known)):
            reader.reject(_A_CELL.format(row=row, column=column), _ANOTHER_CELL)
        return cell

    def write(self, value: tuple[int, int]) -> str:
        return f"{value[0] + self.first} {value[1] + self.first}"

    def options(self, known: Known) -> Sequence[tuple[int, int]]:
        rows, columns = (range(self._margin, self._last(axis, known) + 1) for axis in (0, 1))
        return _Cells(rows, columns)  # type: ignore[return-value]

    def nearest(self, value: tuple[int, int], known: Known) -> tuple[int, int]:
        row, column = (max(self._margin, min(value[a], self._last(a, known))) for a in (0, 1))
        return row, column

    def _last(self, axis: int, known: Known) -> int:
        return evaluate(self.sides[axis], known) - 1 - self._margin


class _Cells:
    """As much of a sequence as drawing and shrinking use, without listing every cell."""

    def __init__(self, rows: range, columns: range) -> None:
        self._rows, self._columns = rows, columns

    def __len__(self) -> int:
        return len(self._rows) * len(self._columns)

    def __getitem__(self, index: int) -> tuple[int, int]:
        row, column = divmod(index, len(self._columns))
        return self._rows[row], self._columns[column]

    def index(self, cell: tuple[int, int]) -> int:
        return self._rows.index(cell[0]) * len(self._columns) + self._columns.index(cell[1])


class Permutation(Item):
    """Each number from `first` to `last` once, in any order. The value is a tuple of them."""

    def __init__(self, first: int, last: Bound) -> None:
        self._first, self._last = first, last

    def bind(self, key: str, name: Text, lows: Known, highs: Known) -> None:
        super().bind(key, name, lows, highs)
        self._field = Field(name, self._first, LARGEST_NUMBER)

    def read(self, reader: Reader, known: Known) -> tuple[int, ...]:
        numbers = self._numbers(known)
        found: dict[int, None] = {}
        for _ in numbers:
            if (number := reader.integer(self._field, high=numbers.stop - 1)) in found:
                reader.reject(Text(f"'{number}'"), _ANOTHER.format(name=self.name))
            found[number] = None
        return tuple(found)

    def write(self, value: Sequence[int]) -> str:
        return " ".join(map(str, value))

    def options(self, known: Known) -> Sequence[tuple[int, ...]]:
        """Only the simplest, since there are too many to list."""
        return [tuple(self._numbers(known))]

    def nearest(self, value: Sequence[int], known: Known) -> tuple[int, ...]:
        numbers = self._numbers(known)
        return tuple(dict.fromkeys([*(each for each in value if each in numbers), *numbers]))

    def limits(self) -> list[Text]:
        return [_EACH_ONCE.format(name=self.name, first=spell(self._first), last=spell(self._last))]

    def _numbers(self, known: Known) -> range:
        return range(self._first, evaluate(self._last, known) + 1)


class Word(Item):
    """One of `words`."""

    def __init__(self, *words: str) -> None:
        self._words = words

    def read(self, reader: Reader, known: Known) -> str:
        return reader.word(self.name, self._words)

    def options(self, known: Known) -> Sequence[str]:
        return self._words


class Letter(Item):
    """One of `letters`, or of `also`, with no space before the next. `also` is never drawn."""

    def __init__(self, letters: str, *, also: str = "") -> None:
        self._drawn, self.alphabet = tuple(letters), tuple(letters + also)

    def read(self, reader: Reader, known: Known) -> str:
        return reader.letter(self.name, self.alphabet)

    def options(self, known: Known) -> Sequence[str]:
        return self._drawn


class String(Item):
    """A run of `letters` whose length the input does not state."""

    def __init__(self, letters: str, shortest: int, longest: int) -> None:
        self.letters, self.lengths = tuple(letters), range(shortest, longest + 1)

    def read(self, reader: Reader, known: Known) -> str:
        found = [reader.letter(self.name, self.letters, starts_word=True)]
        while reader.word_goes_on() and len(found) <= self.lengths[-1]:
            found.append(reader.letter(self.name, self.letters))
        if len(found) not in self.lengths:
            length = tr("{count} letters").format(count=len(found))
            reader.reject(length, self.limits()[0])
        return "".join(found)

    def options(self, known: Known) -> Sequence[str]:
        return [self.letters[0] * self.lengths[0]]

    def nearest(self, value: str, known: Known) -> str:
        return value

    def limits(self) -> list[Text]:
        lengths = _LETTERS.format(low=spell(self.lengths[0]), high=spell(self.lengths[-1]))
        return [self.name + Text(": ") + lengths]
