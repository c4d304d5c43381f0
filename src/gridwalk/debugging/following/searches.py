"""Check a search move by move. It may take its states in any order, so nothing is aligned."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from gridwalk.debugging.following.alignment import ENOUGH_BITS
from gridwalk.debugging.following.chance import goes_with_failure
from gridwalk.debugging.following.departure import places
from gridwalk.debugging.following.proposals import Proposer
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.truth import Truth
from gridwalk.debugging.following.values import Path
from gridwalk.debugging.following.views import Kind, View, edits
from gridwalk.debugging.following.watched import History, Watched, together
from gridwalk.kit.rules.steps import Event
from gridwalk.programs.budget import Budget
from gridwalk.programs.trace import Statement, Trace, Variable

State = tuple[Rows, ...]
"""What each of some readings holds."""
_MOST_COMBINATIONS = 200
# A search has at least four moves to choose from.
_BITS_A_MOVE = 2


class Miss(StrEnum):
    IMPOSSIBLE = "impossible-state"
    NEVER_REACHED = "never-reached"


class TrueMove(NamedTuple):
    before: State
    after: State
    events: Sequence[Event]


@dataclass(frozen=True)
class WrongMove:
    """A state that no play reaches, or one of a best play that the program never holds."""

    how: Miss
    run: Watched
    readings: tuple[Reading, ...]
    line: int
    """Each time that it runs, the readings hold a state of the search."""
    state: State
    since: int
    """When the program held the state that `move` starts from, or -1."""
    tick: int | None
    move: TrueMove | None
    """The move that it misses, or the one that comes nearest to the impossible state."""
    step: int | None = None

    @property
    def trace(self) -> Trace:
        return self.run.trace

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(v for each in self.readings for v in each.variables))

    @property
    def places(self) -> tuple[tuple[Variable, Path], ...]:
        if self.tick is None or self.move is None:
            return ()
        parts = zip(self.readings, self.state, self.move.after, strict=True)
        wrong = [(reading, true) for reading, held, true in parts if held != true]
        return tuple(p for r, true in wrong for p in places(self.run, r, self.tick, true))


def encoded(readings: Sequence[Reading], table: Mapping[View, Rows]) -> State:
    return tuple(each.encode(table.get(each.view, ())) for each in readings)


def true_moves(readings: Sequence[Reading], truth: Truth) -> list[TrueMove]:
    return [
        TrueMove(encoded(readings, before), encoded(readings, after), events)
        for before, after, events in truth.moves or ()
    ]


class _Visits:
    """The states that some readings hold in one run, and the lines that see them."""

    def __init__(self, readings: tuple[Reading, ...], run: Watched, lines: set[int]) -> None:
        self.readings, self.run = readings, run
        self.history = History(together([each.history(run) for each in readings]))
        self.start = encoded(readings, run.truth.tables[0])
        tables = (after for _, after, _ in run.truth.moves or ())
        self.possible = {self.start, *(encoded(readings, table) for table in tables)}
        self.seen: dict[int, dict[State, int]] = defaultdict(dict)
        """By line, each state with the tick at which it was first taken on."""
        for index, (tick, state) in enumerate(self.history):
            for line in () if None in state else lines & run.lines_while(self.history, index):
                self.seen[line].setdefault(state, tick)

    def impossible(self, line: int) -> list[State]:
        return [state for state in self.seen[line] if state not in self.possible]

    def moves_made(self, line: int) -> int:
        """The start alone shows nothing, since any copy of the input holds it."""
        return len(self.possible.intersection(self.seen[line]) - {self.start})

    def best_play(self) -> Iterator[tuple[int, object, State, State]]:
        """Each step that changes the state, with its place in a play, and both states."""
        truth, before = self.run.truth, self.start
        for index, (step, table) in enumerate(zip(truth.steps, truth.tables, strict=True)):
            if (state := encoded(self.readings, table)) != before:
                yield index, (step.phase, step.turn == truth.steps[-1].turn), before, state
            before = state


@dataclass(frozen=True)
class _Checkpoint:
    line: int
    visits: Sequence[_Visits]

    @cached_property
    def right(self) -> list[_Visits]:
        return [each for each in self.visits if each.run.is_right]

    @property
    def is_believed(self) -> bool:
        """A move that is half made shows as an impossible state in right runs too."""
        if self.visits[0].readings[0].view.kind is Kind.ONE and not self._sees_the_start_first:
            return False
        failing = [bool(e.impossible(self.line)) for e in self.visits if not e.run.is_right]
        harmless = [bool(each.impossible(self.line)) for each in self.right]
        clean = (each for each in self.right if not each.impossible(self.line))
        bits = _BITS_A_MOVE * sum(each.moves_made(self.line) for each in clean)
        return bits >= ENOUGH_BITS and (not any(harmless) or goes_with_failure(failing, harmless))

    @property
    def _sees_the_start_first(self) -> bool:
        """Cells that do not begin there are a move being tried, which may yet be put right."""
        return all(next(iter(e.seen[self.line]), e.start) == e.start for e in self.visits)

    @property
    def rank(self) -> tuple[int, int]:
        """Plain variables are easier for a reader than the front of a queue."""
        depth = len(self.visits[0].readings[0].sources[0].path)
        return depth, -sum(each.moves_made(self.line) for each in self.right)

    def impossible_state(self) -> WrongMove | None:
        first = self.visits[0]
        if not (states := first.impossible(self.line)):
            return None
        state, tick = states[0], first.seen[self.line][states[0]]
        earlier = {held: at for at, held in first.history if at < tick}

        def distance(move: TrueMove) -> tuple[int, int]:
            parts = zip(first.readings, state, move.after, strict=True)
            return sum(len(edits(r.view.kind, a, b)) for r, a, b in parts), -earlier[move.before]

        moves = true_moves(first.readings, first.run.truth)
        moves = [each for each in moves if each.before in earlier and each.after != each.before]
        move = min(moves, key=distance, default=None)
        since = earlier[move.before] if move else -1
        return WrongMove(
            Miss.IMPOSSIBLE, first.run, first.readings, self.line, state, since, tick, move
        )

    def missed_state(self) -> WrongMove | None:
        """Many programs stop short of holding the last state, so right runs must bear it out."""
        always: dict[object, bool] = {}
        for each in self.right:
            for _, place, _, state in each.best_play() if each.run.has_finished else ():
                always[place] = always.get(place, True) and state in each.seen[self.line]
        first = self.visits[0]
        for step, place, before, state in first.best_play() if first.run.has_finished else ():
            if always.get(place) and first.history.find(state) is None:
                index = first.history.find(before)
                since = -1 if index is None else first.history.ticks[index]
                move = TrueMove(before, state, first.run.truth.steps[step].events)
                found = first.run, first.readings, self.line, state, since, None, move, step
                return WrongMove(Miss.NEVER_REACHED, *found)
        return None


def find_wrong_move(
    runs: Sequence[Watched], outline: Mapping[int, Statement], budget: Budget
) -> WrongMove | None:
    """In the first of `runs`. Raises OutOfTimeError."""
    if runs[0].is_right or runs[0].truth.moves is None:
        return None
    first, others = runs[0], [run.beginning for run in runs[1:] if run.truth.moves is not None]
    points = []
    for readings in _candidates(others) if any(run.is_right for run in others) else ():
        budget.check()
        names = {variable.name for each in readings for variable in each.variables}
        scopes = {variable.scope for each in readings for variable in each.variables}
        lines = {
            line
            for line, statement in outline.items()
            if names & statement.reads and scopes <= {"", statement.scope}
        }
        visits = [_Visits(readings, run, lines) for run in others]
        if not any(each.moves_made(line) for each in visits for line in lines):
            continue
        visits.insert(0, _Visits(readings, first, lines))
        points += [
            point for line in sorted(lines) if (point := _Checkpoint(line, visits)).is_believed
        ]
    points.sort(key=lambda point: point.rank)
    if found := next(filter(None, (point.impossible_state() for point in points)), None):
        return found
    missed = filter(None, (point.missed_state() for point in points))
    return min(
        (each for each in missed if not _is_held_elsewhere(each, points)),
        key=lambda each: each.step or 0,
        default=None,
    )


def _is_held_elsewhere(missed: WrongMove, points: Sequence[_Checkpoint]) -> bool:
    views, table = [r.view for r in missed.readings], missed.run.truth.tables[missed.step or 0]
    return any(
        visits.history.find(encoded(visits.readings, table)) is not None
        for visits in (point.visits[0] for point in points)
        if [each.view for each in visits.readings] == views
    )


def _candidates(runs: Sequence[Watched]) -> Iterator[tuple[Reading, ...]]:
    """Single cells say little, so all of them are taken together."""
    proposer, cells = Proposer(runs), []
    tables = {
        run: [run.truth.tables[0], *(after for _, after, _ in run.truth.moves or ())]
        for run in runs
    }
    for view in dict.fromkeys(view for each in tables.values() for table in each for view in table):
        targets = {
            run: list(dict.fromkeys(table[view] for table in each if view in table))
            for run, each in tables.items()
        }
        if view.kind is not Kind.ONE:
            yield from ((each,) for each in proposer.readings(view, targets))
        elif view.is_cells and all(view in run.truth.tables[0] for run in runs):
            cells.append([r for r in proposer.readings(view, targets) if _starts_right(r, runs)])
    together = filter(_are_of_a_kind, product(*cells) if cells else ())
    yield from islice(together, _MOST_COMBINATIONS)


def _starts_right(reading: Reading, runs: Sequence[Watched]) -> bool:
    """Whether it holds the start in most runs."""
    starts = ((run, reading.encode(run.truth.tables[0][reading.view])) for run in runs)
    return 2 * sum(reading.history(run).find(start) is not None for run, start in starts) > len(
        runs
    )


def _are_of_a_kind(readings: Sequence[Reading]) -> bool:
    sources = [source for each in readings for source in each.sources]
    kinds = {
        (source.variable.scope, len(source.path), each.codes, type(each.selection))
        for each in readings
        for source in each.sources
    }
    return len(kinds) == 1 and len(set(sources)) == len(sources)
