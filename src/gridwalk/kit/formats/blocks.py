"""The parts of an input: lines, lists and tables."""

from __future__ import annotations

from gridwalk.kit.formats.items import Int, Letter, evaluate
from gridwalk.kit.reading.field import MOST_CELLS, Field
from gridwalk.text import Text, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from gridwalk.kit.formats.items import Bound, Item, Known
    from gridwalk.kit.reading.reader import Reader

_LINE, _ITEM = tr("line"), tr("item")
_A_VALUE, _A_LETTER = tr("a value"), tr("a letter")
_CELL_VALUE = tr("a cell's value")
_BORDER_VALUE = tr("a border cell's value")
_START_VALUE = tr("the start cell's value")
_TOO_LARGE = tr("a board of {cells} cells")
_FITS = tr("at most 10^7 cells")
_COUNT = tr("{count} of '{value}'")
_ONE = tr("exactly one")


class Block:
    items: Mapping[str, Item]

    def bind(self, lows: Known, highs: Known) -> None:
        for key, item in self.items.items():
            item.bind(key, Text(key), lows, highs)

    def read(self, reader: Reader, known: Known) -> None:
        """Add its values to `known`."""
        raise NotImplementedError

    def write(self, values: Known) -> str:
        raise NotImplementedError


class Line(Block):
    """One line of named items."""

    def __init__(self, **items: Item) -> None:
        self.items = items

    def read(self, reader: Reader, known: Known) -> None:
        for key, item in self.items.items():
            known[key] = item.read(reader, known)
        reader.end_line()

    def write(self, values: Known) -> str:
        return " ".join(item.write(values[key]) for key, item in self.items.items()) + "\n"


class Series(Block):
    """`count` entries, which the case holds as a tuple under `name`."""

    name: str
    count: Bound
    noun: Text
    role: str | None = None
    """How the reader takes it: as "commands" that a replay marks, or as a "stream" of them."""

    def read(self, reader: Reader, known: Known) -> None:
        within = dict(known)
        take = {"stream": reader.stream, "commands": reader.commands, None: reader.entries}
        count = evaluate(self.count, known)
        known[self.name] = take[self.role](self.noun, count, lambda: self.read_one(reader, within))

    def read_one(self, reader: Reader, known: Known) -> Any:
        raise NotImplementedError

    def fields(self, entry: Any) -> Sequence[Any]:
        """An entry's values, in the order of `items`."""
        return entry if len(self.items) > 1 else [entry]

    def entry(self, fields: Sequence[Any]) -> Any:
        return fields[0]


class Rows(Series):
    """`count` lines. Each becomes a named tuple, or a bare value if it has only one item."""

    def __init__(self, name: str, count: Bound, noun: Text = _LINE, /, **items: Item) -> None:
        self.name, self.count, self.noun, self.items = name, count, noun, items
        self._record: Any = None

    def read_one(self, reader: Reader, known: Known) -> Any:
        for key, item in self.items.items():
            known[key] = item.read(reader, known)
        if self.role != "stream":  # which may be too long to keep anything of
            reader.mark_row()
        reader.end_line()
        return self.entry([known[key] for key in self.items])

    def entry(self, fields: Sequence[Any]) -> Any:
        if len(self.items) == 1:
            return fields[0]
        if self._record is None:
            from collections import namedtuple  # a kernel seldom needs it, and it slows the start

            self._record = namedtuple("Row", self.items)  # type: ignore[misc]
        return self._record._make(fields)

    def write(self, values: Known) -> str:
        # Going by columns is quicker, and there may be 100,000 lines.
        rows = values[self.name] if len(self.items) > 1 else list(zip(values[self.name]))
        items = enumerate(self.items.values())
        words = [map(item.write, [row[at] for row in rows]) for at, item in items]
        return "\n".join([*map(" ".join, zip(*words, strict=True)), ""])


