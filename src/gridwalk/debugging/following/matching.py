"""Which variables follow the true run. Nothing is matched unless chance is ruled out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import mode

from gridwalk.debugging.following import headings
from gridwalk.debugging.following.certainty import follows_well, is_sure
from gridwalk.debugging.following.clocks import Clock, TurnClock
from gridwalk.debugging.following.codings import Coding, Listed, Marked, Pair, Way
from gridwalk.debugging.following.guesses import Guesses, with_marks
from gridwalk.debugging.following.position import position_fits
from gridwalk.debugging.following.readings import Fit, Reading, fit
from gridwalk.debugging.following.truth import WALKER, Aspect, Kind
from gridwalk.debugging.following.watched import Signals, Watched, signals_of
from gridwalk.programs.budget import Budget
from gridwalk.programs.trace import Statement

_MOST_CLOCKS, _MOST_POSITIONS = 6, 4
_ENOUGH_FACES = 2
# A line runs once a turn if it does so in this share of the runs.
_USUALLY = 0.6
# Readings with this share of the best one's evidence are told apart by other things.
_NEARLY, _HALF = 0.75, 0.5


@dataclass(frozen=True)
class Match:
    runs: Sequence[Watched]
    outline: Mapping[int, Statement]
    fits: Sequence[Fit] = ()
    """The first is the one that keeps time."""


def match(runs: Sequence[Watched], outline: Mapping[int, Statement], budget: Budget) -> Match:
    runs = sorted(runs, key=lambda run: (not run.is_right, -len(run.truth.steps)))
    runs = runs[::2] + runs[1::2]  # the first few, on which guesses are tried, are of every sort
    search = _Search(runs, signals_of(runs), outline, budget)
    has_walker = WALKER in runs[0].truth.values
    found = position_fits(runs, search.signals, outline) if has_walker else []
    if position := next((each for each in found[:_MOST_POSITIONS] if is_sure(each, runs)), None):
        others = search.fits(position.reading.clock, position)
        return Match(runs, outline, [position, *_distinct(others, runs, position.reading.lead)])
    fits = (each for clock in _turn_clocks(runs, outline) for each in search.fits(clock, None))
    return Match(runs, outline, _distinct(fits, runs, None))


def _turn_clocks(runs: Sequence[Watched], outline: Mapping[int, Statement]) -> list[TurnClock]:
    def keeps_time(line: int, runs: Sequence[Watched]) -> bool:
        errors = [len(run.visits.get(line, ())) - len(run.truth.turn_ends) for run in runs]
        is_steady = bool(errors) and errors.count(mode(errors)) >= _USUALLY * len(runs)
        return is_steady and mode(errors) in (0, -1) and any(line in run.visits for run in runs)

    def promise(line: int) -> tuple[bool, bool]:
        return outline[line].kind != "loop", not outline[line].calls

    right = [run for run in runs if run.is_right and len(run.truth.turn_ends) > 2]
    lines = [line for line in outline if keeps_time(line, runs)]
    lines = lines or [line for line in outline if len(right) > 2 and keeps_time(line, right)]
    return list(map(TurnClock, sorted(lines, key=promise)[:_MOST_CLOCKS]))


@dataclass(frozen=True)
class _Search:
    runs: Sequence[Watched]
    signals: Signals
    outline: Mapping[int, Statement]
    budget: Budget

    def fits(self, clock: Clock, position: Fit | None) -> Iterator[Fit]:
        guesses = Guesses(self.runs, self.signals, clock)
        phases = len(self.runs[0].truth.rules.phases)
        centre = position.reading.lead if position else 0
        around = range(centre - phases, centre + phases + 1) if position else range(phases + 1)
        leads = sorted(around, key=lambda lead: abs(lead - centre))
        found: list[tuple[Fit, bool]] = []
        for aspect in dict.fromkeys(aspect for run in self.runs for aspect in run.truth.values):
            codings = guesses.codings(aspect.kind) if aspect != WALKER else ()
            for lead in self._telling(aspect, clock, leads):
                self.budget.check()
                readings = (Reading(aspect, coding, clock, lead) for coding in codings)
                found += filter(None, (self._fit(each, position) for each in readings))
        # A variable that follows one thing far better is not taken for another, nor the reverse.
        most: dict[object, int] = defaultdict(int)
        for each in [*(each for each, _ in found), *filter(None, [position])]:
            for key in _claims(each):
                most[key] = max(most[key], each.changes)
        standing = [
            (each, is_sure(each, self.runs, position, is_known=is_known))
            for each, is_known in found
            if all(each.changes >= _HALF * most[key] for key in _claims(each))
        ]
        faces = {
            each.reading.aspect
            for each, sure in standing
            if sure and each.reading.aspect.kind is Kind.FACE
        }
        for each, sure in standing:
            # Where some faces of a die are beyond doubt, the rest are there too.
            is_a_face = each.reading.aspect.kind is Kind.FACE and len(faces) >= _ENOUGH_FACES
            if sure or (is_a_face and each.reading.aspect not in faces and follows_well(each)):
                yield each

    def _fit(self, reading: Reading, position: Fit | None) -> tuple[Fit, bool] | None:
        """Also whether the program's own table or moves show what the variable means."""
        runs, known = self.runs, None
        if reading.aspect.kind is Kind.HEADING:
            if position and {*reading.coding.signals} & {*position.reading.coding.signals}:
                return None
            reading = headings.learned(reading, runs, position)
            known = headings.by_its_table(reading, runs[0], self.signals, self.outline)
            if position and not known:
                known = headings.by_its_moves(reading, runs, position)
        elif reading.aspect.kind is Kind.BOARD:
            reading = with_marks(reading, runs)
        is_known = bool(known and position)
        if (found := fit(known or reading, runs, is_known=is_known)) is None:
            return None
        # Any variable with a few values can be read as a heading for a while.
        is_a_guess = reading.aspect.kind is Kind.HEADING and not (known or position)
        pairs = zip(found.agreements, runs, strict=True)
        if is_a_guess and any(seen.differs for seen, run in pairs if run.is_right):
            return None
        return found, is_known

    def _telling(self, aspect: Aspect, clock: Clock, leads: Sequence[int]) -> Iterable[int]:
        """Of leads that expect the same values, only the first. Most phases change few things."""
        seen: dict[object, int] = {}
        for lead in leads:
            reading = Reading(aspect, Coding(()), clock, lead)
            values = (
                id(each[step]) if aspect.kind is Kind.BOARD else each[step]
                for run in self.runs
                if (each := run.truth.values.get(aspect))
                for step in reading.steps(run.truth)
            )
            seen.setdefault(tuple(values), lead)
        return seen.values()


