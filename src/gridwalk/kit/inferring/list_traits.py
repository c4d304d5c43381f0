"""The traits that a list may have. They are proposed here, and kept if every sample has them."""

from __future__ import annotations

import graphlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, combinations, pairwise
from math import factorial, prod
from typing import TYPE_CHECKING, Any

from gridwalk.kit.formats.blocks import Series
from gridwalk.kit.formats.items import evaluate
from gridwalk.kit.inferring.columns import Column, Pairing
from gridwalk.kit.inferring.ranges import Reach
from gridwalk.kit.inferring.traits import Trait
from gridwalk.kit.rules.rng import Rng
from gridwalk.text import Text, tr

if TYPE_CHECKING:
    from gridwalk.kit.formats.items import Known

Entries = Sequence[Sequence[Any]]

# What random samples would show less often than this is taken for a guarantee.
_UNLIKELY = 0.05
_MOVES = dict(zip("UDLRNSWE", [(-1, 0), (1, 0), (0, -1), (0, 1)] * 2, strict=True))

_VALUES, _VALUE = tr("its values"), tr("the values in place {place}")
_DISTINCT = tr("{values} are all different")
_SORTED = tr("{values} are in order")
_OTHER_PAIRS = tr("no pair comes twice")
_OTHER_EDGES = tr("no pair comes twice, in either order")
_NOT_FIRST = tr("no pair is the very first cell")
_INSIDE = tr("as moves from the first cell, they stay on a {height} × {width} board")
_NO_LOOPS = tr("the two of a pair differ")
_LOWER_FIRST = tr("the lower of a pair comes first")
_CONNECTED = tr("the pairs join all of 1 to {count} together")
_ACYCLIC = tr("as arrows, the pairs make no cycle")
_TWO_PLACES = tr("the two cells of a line differ")
_CORNERS = tr("the first cell of a line is above and left of the second")
_AT_MOST = tr("the value in place {one} is at most that in place {other}")
_BELOW = tr("the value in place {one} is less than that in place {other}")
_ALL_DIFFER = tr("the values of a line are all different")
_BOTH_COUNTS = tr("no cell is in the last row or column, since they may be counted from 0")


@dataclass(frozen=True)
class ListTraits:
    series: Series
    columns: Sequence[Column]
    samples: Sequence[Known]
    unique: Sequence[Column]
    """Those that are taken to be free of repeats, however few their values."""

    def proposed(self) -> Iterator[Trait]:
        columns = self.columns
        if (pairing := columns[0].pairing) is not None:
            yield from self._of_pairs(pairing)
        elif columns[0].numbers:
            yield self._sorted()
        for at, column in enumerate(columns):
            if not column.pairing and (trait := self._distinct(at, is_key=at == 0)):
                yield trait
        if len(columns) == 2 and columns[1].pairing:
            yield self._each(_TWO_PLACES, lambda row: row[0] != row[1])
            corners = self._each(_CORNERS, lambda row: all(map(int.__le__, *row)))
            yield self._unless_chance(corners, 1 / 3**self._rows)
        plain = [at for at, column in enumerate(columns) if column.numbers and not column.pairing]
        if len(plain) == len(columns) > 2 and self._rows > len(columns):
            yield self._each(_ALL_DIFFER, lambda row: len(set(row)) == len(row))
        for one, other in pairwise(plain):
            if other == one + 1 and max(columns[one].numbers) > min(columns[other].numbers):
                yield from self._rising(one, other)

    @property
    def _rows(self) -> int:
        return sum(len(self._of(each)) for each in self.samples)

    def _of(self, known: Known) -> Entries:
        return [self.series.fields(entry) for entry in known[self.series.name]]

    def _whole(self, words: Text, holds: Callable[[Entries], bool]) -> Trait:
        return Trait(words, lambda known: holds(self._of(known)), rows=self.series.name)

    def _each(self, words: Text, holds: Callable[[Sequence[Any]], bool]) -> Trait:
        return self._whole(words, lambda rows: all(map(holds, rows)))

    def _unless_chance(self, trait: Trait, chance: float, until: Reach = Reach.LONGER) -> Trait:
        return trait if chance < _UNLIKELY else replace(trait, until=until)

    def _values(self, at: int) -> Text:
        place = (self.columns[at].at or 0) + 1
        return _VALUES if len(self.columns) == 1 else _VALUE.format(place=place)

    def _sorted(self) -> Trait:
        def mend(known: Known, rng: Rng) -> None:
            known[self.series.name] = sorted(known[self.series.name])

        def holds(known: Known) -> bool:
            return all(one[0] <= other[0] for one, other in pairwise(self._of(known)))

        chance = prod(1 / factorial(min(len(set(each)), 10)) for each in self.columns[0].seen)
        trait = Trait(_SORTED.format(values=self._values(0)), holds, mend)
        # Records are often listed by time, so less is needed to believe it of them.
        likely = Reach.LOOSER if len(self.columns) > 1 else Reach.LONGER
        return self._unless_chance(trait, chance, Reach.SAMPLES if chance > 1 / 4 else likely)

    def _distinct(self, at: int, *, is_key: bool) -> Trait | None:
        """Even where it may be chance, it is kept at first for the values that lead a line."""
        column = self.columns[at]
        if not column.numbers or max(map(len, column.seen)) < 2:
            return None
        span = max(column.numbers) - min(column.numbers) + 1
        chance = prod(1 - taken / span for each in column.seen for taken in range(len(each)))
        chance = 0 if column in self.unique else chance
        if chance >= _UNLIKELY and not is_key:
            return None
        words = _DISTINCT.format(values=self._values(at))
        trait = self._whole(words, lambda rows: len({row[at] for row in rows}) == len(rows))
        trait, order = replace(trait, unique=at), self._sorted()
        is_rising = is_key and all(map(order.holds, self.samples))
        return self._unless_chance(trait, chance, order.until if is_rising else Reach.SAMPLES)

    def _rising(self, one: int, other: int) -> Iterator[Trait]:
        """Two values that lead a line are often the ends of an interval."""
        first, second = ((self.columns[at].at or 0) + 1 for at in (one, other))
        below = self._each(_BELOW.format(one=first, other=second), lambda r: r[one] < r[other])
        at_most = self._each(_AT_MOST.format(one=first, other=second), lambda r: r[one] <= r[other])
        trait = below if all(map(below.holds, self.samples)) else at_most
        yield trait if one == 0 else replace(trait, until=Reach.SAMPLES)

    def _of_pairs(self, pairing: Pairing) -> Iterator[Trait]:
        """With no table, they may be cells, edges or intervals. An edge has at most a weight."""
        is_short = pairing.table is None and len(set(pairing.sides)) == 1 and len(self.columns) <= 2
        pairs = [row[0] for each in self.samples for row in self._of(each)]
        if is_short and all(one != other for one, other in pairs):
            yield from self._of_edges(pairing.sides[0])
            return
        yield self._once
        if pairing.table is None and len(self.columns) == 1:
            yield self._each(_NOT_FIRST, lambda row: row[0] != (0, 0))  # a walker starts there
        if is_short:
            yield self._each(_LOWER_FIRST, lambda row: row[0][0] <= row[0][1])

    @property
    def _once(self) -> Trait:
        return self._whole(_OTHER_PAIRS, lambda rows: len({row[0] for row in rows}) == len(rows))

    def _of_edges(self, vertices: str) -> Iterator[Trait]:
        yield self._each(_NO_LOOPS, lambda row: row[0][0] != row[0][1])
        once = self._whole(
            _OTHER_EDGES, lambda rows: len({frozenset(r[0]) for r in rows}) == len(rows)
        )
        yield once if all(map(once.holds, self.samples)) else self._once
        lower_first = self._each(_LOWER_FIRST, lambda row: row[0][0] < row[0][1])
        yield self._unless_chance(lower_first, 1 / 2**self._rows)
        yield self._unless_chance(self._whole(_ACYCLIC, _is_acyclic), 0.8**self._rows)
        connected = Trait(
            _CONNECTED.format(count=vertices),
            lambda known: _is_connected(self._of(known), known[vertices]),
        )
        is_a_tree = self.series.count == f"{vertices} - 1"
        yield connected if is_a_tree else replace(connected, until=Reach.LONGER)


