"""Follow a program that searches. It may take its states in any order, so sets are compared."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, product
from statistics import mean
from typing import Any

from gridwalk.debugging.following.codings import Cells, Coding, Listed, Marked, Pair
from gridwalk.debugging.following.signals import Signal
from gridwalk.debugging.following.truth import Aspect, Kind
from gridwalk.debugging.following.twins import are_twins
from gridwalk.debugging.following.watched import Signals, Watched, signals_of
from gridwalk.programs.budget import Budget
from gridwalk.programs.trace import Statement

_ENOUGH_RUNS, _ENOUGH_STATES = 3, 20
_LOOKS = 12
_OFFSETS, _MARKS = (0, 1), (0, 1, 2)
_USUALLY = 0.9

Part = tuple[Aspect, Coding]


class Miss(StrEnum):
    IMPOSSIBLE = "impossible-state"
    NEVER_REACHED = "never-reached"


@dataclass(frozen=True)
class Checkpoint:
    """Each time that `line` runs, these variables hold some state of the search."""

    line: int
    parts: tuple[Part, ...]

    @property
    def signals(self) -> list[Signal]:
        return [signal for _, coding in self.parts for signal in coding.signals]

    @property
    def depth(self) -> int:
        """Plain variables are easier for a reader than the front of a queue."""
        return len(self.signals[0].path)

    def held(self, run: Watched, looks: int | None = None) -> Iterator[tuple[int, Any]]:
        """Each tick at which the state may be new, with it in the program's own coding."""
        ticks, at = run.visits.get(self.line, []), 0
        variables = {signal.variable for signal in self.signals}
        for _ in range(looks or len(ticks)):
            if at == len(ticks):
                return
            state = tuple(coding.theirs(run, ticks[at]) for _, coding in self.parts)
            if None not in state:
                yield ticks[at], state
            at = bisect_right(ticks, min(run.next_write(each, ticks[at]) for each in variables))

    def states(self, run: Watched) -> set[Any]:
        if self not in run.memo:
            run.memo[self] = {state for _, state in self.held(run)}
        found: set[Any] = run.memo[self]
        return found

    def coded(self, values: Mapping[Aspect, Any]) -> Any:
        return tuple(coding.ours(values.get(aspect, ())) for aspect, coding in self.parts)

    def possible(self, run: Watched) -> set[Any]:
        key = tuple((aspect, type(coding), coding.offset) for aspect, coding in self.parts)
        if key not in run.truth.memo:
            run.truth.memo[key] = set(map(self.coded, run.truth.reachable or ()))
        found: set[Any] = run.truth.memo[key]
        return found

    def best_play(self, run: Watched) -> Iterator[tuple[int, object, Any]]:
        """Each step that changes the state, with its place in a turn or a play, and the state."""
        truth, before = run.truth, None
        for index, step in enumerate(truth.steps):
            state = self.coded({aspect: each[index] for aspect, each in truth.values.items()})
            if index and state != before:
                yield index, (step.phase, step.turn == truth.steps[-1].turn), state
            before = state


@dataclass(frozen=True)
class Detour:
    """A state that the program should not have held, or one of a best play that it never did."""

    how: Miss
    checkpoint: Checkpoint
    run: Watched
    state: Any
    tick: int
    step: int | None = None


def find_detour(
    runs: Sequence[Watched], outline: Mapping[int, Statement], budget: Budget
) -> Detour | None:
    """In the first of `runs`. The others show where the program keeps its state."""
    run, right = runs[0], [each for each in runs if each.is_right and each.truth.reachable]
    if run.is_right or not run.truth.reachable or len(right) < _ENOUGH_RUNS:
        return None
    trusted = {}
    for point in _checkpoints(right, outline):
        budget.check()
        if _is_believed(point, right) and (places := _places_held(point, right)):
            trusted[point] = places
    strays = (_first_stray(point, run) for point in trusted)
    if stray := min(
        filter(None, strays), key=lambda each: (each.checkpoint.depth, each.tick), default=None
    ):
        return stray
    missed = (
        Detour(Miss.NEVER_REACHED, point, run, state, run.end, step)
        for point, places in trusted.items()
        for step, place, state in point.best_play(run)
        if place in places and not _is_held_anywhere(state, point, trusted, run)
    )
    first = min(missed, key=lambda each: (each.step, each.checkpoint.depth), default=None)
    return first if run.has_finished else None


