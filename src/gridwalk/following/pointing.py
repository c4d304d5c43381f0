"""The lines to look at: those that fed the wrong value, weighed by when else they run."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt

from gridwalk.following.departure import Departure, How, first_departure
from gridwalk.following.matching import Match
from gridwalk.following.truth import Kind
from gridwalk.following.watched import Watched
from gridwalk.running.trace import Statement

MOST_LINES = 5
# How much of its suspicion a line passes to those that set what it reads, and to its guards.
_THROUGH_DATA, _THROUGH_A_GUARD, _LEAST_WEIGHT = 0.8, 0.8, 0.15
_NOT_RUN, _MERELY_RAN, _NEVER_TRUE = 0.7, 0.45, 1.0
_BASE_SUSPICION = 0.35


class Why(Enum):
    SET = auto()
    SKIPPED = auto()
    GUARDS = auto()
    NEVER_TRUE = auto()
    ENDS = auto()
    PRINTS = auto()
    RAN = auto()
    ONLY_THERE = auto()
    CRASHED = auto()
    CALLED = auto()
    LOOPS = auto()
    REPEATS = auto()
    UNDEFINED = auto()


@dataclass(frozen=True)
class Pointer:
    line: int
    why: Why
    about: str = ""
    """The variable that it set, or the line that it guards."""


def point(
    match: Match, run: Watched, departure: Departure, outline: Mapping[int, Statement]
) -> list[Pointer]:
    trail = _Trail(run, departure.ticks, outline)
    if departure.how is How.DIFFERS:
        trail.from_value(departure)
    elif departure.how is How.RIGHT_TO_THE_END:
        trail.from_output()
    else:
        trail.from_ending(departure)
    failing, passing = _spectrum(match)

    def suspicion(line: int) -> float:
        """High for a line that runs in every turn that goes wrong, and in few others."""
        return failing[line] / sqrt(max(1, failing[0]) * (failing[line] + passing[line] or 1))

    for line in trail.ran:
        is_only_there = failing[line] > 1 and not passing[line]
        trail.blame(
            line, _MERELY_RAN * suspicion(line), Why.ONLY_THERE if is_only_there else Why.RAN
        )
    for line, (weight, _) in list(trail.blamed.items()):
        if is_never_true(line, outline, match.runs):
            trail.blame(line, weight + _NEVER_TRUE, Why.NEVER_TRUE)

    def score(line: int) -> float:
        return trail.blamed[line][0] * (_BASE_SUSPICION + suspicion(line))

    return [
        trail.blamed[line][1] for line in sorted(trail.blamed, key=score, reverse=True)[:MOST_LINES]
    ]


def last_setter(run: Watched, departure: Departure) -> int | None:
    """The line that left the wrong value, if any wrote to it since it was last right."""
    return next((run.trace.lines[tick] for tick in _spoiling(run, departure)), None)


def _spoiling(run: Watched, departure: Departure) -> list[int]:
    """The ticks at which the wrong part of the value changed, latest first."""
    coding = departure.reading.coding
    return [
        tick
        for tick in reversed(coding.writes(run, departure.ticks))
        if _spoils(coding.theirs(run, tick), coding.theirs(run, tick + 1), departure)
    ]


def is_never_true(line: int, outline: Mapping[int, Statement], runs: Iterable[Watched]) -> bool:
    statement = outline.get(line)
    if statement is None or statement.kind != "branch" or line in statement.body:
        return False
    visited = set().union(*(run.visits for run in runs))
    has_body = any(each in outline for each in statement.body)
    return has_body and line in visited and visited.isdisjoint(statement.body)


def _spectrum(match: Match) -> tuple[Counter[int], Counter[int]]:
    """In how many stretches each line ran: those where a run went wrong, and those before.

    Line 0 counts the stretches themselves.
    """
    failing: Counter[int] = Counter()
    passing: Counter[int] = Counter()
    for run in match.runs:
        departure = first_departure(match, run)
        is_wrong = departure and (departure.how is How.DIFFERS or not run.is_right)
        if departure and is_wrong:
            failing.update({0, *run.trace.lines[departure.ticks.start : departure.ticks.stop]})
        until = departure.ticks.start if departure and is_wrong else run.end if run.is_right else 0
        edges = [
            0,
            *(tick for tick in match.fits[0].reading.clock.ticks(run) if tick < until),
            until,
        ]
        for start, stop in zip(edges, edges[1:], strict=False):
            passing.update(set(run.trace.lines[start:stop]))
    return failing, passing


class _Trail:
    """Follows a value back through the lines that made it."""

    def __init__(self, run: Watched, ticks: range, outline: Mapping[int, Statement]) -> None:
        self._run, self._ticks, self._outline = run, ticks, outline
        self.ran = dict.fromkeys(run.trace.lines[ticks.start : ticks.stop])
        self.blamed: dict[int, tuple[float, Pointer]] = {}
        self._followed: dict[int, float] = defaultdict(float)

    def blame(self, line: int, weight: float, why: Why, about: str = "") -> None:
        if line in self._outline and weight > self.blamed.get(line, (0,))[0]:
            self.blamed[line] = weight, Pointer(line, why, about)

    def from_value(self, departure: Departure) -> None:
        coding, run = departure.reading.coding, self._run
        name, weight = coding.signals[0].name, 1.0
        for tick in _spoiling(run, departure):
            setter = self._outline.get(run.trace.lines[tick])
            named = [s.name for s in coding.signals if setter and s.name in setter.writes]
            self._follow(run.trace.lines[tick], tick, weight, Why.SET, (named or [name])[0])
            weight = max(_THROUGH_DATA, weight * 0.95)
        names = set().union(*(signal.names() for signal in coding.signals))
        self._writers(names, name, self._ticks.stop, 1.0 if weight == 1 else _NOT_RUN)

    def from_ending(self, departure: Departure) -> None:
        clock_line = departure.reading.clock.line
        for line, statement in self._outline.items():
            is_jump, has_run = statement.kind == "jump", line in self.ran
            if line == clock_line and statement.kind == "loop" and statement.reads:
                self._follow(line, self._ticks.stop, 1, Why.ENDS)
            elif is_jump and has_run == (departure.how is How.STOPS_EARLY):
                self._guards(line, self._ticks.stop, 1 / _THROUGH_A_GUARD)
            elif statement.kind == "loop" and has_run and statement.reads:
                self._follow(line, self._ticks.stop, _NOT_RUN, Why.ENDS)

    def from_output(self) -> None:
        self._ticks = range(self._run.end)
        self.ran = dict.fromkeys(self._run.trace.lines)
        for line in self.ran:
            if line in self._outline and self._outline[line].kind == "print":
                self._follow(line, self._run.visits[line][-1], 1, Why.PRINTS)

    def _follow(self, line: int, tick: int, weight: float, why: Why, about: str = "") -> None:
        self.blame(line, weight, why, about)
        if line not in self._outline or weight < _LEAST_WEIGHT or weight <= self._followed[line]:
            return
        self._followed[line] = weight
        statement = self._outline[line]
        for name in sorted(statement.reads):
            self._setters(name, statement.scope, tick, weight * _THROUGH_DATA)
        for callee, inner in self._outline.items():
            if inner.scope in statement.calls and inner.kind == "jump" and callee in self.ran:
                self._follow(callee, tick, weight * _THROUGH_DATA, Why.RAN)
        self._guards(line, tick, weight)

    def _guards(self, line: int, tick: int, weight: float) -> None:
        for guard in self._outline[line].guards:
            if guard in self.ran:
                weight *= _THROUGH_A_GUARD
                is_loop = self._outline[guard].kind == "loop"
                self._follow(
                    guard, tick, weight * (_NOT_RUN if is_loop else 1), Why.GUARDS, str(line)
                )

    def _setters(self, name: str, scope: str, tick: int, weight: float) -> None:
        """The lines that set `name` in the stretch, or else the last one that did before it."""
        run = self._run
        known = [each for each in run.history if each.name == name]
        variables = [each for each in known if each.scope == scope] or known
        earlier = sorted(t for each in variables for t in run.writes(each, 0, tick + 1))
        recent = [each for each in earlier if each >= self._ticks.start]
        for each in reversed(recent):
            self._follow(run.trace.lines[each], each, weight, Why.SET, name)
        if earlier and not recent:
            self.blame(run.trace.lines[earlier[-1]], weight * _NOT_RUN, Why.SET, name)
        self._writers({name}, name, tick, weight * _NOT_RUN, scope if variables != known else None)

    def _writers(
        self, names: set[str], name: str, tick: int, weight: float, scope: str | None = None
    ) -> None:
        """Lines that could have set it, but changed nothing or were not reached."""
        for line, statement in self._outline.items():
            if not names & statement.writes or scope not in (None, statement.scope):
                continue
            if line in self.ran:
                self._follow(line, tick, weight * _THROUGH_DATA, Why.RAN)
            elif any(guard in self.ran for guard in statement.guards):
                self.blame(line, weight * _NOT_RUN * _NOT_RUN, Why.SKIPPED, name)
                self._guards(line, tick, weight)


def _spoils(before: object, after: object, departure: Departure) -> bool:
    """Whether a write changed the value, and for a board one of the cells that end up wrong."""
    expected, actual = departure.expected, departure.actual
    boards = [
        each for each in (before, after, expected, actual) if isinstance(each, tuple) and each
    ]
    if departure.reading.aspect.kind is not Kind.BOARD or len(boards) < 4:
        return before != after
    return any(
        was != now and right != last
        for rows in zip(*boards, strict=True)
        if rows[0] != rows[1]
        for was, now, right, last in zip(*rows, strict=True)
    )
