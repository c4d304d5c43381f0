"""The true state as rows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from operator import ne
from typing import Any, NamedTuple

from gridwalk.debugging.following.selections import Rows, differing_cells
from gridwalk.debugging.following.values import Row, in_order
from gridwalk.kit.boards import Board, Die
from gridwalk.kit.boards.die import SIDES


class Kind(Enum):
    ONE = auto()
    """A single row: a number, a heading or a cell."""
    MANY = auto()
    """Rows in no order: cells or actors."""
    BOARD = auto()


class Column(NamedTuple):
    name: str = ""
    axis: int | None = None
    """0 for a cell's row, and 1 for its column."""
    labels: tuple[Enum, ...] = ()
    """What the column's numbers stand for, if it holds something like a heading."""


class View(NamedTuple):
    name: str
    kind: Kind
    columns: tuple[Column, ...] = (Column(),)
    part: str = ""
    """A die's side, or a field of a single actor."""

    @property
    def is_cells(self) -> bool:
        return [column.axis for column in self.columns] == [0, 1]

    @property
    def is_number(self) -> bool:
        return self.kind is Kind.ONE and self.columns == (Column(),)


def tabulate(views: Mapping[str, Any]) -> Iterator[tuple[View, Rows]]:
    """A view that is None, empty or of no known shape is left out."""
    for name, value in views.items():
        if isinstance(value, Board):
            yield View(name, Kind.BOARD), value.rows
        elif isinstance(value, Die):
            for side, face in zip(SIDES, value.faces, strict=True):
                yield View(name, Kind.ONE, part=side), ((face.value,),)
        elif hasattr(value, "_fields"):
            for part, each in zip(value._fields, value, strict=True):
                if columns := _columns(each):
                    yield View(name, Kind.ONE, columns, part), (_row(each),)
        elif columns := _columns(value):
            yield View(name, Kind.ONE, columns), (_row(value),)
        elif isinstance(value, tuple | list | set | frozenset) and value:
            items = [each for each in value if each is not None]
            rows, columns = list(map(_row, items)), _columns(items[0]) if items else ()
            if columns and all(len(row) == len(columns) for row in rows):
                yield View(name, Kind.MANY, columns), in_order(rows)


def _columns(value: Any, name: str = "") -> tuple[Column, ...]:
    if isinstance(value, Enum):
        return (Column(name, labels=tuple(type(value))),)
    if isinstance(value, int):
        return (Column(name),)
    if hasattr(value, "_fields"):
        return tuple(c for field in value._fields for c in _columns(getattr(value, field), field))
    return (Column(name, 0), Column(name, 1)) if _is_cell(value) else ()


def _row(value: Any) -> Row:
    if isinstance(value, Enum):
        return (list(type(value)).index(value),)
    if hasattr(value, "_fields"):
        return tuple(leaf for each in value for leaf in _row(each))
    return (value,) if isinstance(value, int) else value if _is_cell(value) else ()


def _is_cell(value: object) -> bool:
    return type(value) is tuple and len(value) == 2 and all(isinstance(at, int) for at in value)


def edits(kind: Kind, old: Rows, new: Rows) -> list[Any]:
    """What turns one value into the other."""
    if kind is Kind.BOARD:
        return [(r, c, new[r][c]) for r, c in differing_cells(old, new)]
    before, after = Counter(old), Counter(new)
    return [*(before - after).elements(), *(after - before).elements()]


def distance(kind: Kind, one: Rows, other: Rows) -> int:
    """The cells or fields that differ. So an actor with one wrong field is nearer than none."""
    if kind is Kind.BOARD:
        return len(differing_cells(one, other))
    ours, theirs = Counter(one), Counter(other)
    fewer, more = sorted(([*(ours - theirs).elements()], [*(theirs - ours).elements()]), key=len)
    found = 0
    for row in fewer:
        nearest = min(more, key=lambda each: sum(map(ne, each, row)))
        more.remove(nearest)
        found += sum(map(ne, nearest, row))
    return found + sum(map(len, more))
