"""The ways to take a view's rows out of a program's variables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gridwalk.debugging.following.values import (
    Path,
    Row,
    Source,
    entries,
    in_order,
    is_container,
    item,
    leaves,
    number,
    part_of,
)
from gridwalk.programs.trace import Dictionary, Items, Value

Shape = tuple[int, int]
Rows = tuple[Row, ...]
Place = tuple[Source, Path]


@dataclass(frozen=True)
class Selection:
    sources: tuple[Source, ...]

    def rows(self, values: Sequence[Value], shape: Shape) -> Rows | None:
        """From what each source holds. None if that is nothing of this kind."""
        raise NotImplementedError

    def places(self, values: Sequence[Value], shape: Shape, expected: Rows) -> list[Place]:
        """The parts that differ from `expected`."""
        raise NotImplementedError

    @property
    def wider(self) -> Selection | None:
        """One whose rows `narrow` turns into these, so that selections can share its work."""
        return None

    def narrow(self, rows: Rows, shape: Shape) -> Rows | None:
        raise NotImplementedError


@dataclass(frozen=True)
class Leaves(Selection):
    """One row, with a column from each source."""

    def rows(self, values: Sequence[Value], shape: Shape) -> Rows | None:
        if None in values or any(map(is_container, values)):
            return None
        return (tuple(map(number, values)),)

    def places(self, values: Sequence[Value], shape: Shape, expected: Rows) -> list[Place]:
        found = zip(self.sources, values, expected[0], strict=True)
        return [(source, ()) for source, value, true in found if number(value) != true]


@dataclass(frozen=True)
class FlatIndex(Selection):
    """One cell, kept as row × width + column."""

    margin: int
    """By how much the program's width exceeds the board's."""

    def rows(self, values: Sequence[Value], shape: Shape) -> Rows | None:
        (value,) = values
        return (divmod(value, shape[1] + self.margin),) if isinstance(value, int) else None

    def places(self, values: Sequence[Value], shape: Shape, expected: Rows) -> list[Place]:
        return [(self.sources[0], ())]


@dataclass(frozen=True)
class Records(Selection):
    """A row for each entry of a container, such as a list of objects or a grid of lists."""

    depth: int
    skips_blanks: bool
    """Entries that hold only zeros or nulls are empty slots."""
    columns: tuple[int, ...] | None = None
    """Among the entry's indices, followed by its fields. None takes all."""
    margin: int | None = None
    """If set, the one column is a flat index."""

    def rows(self, values: Sequence[Value], shape: Shape) -> Rows | None:
        if not is_container(values[0]):
            return None
        rows = tuple(row for _, row in self._entries(values[0]))
        return rows if self.columns is None else self.narrow(rows, shape)

    @property
    def wider(self) -> Selection | None:
        return None if self.columns is None else replace(self, columns=None, margin=None)

    def narrow(self, rows: Rows, shape: Shape) -> Rows | None:
        try:
            found = [tuple([row[at] for at in self.columns or ()]) for row in rows]
            if self.margin is not None:
                found = [divmod(row[0], shape[1] + self.margin) for row in found]
        except (IndexError, TypeError):
            return None
        return in_order(found)

    def places(self, values: Sequence[Value], shape: Shape, expected: Rows) -> list[Place]:
        due, extra = Counter(expected), []
        for path, whole in self._entries(values[0]):
            for row in self.narrow((whole,), shape) or ():
                due[row] -= 1
                if due[row] < 0:
                    extra.append(path)
        return [(self.sources[0], path) for path in dict.fromkeys(extra or [()])]

    def _entries(self, value: Value) -> Iterator[tuple[Path, Row]]:
        for path, place, fields in entries(value, self.depth):
            if not self.skips_blanks or any(fields):
                yield path, place + fields


