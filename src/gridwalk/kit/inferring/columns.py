"""The samples' values by where they stand, and which of them are sizes and coordinates."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gridwalk.kit.formats.items import evaluate
from gridwalk.kit.inferring.layouts import Kind, Layout, Lines, Part, Reading, is_number, names_in

_TWO_PLACES = 4


class Pairing(NamedTuple):
    """Two columns that are a cell of a board, or an edge of a graph."""

    sides: tuple[str, str]
    firsts: tuple[int, ...]
    """What the input may count from, as far as the samples tell."""
    table: int | None
    """The part that is the board."""


@dataclass(frozen=True)
class Column:
    key: str
    part: int
    at: int | None
    """Its index in each line, or None for all of a list or a table."""
    seen: tuple[tuple[str, ...], ...]
    """Its values in each sample."""
    pairing: Pairing | None = None
    """If set, this also stands for the column after it."""

    @cached_property
    def words(self) -> list[str]:
        return [word for sample in self.seen for word in sample]

    @cached_property
    def numbers(self) -> list[int]:
        """Empty unless they all are."""
        return list(map(int, self.words)) if all(map(is_number, self.words)) else []


@dataclass(frozen=True)
class Samples:
    """Each case of a sample is a sample here."""

    layout: Layout
    readings: Sequence[Reading]

    @cached_property
    def columns(self) -> list[list[Column]]:
        """Of each part."""
        return [list(self._paired(index)) for index in range(len(self.layout.parts))]

    @cached_property
    def header(self) -> list[Column]:
        """The plain numbers that have names."""
        parts = zip(self.layout.parts, self.columns, strict=True)
        named = (column for part, columns in parts if part.names for column in columns)
        return [column for column in named if column.numbers and not column.pairing]

    @cached_property
    def sides(self) -> set[str]:
        """The names that size a board or a graph."""
        bounds = [f"{p.height} {p.width}" for p in self.layout.parts if p.kind is Kind.TABLE]
        bounds += [str(c.pairing.sides) for each in self.columns for c in each if c.pairing]
        return set(names_in(" ".join(bounds)))

    @cached_property
    def sizes(self) -> set[str]:
        return self._counts | self.sides

    def values(self, bound: int | str) -> list[int]:
        return [evaluate(bound, reading.numbers) for reading in self.readings]

    def with_value(self, reading: Reading, column: Column, value: int) -> str:
        """The input of a sample in which the whole column is `value`."""
        parts = list(reading.parts)
        parts[column.part] = [
            [str(value) if column.at in (at, None) else word for at, word in enumerate(line)]
            for line in parts[column.part]
        ]
        return self.layout.write(parts)

    def cut_short(self, reading: Reading) -> Iterator[str]:
        """The input of a sample with one size less by one, for each size. It may be illegal."""
        for name in sorted(each for each in self._counts if reading.numbers[each] > 1):
            numbers, parts = {**reading.numbers, name: reading.numbers[name] - 1}, []
            for part, lines in zip(self.layout.parts, reading.parts, strict=True):
                height, width = (evaluate(size, numbers) for size in (part.height, part.width))
                if name in part.names:
                    named = zip(part.names, lines[0], strict=True)
                    lines = [[str(numbers.get(key, word)) for key, word in named]]
                parts.append([line[: width or None] for line in lines[:height]])
            yield self.layout.write(parts)

    @cached_property
    def _counts(self) -> set[str]:
        return {name for p in self.layout.parts for name in names_in(f"{p.height} {p.width}")}

    def _plain(self, index: int) -> list[Column]:
        part, taken = self.layout.parts[index], [each.parts[index] for each in self.readings]
        if part.kind is Kind.PHRASES:
            lines = tuple(tuple(map(" ".join, each)) for each in taken)
            return [Column(f"x{index}", index, None, lines)]
        if part.kind in (Kind.LIST, Kind.TABLE):
            cells = tuple(tuple(word for line in each for word in line) for each in taken)
            return [Column(f"x{index}", index, None, cells)]
        keys = part.names or [f"x{index}_{at}" for at in range(int(part.width))]
        return [
            Column(key, index, at, tuple(tuple(line[at] for line in each) for each in taken))
            for at, key in enumerate(keys)
        ]

    def _paired(self, index: int) -> Iterator[Column]:
        part, columns = self.layout.parts[index], self._plain(index)
        free = [each for each in columns if each.numbers and each.key not in self._counts]
        # Coordinates come first in a record. Further on, a small pair is likelier to be chance.
        starts = free[:3:2] if len(free) == len(columns) == _TWO_PLACES else free[:1]
        pairs: dict[str, Pairing | None] = {}
        for one in starts if part.kind in (Kind.LINE, Kind.ROWS) else ():
            other = columns[columns.index(one) + 1 :][:1]
            if not (other and other[0] in free and (pairing := self._pairing(one, other[0]))):
                break
            pairs |= {one.key: pairing, other[0].key: None}
        for column in columns:
            if column.key not in pairs or pairs[column.key]:
                yield replace(column, pairing=pairs.get(column.key))

    def _pairing(self, one: Column, other: Column) -> Pairing | None:
        for sides, table in self._areas(one):
            firsts = [
                first
                for first in (0, 1)
                if all(
                    first <= int(word) < first + side
                    for column, bound in zip((one, other), sides, strict=True)
                    for words, side in zip(column.seen, self.values(bound), strict=True)
                    for word in words
                )
            ]
            if firsts:
                return Pairing(sides, tuple(firsts), table)
        return None

    def _areas(self, column: Column) -> Iterator[tuple[tuple[str, str], int | None]]:
        """The boards that a pair may lie on. Without a table, the first numbers give one."""
        parts = self.layout.parts
        earlier = [name for part in parts[: column.part + 1] for name in part.names]
        earlier = earlier[: earlier.index(column.key)] if column.key in earlier else earlier
        earlier = [name for name in earlier if all(name in r.numbers for r in self.readings)]
        tables = {index: part for index, part in enumerate(parts) if part.kind is Kind.TABLE}
        for index, table in tables.items():
            if table.height in earlier and table.width in earlier:
                yield (str(table.height), str(table.width)), index
        if tables or not (earlier and any(map(_is_records, parts))):
            return
        first, *later = earlier
        if later and not self._counts.intersection([first, later[0]]):
            yield (first, later[0]), None
        if first != parts[column.part].height:
            yield (first, first), None


def _is_records(part: Part) -> bool:
    return part.kind is Kind.ROWS and int(part.width) > 1


def grid(lines: Lines, alphabet: Sequence[str] | None) -> list[list[int]]:
    """A table's cells as a Board holds them."""
    return [[alphabet.index(word) if alphabet else int(word) for word in line] for line in lines]
