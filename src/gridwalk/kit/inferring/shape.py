"""An input's shape: a format for each reach, and the traits that inputs keep."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from gridwalk.kit.boards import Board, Cell
from gridwalk.kit.formats.blocks import Block, Line, Rows, Series, Table, Values
from gridwalk.kit.formats.format import Case, Format, values_of
from gridwalk.kit.formats.items import Int, Item, Letter, Place, String, evaluate
from gridwalk.kit.inferring.board_traits import BoardTraits, border_of
from gridwalk.kit.inferring.columns import Column, Samples, grid
from gridwalk.kit.inferring.layouts import Kind, Layout, Reading
from gridwalk.kit.inferring.list_traits import (
    ListTraits,
    off_the_last_line,
    rising_pairs,
    staying_inside,
)
from gridwalk.kit.inferring.ranges import Ranges, Reach, Uses, is_parameter, marks, may_be_unique
from gridwalk.kit.inferring.traits import Trait

if TYPE_CHECKING:
    from gridwalk.kit.formats.items import Known


@dataclass(frozen=True)
class Input:
    """The cases of one input. Most layouts have just one."""

    layout: Layout
    cases: tuple[Case, ...]

    def __str__(self) -> str:
        return self.layout.framed(list(map(str, self.cases)))


class _SpacedTable(Table):
    """Its cells are words."""

    def write(self, values: Known) -> str:
        return "".join(" ".join(map(self._spelt, row)) + "\n" for row in values[self.name].rows)


class Shape:
    """Each part of the layout is one block of each format."""

    def __init__(self, layout: Layout, texts: Sequence[str], uses: Uses) -> None:
        readings = [reading for text in texts for reading in layout.read(text) or ()]
        self.layout, self.texts, self.samples = layout, texts, Samples(layout, readings)
        self._uses = uses
        self.formats = {reach: self._format(Ranges(self.samples, uses, reach)) for reach in Reach}
        self.cases = [self._case(reading) for reading in readings]

    @cached_property
    def traits(self) -> dict[Trait, int]:
        """Those that every sample has, each with the part that it is about."""
        known = [values_of(case) for case in self.cases]
        return {
            trait: part for part, trait in self._proposed(known) if all(map(trait.holds, known))
        }

    def kept(self, reach: Reach) -> list[Trait]:
        return [trait for trait in self.traits if trait.until >= reach]

    def read(self, text: str) -> Input | None:
        """None unless it is within the furthest reach."""
        try:
            cases = tuple(map(self._case, self.layout.read(text) or ()))
        except ValueError:  # a word or a symbol that no sample has
            return None
        is_within = cases and all(self.reach_of(case) is not None for case in cases)
        return Input(self.layout, cases) if is_within else None

    def reach_of(self, case: Case) -> Reach | None:
        """The least that has this case."""
        return next((reach for reach in Reach if not any(self.excesses(case, reach))), None)

    def excesses(self, case: Case, reach: Reach) -> Iterator[object]:
        """A name for each way in which the case goes past that reach."""
        known = values_of(case)
        for block in self.formats[reach].blocks:
            if not _is_sized(block, known):
                yield block
                return
            for key, item, values in items_of(block, known):
                sides = {_outside(item, value, known) for value in values}
                yield from ((key, side) for side in sorted(filter(None, sides)))
        yield from (trait for trait in self.kept(reach) if not trait.holds(known))

    def _format(self, ranges: Ranges) -> Format:
        return Format(*(self._block(index, ranges) for index in range(len(self.layout.parts))))

    def _block(self, index: int, ranges: Ranges) -> Block:
        part, name, columns = self.layout.parts[index], f"part{index}", self.samples.columns[index]
        items = {column.key: self._item(column, ranges) for column in columns}
        if part.kind is Kind.LINE:
            return Line(**items)
        item = items[columns[0].key]
        if part.kind is Kind.LIST:
            return Values(name, part.width, item)
        if part.kind is not Kind.TABLE:
            return Rows(name, part.height, **items)
        assert isinstance(item, Int | Letter)
        kind = Table if part.is_letters or isinstance(item, Int) else _SpacedTable
        border = border_of(self._boards(index, item))
        return kind(name, part.height, part.width, item, border=border)

    def _item(self, column: Column, ranges: Ranges) -> Item:
        """On a board with walls round it, a cell counts from whatever keeps it off them."""
        item, pairing = ranges.item(column), column.pairing
        if not (pairing and pairing.table is not None and isinstance(item, Place)):
            return item
        boards = self._boards(pairing.table, ranges.item(self.samples.columns[pairing.table][0]))
        for first in reversed(pairing.firsts) if border_of(boards) is not None else ():
            if not any(
                board.is_border((int(line[at]) - first, int(line[at + 1]) - first))
                for board, reading in zip(boards, self.samples.readings, strict=True)
                for line in reading.parts[column.part]
                for at in [column.at or 0]
            ):
                return Place(*pairing.sides, first=first, margin=1)
        return item

    def _boards(self, index: int, item: Item) -> list[Board]:
        alphabet = item.alphabet if isinstance(item, Letter) else None
        return [Board(grid(reading.parts[index], alphabet)) for reading in self.samples.readings]

    def _case(self, reading: Reading) -> Case:
        format = self.formats[Reach.SAMPLES]
        known: Known = {}
        for block, part, lines in zip(format.blocks, self.layout.parts, reading.parts, strict=True):
            if part.kind is Kind.PHRASES:
                lines = [[" ".join(line)] for line in lines]
            elif part.kind is Kind.LIST:
                lines = [[word] for word in lines[0]]
            if isinstance(block, Table):
                known[block.name] = Board(grid(lines, getattr(block.item, "alphabet", None)))
            elif isinstance(block, Series):
                known[block.name] = tuple(block.entry(_fields(block, line)) for line in lines)
            else:
                known.update(zip(block.items, _fields(block, lines[0]), strict=True))
        return Case(format, known)

    def _proposed(self, known: Sequence[Known]) -> Iterator[tuple[int, Trait]]:
        blocks, boards, header = self.formats[Reach.SAMPLES].blocks, {}, self.samples.header
        counts = [each.key for each in header if each.key not in self.samples.sides]
        choices = [each.key for each in header if is_parameter(self.samples, each)]
        choices = [name for name in choices if name not in self._uses.amounts]
        for index, (block, columns) in enumerate(zip(blocks, self.samples.columns, strict=True)):
            if isinstance(block, Table):
                (kept,) = grid(
                    [marks(self.samples, columns[0])], getattr(block.item, "alphabet", None)
                )
                boards[index] = BoardTraits(block, known, kept, counts, choices)
                found = boards[index].proposed()
            elif isinstance(block, Series):
                unique = [each for each in columns if may_be_unique(self.samples, each)]
                earlier = [each.key for each in header if each.part < index]
                found = chain(
                    ListTraits(block, columns, known, unique).proposed(),
                    staying_inside(block, columns[0], earlier),
                )
            else:
                found = rising_pairs([each for each in columns if is_parameter(self.samples, each)])
            yield from ((index, trait) for trait in found)
        for column in (each for columns in self.samples.columns for each in columns):
            block, pairing = blocks[column.part], column.pairing
            if pairing and pairing.table is not None:
                places, board = partial(_places, block, column.key), boards[pairing.table]
                yield column.part, board.under(places)
                if len(pairing.firsts) > 1 and board.table.border is None:
                    rows = block.name if isinstance(block, Series) else None
                    yield column.part, replace(off_the_last_line(places, pairing), rows=rows)


def items_of(block: Block, known: Known) -> Iterator[tuple[str, Item, Sequence[Any]]]:
    """Each item of a block, with the values that it has in a case."""
    for at, (key, item) in enumerate(block.items.items()):
        if isinstance(block, Table):
            cells = {value for row in known[block.name].rows for value in row}
            yield key, item, [item.alphabet[v] if isinstance(item, Letter) else v for v in cells]
        elif isinstance(block, Series):
            yield key, item, [block.fields(entry)[at] for entry in known[block.name]]
        else:
            yield key, item, [known[key]]


def _places(block: Block, key: str, known: Known) -> list[Cell]:
    return next(list(values) for each, _, values in items_of(block, known) if each == key)


def _fields(block: Block, line: Sequence[str]) -> list[Any]:
    words = iter(line)

    def value(item: Item) -> Any:
        if isinstance(item, Place):
            return int(next(words)) - item.first, int(next(words)) - item.first
        return int(next(words)) if isinstance(item, Int) else next(words)

    return [value(item) for item in block.items.values()]


def _is_sized(block: Block, known: Known) -> bool:
    if isinstance(block, Table):
        board = known[block.name]
        edge = {board[cell] for cell in board if board.is_border(cell)}
        has_border = block.border is None or edge == {block.border}
        return has_border and [board.height, board.width] == [
            evaluate(s, known) for s in block.sides
        ]
    return not isinstance(block, Series) or len(known[block.name]) == evaluate(block.count, known)


def _outside(item: Item, value: Any, known: Known) -> str | None:
    """On which side of its range a value lies, if it is not in it."""
    if isinstance(item, String):
        is_spelt = set(value) <= set(item.letters)
        is_short = len(value) < item.lengths[0]
        return None if is_spelt and len(value) in item.lengths else "below" if is_short else "above"
    if isinstance(item, Place):
        return None if item.nearest(value, known) == value else "off"
    options = item.alphabet if isinstance(item, Letter) else item.options(known)
    if value in options or value in getattr(item, "also", ()):
        return None
    if not (isinstance(item, Int) and options):
        return "off"
    return "below" if value < options[0] else "above" if value > options[-1] else "off"
