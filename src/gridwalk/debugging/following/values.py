"""A program's values, taken apart into leaves and rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isfinite
from typing import Any, NamedTuple

from gridwalk.programs.trace import Dictionary, Items, Record, Value, Variable

LENGTH = "len()"
_LONGEST_RECORD, _DEEPEST, _MOST_PATHS = 8, 3, 60

Path = tuple[Any, ...]
"""Indices, keys and field names."""
Row = tuple[Any, ...]
_CONTAINERS = (Items, Record, Dictionary, frozenset)


class Key(NamedTuple):
    """A dictionary's key, which is not spelt as a field's name is."""

    key: int | str


class Source(NamedTuple):
    variable: Variable
    path: Path = ()

    @property
    def name(self) -> str:
        """What the source code calls it."""
        fields = [part for part in self.path if isinstance(part, str) and part != LENGTH]
        is_own = self.variable.name in ("self", "this")
        return fields[0] if is_own and fields else self.variable.name

    def spelt(self, language: str | None) -> str:
        text = self.variable.name
        for part in self.path:
            if part == LENGTH:
                text = f"len({text})" if language == "Python" else f"{text}.size"
            elif part == -1 and language != "Python":
                text += "[last]"
            elif isinstance(part, str):
                text += f".{part}"
            else:
                text += f"[{part.key if isinstance(part, Key) else part!r}]"
        return text


def part_of(value: Value, path: Path) -> Value:
    for part in path:
        if isinstance(value, Items):
            value = value.length if part == LENGTH else item(value, part)
        elif isinstance(value, Record):
            value = dict(value.fields).get(part)
        elif isinstance(value, Dictionary) and isinstance(part, Key):
            value = dict(value.items).get(part.key)
        elif isinstance(value, Dictionary | frozenset) and part == LENGTH:
            value = len(value.items if isinstance(value, Dictionary) else value)
        else:
            return None
    return value


def item(items: Items, index: object) -> Value:
    if not isinstance(index, int) or not -items.length <= index < items.length:
        return None
    index %= items.length
    return items.values[index] if index < len(items.values) else 0


def is_container(value: Value) -> bool:
    return isinstance(value, _CONTAINERS)


def paths(samples: Sequence[Value]) -> Iterator[tuple[Path, Sequence[Value]]]:
    """The ways into a variable that has held `samples`, each with what it leads to."""
    queue: list[tuple[Path, Sequence[Value]]] = [((), samples)]
    for path, values in queue:
        yield path, values
        if len(path) < _DEEPEST and len(queue) < _MOST_PATHS:
            queue += [
                ((*path, part), [part_of(each, (part,)) for each in values])
                for part in _parts(values)
            ]


def _parts(values: Sequence[Value]) -> list[Any]:
    """A short list of one length is a record. Of any other, only the ends mean something."""
    lengths = {value.length for value in values if isinstance(value, Items)}
    if len(lengths - {0}) == 1 and max(lengths) <= _LONGEST_RECORD:
        return [*range(max(lengths))]
    if lengths:
        return [0, -1, LENGTH]
    for value in reversed(values):
        if isinstance(value, Record):
            return [name for name, _ in value.fields]
        if isinstance(value, Dictionary) and 0 < len(value.items) <= _LONGEST_RECORD:
            return [LENGTH, *(Key(key) for key, _ in value.items if isinstance(key, int | str))]
        if isinstance(value, Dictionary | frozenset):
            return [LENGTH]
    return []


def number(value: Value) -> Any:
    """Programs also keep numbers as the strings that they read, or as floats."""
    if isinstance(value, str) and value.isascii() and value.removeprefix("-").isdecimal():
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def leaves(value: Value) -> Row:
    """The fields of a record, a tuple or a key such as "3,4"."""
    if isinstance(value, Items):
        parts = value.values + (0,) * min(_LONGEST_RECORD, value.length - len(value.values))
    elif isinstance(value, Record):
        parts = tuple(field for _, field in value.fields)
    elif isinstance(value, str):
        return tuple(map(number, value.replace(",", " ").split())) or (value,)
    else:
        return (None if is_container(value) else number(value),)
    if all(type(part) is int for part in parts):
        return parts
    return tuple(leaf for part in parts for leaf in leaves(part))


def entries(value: Value, depth: int) -> list[tuple[Path, Row, Row]]:
    """What lies `depth` containers down: its path, that path as columns, and its fields."""
    level: list[tuple[Path, Row, Value]] = [((), (), value)]
    for _ in range(depth):
        below: list[tuple[Path, Row, Value]] = []
        for path, place, each in level:
            if isinstance(each, Items):
                below += [((*path, i), (*place, i), v) for i, v in enumerate(each.values)]
            elif isinstance(each, Dictionary):
                below += [((*path, key), place + leaves(key), v) for key, v in each.items]
            elif isinstance(each, frozenset):
                below += [(path, place, v) for v in each]
        level = below
    return [(path, place, leaves(each)) for path, place, each in level]


def in_order(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Equal for the same rows in any order."""
    try:
        return tuple(sorted(rows))
    except TypeError:
        return tuple(sorted(rows, key=repr))


def plain(value: Any) -> Any:
    """As JSON can hold it."""
    if isinstance(value, Items):
        return plain(value.values)
    if isinstance(value, Record):
        return {name: plain(each) for name, each in value.fields}
    if isinstance(value, Dictionary):
        return plain(value.items)
    if isinstance(value, frozenset):
        return sorted(map(plain, value), key=repr)
    if isinstance(value, float) and not isfinite(value):
        return str(value)
    return list(map(plain, value)) if isinstance(value, tuple) else value