def _first_stray(point: Checkpoint, run: Watched) -> Detour | None:
    strays = point.states(run) - point.possible(run)
    found = (each for each in point.held(run) if each[1] in strays) if strays else ()
    return next((Detour(Miss.IMPOSSIBLE, point, run, state, tick) for tick, state in found), None)


def _is_held_anywhere(
    state: Any, point: Checkpoint, trusted: Mapping[Checkpoint, object], run: Watched
) -> bool:
    return any(state in other.states(run) for other in trusted if other.parts == point.parts)


def _places_held(point: Checkpoint, right: Sequence[Watched]) -> set[object]:
    """Which steps of a best play it sees. Many programs stop short of holding the last."""
    seen: dict[object, list[bool]] = {}
    for run in right:
        for _, place, state in point.best_play(run):
            if (is_held := state in point.states(run)) or run.has_finished:
                seen.setdefault(place, []).append(is_held)
    return {at for at, held in seen.items() if len(held) >= _ENOUGH_RUNS and mean(held) >= _USUALLY}


def _is_believed(point: Checkpoint, right: Sequence[Watched]) -> bool:
    """The start alone shows nothing, since any copy of the input holds it."""
    # Most guesses fail at once, so they get a short look first.
    glimpses = ((run, state) for run in right for _, state in point.held(run, _LOOKS))
    fitting = (state in point.possible(run) for run, state in glimpses)
    if not (next(fitting, False) and all(fitting)):
        return False
    if not all(point.states(run) <= point.possible(run) for run in right):
        return False
    return sum(max(0, len(point.states(run)) - 1) for run in right) >= _ENOUGH_STATES


def _checkpoints(
    right: Sequence[Watched], outline: Mapping[int, Statement]
) -> Iterator[Checkpoint]:
    """Every guess. Single cells say little, so all of them are taken together."""
    aspects = dict.fromkeys(aspect for run in right for aspect in run.truth.values)
    signals = signals_of(right)
    parts = {each: [(each, c) for c in _codings(each.kind, signals)] for each in aspects}
    cells = [parts.pop(aspect) for aspect in aspects if aspect.kind is Kind.CELL]
    for line, statement in outline.items():
        for part in chain(*parts.values()):
            if part[1].signals[0].name in statement.reads:
                yield Checkpoint(line, (part,))
        # A line can tell only of variables that its own function, or none, holds.
        near = (
            [p for p in each if p[1].signals[0].variable.scope in ("", statement.scope)]
            for each in cells
        )
        starting = (
            [p for p in each if _starts_there(Checkpoint(line, (p,)), right)] for each in near
        )
        for together in product(*starting) if cells else ():
            point = Checkpoint(line, together)
            if _are_of_a_kind(together) and any(s.name in statement.reads for s in point.signals):
                yield point


def _starts_there(point: Checkpoint, right: Sequence[Watched]) -> bool:
    """A cell that does not is a move being tried, which the program may yet put right."""
    agree = (
        state == point.coded({aspect: values[0] for aspect, values in run.truth.values.items()})
        for run in right
        for _, state in point.held(run, 1)
    )
    return next(agree, False) and all(agree)


def _are_of_a_kind(parts: Sequence[Part]) -> bool:
    signals = [signal for _, coding in parts for signal in coding.signals]
    kinds = {(s.variable.scope, len(s.path), c.offset) for _, c in parts for s in c.signals}
    return len(kinds) == 1 and len(set(signals)) == len(signals)


def _codings(kind: Kind, signals: Signals) -> Iterator[Coding]:
    if kind is Kind.CELL:
        for row, column in product(
            (each for each in signals.scalars if -1 not in each.path), repeat=2
        ):
            is_beside = (
                row.variable.scope == column.variable.scope and row.path[:-1] == column.path[:-1]
            )
            if row != column and is_beside and are_twins(row, column):
                yield from (Pair((row, column), offset) for offset in _OFFSETS)
    for signal, offset in product((each for each in signals.containers if not each.path), _OFFSETS):
        if kind is Kind.BOARD:
            yield Cells((signal,), offset)
        elif kind is Kind.CELLS:
            yield from (Marked((signal,), offset, mark=mark) for mark in _MARKS)
            yield from (Listed((signal,), offset, fields) for fields in ((0, 1), (1, 0)))
