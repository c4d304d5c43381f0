"""The ways to read some samples as lines, lists and tables whose sizes the input gives."""

from __future__ import annotations

import heapq
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from itertools import combinations, count, takewhile
from typing import TYPE_CHECKING, NamedTuple

from gridwalk.kit.formats.items import evaluate

if TYPE_CHECKING:
    from gridwalk.kit.formats.items import Bound

Lines = Sequence[Sequence[str]]

_NAMES = "NMKLPQRSUVWXYZ"
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_MOST_PARTS, _MOST_LINES, _LONGEST_LINE, _LONGEST_RECORD = 8, 4, 7, 10
_SHORT_LINE, _LARGEST_EXPONENT = 2, 10
# So many layouts that have got equally far are taken further, and this many in all.
_MOST_ALIKE, _MOST_STEPS = 6, 300
_MOST_SIZES, _MOST_COMMANDS = 6, 5

# A layout costs about as much as it takes to describe. The cheapest is the likeliest.
_PART, _ITEM = 1.0, 0.4
_NAME, _NAME_AGAIN, _FORMULA = 0.4, 0.7, 2.0
_FIXED_WIDTH, _FIXED_COUNT, _RAGGED = 1.0, 3.2, 5.0
_COUNTED_CASES, _ENDED_CASES, _CASES_TO_THE_END = 2.5, 3.0, 5.0
_RIVALS_WITHIN = 4


class Kind(Enum):
    LINE = auto()
    """One line of named values."""
    LIST = auto()
    """One line of like values."""
    ROWS = auto()
    """Records, one on each line."""
    TABLE = auto()
    PHRASES = auto()
    """Lines that differ in length, such as commands."""


@dataclass(frozen=True)
class Part:
    kind: Kind
    height: Bound = 1
    width: Bound = 0
    is_letters: bool = False
    """Its values are single characters, with no space between."""
    names: tuple[str, ...] = ()

    def take(self, lines: Lines, at: int, numbers: Mapping[str, int]) -> Lines | None:
        """Its values, if it is what starts at that line."""
        if (height := _size(self.height, numbers)) is None or at + height > len(lines):
            return None
        taken = lines[at : at + height]
        if self.kind is Kind.PHRASES:
            return taken if all(taken) else None
        if self.is_letters:
            taken = [list(line[0]) if len(line) == 1 else [] for line in taken]
        width = _size(self.width, numbers)
        if self.kind in (Kind.LIST, Kind.TABLE) and not (height and width):
            return None
        return taken if all(len(line) == width for line in taken) else None


class Reading(NamedTuple):
    """One case, cut into the parts of a layout."""

    parts: tuple[Lines, ...]
    numbers: Mapping[str, int]
    end: int
    """The index of the line after it."""

    def with_part(self, part: Part, lines: Lines) -> Reading | None:
        if (taken := part.take(lines, self.end, self.numbers)) is None:
            return None
        named = zip(part.names, taken[0], strict=True) if part.names else ()
        numbers = {name: int(word) for name, word in named if is_number(word)}
        return Reading((*self.parts, taken), {**self.numbers, **numbers}, self.end + len(taken))


@dataclass(frozen=True)
class Layout:
    parts: tuple[Part, ...] = ()
    has_several_cases: bool = False
    has_count: bool = False
    """The first line says how many cases follow."""
    last_line: tuple[str, ...] = ()
    """What follows the last case, such as `0 0`."""

    def read(self, text: str) -> list[Reading] | None:
        """Its cases, or None if the text is not laid out so."""
        return self.read_lines(split(text))

    def read_lines(self, lines: Lines) -> list[Reading] | None:
        at = int(self.has_count)
        cases: list[Reading] = []
        if self.last_line:
            if not lines or tuple(lines[-1]) != self.last_line:
                return None
            lines = lines[:-1]
        while at < len(lines) and (self.has_several_cases or not cases):
            reading: Reading | None = Reading((), {}, at)
            for part in self.parts:
                reading = reading and reading.with_part(part, lines)
            if reading is None or reading.end == at:
                return None
            cases.append(reading)
            at = reading.end
        is_miscounted = self.has_count and list(lines[0]) != [str(len(cases))]
        return cases if cases and at == len(lines) and not is_miscounted else None

    def framed(self, cases: Sequence[str]) -> str:
        """The whole input that holds these cases."""
        first = [f"{len(cases)}\n"] if self.has_count else []
        last = [" ".join(self.last_line) + "\n"] if self.last_line else []
        return "".join([*first, *cases, *last])

    def write(self, parts: Sequence[Lines]) -> str:
        """The input of one case."""
        lines = (
            ("" if part.is_letters else " ").join(line) + "\n"
            for part, taken in zip(self.parts, parts, strict=True)
            for line in taken
        )
        return self.framed(["".join(lines)])