@dataclass(frozen=True)
class Window(Selection):
    """A board inside an array that may be larger, a flat list, or a dictionary of cells."""

    corner: tuple[int, int] = (0, 0)
    is_transposed: bool = False
    inner: Path = ()
    """The part of each cell, such as a field or a list's length."""
    is_padded: bool = False
    """The board changes size, and counts as zeros beyond its edge."""

    def rows(self, values: Sequence[Value], shape: Shape) -> Rows | None:
        lines = self._lines(values[0], *(shape[::-1] if self.is_transposed else shape))
        if lines and self.inner:
            lines = tuple(tuple(part_of(v, self.inner) or 0 for v in line) for line in lines)
        return tuple(zip(*lines, strict=True)) if lines and self.is_transposed else lines

    def places(self, values: Sequence[Value], shape: Shape, expected: Rows) -> list[Place]:
        held = self.rows(values, shape) or ()
        return self.at(values[0], shape, differing_cells(expected, held))

    def index(self, cell: Row) -> tuple[int, int]:
        """The program's own indices for a cell of the true board."""
        row, column = cell[::-1] if self.is_transposed else cell
        return row + self.corner[0], column + self.corner[1]

    def at(self, value: Value, shape: Shape, cells: Sequence[Row]) -> list[Place]:
        paths: list[Path] = list(map(self.index, cells))
        if isinstance(value, Dictionary):
            keys = {leaves(key): (key,) for key, _ in value.items}
            paths = [keys.get(path, ()) for path in paths]
        elif _is_flat(value):
            paths = [(row * shape[not self.is_transposed] + column,) for row, column in paths]
        return [(self.sources[0], path + self.inner) for path in paths]

    def _lines(self, value: Value, height: int, width: int) -> Rows | None:
        top, left = self.corner
        down, across = range(top, top + height), range(left, left + width)
        if isinstance(value, Dictionary):
            cells = {leaves(key): each for key, each in value.items}
            if any(len(key) != len(self.corner) for key in cells):
                return None
            return tuple(tuple(cells.get((r, c), 0) for c in across) for r in down)
        if not isinstance(value, Items):
            return None
        if _is_flat(value):
            starts = range(left, left + height * width, width)
            found = [self._line(value, range(start, start + width)) for start in starts]
            return None if top or None in found else tuple(filter(None, found))
        if value.length < down.stop and not self.is_padded:
            return None
        lines = []
        for at in down:
            line = value.values[at] if at < len(value.values) else 0
            if (row := self._line(line, across)) is None:
                return None
            lines.append(row)
        return tuple(lines)

    def _line(self, line: Value, across: range) -> Row | None:
        cells: tuple[Any, ...]
        if isinstance(line, Items):
            cells, length = line.values[across.start : across.stop], line.length
        elif isinstance(line, str):
            cells, length = tuple(line[across.start : across.stop]), len(line)
        elif line == 0:  # A trace leaves out the rows of zeros at the end of a large array.
            cells, length = (), across.stop
        else:
            return None
        if length < across.stop and not self.is_padded:
            return None
        if cells and isinstance(cells[0], str):
            cells = tuple(map(number, cells))
        return cells + (0,) * (len(across) - len(cells))


@dataclass(frozen=True)
class Marked(Selection):
    """The cells of a window that hold one mark, by the program's own indices."""

    window: Window
    mark: Value

    def rows(self, values: Sequence[Value], shape: Shape) -> Rows | None:
        board = self.window.rows(values, shape)
        return None if board is None else self.narrow(board, shape)

    @property
    def wider(self) -> Selection:
        return self.window

    def narrow(self, rows: Rows, shape: Shape) -> Rows:
        return cells_with(rows, self.mark, self.window.corner[0])

    def places(self, values: Sequence[Value], shape: Shape, expected: Rows) -> list[Place]:
        first = self.window.corner[0]
        wrong = sorted(set(expected) ^ set(self.rows(values, shape) or ()))
        cells = [(row - first, column - first) for row, column in wrong]
        return self.window.at(values[0], shape, cells)


def cells_with(board: Rows, mark: Value, first: int = 0) -> Rows:
    return tuple(
        (row, column)
        for row, line in enumerate(board, first)
        if mark in line
        for column, value in enumerate(line, first)
        if value == mark
    )


def differing_cells(one: Rows, other: Rows) -> list[tuple[int, int]]:
    return [
        (row, column)
        for row, lines in enumerate(zip(one, other, strict=False))
        if lines[0] != lines[1]
        for column, values in enumerate(zip(*lines, strict=False))
        if values[0] != values[1]
    ]


def _is_flat(value: Value) -> bool:
    return isinstance(value, Items) and {type(item(value, 0)), type((0, *value.values)[-1])} == {
        int
    }
