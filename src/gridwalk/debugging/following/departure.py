"""The first place where a watched run leaves the true one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from gridwalk.debugging.following.clocks import MoveClock
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.readings import Fit, Reading
from gridwalk.debugging.following.truth import Kind
from gridwalk.debugging.following.watched import Watched

# How a reading stands at the very end counts only if it was right there this often.
_ENOUGH_ENDS, _USUALLY_RIGHT_AT_THE_END = 3, 0.75
_POSSIBLE_SURPLUS, _NOT_RARE = (-1, 0, 1), 0.2


class How(StrEnum):
    DIFFERS = "differs"
    STOPS_EARLY = "stops-early"
    GOES_ON = "goes-on"
    RIGHT_TO_THE_END = "right-to-the-end"


@dataclass(frozen=True)
class Departure:
    """Where the two runs part. Steps are indices into the truth's, and ticks into the trace."""

    how: How
    reading: Reading
    agreed: int | None
    """The last step at which they are known to agree."""
    step: int
    ticks: range
    """What the program did in between."""
    is_phase_known: bool = False
    expected: Any = None
    actual: Any = None


def first_departure(match: Match, run: Watched) -> Departure | None:
    """None if nothing can be said."""
    if not match.fits:
        return None
    index = match.runs.index(run)
    differences = [
        departure for each in match.fits for departure in _difference(match, each, index)
    ]
    ending = _ending(match, index)
    if ending and ending.how is How.GOES_ON:  # what it does after the true end shows nothing more
        differences = [each for each in differences if each.ticks.stop <= ending.ticks.start]
    if not differences and (ending is None or ending.how is How.RIGHT_TO_THE_END):
        differences = [
            departure for each in match.fits for departure in _at_the_end(match, each, index)
        ]
        differences = differences if ending else []
    if not differences:
        return ending
    first = min(differences, key=lambda departure: _order(departure, match, run))
    return _placed(first, match, index)


def spoiling_writes(run: Watched, departure: Departure) -> list[int]:
    """The ticks at which the wrong part of the value changed, latest first."""
    coding = departure.reading.coding
    return [
        tick
        for tick in reversed(coding.writes(run, departure.ticks))
        if _spoils(coding.theirs(run, tick), coding.theirs(run, tick + 1), departure)
    ]


def _spoils(before: Any, after: Any, departure: Departure) -> bool:
    """Whether a write changed the value, and for a board one of the cells that end up wrong."""
    if departure.reading.aspect.kind is not Kind.BOARD or not (before and after):
        return bool(before != after)
    return any(
        was != now and right != last
        for rows in zip(before, after, departure.expected, departure.actual, strict=True)
        if rows[0] != rows[1]
        for was, now, right, last in zip(*rows, strict=True)
    )


def _order(departure: Departure, match: Match, run: Watched) -> tuple[int, ...]:
    reading, stop = departure.reading, departure.ticks.stop
    # Once the position is wrong, a clock that goes by it can place nothing else.
    keeps_time = reading is match.fits[0].reading and isinstance(reading.clock, MoveClock)
    step = next(iter(_changing(departure, run)), departure.step)
    written = min(reading.coding.writes(run, departure.ticks), default=stop)
    return stop, not keeps_time, step, written


def _difference(match: Match, each: Fit, index: int) -> Iterator[Departure]:
    run, reading, (mark, _, differs) = match.runs[index], each.reading, each.agreements[index]
    if differs:
        ticks, steps = reading.clock.ticks(run), reading.steps(run.truth)
        is_last = run.truth.is_whole and steps[mark] == len(run.truth.steps) - 1
        if is_last and reading.aspect.kind is Kind.HEADING and not run.truth.stops_by_itself:
            return  # where it faces once all is over cannot reach the answer
        yield _differing(
            reading,
            run,
            steps[mark - 1] if mark else None,
            steps[mark],
            range(ticks[mark - 1] if mark else 0, ticks[mark]),
        )


def _at_the_end(match: Match, each: Fit, index: int) -> Iterator[Departure]:
    """The last turn may have no mark after it."""
    run, reading, mark = match.runs[index], each.reading, each.agreements[index].marks
    pairs = zip(match.runs, each.agreements, strict=True)
    ends = [
        reading.agrees_at_the_end(other)
        for other, seen in pairs
        # A run that ends in another phase leaves its variables in another way.
        if other.is_right and not seen.differs and other.truth.last_phase == run.truth.last_phase
    ]
    is_trusted = len(ends) >= _ENOUGH_ENDS and sum(ends) >= _USUALLY_RIGHT_AT_THE_END * len(ends)
    is_trusted = is_trusted and (all(ends) or not run.truth.stops_by_itself)
    if (
        is_trusted
        and not reading.agrees_at_the_end(run)
        and reading.coding.theirs(run, run.end) is not None
    ):
        agreed = reading.steps(run.truth)[mark - 1] if mark else None
        start = reading.clock.ticks(run)[mark - 1] if mark else 0
        yield _differing(reading, run, agreed, len(run.truth.steps) - 1, range(start, run.end))