class Values(Series):
    """One line of `count` like items.

    `check(known, value)` sees each as it is read. To refuse one, it returns the words for what
    was found and what was expected.
    """

    def __init__(
        self,
        name: str,
        count: Bound,
        item: Item,
        *,
        noun: Text = _ITEM,
        check: Callable[[Known, Any], tuple[Text, Text] | None] | None = None,
    ) -> None:
        self.name, self.count, self.noun, self._check = name, count, noun, check
        self._key, self._item = f"one of {name}", item
        self.items = {self._key: item}

    def bind(self, lows: Known, highs: Known) -> None:
        name = _A_VALUE if self.noun is _ITEM else tr("a {noun}").format(noun=self.noun)
        self._item.bind(
            self._key, _A_LETTER if isinstance(self._item, Letter) else name, lows, highs
        )

    def read(self, reader: Reader, known: Known) -> None:
        super().read(reader, known)
        reader.end_line()

    def read_one(self, reader: Reader, known: Known) -> Any:
        value = known[self._key] = self._item.read(reader, known)
        if self._check and (refusal := self._check(known, value)):
            reader.reject(*refusal)
        return value

    def write(self, values: Known) -> str:
        if isinstance(self._item, Letter):
            return "".join(values[self.name]) + "\n"
        return " ".join(map(self._item.write, values[self.name])) + "\n"


class Table(Block):
    """A rectangle of numbers or letters, which the case holds as a Board under `name`.

    A letter becomes its index in the alphabet. `border` is the value of every cell on the edge.
    `start` pairs the name of a Place with the value under it. Each of `once` is on one cell.
    With `numbered="M"`, so is each of 1 to M.
    """

    def __init__(
        self,
        name: str,
        height: Bound,
        width: Bound,
        item: Int | Letter,
        *,
        border: int | None = None,
        start: tuple[str, int] | None = None,
        once: Sequence[int] = (),
        numbered: Bound = 0,
    ) -> None:
        self.name, self.sides, self.item = name, (height, width), item
        self.border, self.start, self.once, self.numbered = border, start, once, numbered
        self.items = {f"cell of {name}": item}

    def bind(self, lows: Known, highs: Known) -> None:
        self.item.bind(f"cell of {self.name}", _CELL_VALUE, lows, highs)

    def read(self, reader: Reader, known: Known) -> None:
        known[self.name] = self.board(self.read_cells(reader, known), known)

    def board(self, cells: Sequence[int], known: Known) -> Any:
        from gridwalk.kit.boards.board import board_from_flat

        return board_from_flat(evaluate(self.sides[1], known), cells)

    def read_cells(self, reader: Reader, known: Known) -> Sequence[int]:
        """The values in reading order."""
        height, width = (evaluate(side, known) for side in self.sides)
        if height * width > MOST_CELLS:
            reader.reject(_TOO_LARGE.format(cells=f"{height * width:,}"), _FITS)
        # Where any value may stand under the start, `solve` takes any.
        has_start = self.start is not None and (reader.within_limits or self.border is not None)

        def fixed(row: int, column: int) -> Field | None:
            on_edge = row in (0, height - 1) or column in (0, width - 1)
            if self.border is not None and on_edge:
                return Field(_BORDER_VALUE, self.border, self.border)
            if self.start and has_start and known[self.start[0]] == (row, column):
                return Field(_START_VALUE, self.start[1], self.start[1])
            return None

        item, exception = self.item, fixed if has_start or self.border is not None else None
        if isinstance(item, Int) and item.is_plain and not item.also:
            cells = reader.grid(height, width, item.field, exception)
        else:
            cells = []
            for row in range(height):
                cells += [self._cell(reader, known, fixed(row, column)) for column in range(width)]
                reader.end_line()
        for value in self.singles(known):
            if (count := cells.count(value)) != 1:
                reader.reject(_COUNT.format(count=count, value=self._spelt(value)), _ONE)
        return cells

    def write(self, values: Known) -> str:
        space, spell = ("", self._spelt) if isinstance(self.item, Letter) else (" ", str)
        return "".join(space.join(map(spell, row)) + "\n" for row in values[self.name].rows)

    def singles(self, known: Known) -> Sequence[int]:
        """The values that must each be on exactly one cell."""
        return [*self.once, *range(1, evaluate(self.numbered, known) + 1)]

    def options(self, known: Known) -> Sequence[int]:
        """The values to draw from, simplest first."""
        if isinstance(self.item, Letter):
            return range(len(self.item.options(known)))
        options = self.item.options(known)
        if last := evaluate(self.numbered, known):
            return [value for value in options if not 1 <= value <= last] or options[:1]
        return options

    def _cell(self, reader: Reader, known: Known, fixed: Field | None) -> int:
        if isinstance(self.item, Int):
            return reader.integer(fixed) if fixed else self.item.read(reader, known)
        alphabet = self.item.alphabet
        letter = (
            reader.letter(fixed.name, [alphabet[fixed.low]])
            if fixed
            else self.item.read(reader, known)
        )
        return alphabet.index(letter)

    def _spelt(self, value: int) -> str:
        return self.item.alphabet[value] if isinstance(self.item, Letter) else str(value)
