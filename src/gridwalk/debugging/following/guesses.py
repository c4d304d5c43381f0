"""The codings that are worth trying for each kind of aspect."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any

from gridwalk.debugging.following import headings
from gridwalk.debugging.following.clocks import Clock
from gridwalk.debugging.following.codings import Cells, Coding, Listed, Marked, Pair
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.signals import Signal, records
from gridwalk.debugging.following.truth import Kind
from gridwalk.debugging.following.watched import Signals, Watched
from gridwalk.kit.rules.legend import Legend

_SAMPLED_RUNS, _VOTING_MARKS = 6, 4
_MOST_MARKS, _MOST_FIELDS = 5, 8
_DEEPEST_CONTAINER = 1


class Guesses:
    """Only what changes between the marks of the clock is offered."""

    def __init__(self, runs: Sequence[Watched], signals: Signals, clock: Clock) -> None:
        self._runs, self._clock = runs, clock
        self._signals = Signals(self._lively(signals.scalars), self._lively(signals.containers))

    def codings(self, kind: Kind) -> Sequence[Coding]:
        scalars = self._signals.scalars
        if kind is Kind.HEADING:
            return list(headings.candidates(self._runs, self._signals))
        if kind in (Kind.COUNT, Kind.FACE):
            offsets = (0, 1, -1) if kind is Kind.COUNT else (0,)
            return [Coding((signal,), offset) for offset, signal in product(offsets, scalars)]
        if kind is Kind.CELL:
            pairs = [
                (a, b)
                for a, b in product(scalars, scalars)
                if a != b and a.path[:-1] == b.path[:-1]
            ]
            return [Pair(pair, offset) for offset, pair in product((0, 1), pairs)]
        if kind is Kind.BOARD:
            return self._boards
        return [*self._listed(kind), *(self._marked() if kind is Kind.CELLS else ())]

    def _lively(self, signals: Sequence[Signal]) -> list[Signal]:
        def changes(signal: Signal, run: Watched) -> bool:
            ticks = self._clock.ticks(run)
            if not ticks or not run.writes(signal.variable, ticks[0], ticks[-1]):
                return False
            first = run.value(signal, ticks[0])
            return any(run.value(signal, tick) != first for tick in ticks[1:])

        return [each for each in signals if any(changes(each, run) for run in self._runs)]

    def _samples(self) -> Iterator[tuple[Watched, int]]:
        for run in self._runs[:_SAMPLED_RUNS]:
            yield from ((run, tick) for tick in self._clock.ticks(run)[:_VOTING_MARKS])

    @cached_property
    def _containers(self) -> list[Signal]:
        return [
            s
            for s in self._signals.containers
            if sum(isinstance(part, int) for part in s.path) <= _DEEPEST_CONTAINER
        ]

    @cached_property
    def _boards(self) -> list[Cells]:
        every = product(self._containers, (0, 1), (False, True))
        boards = [Cells((signal,), offset, transposed) for signal, offset, transposed in every]
        boards += [Cells((signal,), 1, pads_rows_only=True) for signal in self._containers]
        runs = [run for run in self._runs if self._clock.ticks(run)]
        return [
            b
            for b in boards
            if all(
                b.theirs(run, run.end) or b.theirs(run, self._clock.ticks(run)[-1]) for run in runs
            )
        ]

    def _marked(self) -> Iterator[Marked]:
        for board in (each for each in self._boards if not each.pads_rows_only):
            rows = (row for run, tick in self._samples() for row in board.theirs(run, tick) or ())
            marks = Counter(cell for row in rows for cell in row if isinstance(cell, int | str))
            for mark, _ in marks.most_common(_MOST_MARKS):
                yield Marked(board.signals, board.offset, board.transposed, mark=mark)

    def _listed(self, kind: Kind) -> Iterator[Listed]:
        for signal in self._containers:
            found = (next(records(run.value(signal, tick)), ()) for run, tick in self._samples())
            width = min(max(map(len, found), default=0), _MOST_FIELDS)
            for offset, at in product((0, 1), range(width)):
                if kind is Kind.BAG:
                    yield Listed((signal,), offset, (at,))
                elif at:
                    yield Listed((signal,), offset, (at - 1, at))
                    yield Listed((signal,), offset, (at, at - 1))


def with_marks(reading: Reading, runs: Sequence[Watched]) -> Reading:
    """Learn the program's marks for those values that the legend does not show as numbers."""
    legend, board = runs[0].truth.rules.legend, reading.coding
    assert isinstance(board, Cells)
    votes: dict[int, Counter[Any]] = defaultdict(Counter)
    for run in runs if isinstance(legend, Legend) and legend.tiles else ():
        marks = zip(
            reading.clock.ticks(run)[:_VOTING_MARKS], reading.steps(run.truth), strict=False
        )
        for tick, step in marks:
            true = run.truth.values[reading.aspect][step].rows
            for ours, theirs in zip(true, board.theirs(run, tick) or (), strict=False):
                for value, mark in zip(ours, theirs, strict=True):
                    votes[value][mark] += 1
    symbols = legend.tiles if isinstance(legend, Legend) else ()
    learned = tuple((v, votes[v].most_common(1)[0][0]) for v in symbols if votes.get(v))
    return replace(reading, coding=replace(board, marks=learned))
