"""What each column may hold, from just what the samples show to a good deal more."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice, product
from typing import Any

from gridwalk.kit.formats.items import Int, Item, Letter, Place, String, Word
from gridwalk.kit.inferring.columns import Column, Samples
from gridwalk.kit.inferring.layouts import Kind, is_number, names_in

LARGEST_CODE = 8
"""A column with greater values holds amounts, and not directions or kinds."""

_MOST_MARKS, _FEW_SYMBOLS, _MOST_PHRASES = 2, 4, 60


class Reach(IntEnum):
    """How much an input assumes."""

    SAMPLES = 0
    """Each value is in the range that the samples show. Only a large size may be smaller."""
    LARGER = 1
    """Boards and lists are larger, and codes go as far as the right program takes them."""
    LONGER = 2
    """Amounts, such as a number of turns, are greater."""
    LOOSER = 3
    """Lists are shorter, and what may be true of the samples by chance is let go."""


# By reach: the least that a size goes down to, and the least that it goes up to.
_SIDES = (6, 0), (6, 7), (6, 8), (4, 10)
_COUNTS = (4, 0), (4, 8), (4, 16), (1, 24)
_LENGTHS = (4, 0), (4, 12), (4, 50), (1, 100)
_AMOUNTS = (6, 0), (6, 6), (1, 20), (1, 100)
_STRINGS = (6, 0), (4, 8), (4, 12), (1, 20)
_LARGEST_EXPONENT, _LIKELY_LEAST = 3, (4, 5, 6)


@dataclass(frozen=True)
class Uses:
    """What the right program shows of the columns."""

    source: str = ""
    limits: Mapping[str, int] = field(default_factory=dict)
    """The greatest value with which it still runs, for a column that has one."""
    amounts: frozenset[str] = frozenset()
    """The named numbers that go on changing the answer as they grow."""


class Symbol(Letter):
    """A cell that is a word, or a character."""

    def __init__(self, drawn: Sequence[str], also: Sequence[str] = ()) -> None:
        self._drawn, self.alphabet = tuple(drawn), (*drawn, *also)


class Phrase(Word):
    """A whole line. No number in it is above the named number `ceiling`."""

    def __init__(self, lines: Sequence[str], ceiling: str | None) -> None:
        super().__init__(*lines)
        self._ceiling = ceiling

    def options(self, known: dict[str, Any]) -> Sequence[str]:
        if self._ceiling is None:
            return self._words
        return [line for line in self._words if _greatest(line) <= known[self._ceiling]]

    def nearest(self, value: str, known: dict[str, Any]) -> str:
        return next(iter(self.options(known)), value) if value not in self._words else value


@dataclass(frozen=True)
class Ranges:
    samples: Samples
    uses: Uses
    reach: Reach

    def item(self, column: Column) -> Item:
        part = self.samples.layout.parts[column.part]
        if column.pairing:
            return Place(*column.pairing.sides, first=max(column.pairing.firsts))
        if part.kind is Kind.PHRASES:
            return self._phrase(column)
        if part.is_letters or (part.kind is Kind.TABLE and not column.numbers):
            kept = marks(self.samples, column)
            return Symbol(
                [w for w, _ in Counter(column.words).most_common() if w not in kept], kept
            )
        if not column.numbers:
            return self._text(column)
        if column.key in self.samples.sizes:
            return self._size(column)
        return self._amount(column) if is_parameter(self.samples, column) else self._field(column)

    def _size(self, column: Column) -> Int:
        parts, name, seen = self.samples.layout.parts, column.key, column.numbers
        bounds = [bound for part in parts for bound in (part.height, part.width)]
        is_side = name in self.samples.sides or f"{name} * {name}" in bounds
        is_length = not any(name in names_in(part.height) for part in parts)
        floor, top = (_SIDES if is_side else _LENGTHS if is_length else _COUNTS)[self.reach]
        if f"2 ** {name}" in bounds or bounds.count(f"{name} * {name}") > 1:
            floor, top = max(floor, min(seen)), min(top, _LARGEST_EXPONENT)
        if seen.count(min(seen)) > 1 and min(seen) in _LIKELY_LEAST:
            floor = min(seen)  # samples that agree on a small size are likely to have the least
        low, high = min(*seen, floor + (f"{name} - 1" in bounds)), max(*seen, top)
        # A square with an odd side has a centre, which its rules may need.
        is_square = any(part.height == part.width == name for part in parts)
        parity, *others = {each % 2 for each in seen}
        if is_square and not others and (parity or self.reach <= Reach.LARGER):
            return Int(low, high, among=[n for n in range(low, high + 1) if n % 2 == parity])
        return Int(low, high)

    def _amount(self, column: Column) -> Int:
        floor, top = _AMOUNTS[self.reach]
        low, high = min(*column.numbers, floor), max(column.numbers)
        if column.key in self.uses.amounts and self.reach >= Reach.LONGER:
            return Int(low, max(top, self.reach * high))
        if self.reach >= Reach.LARGER:
            high = self.uses.limits.get(column.key) or max(_AMOUNTS[Reach.LARGER][1], 2 * high)
        return Int(low, _least(high, *ceilings(self.samples, column)))

    def _field(self, column: Column) -> Int:
        also = list(map(int, marks(self.samples, column)))
        seen = set(column.numbers).difference(also)
        low, high = min(seen), max(seen)
        is_doubling = low >= 0 and high >= LARGEST_CODE and not any(n & (n - 1) for n in seen)
        if is_doubling and column.at is None and len(seen - {0}) > 2:
            doubled = [2 * high] * (self.reach >= Reach.LARGER)
            return Int(low, 2 * high, also=also, among=[*sorted(seen), *doubled])
        if low < 0 < high <= LARGEST_CODE and low >= -LARGEST_CODE and 0 not in seen:
            return Int(low, high, also=also, among=[n for n in range(low, high + 1) if n])
        bounds = ceilings(self.samples, column)
        if self.reach >= Reach.LONGER:
            bounds = {bound: reached for bound, reached in bounds.items() if reached}
            low = min(low, 1) if low > 2 or self.reach is Reach.LOOSER else low
        if self.reach >= Reach.LARGER and column.key in self.uses.limits:
            high = self.uses.limits[column.key]
        elif self._numbers_things(column, bounds):
            return Int(low, _least(*bounds), also=also)
        elif self.reach >= Reach.LARGER and may_be_unique(self.samples, column):
            high = max(2 * high, low + _COUNTS[self.reach][1])
        elif self.reach >= Reach.LONGER and high > LARGEST_CODE and column.at is not None:
            high *= 2
        return Int(low, _least(high, *bounds), also=also)

    def _numbers_things(self, column: Column, bounds: Mapping[str, int]) -> bool:
        """Whether it goes up to some number of the input, however great that is."""
        samples, part = self.samples, self.samples.layout.parts[column.part]
        own = part.width if part.kind is Kind.LIST else part.height
        has_ids = any(is_permutation(each) for each in samples.columns[column.part])
        return any(
            has_ids if bound == own else reached == len(samples.readings) and "-" not in bound
            for bound, reached in bounds.items()
        )

    def _text(self, column: Column) -> Item:
        words = sorted(set(column.words), key=lambda word: (len(word), word))
        lengths = {len(word) for word in words}
        quoted = (rf"""["'`]{re.escape(word)}["'`]""" for word in words)
        is_keyword = any(re.search(each, self.uses.source) for each in quoted)
        has_structure = not all(word.isalnum() or _is_brackets(word) for word in words)
        if lengths == {1} or is_keyword or has_structure:
            return Word(*words)
        letters = "".join(sorted(set("".join(words))))
        if len(lengths) == 1 and len(words) > 1:
            return String(letters, min(lengths), max(lengths))
        floor, top = _STRINGS[self.reach]
        return String(letters, min(*lengths, floor), max(*lengths, top))

    def _phrase(self, column: Column) -> Phrase:
        """Lines that begin alike and are of one length may swap their values."""
        groups = defaultdict(list)
        for words in map(str.split, column.words):
            groups[words[0], len(words)].append(words)
        lines = set(column.words)
        for (first, length), group in groups.items():
            if first != str(length - 1) or length <= 2:  # a list may have to be free of repeats
                choices = (sorted(set(each)) for each in zip(*group, strict=True))
                lines.update(map(" ".join, islice(product(*choices), _MOST_PHRASES)))
        greatest = [max(map(_greatest, sample), default=0) for sample in column.seen]
        names = (
            each.key
            for each in self.samples.header
            if each.part < column.part and all(map(int.__le__, greatest, each.numbers))
        )
        return Phrase(sorted(lines, key=lambda line: (len(line), line)), next(names, None))


def is_parameter(samples: Samples, column: Column) -> bool:
    """Whether it is a named number such as a time or a capacity, and not a size or a direction."""
    if column not in samples.header or column.key in samples.sizes or min(column.numbers) < 1:
        return False
    follows_a_place = any(each.pairing for each in samples.columns[column.part])
    return not (follows_a_place and column.part)


def may_be_unique(samples: Samples, column: Column) -> bool:
    """Whether it is the amount that ends a record of a thing on a board, and never repeats.

    A size or a rank that decides between two things is often promised to be different.
    """
    first, *others = samples.columns[column.part]
    is_last = first.pairing and len(others) > 1 and column is others[-1]
    is_wide = column.numbers and max(column.numbers) >= LARGEST_CODE
    return bool(is_last and is_wide) and all(len(set(each)) == len(each) for each in column.seen)


def is_permutation(column: Column) -> bool:
    if not column.numbers or column.pairing or max(map(len, column.seen)) < 3:
        return False
    first = min(column.numbers)
    return first in (0, 1) and all(
        sorted(map(int, sample)) == list(range(first, first + len(sample)))
        for sample in column.seen
    )


def ceilings(samples: Samples, column: Column) -> dict[str, int]:
    """The formulas that it is never above, each with the number of samples that reach it."""
    if max(column.numbers) <= 1:
        return {}
    kept = marks(samples, column)
    tops = [max((int(w) for w in each if w not in kept), default=None) for each in column.seen]
    found = {}
    for bound in _bounds_before(samples, column):
        pairs = zip(tops, samples.values(bound), strict=True)
        gaps = [value - top for top, value in pairs if top is not None]
        if min(gaps) == 0 or (min(gaps) > 0 and "-" not in bound):
            found[bound] = gaps.count(0)
    return found


def _bounds_before(samples: Samples, column: Column) -> Iterator[str]:
    for each in samples.header:
        if (each.part, each.at or 0) < (column.part, column.at or 0) and min(each.numbers) > 0:
            yield each.key
            yield from [f"{each.key} - 1"] * (each.key in samples.sides)
    part = samples.layout.parts[column.part]
    if part.kind is Kind.TABLE and names_in(area := f"{part.height} * {part.width}"):
        yield from [area] * is_permutation(column)
    elif isinstance(part.height, str) and len(part.height) > 1:
        yield part.height


def marks(samples: Samples, column: Column) -> list[str]:
    """The symbols of a table that every sample has once, or twice."""
    if samples.layout.parts[column.part].kind is not Kind.TABLE:
        return []
    counts = [Counter(sample) for sample in column.seen]
    rare = [
        word
        for word, count in counts[0].items()
        if count <= _MOST_MARKS and all(each[word] == count for each in counts)
    ]
    symbols = set(column.words)
    if column.numbers:
        # Among many amounts, one that is rare is a mark only if it stands apart from the rest.
        low, high = min(column.numbers), max(column.numbers)
        is_apart = len(symbols) <= _FEW_SYMBOLS or (
            len(symbols) < LARGEST_CODE and high - 2 > sorted(set(column.numbers))[-2]
        )
        is_single = counts[0][str(high)] == 1
        ends = [low] * (low < 0) + [high] * (is_apart and is_single and high > 1)
        rare = [word for word in rare if int(word) in ends]
    elif len(symbols) > LARGEST_CODE:
        return []
    return rare if len(rare) < len(symbols) else []


def _least(*bounds: int | str) -> int | str:
    return bounds[0] if len(bounds) == 1 else f"min({', '.join(map(str, bounds))})"


def _greatest(line: str) -> int:
    return max((int(word) for word in line.split() if is_number(word)), default=0)


def _is_brackets(word: str) -> bool:
    return set(word) <= set("()[]{}<>")
