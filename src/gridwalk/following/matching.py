"""Which variables follow the true run. Nothing is matched unless chance is ruled out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import mode

from gridwalk.following import headings
from gridwalk.following.clocks import Clock, TurnClock
from gridwalk.following.codings import Listed
from gridwalk.following.guesses import Guesses, with_marks
from gridwalk.following.position import position_fits
from gridwalk.following.readings import Fit, Reading, fit
from gridwalk.following.truth import WALKER, Aspect, Kind
from gridwalk.following.watched import Signals, Watched, signals_of
from gridwalk.running.budget import Budget
from gridwalk.running.trace import Statement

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
_ENOUGH_RUNS = 3
_MOST_CLOCKS = 6
# A line runs once a turn if it does so in this share of the runs.
_USUALLY = 0.6
# A variable that is the state differs in a run with a right answer only by luck.
_MOST_LUCK = 0.5


@dataclass(frozen=True)
class Match:
    runs: Sequence[Watched]
    fits: Sequence[Fit]
    """The first is the one that keeps time."""


def match(runs: Sequence[Watched], outline: Mapping[int, Statement], budget: Budget) -> Match:
    runs = sorted(runs, key=lambda run: (not run.is_right, -len(run.truth.steps)))
    runs = runs[::2] + runs[1::2]  # the first few, on which guesses are tried, are of every sort
    signals = signals_of(runs)
    has_walker = WALKER in runs[0].truth.values
    found = position_fits(runs, signals, outline)[:1] if has_walker else []
    if found and _is_sure(found[0], runs):
        position = found[0]
        others = _fits(runs, signals, outline, position.reading.clock, position, budget)
        return Match(runs, [position, *_distinct(list(others), runs)])
    fits = [
        each
        for clock in _turn_clocks(runs, outline)
        for each in _fits(runs, signals, outline, clock, None, budget)
    ]
    return Match(runs, _distinct(fits, runs))


def _turn_clocks(runs: Sequence[Watched], outline: Mapping[int, Statement]) -> list[TurnClock]:
    def keeps_time(line: int) -> bool:
        errors = [len(run.visits.get(line, ())) - len(run.truth.turn_ends) for run in runs]
        return mode(errors) in (0, -1) and errors.count(mode(errors)) >= _USUALLY * len(runs)

    def promise(line: int) -> tuple[bool, bool]:
        return outline[line].kind != "loop", not outline[line].calls

    return list(map(TurnClock, sorted(filter(keeps_time, outline), key=promise)[:_MOST_CLOCKS]))


def _fits(
    runs: Sequence[Watched],
    signals: Signals,
    outline: Mapping[int, Statement],
    clock: Clock,
    position: Fit | None,
    budget: Budget,
) -> Iterator[Fit]:
    guesses, phases = Guesses(runs, signals, clock), len(runs[0].truth.rules.phases)
    centre = position.reading.lead if position else 0
    leads = range(centre - phases, centre + phases + 1) if position else range(phases + 1)
    for aspect in dict.fromkeys(aspect for run in runs for aspect in run.truth.values):
        codings = guesses.codings(aspect.kind) if aspect != WALKER else ()
        for lead in _different(
            aspect, clock, sorted(leads, key=lambda each: abs(each - centre)), runs
        ):
            budget.check()
            for coding in codings:
                reading, by_table = Reading(aspect, coding, clock, lead), None
                if aspect.kind is Kind.HEADING:
                    reading = headings.learned(reading, runs, position)
                    by_table = headings.by_its_table(reading, runs[0], signals, outline)
                elif aspect.kind is Kind.BOARD:
                    reading = with_marks(reading, runs)
                found = fit(by_table or reading, runs)
                if by_table and position and not found:
                    found = Fit(by_table, [by_table.compare(run) for run in runs])
                if found and _is_sure(found, runs, is_known=bool(by_table and position)):
                    yield found


def _different(
    aspect: Aspect, clock: Clock, leads: Sequence[int], runs: Sequence[Watched]
) -> list[int]:
    """Of leads that expect the same values, only the first. Most phases leave most things alone."""
    seen: dict[object, int] = {}
    for lead in leads:
        steps = Reading(aspect, None, clock, lead).steps  # type: ignore[arg-type]
        held = [(run.truth.values.get(aspect), steps(run.truth)) for run in runs]
        seen.setdefault(
            tuple(
                id(v[at]) if aspect.kind is Kind.BOARD else v[at]
                for v, ats in held
                if v
                for at in ats
            ),
            lead,
        )
    return list(seen.values())


def _is_sure(found: Fit, runs: Sequence[Watched], *, is_known: bool = False) -> bool:
    """`is_known`: the source shows what the variable is for, so it need not have changed yet."""
    is_enough = found.changes >= _ENOUGH_CHANGES[found.reading.aspect.kind]
    if not (is_known or (is_enough and found.lively_runs >= _ENOUGH_RUNS)):
        return False
    right = [each.differs for each, run in zip(found.agreements, runs, strict=True) if run.is_right]
    wrong = [
        each.differs for each, run in zip(found.agreements, runs, strict=True) if not run.is_right
    ]
    if not any(right):
        return True
    share = sum(right) / len(right)
    return (
        len(wrong) >= _ENOUGH_RUNS and share <= _MOST_LUCK and sum(wrong) / len(wrong) > 1.5 * share
    )


def _distinct(fits: Sequence[Fit], runs: Sequence[Watched]) -> list[Fit]:
    """The best reading of each aspect, for each place where it is read, and one meaning a variable."""

    def merit(each: Fit) -> tuple[int, ...]:
        coding = each.reading.coding
        at_the_end = sum(map(each.reading.agrees_at_the_end, runs))
        return (
            each.changes + each.marks + at_the_end,
            -abs(coding.offset),
            -len(coding.signals[0].path),
        )

    kept: dict[object, Fit] = {}
    meanings: dict[object, Aspect] = {}
    for each in sorted(fits, key=merit, reverse=True):
        reading, coding = each.reading, each.reading.coding
        phases = len(runs[0].truth.rules.phases)
        phase = 0 if runs[0].truth.rules.one_step_a_turn else reading.lead % phases
        slot = (reading.aspect, isinstance(coding, Listed), phase)
        holder = (coding.signals, getattr(coding, "mark", None), getattr(coding, "fields", None))
        if slot not in kept and meanings.setdefault(holder, reading.aspect) == reading.aspect:
            kept[slot] = each
    return list(kept.values())