def split(text: str) -> Lines:
    return [line.split() for line in text.rstrip().split("\n")]


def is_number(word: str) -> bool:
    """A run of digits such as 0110 is a string."""
    return _NUMBER.fullmatch(word) is not None


@cache
def names_in(bound: Bound) -> Sequence[str]:
    return re.findall("[A-Z]", str(bound))


def layouts(samples: Sequence[str]) -> Iterator[Layout]:
    """Those that read every sample, likeliest first, while they are nearly as likely as that."""
    texts, order, most = [split(sample) for sample in samples], count(), float("inf")
    queue = [
        (cost, next(order), start, [Reading((), {}, int(start.has_count)) for _ in texts])
        for cost, start in _frames(texts)
    ]
    visits: Counter[object] = Counter()
    while queue and queue[0][0] <= most and visits.total() < _MOST_STEPS:
        cost, _, layout, firsts = heapq.heappop(queue)
        place = replace(layout, parts=()), *(each.end for each in firsts)
        readings = [layout.read_lines(lines) or [] for lines in texts]
        if all(readings):
            if _is_borne_out(layout, readings):
                most = min(most, cost + _RIVALS_WITHIN)
                yield layout
        elif len(layout.parts) < _MOST_PARTS and visits[place] < _MOST_ALIKE:
            visits[place] += 1
            for price, part in _next_parts(layout, texts, firsts):
                longer = [each.with_part(part, t) for each, t in zip(firsts, texts, strict=True)]
                if len(read := [each for each in longer if each]) == len(texts):
                    grown = replace(layout, parts=(*layout.parts, part))
                    heapq.heappush(queue, (cost + _PART + price, next(order), grown, read))


def _is_borne_out(layout: Layout, readings: Sequence[Sequence[Reading]]) -> bool:
    """A count of one-line cases is only a count of rows, and other cases must be seen to repeat."""
    if len({frozenset(each.numbers) for cases in readings for each in cases}) > 1:
        return False  # a number in one case is a word in another
    if layout.has_count:
        return [part.kind for part in layout.parts] != [Kind.LINE]
    return not layout.has_several_cases or max(map(len, readings)) > 1


def _frames(texts: Sequence[Lines]) -> Iterator[tuple[float, Layout]]:
    yield 0, Layout()
    if all(len(lines[0]) == 1 and is_number(lines[0][0]) for lines in texts):
        yield _COUNTED_CASES, Layout(has_several_cases=True, has_count=True)
    last, *others = {tuple(lines[-1]) for lines in texts}
    if not others and len(set(last)) == 1 and (last[0] in ("0", "-1") or not is_number(last[0])):
        yield _ENDED_CASES, Layout(has_several_cases=True, last_line=last)
    yield _CASES_TO_THE_END, Layout(has_several_cases=True)


