"""What each variable, cell and field held, tick by tick."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridwalk.programs.trace import Dictionary, Items, Record, Value, Variable, Write

Path = tuple[Value, ...]


class Field(str):
    """The name of a field, which is spelt otherwise than a dictionary's key."""

    __slots__ = ()


class Place(NamedTuple):
    variable: Variable
    path: Path = ()

    @property
    def parent(self) -> Place:
        return Place(self.variable, self.path[:-1])

    def inner(self, *path: Value) -> Place:
        return Place(self.variable, (*self.path, *path))


def is_container(value: Value) -> bool:
    return isinstance(value, Items | Record | Dictionary | frozenset)


def part(value: Value, key: Value) -> Value:
    if isinstance(value, Items):
        if not isinstance(key, int) or not -value.length <= key < value.length:
            return None
        index = key % value.length
        return value.values[index] if index < len(value.values) else 0
    if isinstance(value, Record | Dictionary):
        return next((each for name, each in value[0] if name == key), None)
    # The end of a long array is left out, and holds only zeros.
    return 0 if value == 0 else None


def parts(value: Value) -> Iterable[tuple[Value, Value]]:
    if isinstance(value, Items):
        return enumerate(value.values)
    if isinstance(value, Record | Dictionary):
        return value[0]
    return ((each, each) for each in value) if isinstance(value, frozenset) else ()


def leaves(value: Value) -> Iterator[Value]:
    if not is_container(value):
        yield value
    for _, each in parts(value):
        yield from leaves(each)


def size(value: Value) -> int:
    """About how many numbers and strings it holds, if its items are all like the first."""
    first = next((size(each) for _, each in parts(value)), 1)
    return length(value) * first if is_container(value) else 1


def length(value: Value) -> int:
    return value.length if isinstance(value, Items) else sum(1 for _ in parts(value))


def members(value: Value) -> Counter[Value]:
    return Counter(each for _, each in parts(value))


class Memory:
    """It rests on snapshots, so it sees a write through any alias."""

    def __init__(self, writes: Iterable[Write]) -> None:
        self._histories: dict[Place, tuple[list[int], list[Value]]] = {}
        self.named: dict[str, list[Variable]] = defaultdict(list)
        histories: dict[Variable, tuple[list[int], list[Value]]] = defaultdict(lambda: ([], []))
        for tick, variable, value in writes:
            ticks, values = histories[variable]
            ticks.append(tick)
            values.append(value)
        for variable, history in histories.items():
            self._histories[Place(variable)] = history
            self.named[variable.name].append(variable)

    def history(self, place: Place) -> tuple[list[int], list[Value]]:
        """The ticks at which it changed, and the values that it took."""
        if place not in self._histories:
            ticks: list[int] = []
            values: list[Value] = []
            if place.path:
                for tick, whole in zip(*self.history(place.parent), strict=True):
                    value = part(whole, place.path[-1])
                    if not values or (value is not values[-1] and value != values[-1]):
                        ticks.append(tick)
                        values.append(value)
            self._histories[place] = ticks, values
        return self._histories[place]

    def after(self, place: Place, tick: int) -> Value:
        ticks, values = self.history(place)
        count = bisect_right(ticks, tick)
        return values[count - 1] if count else None

    def changes(self, place: Place, stop: int) -> list[int]:
        """The ticks before `stop` at which it changed."""
        ticks = self.history(place)[0]
        return ticks[: bisect_left(ticks, stop)]

    def last_change(self, place: Place, stop: int) -> int | None:
        ticks = self.history(place)[0]
        count = bisect_left(ticks, stop)
        return ticks[count - 1] if count else None

    def last_resize(self, place: Place, stop: int) -> int | None:
        """When a list took the length that it has. For anything else, its last change."""
        ticks, values = self.history(place)
        lengths = [each.length if isinstance(each, Items) else None for each in values]
        at = bisect_left(ticks, stop) - 1
        while at > 0 and lengths[at] is not None and lengths[at - 1] == lengths[at]:
            at -= 1
        return ticks[at] if at >= 0 else None

    def arrival(self, container: Place, item: Value, stop: int) -> int | None:
        """When the item entered the container, in which it may have moved since."""
        ticks, values = self.history(container)
        found = None
        for index in reversed(range(bisect_left(ticks, stop))):
            if all(each != item for _, each in parts(values[index])):
                break
            found = ticks[index]
        return found

    def with_fields(self, place: Place, tick: int) -> Place:
        """The same place, with the names of fields marked as such."""
        found = Place(place.variable)
        for key in place.path:
            is_field = isinstance(self.after(found, tick), Record)
            found = found.inner(Field(key) if is_field else key)
        return found

    def variable(self, name: str, scope: str) -> Variable | None:
        """The one that a name means in a function."""
        known = self.named.get(name, [])
        return min(known, key=lambda each: (each.scope != scope, each.scope != ""), default=None)
