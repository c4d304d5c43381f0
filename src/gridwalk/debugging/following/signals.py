"""Parts of a program's variables, such as `x`, `dice[2]` or `body[-1].row`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gridwalk.programs.trace import Dictionary, Items, Record, Value, Variable

LENGTH = "len()"
_LONGEST_INDEXED, _DEEPEST, _MOST_PATHS = 8, 3, 60
_LONGEST_RECORD = 8

Path = tuple[int | str, ...]


class Signal(NamedTuple):
    variable: Variable
    path: Path = ()

    @property
    def name(self) -> str:
        """What the source calls it."""
        fields = [part for part in self.path if isinstance(part, str) and part != LENGTH]
        return (
            fields[0] if self.variable.name in ("self", "this") and fields else self.variable.name
        )

    def names(self) -> set[str]:
        return {self.variable.name, *(part for part in self.path if isinstance(part, str))}

    def spelt(self, language: str | None) -> str:
        text = self.variable.name
        for part in self.path:
            if part == LENGTH:
                text = f"len({text})" if language == "Python" else f"{text}.size"
            elif part == -1 and language != "Python":
                text += "[last]"
            else:
                text += f"[{part}]" if isinstance(part, int) or part.startswith("'") else f".{part}"
        return text


def part_of(value: Value, path: Path) -> Value:
    for part in path:
        if isinstance(value, Items):
            value = value.length if part == LENGTH else item(value, part)
        elif isinstance(value, Record):
            value = next((field for name, field in value.fields if name == part), None)
        elif isinstance(value, Dictionary) and part != LENGTH:
            value = next((each for key, each in value.items if part in (key, f"'{key}'")), None)
        elif isinstance(value, Dictionary | frozenset) and part == LENGTH:
            value = len(value.items if isinstance(value, Dictionary) else value)
        else:
            return None
    return value


def item(items: Items, index: int | str) -> Value:
    if not isinstance(index, int) or not -items.length <= index < items.length:
        return None
    index %= items.length
    return items.values[index] if index < len(items.values) else 0


def paths(samples: Sequence[Value]) -> Iterator[tuple[Path, bool]]:
    """The ways into a variable that has held `samples`, and whether each leads to a container."""
    queue: list[tuple[Path, Sequence[Value]]] = [((), samples)]
    for path, values in queue:
        parts = _parts(values)
        yield path, bool(parts)
        if len(path) < _DEEPEST and len(queue) < _MOST_PATHS:
            queue += [((*path, part), [part_of(v, (part,)) for v in values]) for part in parts]


def _parts(values: Sequence[Value]) -> list[int | str]:
    lengths = {value.length for value in values if isinstance(value, Items)}
    if len(lengths - {0}) == 1 and max(lengths) <= _LONGEST_INDEXED:
        return [*range(max(lengths))] + ([-1, LENGTH] if len(lengths) > 1 else [])
    if lengths:
        return [0, -1, LENGTH]
    for value in reversed(values):
        if isinstance(value, Record):
            return [name for name, _ in value.fields]
        if isinstance(value, Dictionary) and 0 < len(value.items) <= _LONGEST_INDEXED:
            keys = [key for key, _ in value.items if isinstance(key, int | str)]
            return [LENGTH, *(key if isinstance(key, int) else f"'{key}'" for key in keys)]
        if isinstance(value, Dictionary | frozenset):
            return [LENGTH]
    return []


def number(value: Value) -> Any:
    """Programs also keep numbers as the strings that they read, or as floats."""
    if isinstance(value, str) and value.removeprefix("-").isdecimal():
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def grid(value: Value, shape: tuple[int, int], corner: tuple[int, int], transposed: bool) -> Any:
    """The rows of a board inside `value`, or None if it holds no board of that size."""
    (height, width), (top, left) = shape, corner
    if transposed:
        columns = grid(value, (width, height), corner, False)
        return columns and tuple(zip(*columns, strict=True))
    if isinstance(value, Dictionary):
        cells = {key.values: each for key, each in value.items if isinstance(key, Items)}
        columns = range(left, left + width)
        rows = (tuple(cells.get((r, c), 0) for c in columns) for r in range(top, top + height))
        return tuple(rows) if cells else None
    if not isinstance(value, Items) or value.length < top + height:
        return None
    is_flat = height == 1 and value.values and not any(isinstance(v, Items) for v in value.values)
    lines = [value] if is_flat else [item(value, row) for row in range(top, top + height)]
    found = [_row(line, left, width) for line in lines]
    return None if None in found else tuple(found)


def padded(rows: Sequence[Sequence[Any]], shape: tuple[int, int]) -> list[tuple[Any, ...]]:
    """The rows, cut to that shape or filled up to it with zeros."""
    height, width = shape
    return [(*row, *[0] * width)[:width] for row in (*rows, *[()] * height)[:height]]


def grown(value: Value, shape: tuple[int, int]) -> Value:
    """A table of any size, with zeros added until it has that shape."""
    lines = value.values if isinstance(value, Items) else ()
    rows = [each.values for each in lines if isinstance(each, Items)]
    if not rows or len(rows) < len(lines):
        return value
    return Items(tuple(Items(row, len(row)) for row in padded(rows, shape)), shape[0])


def _row(row: Value, offset: int, width: int) -> tuple[Value, ...] | None:
    if row == 0:  # the rows at the end of a large array are left out while they hold zeros
        return (0,) * width
    if not isinstance(row, Items) or row.length < offset + width:
        return None
    cells = row.values[offset : offset + width]
    if cells and isinstance(cells[0], str):
        cells = tuple(map(number, cells))
    return cells + (0,) * (width - len(cells))


def records(value: Value, place: tuple[Value, ...] = ()) -> Iterator[tuple[Value, ...]]:
    """Each small record in a container: its fields, then the indices or key that led to it."""
    if isinstance(value, Dictionary):
        for key, each in value.items:
            where = _fields(key) or (key,)
            yield from _entry(each, (*place, *where)) or ([where] if _fields(key) else [])
    elif isinstance(value, Items | frozenset):
        for index, each in enumerate(value.values if isinstance(value, Items) else value):
            yield from _entry(each, (*place, index))


def _entry(value: Value, place: tuple[Value, ...]) -> list[tuple[Value, ...]]:
    fields = _fields(value)
    return [(*fields, *place)] if fields else list(records(value, place))


def _fields(value: Value) -> tuple[Value, ...] | None:
    fields: tuple[Value, ...] = ()
    if isinstance(value, Record):
        fields = tuple(field for _, field in value.fields)
    elif isinstance(value, Items) and value.length <= _LONGEST_RECORD:
        fields = value.values + (0,) * (value.length - len(value.values))
    elif isinstance(value, str):  # a cell as a key, such as "3,4"
        fields = tuple(map(number, value.replace(",", " ").split()))
    is_flat = all(isinstance(field, int | float | str) for field in fields)
    return fields if len(fields) > 1 and is_flat else None
