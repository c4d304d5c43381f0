"""The lines to look at: those that fed the wrong value, weighed by when else they run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import sqrt

from gridwalk.debugging.following.clocks import TurnClock
from gridwalk.debugging.following.codings import Coding
from gridwalk.debugging.following.departure import Departure, How, first_departure
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.pointers import Pointer, Why
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.searches import Detour, Miss
from gridwalk.debugging.following.slicing import Slice
from gridwalk.debugging.following.truth import Aspect, Kind
from gridwalk.debugging.following.watched import Watched
from gridwalk.programs.trace import Statement

_MERELY_RAN = 0.5
_NEVER_TRUE = 2.0
_BASE_SUSPICION = 0.3
# A line that runs before the first turn is in no turn, right or wrong.
_SETUP_SUSPICION = 0.3
# How likely each kind of line is to hold a slip, beside an ordinary assignment.
_A_HEADER = 0.2
_READS_INPUT = 0.4
_A_CONSTANT = 1.2
_A_BRANCH = 1.0
_A_LOOP = 0.7
_A_JUMP = 0.9
_SETS_A_RIGHT_VALUE = 0.8


@dataclass
class Spectrum:
    """In how many stretches each line ran: those where a run went wrong, and those before."""

    failures: int = 0
    failing: Counter[int] = field(default_factory=Counter)
    passing: Counter[int] = field(default_factory=Counter)
    in_turns: set[int] = field(default_factory=set)
    visited: set[int] = field(default_factory=set)

    def suspicion(self, line: int) -> float:
        """Ochiai's measure: high for a line that runs in every bad stretch, and in few others."""
        if line in self.visited and line not in self.in_turns:
            return _SETUP_SUSPICION
        failing = self.failing[line]
        return failing / sqrt(max(1, self.failures * (failing + self.passing[line])))


def point(match: Match, run: Watched, departure: Departure) -> list[Pointer]:
    """Every line under suspicion, likeliest first."""
    return _ranked(
        run, departure, match.outline, spectrum_of(match), _still_right(match, run, departure)
    )


def point_in_a_search(match: Match, detour: Detour) -> list[Pointer]:
    """A state that is never reached is a search that stops too soon."""
    checkpoint, is_held = detour.checkpoint, detour.how is Miss.IMPOSSIBLE
    coding = Coding(tuple(checkpoint.signals))
    reading = Reading(Aspect("", Kind.COUNT), coding, TurnClock(checkpoint.line))
    departure = Departure(
        How.DIFFERS if is_held else How.STOPS_EARLY, reading, 0, 0, range(detour.tick)
    )
    return _ranked(detour.run, departure, match.outline, spectrum_of_whole_runs(match.runs), set())


def _ranked(
    run: Watched,
    departure: Departure,
    outline: Mapping[int, Statement],
    spectrum: Spectrum,
    right: set[str],
) -> list[Pointer]:
    found = Slice(run, departure, outline, right)
    for line in sorted(spectrum.in_turns.intersection(found.ran)):
        is_only_there = spectrum.failing[line] > 1 and not spectrum.passing[line]
        pointer = Pointer(line, Why.ONLY_THERE if is_only_there else Why.RAN)
        found.blame(pointer, _MERELY_RAN * spectrum.suspicion(line))
    for line, weight in list(found.weights.items()):
        if _is_never_true(line, outline, spectrum.visited):
            found.blame(Pointer(line, Why.NEVER_TRUE), weight * _NEVER_TRUE)

    def score(line: int) -> float:
        suspicion = _BASE_SUSPICION + spectrum.suspicion(line)
        return found.weights[line] * suspicion * _prior(line, outline, right)

    return [found.pointers[line] for line in sorted(found.pointers, key=score, reverse=True)]


def spectrum_of(match: Match) -> Spectrum:
    found = Spectrum()
    for run in match.runs:
        lines, departure = run.trace.lines, first_departure(match, run)
        marks = match.fits[0].reading.clock.ticks(run)
        found.visited.update(run.visits)
        found.in_turns.update(lines[marks[0] :] if marks else ())
        until = run.end if run.is_right else 0
        if departure and (departure.how is not How.RIGHT_TO_THE_END or not run.is_right):
            until = departure.ticks.start
            found.failures += 1
            found.failing.update(set(lines[until : departure.ticks.stop]))
        for start, stop in pairwise([0, *(tick for tick in marks if tick < until), until]):
            found.passing.update(set(lines[start:stop]))
    return found


def spectrum_of_whole_runs(runs: Sequence[Watched]) -> Spectrum:
    """For when it is not known where in a run it goes wrong."""
    found = Spectrum(failures=sum(not run.is_right for run in runs))
    for run in runs:
        (found.passing if run.is_right else found.failing).update(run.visits.keys())
        found.visited.update(run.visits)
    found.in_turns = found.visited
    return found


def _still_right(match: Match, run: Watched, departure: Departure) -> set[str]:
    index, right, wrong = match.runs.index(run), set(), set()
    for each in match.fits:
        reading, agreement = each.reading, each.agreements[index]
        names = {signal.name for signal in reading.coding.signals}
        if agreement.differs and reading.clock.ticks(run)[agreement.marks] <= departure.ticks.stop:
            wrong |= names
        else:
            right |= names
    if departure.how is How.DIFFERS:
        wrong |= {signal.name for signal in departure.reading.coding.signals}
    return right - wrong


def _prior(line: int, outline: Mapping[int, Statement], right: set[str]) -> float:
    statement = outline[line]
    own = (each for each, other in outline.items() if other.scope == statement.scope)
    if statement.scope and line == min(own):
        return _A_HEADER
    if statement.reads_input:
        return _READS_INPUT
    if statement.kind != "other":
        return {"branch": _A_BRANCH, "loop": _A_LOOP, "jump": _A_JUMP}.get(statement.kind, 1)
    if statement.writes and statement.writes <= right:
        return _SETS_A_RIGHT_VALUE
    return _A_CONSTANT if statement.writes and not statement.reads else 1


def _is_never_true(line: int, outline: Mapping[int, Statement], visited: set[int]) -> bool:
    statement = outline[line]
    if statement.kind != "branch" or line in statement.body:
        return False
    has_body = any(each in outline for each in statement.body)
    return has_body and line in visited and visited.isdisjoint(statement.body)
