"""Random cases from a format alone.

Uniform draws miss rare events and never reach the limits. So each item of a case is drawn from a
distribution of its own: mostly small, near its ends, from a few values, and so on.
"""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from math import isqrt
from typing import Any

from gridwalk.kit.boards import Board
from gridwalk.kit.formats.blocks import Line, Series, Table
from gridwalk.kit.formats.format import Case, Format
from gridwalk.kit.formats.items import Item, Permutation, String, evaluate
from gridwalk.kit.inputs.editing import dimensions, fitted, legal, reread
from gridwalk.kit.problem.definition import SIZES
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.rules.faults import fault_in
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.text import tr

Picker = Callable[[int], int]
"""From a number of options, the index of one."""
Pins = Mapping[str, int]
"""For some items, the index of the option that they must take. −1 is the last."""

DISTRIBUTIONS = ("small", "small", "any", "any", "few", "sparse", "ends", "high")
_TRIES, _TRIES_AT_A_SIZE, _DRAFTS = 200, 10, 40
_DRAWS_FOR_A_ROW, _LONG_LIST = 30, 1000
_NO_CASE = tr("no random input of '{name}' is legal; give its rules a `repair` or a `generate`")
_NEVER_KEPT = tr(
    "no random input of '{name}' keeps the guarantee '{id}'; declare it in the format, as with "
    "`Permutation` or `numbered`, or give the rules a `repair` or a `generate`"
)
_ILLEGAL = tr("`{method}` made an illegal input; in that input, {reason}")


def generate(rules: type[Simulation], rng: Rng, size: int) -> Case:
    if case := steered(rules, rng, size) or draw(rules, rng, size):
        return case
    broken: Counter[str] = Counter()
    for draft in drafts(rules, rng, size, {}):
        try:
            reread(rules.format, rules.repair(draft))
        except InputError as error:
            broken.update([error.guarantee] if error.guarantee else [])
    if not broken:
        raise fault_in(rules, _NO_CASE.format(name=rules.__name__))
    raise fault_in(rules, _NEVER_KEPT.format(name=rules.__name__, id=broken.most_common(1)[0][0]))


def steered(rules: type[Simulation], rng: Rng, size: int) -> Case | None:
    """A case from the rules' own generator, unless that gives an unclear one."""
    case = rules.generate(rng, size)
    return case if case and rules.format.is_fair(checked(rules, "generate", case)) else None


def checked(rules: type[Simulation], method: str, case: Case) -> Case:
    """The case, which that method of the rules made. An illegal one is the method's fault."""
    # Ours are checked by gridwalk's tests, since reading every case again would slow `debug`.
    if not rules.__module__.startswith("gridwalk.problems."):
        try:
            reread(rules.format, case)
        except InputError as error:
            reason = _ILLEGAL.format(method=method, reason=error.text)
            raise fault_in(getattr(rules, method), reason) from error
    return case


def drafts(rules: type[Simulation], rng: Rng, size: int, pins: Pins) -> Iterator[Case]:
    """Some cases that keep every range, with no regard for the guarantees."""
    return filter(None, (_Sampler(rules, rng, size, pins, None).case() for _ in range(_DRAFTS)))


