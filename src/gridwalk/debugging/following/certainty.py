"""When a reading may be believed."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import mean

from gridwalk.debugging.following.clocks import TurnClock
from gridwalk.debugging.following.readings import Fit, Reading
from gridwalk.debugging.following.truth import WALKER, Kind
from gridwalk.debugging.following.twins import are_twins
from gridwalk.debugging.following.watched import Watched

# How many changes a reading must follow. The more a value can be, the fewer it takes.
_ENOUGH_CHANGES = {
    Kind.CELL: 8,
    Kind.HEADING: 8,
    Kind.COUNT: 8,
    Kind.FACE: 8,
    Kind.BOARD: 3,
    Kind.CELLS: 5,
    Kind.BAG: 4,
}
_ENOUGH_RUNS, _ENOUGH_STARTS, _AMPLY = 3, 5, 2
# A variable that is the state differs in a run with a right answer only by luck.
_MOST_LUCK, _MORE_OFTEN, _MOSTLY = 0.5, 1.5, 0.75
_SELDOM, _LEAST_CHANGES_FOR_A_DIFFERENCE = 0.4, 0.5
_NUMBERS, _CHANGES_FOR_A_DIFFERENCE = (Kind.COUNT, Kind.FACE, Kind.HEADING), 1.5
_RECOVERY_MARKS, _MOST_RECOVERY = 4, 0.4


def is_sure(
    found: Fit, runs: Sequence[Watched], position: Fit | None = None, *, is_known: bool = False
) -> bool:
    """`is_known`: the source shows what the variable is for, so it need not have changed yet."""
    has_followed = found.changes >= _ENOUGH_CHANGES[found.reading.aspect.kind]
    has_followed = has_followed and found.lively_runs >= _ENOUGH_RUNS
    has_followed = has_followed and _beats_chance(found, runs)
    if not (has_followed or is_known or _is_wrong_from_the_first_change(found, runs)):
        return False
    differs = _differs_by_itself(found, position)
    right = [each for each, run in zip(differs, runs, strict=True) if run.is_right]
    wrong = [each for each, run in zip(differs, runs, strict=True) if not run.is_right]
    if not right and found.reading.aspect.kind is Kind.COUNT:
        return follows_well(found)  # no right run can show that it is only a scratch value
    if not any(right):
        return True
    if len(wrong) < _ENOUGH_RUNS or found.reading.aspect.kind is Kind.BAG:
        return False
    if found.reading.aspect.kind in _NUMBERS and not (is_known or follows_well(found)):
        return False
    if mean(right) <= _MOST_LUCK and mean(wrong) > _MORE_OFTEN * mean(right):
        return True
    # Some bugs seldom reach the answer. Unlike a scratch value, a wrong state stays wrong.
    is_linked = mean(wrong) > mean(right) and (has_followed or is_known)
    is_linked = is_linked or found.reading.aspect == WALKER
    return is_linked and mean(wrong) >= _MOSTLY and not _recovers(found, runs)


def follows_well(found: Fit) -> bool:
    """Among few values, a stranger is right about as often as it is wrong."""
    differences = sum(agreement.differs for agreement in found.agreements)
    enough = _ENOUGH_CHANGES[found.reading.aspect.kind]
    return found.changes >= max(enough, _CHANGES_FOR_A_DIFFERENCE * differences)


def _beats_chance(found: Fit, runs: Sequence[Watched]) -> bool:
    """A loop's counter, or the cells of a search, can look like the start of any run."""
    reading, pairs = found.reading, list(zip(found.agreements, runs, strict=True))
    if reading.aspect == WALKER and not are_twins(*reading.coding.signals):
        right = [agreement for agreement, run in pairs if run.is_right and agreement.changes]
        return len(right) >= _ENOUGH_RUNS and not any(each.differs for each in right)
    if mean(each.differs for each in found.agreements) < _SELDOM:
        return True
    if found.changes < _LEAST_CHANGES_FOR_A_DIFFERENCE * sum(a.differs for a in found.agreements):
        return False
    others = zip(runs, [*runs[1:], runs[0]], strict=True)
    by_chance = sum(reading.compare(run.beside(other.truth)).changes for run, other in others)
    return found.changes > _MORE_OFTEN * by_chance


def _starts_right(reading: Reading, run: Watched) -> bool:
    """For a value that the input gives. A program may go wrong at the first change to it."""
    ticks = reading.clock.ticks(run)
    start = reading.expected(run.truth, 0)
    return bool(ticks) and start == reading.coding.theirs(run, ticks[0])


def _always_starts_right(found: Fit, runs: Sequence[Watched]) -> bool:
    reading = found.reading
    is_by_turns = isinstance(reading.clock, TurnClock)
    # An actor's number may be kept in another way after the start, such as an age as a birth year.
    if reading.aspect.kind in (*_NUMBERS, Kind.BAG) or reading.lead:
        return False
    if is_by_turns == (reading.aspect == WALKER):  # too little is known to place a move in time
        return False
    if reading.aspect == WALKER and (
        reading.clock.line is None or not are_twins(*reading.coding.signals)
    ):
        return False
    starts = {reading.expected(run.truth, 0) for run in runs}
    is_varied = len(starts) >= _ENOUGH_STARTS and all(_starts_right(reading, run) for run in runs)
    moving = sum(_changes_at_once(reading, run) for run in runs)
    return is_varied and moving >= _ENOUGH_RUNS


def _is_wrong_from_the_first_change(found: Fit, runs: Sequence[Watched]) -> bool:
    return _always_starts_right(found, runs) and not _has_its_own_way(found, runs)


def _has_its_own_way(found: Fit, runs: Sequence[Watched]) -> bool:
    """It differs even in right runs, whenever there is a change to follow."""
    pairs = zip(found.agreements, runs, strict=True)
    right = [seen for seen, run in pairs if run.is_right and (seen.differs or seen.changes)]
    return len(right) >= _ENOUGH_RUNS and not any(seen.changes for seen in right)


def is_borne_out(found: Fit, runs: Sequence[Watched]) -> bool:
    """Whether right runs alone show what it holds, with no doubt left."""
    right = [seen for seen, run in zip(found.agreements, runs, strict=True) if run.is_right]
    changes = sum(seen.changes for seen in right)
    enough = _AMPLY * _ENOUGH_CHANGES[found.reading.aspect.kind]
    return changes >= enough and not any(seen.differs for seen in right)


def _changes_at_once(reading: Reading, run: Watched) -> bool:
    return len({reading.coding.theirs(run, tick) for tick in reading.clock.ticks(run)[:2]}) > 1


def _differs_by_itself(found: Fit, position: Fit | None) -> list[bool]:
    """Once the position is wrong, all else may follow it."""
    if position is None:
        return [each.differs for each in found.agreements]
    pairs = zip(found.agreements, position.agreements, strict=True)
    early = found.reading.aspect.kind is Kind.HEADING  # it goes wrong a move before the position
    return [
        own.differs and not (lead.differs and own.marks + early >= lead.marks)
        for own, lead in pairs
    ]


def _recovers(found: Fit, runs: Sequence[Watched]) -> bool:
    reading, later = found.reading, []
    for agreement, run in zip(found.agreements, runs, strict=True):
        if agreement.differs:
            marks = reading.marks(run)
            later += [
                reading.expected(run.truth, step) == reading.coding.theirs(run, tick)
                for tick, step in marks[agreement.marks + 1 :][:_RECOVERY_MARKS]
            ]
    return bool(later) and mean(later) > _MOST_RECOVERY
