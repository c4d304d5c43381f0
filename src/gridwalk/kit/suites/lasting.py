"""Runs in which things still happen, and matter, after a byte's worth of turns.

They catch a program that holds a turn's number, an age or a visited stamp in 8 bits.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import isqrt
from typing import NamedTuple

from gridwalk.kit.boards import Cell
from gridwalk.kit.formats.format import Case
from gridwalk.kit.formats.items import Int
from gridwalk.kit.inputs.editing import carried, legal, started_later
from gridwalk.kit.inputs.generating import draw, generate
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.search import Search
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import Survey, survey
from gridwalk.kit.suites.climbing import Figure, Measured, improvements, outputs_by_turn

_BYTE = 256
# A stamp that was left after the first wrap is met again only after the second.
_LONG_ENOUGH = 2 * _BYTE + 8
_SEARCH, _MOST_WORK, _MOST_TESTS = 200_000, 30_000, 3
_CELL_SEARCH, _SHIFTS = 100_000, 3
_SIZES = (3, 6, 12, 24, 40, 100)


def lasting_cases(rules: type[Simulation], known: Sequence[Case], effort: int) -> list[Case]:
    format, rng = rules.format, Rng("endurance")
    commands = format.series.get(format.turns or "")
    key = str(commands.count if commands else format.turns)
    count = format.header.get(key)
    if issubclass(rules, Search) or (isinstance(count, Int) and count.field.high < _BYTE):
        return []
    surveys = ((case, survey(rules(case), _MOST_WORK)) for case in known)
    long = {case: seen for case, seen in surveys if seen and len(seen.turns) >= _BYTE // 2}
    if not (count or long):  # the search for the longest run has come nowhere near
        return []

    def fresh(shifted: Iterator[Case | None]) -> Case | None:
        if case := next(shifted, None):
            return case
        size = rng.choice(_SIZES)
        if count:
            return draw(rules, rng, size, {key: _LONG_ENOUGH})
        return (generate if rng.chance(0.5) else draw)(rules, rng, size)

    def best(
        measure: Callable[[type[Simulation], Case], Measured],
        known: list[Case],
        shifted: Iterator[Case | None],
        budget: int,
    ) -> list[Case]:
        measured, new = partial(measure, rules), partial(fresh, shifted)
        return improvements(rules, measured, known, new, rng, budget, least=(_BYTE,))[:_MOST_TESTS]

    late = best(_measure, [*long], _shifted(rules, long), isqrt(effort) * _SEARCH)
    known = [*long, *late]
    if not any(_visits(rules, case) for case in known):
        return late
    shifted = _shifted_to_a_new_cell(rules, known)
    known += best(_measure_cells, known, shifted, isqrt(effort) * _CELL_SEARCH)
    return late + _ending_at_a_stale_stamp(rules, known)


def _shifted(rules: type[Simulation], long: dict[Case, Survey]) -> Iterator[Case | None]:
    """Each run, begun so much later that its rarest late event falls in the turn of the wrap."""
    for case, seen in sorted(long.items(), key=lambda each: each[1].work):
        late = Counter(event for events in seen.turns[_BYTE:] for event in sorted(events))
        if late and carried(rules, case):
            rarest = min(late, key=late.__getitem__)
            turns = (n for n, events in enumerate(seen.turns[_BYTE:], 1) if rarest in events)
            yield from filter(None, (started_later(rules, case, n) for n in islice(turns, _SHIFTS)))


def _measure(rules: type[Simulation], case: Case) -> Measured:
    """For the output and for each event, its last turn before the output is settled.

    Each event is also sought in the very turn in which a stamp wraps to 0, which means "never".
    """
    if (seen := survey(rules(case), _MOST_WORK)) is None:
        return Measured(case, {}, _MOST_WORK)
    outputs = list(outputs_by_turn(rules(case)))
    settled = max((turn for turn, each in enumerate(outputs, 1) if each != outputs[-1]), default=0)
    figures: dict[Hashable, Figure] = {None: (min(settled, _LONG_ENOUGH),)}
    for turn, events in enumerate(seen.turns[:settled], 1):
        for event in sorted(events):
            figures[event] = (min(turn, _LONG_ENOUGH),)
            if turn == _BYTE:
                figures[event, _BYTE] = (_LONG_ENOUGH,)
    return Measured(case, figures, 2 * seen.work)


class _Visit(NamedTuple):
    """An event at a cell."""

    event: str
    turn: int
    previous: int | None
    """The last turn in which any event was at that cell."""

    @property
    def goal(self) -> tuple[str, bool]:
        return self.event, self.previous is None

    @property
    def gap(self) -> int:
        """At 256, the cell's stamp wrongly says "this turn", since stamps start at 0."""
        return self.turn - (self.previous or 0)


def _visits(rules: type[Simulation], case: Case) -> list[_Visit]:
    """Those that come late enough to meet a wrapped stamp, in a turn that changes the output."""
    simulation, visits, outputs = rules(case), [], []
    simulation.is_watched = True
    latest: dict[Cell, int] = {}
    for turn, output in enumerate(outputs_by_turn(simulation)):
        outputs.append(output)
        places = dict.fromkeys((e.name, cell) for e in simulation._events for cell in e.cells)
        simulation._events.clear()
        if turn >= _BYTE and output != outputs[-2]:
            visits += [_Visit(event, turn, latest.get(cell)) for event, cell in places]
        latest.update((cell, turn) for _, cell in places)
    return visits


def _measure_cells(rules: type[Simulation], case: Case) -> Measured:
    """How near each event comes to touching a cell first in turn 256, and again after 256."""
    if (seen := survey(rules(case), _MOST_WORK)) is None:
        return Measured(case, {}, _MOST_WORK)
    figures: dict[Hashable, Figure] = {}
    for visit in _visits(rules, case):
        figure = (_BYTE + 1 - abs(visit.gap - _BYTE),)
        figures[visit.goal] = max(figure, figures.get(visit.goal, figure))
    return Measured(case, figures, 2 * seen.work)


def _shifted_to_a_new_cell(rules: type[Simulation], known: Sequence[Case]) -> Iterator[Case | None]:
    """Each run, begun so much later that an event first comes to some cell in turn 256."""
    for case in sorted(known, key=lambda case: len(str(case))):
        if carried(rules, case):
            visits = _visits(rules, case)
            shifts = {each.event: each.turn - _BYTE for each in visits if each.gap > _BYTE}
            yield from filter(None, (started_later(rules, case, n) for n in shifts.values()))


def _ending_at_a_stale_stamp(rules: type[Simulation], known: Sequence[Case]) -> list[Case]:
    """Later turns often make up for a cell that was skipped, so each run is cut short there."""
    found: dict[Hashable, Case] = {}
    for case in sorted(known, key=lambda case: len(str(case))):
        for visit in _visits(rules, case):
            if visit.gap == _BYTE and visit.goal not in found:
                found[visit.goal] = legal(rules, rules.cut_short(case, visit.turn)) or case
    return list({str(case): case for case in found.values()}.values())[: 2 * _MOST_TESTS]
