"""Runs in which things still happen, and matter, after a byte's worth of turns.

They catch a program that holds a turn's number, an age or a visited stamp in 8 bits.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import isqrt

from gridwalk.kit.climbing import Figure, Measured, improvements, outputs_by_turn
from gridwalk.kit.drawing import draw, generate
from gridwalk.kit.editing import carried, started_later
from gridwalk.kit.formats.format import Case
from gridwalk.kit.formats.items import Int
from gridwalk.kit.problem.rng import Rng
from gridwalk.kit.search import Search
from gridwalk.kit.simulation import Simulation
from gridwalk.kit.survey import Survey, survey

_BYTE = 256
# A stamp that was left after the first wrap is met again only after the second.
_LONG_ENOUGH = 2 * _BYTE + 8
_SEARCH, _MOST_WORK, _MOST_TESTS = 200_000, 30_000, 3
_SHIFTS = 3
_SIZES = (3, 6, 12, 24, 40, 100)


def enduring(rules: type[Simulation], known: Sequence[Case], effort: int) -> list[Case]:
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
    shifted = _shifted(rules, long)

    def fresh() -> Case | None:
        if case := next(shifted, None):
            return case
        size = rng.choice(_SIZES)
        if count:
            return draw(rules, rng, size, {key: _LONG_ENOUGH})
        return (generate if rng.chance(0.5) else draw)(rules, rng, size)

    measure, budget = partial(_measure, rules), isqrt(effort) * _SEARCH
    return improvements(rules, measure, [*long], fresh, rng, budget, least=(_BYTE,))[:_MOST_TESTS]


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
