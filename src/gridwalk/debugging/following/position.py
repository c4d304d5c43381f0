"""Find the variables that hold the walker's position. They also give the clock for the rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product

from gridwalk.debugging.following.clocks import MoveClock, TurnClock
from gridwalk.debugging.following.codings import Pair
from gridwalk.debugging.following.readings import Fit, Reading, fit
from gridwalk.debugging.following.signals import LENGTH, Signal
from gridwalk.debugging.following.truth import WALKER
from gridwalk.debugging.following.twins import are_twins
from gridwalk.debugging.following.watched import Signals, Watched
from gridwalk.programs.trace import Statement

_OFFSETS = (0, 1)
_BEST_OF_AN_AXIS, _BEST_PAIRS, _MOST_LINES = 8, 6, 8
_SCREENING_RUNS, _FEW_CHANGES = 10, 7
# Counting turns places a step exactly, so it is worth a few changes less.
_TURN_CLOCK_BONUS = 1.15
_TWINS_BONUS, _COST_OF_DIFFERING = 1.5, 2


def position_fits(
    runs: Sequence[Watched], signals: Signals, outline: Mapping[int, Statement]
) -> list[Fit]:
    """The best first."""
    fits = (
        fit(reading, runs)
        for pair in _pairs(runs[:_SCREENING_RUNS], signals)
        for reading in _readings(pair, runs, outline)
    )

    def merit(each: Fit) -> tuple[float, ...]:
        reading = each.reading
        counts_turns, line = isinstance(reading.clock, TurnClock), reading.clock.line
        differing = sum(
            a.differs for a, run in zip(each.agreements, runs, strict=True) if run.is_right
        )
        # A clock that ticks at every write also ticks when a search borrows the variables.
        doubt = each.lively_runs if line is None and differing else 0
        return (
            each.changes * (_TURN_CLOCK_BONUS if counts_turns else 1)
            - doubt
            - _COST_OF_DIFFERING * differing,
            are_twins(*reading.coding.signals),
            each.changes > _FEW_CHANGES or not counts_turns,
            line in outline and outline[line or 0].kind == "loop",
            reading.lead == 0,
            len(reading.coding.signals[0].path) <= 1,
            sum(map(reading.agrees_at_the_end, runs)),
            -sum(len(signal.path) for signal in reading.coding.signals),
        )

    return sorted(filter(None, fits), key=merit, reverse=True)


def _pairs(runs: Sequence[Watched], signals: Signals) -> list[Pair]:
    scalars = [signal for signal in signals.scalars if LENGTH not in signal.path]
    held = {s: [[value for _, value in run.changes(s)] for run in runs] for s in scalars}
    pairs: dict[Pair, float] = {}
    for offset in _OFFSETS:
        axes = []
        for axis in (0, 1):
            true = [
                [at + offset for at, _ in groupby(c[axis] for c in run.truth.values[WALKER])]
                for run in runs
            ]
            scores = {signal: sum(map(_likeness, true, held[signal])) for signal in scalars}
            best = sorted(scores, key=lambda signal: -scores[signal])[:_BEST_OF_AN_AXIS]
            axes.append([(signal, scores[signal]) for signal in best])
        for (row, row_score), (column, column_score) in product(*axes):
            if _belong_together(row, column):
                bonus = _TWINS_BONUS if are_twins(row, column) else 1
                pairs[Pair((row, column), offset)] = bonus * (row_score + column_score)
    return sorted(pairs, key=lambda pair: -pairs[pair])[:_BEST_PAIRS]


def _likeness(true: Sequence[int], held: Sequence[object]) -> float:
    """How far the values come in the true order, less for each stray value among them.

    A loop's counter passes through every value in time, but with many strays.
    """
    best, matched = 0.0, 0
    for seen, value in enumerate(held, 1):
        if matched == 0 and len(true) > 1 and value == true[1]:
            matched = 1
        if matched < len(true) and value == true[matched]:
            matched += 1
            best = max(best, matched * min(1, (matched + 2) / seen) ** 0.5)
    return best


def _belong_together(row: Signal, column: Signal) -> bool:
    is_one_kind = row.variable.scope == column.variable.scope and len(row.path) == len(column.path)
    return row != column and is_one_kind and row.path[:-1] == column.path[:-1]


def _readings(
    pair: Pair, runs: Sequence[Watched], outline: Mapping[int, Statement]
) -> Iterator[Reading]:
    names = pair.signals[0].names() | pair.signals[1].names()
    phases = len(runs[0].truth.rules.phases)
    using = [line for line, each in outline.items() if names & (each.reads | each.writes)]
    loops = [line for line, each in outline.items() if each.kind == "loop"]

    def error(line: int) -> int:
        """How far its count of visits is from one a turn, or one a move."""
        return sum(
            min(
                abs(len(run.visits.get(line, ())) - len(marks))
                for marks in (run.truth.turn_ends, run.truth.moves)
            )
            for run in runs
            if run.is_right or not any(each.is_right for each in runs)
        )

    for line in sorted(dict.fromkeys(loops + using), key=error)[:_MOST_LINES]:
        for lead in (0, phases):
            yield Reading(WALKER, pair, TurnClock(line), lead)
        for first in (0, 1):
            yield Reading(WALKER, pair, MoveClock(pair, line, first))
    setting_up = frozenset([*loops, *(line for line, each in outline.items() if each.reads_input)])
    for first in (0, 1):
        yield Reading(WALKER, pair, MoveClock(pair, None, first, setting_up))