def _differing(
    reading: Reading, run: Watched, agreed: int | None, step: int, ticks: range
) -> Departure:
    expected, actual = reading.expected(run.truth, step), reading.coding.theirs(run, ticks.stop)
    return Departure(How.DIFFERS, reading, agreed, step, ticks, False, expected, actual)


def _changing(departure: Departure, run: Watched) -> list[int]:
    """The steps in between at which the true value changes."""
    values = run.truth.values.get(departure.reading.aspect, ())
    steps = range((departure.agreed or 0) + 1, departure.step + 1) if values else ()
    return [step for step in steps if values[step] != values[step - 1]]


def _placed(departure: Departure, match: Match, index: int) -> Departure:
    """Narrow it down to one phase, as far as the values that were passed through allow."""
    run, reading = match.runs[index], departure.reading
    for other in match.fits:  # the same aspect may have been seen right since, at another line
        if (other.reading.aspect, other.reading.coding) == (reading.aspect, reading.coding):
            for tick, step in other.reading.marks(run)[: other.agreements[index].marks]:
                if tick in departure.ticks and (departure.agreed or 0) <= step < departure.step:
                    departure = replace(
                        departure, agreed=step, ticks=range(tick, departure.ticks.stop)
                    )
    writes = reading.coding.writes(run, departure.ticks)
    held = [reading.coding.theirs(run, tick + 1) for tick in writes]
    changing = _changing(departure, run)
    missed = [step for step in changing if reading.expected(run.truth, step) not in held]
    step = changing[-1] if missed else departure.step
    is_phase_known = missed == [step] and departure.agreed is not None
    return replace(departure, step=step, is_phase_known=is_phase_known)


def _ending(match: Match, index: int) -> Departure | None:
    """Whether the program ran for as many marks as it does when it is right."""
    run, reading = match.runs[index], match.fits[0].reading
    ticks, steps = reading.clock.ticks(run), reading.steps(run.truth)
    if not ticks or not run.truth.is_whole or _sees_more_than_moves(match):
        return None
    usual, surplus, last = _usual_surplus(match), len(ticks) - len(steps), len(run.truth.steps) - 1
    if surplus > max(usual):
        extra = max(0, len(steps) + max(usual))
        stretch = range(ticks[extra - 1] if extra else 0, ticks[extra])
        return Departure(How.GOES_ON, reading, steps[-1] if steps else 0, last, stretch)
    if not run.has_finished:
        return None
    since = range(ticks[-1], run.end)
    if surplus < min(usual):
        agreed, step = [*steps[len(ticks) - 1 :], last, last][:2]
        return Departure(How.STOPS_EARLY, reading, agreed, step, since)
    return Departure(How.RIGHT_TO_THE_END, reading, last, last, since) if len(usual) == 1 else None


def _sees_more_than_moves(match: Match) -> bool:
    """A clock that ticks at every write cannot count turns if a search borrows the variables."""
    keeper = match.fits[0]
    pairs = zip(keeper.agreements, match.runs, strict=True)
    right = [agreement.differs for agreement, run in pairs if run.is_right]
    return keeper.reading.clock.line is None and sum(right) > _NOT_RARE * len(right)


def _usual_surplus(match: Match) -> set[int]:
    """How many more marks than steps a run has when it stops where it should."""
    keeper = match.fits[0]
    reading = keeper.reading
    found = [
        (len(reading.clock.ticks(run)) - len(reading.steps(run.truth)), run.is_right)
        for run, seen in zip(match.runs, keeper.agreements, strict=True)
        if run.has_finished and not seen.differs and len(run.truth.turn_ends) > 1
    ]
    # A run that stops far from the true end can still print the right answer by luck.
    right = [surplus for surplus, is_right in found if is_right and surplus in _POSSIBLE_SURPLUS]
    if isinstance(reading.clock, MoveClock) and reading.clock.line is None:
        right = [surplus for surplus in right if surplus >= 0]  # this clock sees every move
    if len(right) >= _ENOUGH_ENDS:
        return {each for each in right if right.count(each) >= _NOT_RARE * len(right)}
    every = [surplus for surplus, _ in found]
    if len(every) >= _ENOUGH_ENDS and set(every) in ({0}, {-1}):
        return set(every)
    return {0} if isinstance(reading.clock, MoveClock) and 0 in every else set(_POSSIBLE_SURPLUS)