def _next_parts(
    layout: Layout, texts: Sequence[Lines], firsts: Sequence[Reading]
) -> Iterator[tuple[float, Part]]:
    """What may come next in the sample that has the most left, each with its cost."""
    rest, numbers = max(
        ((lines[each.end :], each.numbers) for lines, each in zip(texts, firsts, strict=True)),
        key=lambda pair: len(pair[0]),
    )
    if not rest:
        return
    line, named = rest[0], sum(len(part.names) for part in layout.parts)
    known = [name for name in numbers if all(name in each.numbers for each in firsts)]
    known = known if len(known) <= _MOST_SIZES else [*known[: _MOST_SIZES - 2], *known[-2:]]
    values = {formula: _size(formula, numbers) for formula in _formulas(known)}
    used = {name for part in layout.parts for name in names_in(f"{part.height} {part.width}")}

    def sizes(taken: set[str]) -> Iterator[tuple[float, Bound, int]]:
        for formula, value in values.items():
            price = _NAME_AGAIN if formula in taken else _NAME if formula in known else _FORMULA
            # Sizes are usually given in the order in which they are needed.
            if value is not None:
                yield price + known.index(names_in(formula)[0]) / 100, formula, value

    def widths(taken: set[str]) -> Iterator[tuple[float, Bound, bool]]:
        for price, formula, value in sizes(taken):
            if value == len(line):
                yield price, formula, False
            if len(line) == 1 and value == len(line[0]):
                yield price, formula, True
        if len(line) > _LONGEST_LINE:
            yield _FIXED_COUNT, len(line), False

    has_room = sum(bool(part.names) for part in layout.parts) < _MOST_LINES
    if has_room and len(line) <= _LONGEST_LINE and named + len(line) <= len(_NAMES):
        names = tuple(_NAMES[named : named + len(line)])
        yield _ITEM * (1 + len(line)), Part(Kind.LINE, 1, len(line), names=names)
    for price, width, is_letters in widths(used):
        is_short = not is_letters and len(line) <= _SHORT_LINE + (width in used)
        # A short line that never varies is first taken as fixed. If it is not, a program runs out
        # of input on a larger case, which shows in any language. A surplus may not.
        is_fixed = is_short and len({_size(width, r.numbers) for r in firsts}) == 1
        yield price + _FIXED_WIDTH * is_fixed, Part(Kind.LIST, 1, width, is_letters)
    heights = [(price, formula) for price, formula, value in sizes(used) if 0 < value <= len(rest)]
    for price, height in heights + [(_FIXED_COUNT, each) for each in _fixed_heights(rest)]:
        for more, width, is_letters in widths({*used, str(height)}):
            yield price + more, Part(Kind.TABLE, height, width, is_letters)
        lines = rest[: evaluate(height, numbers)]
        if _is_a_picture(lines):
            yield price + _FIXED_WIDTH, Part(Kind.TABLE, height, len(line[0]), is_letters=True)
        elif height == len(line):
            yield price + _FIXED_WIDTH, Part(Kind.TABLE, height, height)
        elif 0 < len(line) <= _LONGEST_RECORD:
            yield price + _FIXED_WIDTH, Part(Kind.ROWS, height, len(line))
        if height in known and _are_phrases(lines):
            yield price + _RAGGED, Part(Kind.PHRASES, height)


def _fixed_heights(lines: Lines) -> set[int]:
    """How many lines are like the first. One more than a square's is a heading and a square."""
    first = lines[0]
    alike = list(takewhile(lambda line: len(line) == len(first), lines))
    as_long = list(takewhile(lambda line: len("".join(line)) == len("".join(first)), alike))
    heights = {len(alike), len(as_long)} if len(first) == 1 else {len(alike)} - {len(first) + 1}
    return heights - {1}


def _are_phrases(lines: Lines) -> bool:
    """Whether they differ in length, and each says how long it is: by a command, or a count."""
    if not all(lines) or len(set(map(len, lines))) == 1:
        return False
    firsts = {line[0] for line in lines}
    are_codes = len(firsts) < len(lines) and firsts <= set(map(str, range(_MOST_COMMANDS + 1)))
    are_counts = all(line[0] == str(len(line) - 1) for line in lines)
    return are_codes or are_counts or not any(map(is_number, firsts))


def _is_a_picture(lines: Lines) -> bool:
    """Whether they are rows of letters, and not numbers or words that happen to be of a length."""
    words = [line[0] for line in lines if len(line) == 1]
    if len(words) < max(2, len(lines)) or len({len(word) for word in words}) > 1:
        return False
    return len(set("".join(words))) < len(words[0]) and not (
        all(map(is_number, words)) and len(words[0]) < 5
    )


def _formulas(names: Sequence[str]) -> Iterator[str]:
    for name in names:
        yield from (name, f"{name} - 1", f"{name} + 1", f"2 * {name}")
        yield from (f"{name} * {name}", f"2 ** {name}", f"4 * {name}")
    for one, other in combinations(names, 2):
        yield from (f"{one} * {other}", f"{one} + {other}")


def _size(bound: Bound, numbers: Mapping[str, int]) -> int | None:
    values = [numbers.get(name, -1) for name in names_in(bound)]
    if min(values, default=0) < 0 or ("**" in str(bound) and values[0] > _LARGEST_EXPONENT):
        return None
    return size if (size := evaluate(bound, numbers)) >= 0 else None