def off_the_last_line(places: Callable[[Known], list[Any]], pairing: Pairing) -> Trait:
    """Where the samples do not show whether cells count from 0 or 1, this suits both."""

    def holds(known: Known) -> bool:
        sides = [evaluate(side, known) - 1 for side in pairing.sides]
        return all(
            at < side for cell in places(known) for at, side in zip(cell, sides, strict=True)
        )

    return Trait(_BOTH_COUNTS, holds, until=Reach.LARGER)


def staying_inside(series: Series, column: Column, numbers: Sequence[str]) -> Iterator[Trait]:
    """Moves from the first cell may keep to a board whose sides are the input's first numbers."""
    sides = [name for name in numbers if name != series.count][:2]
    if len(series.items) > 1 or not sides or not set(column.words) <= set(_MOVES):
        return

    def holds(known: Known) -> bool:
        moves = [_MOVES[letter] for letter in known[series.name]]
        return all(
            0 <= at < known[side]
            for axis, side in enumerate((sides[0], sides[-1]))
            for at in accumulate(move[axis] for move in moves)
        )

    yield Trait(_INSIDE.format(height=sides[0], width=sides[-1]), holds, rows=series.name)


def rising_pairs(parameters: Sequence[Column]) -> Iterator[Trait]:
    """Two named numbers side by side may be a lower and an upper bound."""
    for one, other in combinations(parameters, 2):
        if one.part == other.part and other.at == (one.at or 0) + 1:
            yield _in_order(one.key, other.key)


def _in_order(one: str, other: str) -> Trait:
    return Trait(Text(f"{one} ≤ {other}"), lambda known: known[one] <= known[other])


def _is_acyclic(rows: Entries) -> bool:
    graph: graphlib.TopologicalSorter[int] = graphlib.TopologicalSorter()
    for (one, other), *_ in rows:
        graph.add(other, one)
    try:
        graph.prepare()
    except graphlib.CycleError:
        return False
    return True


def _is_connected(rows: Entries, vertices: int) -> bool:
    reached, before = {0}, 0
    while before < len(reached):
        before = len(reached)
        reached.update(end for row in rows if not reached.isdisjoint(row[0]) for end in row[0])
    return len(reached) == vertices
