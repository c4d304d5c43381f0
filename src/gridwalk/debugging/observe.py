"""Look inside a program as it fails: at its variables, its crash or its endless loop."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from gridwalk.debugging.following.comparison import Comparison, compare, detour_json
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.loops import Loop, find_loop
from gridwalk.debugging.following.matching import Match, match
from gridwalk.debugging.following.pointers import MOST_LINES, Pointer, Why
from gridwalk.debugging.following.pointing import point_in_a_search
from gridwalk.debugging.following.searches import Detour, find_detour
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.repair import Edit
from gridwalk.debugging.trials import Trials
from gridwalk.debugging.watch import adapted, watch_around
from gridwalk.judging.examination import Version
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.search import Search
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.programs import tracing
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.crashes import Crash, explain_crash
from gridwalk.programs.runner import Solution
from gridwalk.programs.source import Source
from gridwalk.programs.trace import Statement, UnwatchableError, Watcher
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text

_WATCHING_SHARE = 2 / 3
_MOST_CALLERS = 2
_NO_VIEWS = Text(
    "variables cannot be followed, because this problem has no turns to compare them with",
    "이 문제에는 견주어 볼 턴이 없어 변수를 추적할 수 없습니다",
)
_A_SEARCH = Text(
    "variables cannot be followed step by step, because a search may take its states in any order",
    "탐색은 상태를 어떤 순서로 살펴도 되므로 변수를 단계별로 추적할 수 없습니다",
)
_OUT_OF_TIME = Text(
    "variables were not followed, because time ran out; a larger --budget gives more",
    "시간이 모자라 변수를 추적하지 못했습니다. --budget을 늘리면 시간이 더 주어집니다",
)


@dataclass(frozen=True)
class Observation:
    source: Source
    comparison: Comparison | None = None
    detour: Detour | None = None
    """It takes the place of a comparison if the problem is a search."""
    leads: tuple[Pointer, ...] = ()
    """Every line that either of those puts under suspicion, likeliest first."""
    unwatched: Text | None = None
    """Why there is no comparison."""
    crash: Crash | None = None
    loop: Loop | None = None
    undefined: Crash | None = None
    """Undefined behaviour that did not make the program crash."""

    fixes: tuple[Edit, ...] = ()
    """Changes with which the program is right on every small test."""

    @property
    def pointers(self) -> list[Pointer]:
        """The lines to look at, likeliest first."""
        found: dict[int, Pointer] = {}
        for pointer in self._all_pointers():
            found.setdefault(pointer.line, pointer)
        return list(found.values())[:MOST_LINES]

    def departure_json(self) -> dict[str, Any] | None:
        if self.detour:
            return detour_json(self.detour)
        return self.comparison.departure_json() if self.comparison else None

    def _all_pointers(self) -> Iterator[Pointer]:
        yield from (Pointer(edit.line, Why.MENDS) for edit in self.fixes)
        if self.undefined:
            yield Pointer(self.undefined.lines[0], Why.UNDEFINED)
        if self.crash:
            yield Pointer(self.crash.lines[0], Why.CRASHED)
            yield from self.leads[: MOST_LINES - _MOST_CALLERS]
            yield from (Pointer(line, Why.CALLED) for line in self.crash.lines[1:])
        if self.loop:
            yield Pointer(self.loop.line, Why.LOOPS)
        yield from self.leads
        yield from (Pointer(line, Why.REPEATS) for line in (self.loop.inside if self.loop else ()))


def observe_crash(
    solution: Solution, version: Version, outcome: Outcome, budget: Budget
) -> Observation:
    crash = None
    if outcome.verdict is Verdict.RE:
        with suppress(OutOfTimeError):
            crash = explain_crash(solution, version.change, outcome.test.input, outcome.run, budget)
    return Observation(solution.source, crash=crash)


@dataclass(frozen=True)
class Observer:
    """Compares a program's variables with the true run."""

    problem: RuledProblem
    solution: Solution

    def watcher(self, version: Version, text: str | None = None) -> Watcher:
        """Of the version, or of `text` in the place of its source. Raises UnwatchableError."""
        change = version.change if text is None else replace(version.change, text=text)
        return adapted(tracing.watcher(self.solution, change), version.adapters)

    def observe(
        self,
        version: Version,
        trials: Trials,
        outcome: Outcome,
        budget: Budget,
        *,
        is_endless: bool = False,
    ) -> tuple[Observation, Match | None]:
        """The match holds every watched run, for those who want to test a theory on them."""
        seen = observe_crash(self.solution, version, outcome, budget)
        if not (self.problem.folder and issubclass(self.problem.rules, Simulation)):
            return replace(seen, unwatched=_NO_VIEWS), None
        if self._is_search and not outcome.failed:
            return replace(seen, unwatched=_A_SEARCH), None
        try:
            budget.check()
            watcher, share = self.watcher(version), budget.share(_WATCHING_SHARE * budget.left)
            runs = watch_around(self.problem, watcher, trials, outcome, share)
            seen, found = self.compared(seen, runs, watcher.outline, budget)
        except UnwatchableError as error:
            return replace(seen, unwatched=error.reason), None
        except OutOfTimeError:
            return replace(seen, unwatched=_OUT_OF_TIME), None
        if is_endless and not runs[0].has_finished:
            seen = replace(seen, loop=find_loop(runs[0], watcher.outline))
        return seen, found

    def compared(
        self,
        seen: Observation,
        runs: Sequence[Watched],
        outline: Mapping[int, Statement],
        budget: Budget,
    ) -> tuple[Observation, Match]:
        """With what became of the first of `runs`. Raises OutOfTimeError."""
        is_wrong_answer = bool(runs[0].outcome and runs[0].outcome.verdict is Verdict.WA)
        if self._is_search:
            found = Match(runs, outline)
            detour = find_detour(runs, outline, budget)
            leads = _declarations_last(
                point_in_a_search(found, detour) if detour else (), seen.source, outline
            )
            return replace(seen, detour=detour, leads=leads, unwatched=_A_SEARCH), found
        found = match(runs, outline, budget)
        comparison = compare(found, runs[0])
        departure = comparison.departure
        if departure and departure.how is How.RIGHT_TO_THE_END and not is_wrong_answer:
            comparison = replace(comparison, departure=None, pointers=())
        leads = _declarations_last(comparison.pointers, seen.source, outline)
        return replace(seen, comparison=comparison, leads=leads), found

    @property
    def _is_search(self) -> bool:
        return issubclass(self.problem.rules, Search)


def _declarations_last(
    pointers: Iterable[Pointer], source: Source, outline: Mapping[int, Statement]
) -> tuple[Pointer, ...]:
    """A line such as `int n, m;` sets its variables to 0, but is hardly ever at fault."""
    lines = source.lines

    def only_declares(pointer: Pointer) -> bool:
        statement, code = outline[pointer.line], lines[pointer.line - 1]
        is_plain = not (statement.reads or any(mark in code for mark in "=[("))
        return bool(statement.writes) and is_plain

    return tuple(sorted(pointers, key=only_declares))
