"""A whole input: its blocks in order, and the case that reading them gives."""

from __future__ import annotations

from gridwalk.kit.formats.blocks import Block, Line, Rows, Series, Table
from gridwalk.kit.reading.errors import InputError
from gridwalk.text import Text, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from gridwalk.kit.formats.items import Item, Known
    from gridwalk.kit.reading.reader import Reader

_BREAKS = tr("an input that breaks a guarantee")
_ROW_BREAKS = tr("a line that breaks a guarantee")
_HOLDS = tr("this to hold: {words}")


class Case:
    """One input. Its values are attributes, under the names that the format gives them."""

    def __init__(self, format: Format, values: Known) -> None:
        vars(self).update(values, _format=format, _values=values)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def replace(self, **changes: Any) -> Case:
        """The case with other values. The counts of its lists and tables follow by themselves."""
        case: Case = self._format.case(**{**self._values, **changes})
        return case

    def __str__(self) -> str:
        if "_text" not in vars(self):
            self._text = "".join(block.write(self._values) for block in self._format.blocks)
        return self._text

    def __repr__(self) -> str:
        return f"Case({str(self)!r})"


def values_of(case: Case) -> Known:
    values: Known = case._values
    return values


class Guarantee(Block):
    """What the input promises beyond its ranges. `holds` gets the case as read so far.

    Its words are those of `id` under "Limits" in text.md. If `rows` names the rows just before it,
    the error is placed at the first of them with which it no longer holds.
    """

    def __init__(self, id: str, holds: Callable[[Case], bool], *, rows: str | None = None) -> None:
        self.id, self.holds, self.words, self.items = id, holds, Text(id), {}
        self.rows = rows

    def read(self, reader: Reader, known: Known) -> None:
        if self.holds(Case(Format(), known)):
            return
        try:
            self._reject(reader, known)
        except InputError as error:
            error.guarantee = self.id
            raise

    def _reject(self, reader: Reader, known: Known) -> None:
        expected = _HOLDS.format(words=self.words)
        if (name := self.rows) is None or not (rows := known[name]):
            reader.reject(_BREAKS, expected)
        from bisect import bisect_left  # only a fault needs it, and it slows the start

        def breaks(last: int) -> bool:
            return not self.holds(Case(Format(), {**known, name: rows[: last + 1]}))

        reader.reject_row(
            bisect_left(range(len(rows)), True, key=breaks) - len(rows), _ROW_BREAKS, expected
        )

    def write(self, values: Known) -> str:
        return ""


class Format:
    """`turns` names the number that counts the turns, or the list that has a command for each.

    `commands` names a list of commands that the rules take up at times of their own choosing.
    `unclear` tells a case that is legal, but that no program should be held to.
    """

    def __init__(
        self,
        *blocks: Block,
        turns: str | None = None,
        commands: str | None = None,
        unclear: Callable[[Case], bool] | None = None,
    ) -> None:
        self.blocks, self.turns, self.unclear = blocks, turns, unclear
        self.series = {block.name: block for block in blocks if isinstance(block, Series)}
        self.tables = {block.name: block for block in blocks if isinstance(block, Table)}
        self.header: dict[str, Item] = {
            key: item
            for block in blocks
            if isinstance(block, Line)
            for key, item in block.items.items()
        }
        for name in filter(None, (turns, commands)):
            if name not in self.header and name not in self.series:
                raise ValueError(f"{name!r} is not a number or a list of this format")
        for at, block in enumerate(blocks):
            latest = [each.name for each in blocks[:at] if isinstance(each, Rows)][-1:]
            if isinstance(block, Guarantee) and block.rows and [block.rows] != latest:
                raise ValueError(
                    f"{block.rows!r} are not the rows before the guarantee {block.id!r}"
                )
        self.commands = self.series.get(commands or turns or "")
        if self.commands:
            is_last = turns == self.commands.name and blocks[-1] is self.commands
            self.commands.role = "stream" if is_last else "commands"
        lows: Known = {}
        highs: Known = {}
        for block in blocks:
            block.bind(lows, highs)

    def read(self, reader: Reader) -> Case:
        known: Known = {}
        for block in self.blocks:
            block.read(reader, known)
        return Case(self, known)

    def case(self, **values: Any) -> Case:
        """A case from its values. Leave out the numbers that only count a list or a table."""
        for name, series in self.series.items():
            is_wide = len(series.items) > 1
            values[name] = tuple(map(series.entry, values[name]) if is_wide else values[name])
            if series.count in self.header:
                values[str(series.count)] = len(values[name])
        for name, table in self.tables.items():
            lengths = values[name].height, values[name].width
            for axis, side in enumerate(table.sides):
                if side in self.header:
                    values[str(side)] = lengths[axis]
        return Case(self, values)

    def is_fair(self, case: Case) -> bool:
        """Whether a generator, a suite or the shrinker may choose this legal case."""
        return not (self.unclear and self.unclear(case))

    def limits(self) -> Iterator[Text]:
        """The ranges, as lines for the statement."""
        for block in self.blocks:
            for item in block.items.values():
                yield from item.limits()