def draw(
    rules: type[Simulation],
    rng: Rng,
    size: int,
    pins: Pins | None = None,
    distribution: str | None = None,
) -> Case | None:
    """A legal case of about `size` steps. If there is none that small, a larger one."""
    for attempt in range(_TRIES):
        roomier = size << (attempt // _TRIES_AT_A_SIZE)
        sampler = _Sampler(
            rules, rng, roomier, pins or {}, distribution if attempt < _TRIES / 2 else None
        )
        if (case := legal(rules, sampler.case())) and sampler.holds_pins(case):
            return case
    return None


def first_draft(
    rules: type[Simulation], rng: Rng, size: int, pins: Pins, distribution: str | None
) -> str:
    """What `draw` gives if its first try is legal. Checking that would double the time."""
    case = _Sampler(rules, rng, size, pins, distribution).case()
    return str(rules.repair(case)) if case else ""


def draw_near(rules: type[Simulation], rng: Rng, pins: Pins) -> Case | None:
    """A legal case that is as near to `pins` as its other values allow."""
    cases = (_Sampler(rules, rng, 1, pins, "any").case() for _ in range(_TRIES_AT_A_SIZE))
    return next(filter(None, (legal(rules, case) for case in cases)), None)


def picker(rng: Rng, distribution: str) -> Picker:
    def anywhere(count: int) -> int:
        return rng.integer(0, count - 1)

    def small(count: int) -> int:
        return anywhere(min(count, 1 << rng.integer(1, reach)))

    reach = rng.integer(2, 6)
    share = rng.choice([0.1, 0.25, 0.5])
    palette = [rng.integer(0, 1 << 30) for _ in range(rng.integer(2, 3))]
    drawn = itertools.count()
    pickers: dict[str, Picker] = {
        "small": small,
        "any": anywhere,
        "few": lambda count: rng.choice(palette) % count,
        "sparse": lambda count: anywhere(count) if rng.chance(share) else 0,
        "ends": lambda count: rng.choice([0, count - 1, small(count), count - 1 - small(count)]),
        "cycling": lambda count: next(drawn) % count,
        "greatest": lambda count: count - 1,
        "high": lambda count: count - 1 - (small(count) if rng.chance(share) else 0),
    }
    return pickers[distribution]


def draw_item(item: Item, known: dict[str, Any], rng: Rng, pick: Picker) -> Any:
    if isinstance(item, String):
        return "".join(rng.choices(item.letters, item.lengths[pick(len(item.lengths))]))
    options = item.options(known)
    if isinstance(item, Permutation):
        return tuple(rng.shuffled(options[0]))
    return options[pick(len(options))] if len(options) else None


@cache
def _in_formulas(format: Format) -> tuple[str, ...]:
    """The numbers that size a list or a table through a formula, such as the N of "N * N"."""
    sizes = [series.count for series in format.series.values()]
    sizes += [side for table in format.tables.values() for side in table.sides]
    formulas = " ".join(str(size) for size in sizes if size not in format.header)
    return tuple(name for name in re.findall(r"\w+", formulas) if name in format.header)


class _Sampler:
    def __init__(
        self, rules: type[Simulation], rng: Rng, size: int, pins: Pins, distribution: str | None
    ) -> None:
        self._format, self._rng, self._size, self._pins, self._distribution = (
            rules.format,
            rng,
            size,
            pins,
            distribution,
        )
        self._known: dict[str, Any] = {}

    def case(self) -> Case | None:
        known = self._known
        for block in self._format.blocks:
            if isinstance(block, Line):
                for key, item in block.items.items():
                    known[key] = draw_item(item, known, self._rng, self._header_picker(key))
                    if known[key] is None:
                        return None
            elif isinstance(block, Series):
                known[block.name] = self._entries(block)
            elif isinstance(block, Table):
                known[block.name] = self._board(block)
        return fitted(self._format, known)

    def holds_pins(self, case: Case) -> bool:
        """A list comes out shorter than was asked if its entries cannot all differ."""
        pinned = self._pins.keys() & self._format.header
        return all(getattr(case, key) == self._known[key] for key in pinned)

    def _header_picker(self, key: str) -> Picker:
        if key in self._pins:
            pin = self._pins[key]
            return lambda count: min(pin, count - 1) % count
        sides, counts = dimensions(self._format)
        sides += _in_formulas(self._format)
        if key not in (*sides, *counts, self._format.turns):
            return self._picker(key)
        if self._size >= SIZES["max"]:
            return lambda count: count - 1
        reach = 1 + isqrt(self._size) if key in sides else self._size
        return lambda count: self._rng.integer(min(count - 1, reach) // 3, min(count - 1, reach))

    def _picker(self, key: str) -> Picker:
        usual = picker(self._rng, self._distribution or self._rng.choice(DISTRIBUTIONS))
        if key not in self._pins:
            return usual
        draws = iter([True])  # the first is always pinned, and half of the rest
        return lambda n: self._pins[key] % n if next(draws, self._rng.chance(0.5)) else usual(n)

    def _entries(self, block: Series) -> Sequence[Any]:
        count, known = evaluate(block.count, self._known), dict(self._known)
        pickers = {key: self._picker(key) for key in block.items}
        taken: dict[str, set[Any]] = {
            key: set(getattr(item, "besides", ()))
            for key, item in block.items.items()
            if item.distinct or item.increasing
        }
        first = next(iter(block.items.values()))
        if first.key in taken:  # no more entries than there are different values
            count = min(count, len(first.options(known)) - len(taken[first.key]))
        if first.distinct and (count > _LONG_LIST or getattr(first, "high", None) == block.count):
            # Drawing the last few free values by chance would take very long.
            order = iter(self._rng.shuffled(range(len(first.options(known)))))
            pickers[first.key] = lambda _: next(order)
        entries: list[Any] = []
        for _ in range(count * _DRAWS_FOR_A_ROW):
            for key, item in block.items.items():
                known[key] = draw_item(item, known, self._rng, pickers[key])
            if repeated := [key for key in taken if known[key] in taken[key]]:
                pickers.update(
                    dict.fromkeys(repeated, picker(self._rng, self._rng.choice(["any", "small"])))
                )
                continue
            for key in taken:
                taken[key].add(known[key])
            entries.append(block.entry([known[key] for key in block.items]))
            if len(entries) == count:
                break
        return entries

    def _board(self, table: Table) -> Board:
        height, width = (evaluate(side, self._known) for side in table.sides)
        options, rng = table.options(self._known), self._rng
        pick = self._picker(next(iter(table.items)))
        clumping = 0 if self._distribution else rng.choice([0, 0, 0.5])
        cells: list[int] = []
        for index in range(height * width):
            if index > width and rng.chance(clumping):
                cells.append(cells[index - rng.choice([1, width])])
            else:
                cells.append(options[pick(len(options))])
        board = Board(cells[start : start + width] for start in range(0, len(cells), width))
        inside = [cell for cell in board if table.border is None or not board.is_border(cell)]
        singles = table.singles(self._known)
        for value, cell in zip(singles, rng.shuffled(inside) if singles else (), strict=False):
            board = board.with_cell(cell, value)
        return board