def _distinct(fits: Iterable[Fit], runs: Sequence[Watched], centre: int | None) -> list[Fit]:
    """The best reading of each aspect in each phase, and one meaning for each variable."""
    rules = runs[0].truth.rules
    rivals = defaultdict(list)
    for each in fits:
        reading = each.reading
        phase = 0 if rules.one_step_a_turn else reading.lead % len(rules.phases)
        rivals[reading.aspect, isinstance(reading.coding, Listed), phase].append(each)

    def merit(each: Fit) -> tuple[int, ...]:
        """A copy that lags behind agrees for longer in a wrong run, so evidence comes last."""
        reading, pairs = each.reading, zip(each.agreements, runs, strict=True)
        return (
            -sum(agreement.differs for agreement, run in pairs if run.is_right),
            0 if centre is None else -abs(reading.lead - centre),
            each.evidence + sum(map(reading.agrees_at_the_end, runs)),
            -abs(reading.coding.offset),
            -len(reading.coding.signals[0].path),
        )

    best = []
    for every in rivals.values():
        group = [each for each in every if not any(_sees_more(o, each, centre or 0) for o in every)]
        enough = _NEARLY * max(each.evidence for each in group)
        best.append(max((each for each in group if each.evidence >= enough), key=merit))
    best.sort(key=lambda each: -each.evidence)
    meanings: dict[object, Aspect] = {}
    return [
        each
        for each in best
        if meanings.setdefault(_holder(each.reading.coding), each.reading.aspect)
        == each.reading.aspect
    ]


def _sees_more(one: Fit, other: Fit, centre: int) -> bool:
    """A reading that looks a phase ahead has no mark in the last turn, and so misses it."""
    is_nearer = abs(one.reading.lead - centre) < abs(other.reading.lead - centre)
    is_same = replace(other.reading, lead=one.reading.lead) == one.reading
    pairs = zip(one.agreements, other.agreements, strict=True)
    return is_nearer and is_same and all(own.marks >= rival.marks for own, rival in pairs)


def _claims(each: Fit) -> list[object]:
    """What readings compete for: an aspect, and variables that hold plain numbers."""
    aspect, coding = each.reading.aspect, each.reading.coding
    is_plain = type(coding) in (Coding, Pair, Way)
    return [aspect, *coding.signals] if is_plain else [aspect]


def _holder(coding: Coding) -> object:
    if isinstance(coding, Marked):
        return coding.signals, coding.mark
    return coding.signals, coding.fields if isinstance(coding, Listed) else None
