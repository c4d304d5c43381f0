"""Look inside a program as it fails: at its variables, its crash or its endless loop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from gridwalk.crashes import Crash, explain_crash, undefined_behaviour
from gridwalk.debugging.trials import Trials
from gridwalk.debugging.watch import adapted, watch_around
from gridwalk.following.comparison import Comparison, compare
from gridwalk.following.departure import How
from gridwalk.following.loops import Loop, find_loop
from gridwalk.following.matching import Match, match
from gridwalk.following.pointers import MOST_LINES, Pointer, Why
from gridwalk.judging.examination import Version
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test, small_tests
from gridwalk.kit.search import Search
from gridwalk.kit.simulation import Simulation
from gridwalk.mending import Edit, Patient, find_mends
from gridwalk.problem.definition import AnyProblem
from gridwalk.running.budget import Budget, OutOfTimeError
from gridwalk.running.runner import Change, Solution
from gridwalk.running.source import Source
from gridwalk.running.trace import UnwatchableError, Watcher
from gridwalk.running.verdicts import Verdict
from gridwalk.text import Text

MakeWatcher = Callable[[Solution, Change], Watcher]

_WATCHING_SHARE = 2 / 3
_MOST_CALLERS = 2
_ENDED = (Verdict.AC, Verdict.WA)
_NO_VIEWS = Text(
    "variables cannot be followed, because this problem has no turns to compare them with",
    "이 문제에는 견주어 볼 턴이 없어 변수를 추적할 수 없습니다",
)
_A_SEARCH = Text(
    "variables are not followed, because a search may take its states in any order",
    "탐색은 상태를 어떤 순서로 살펴도 되므로 변수를 추적하지 않습니다",
)
_OUT_OF_TIME = Text(
    "variables were not followed, because time ran out; a larger --budget gives more",
    "시간이 모자라 변수를 추적하지 못했습니다. --budget을 늘리면 시간이 더 주어집니다",
)


@dataclass(frozen=True)
class Observation:
    source: Source
    comparison: Comparison | None = None
    unwatched: Text | None = None
    """Why there is no comparison."""
    crash: Crash | None = None
    loop: Loop | None = None
    undefined: Crash | None = None
    """Undefined behaviour that did not make the program crash."""

    mends: tuple[Edit, ...] = ()
    """Changes with which the program is right on every small test."""

    @property
    def pointers(self) -> list[Pointer]:
        """The lines to look at, likeliest first."""
        found: dict[int, Pointer] = {}
        for pointer in self._all_pointers():
            found.setdefault(pointer.line, pointer)
        return list(found.values())[:MOST_LINES]

    def to_json(self) -> dict[str, Any]:
        return {
            "departure": self.comparison and self.comparison.departure_json(),
            "lines": [pointer.line for pointer in self.pointers],
        }

    def _all_pointers(self) -> Iterator[Pointer]:
        followed = self.comparison.pointers if self.comparison else ()
        yield from (Pointer(edit.line, Why.MENDS) for edit in self.mends)
        if self.undefined:
            yield Pointer(self.undefined.lines[0], Why.UNDEFINED)
        if self.crash:
            yield Pointer(self.crash.lines[0], Why.CRASHED)
            yield from followed[: MOST_LINES - _MOST_CALLERS]
            yield from (Pointer(line, Why.CALLED) for line in self.crash.lines[1:])
        if self.loop:
            yield Pointer(self.loop.line, Why.LOOPS)
        yield from followed
        yield from (Pointer(line, Why.REPEATS) for line in (self.loop.inside if self.loop else ()))


@dataclass(frozen=True)
class Observer:
    problem: AnyProblem
    solution: Solution
    make_watcher: MakeWatcher | None

    def undefined(self, version: Version, tests: Iterable[Test], budget: Budget) -> Crash | None:
        found = undefined_behaviour(self.solution, version.change, tests, budget)
        return found[1] if found else None

    def mends(
        self, version: Version, seen: Observation, found: Match, budget: Budget
    ) -> list[Edit]:
        """Lines under suspicion are tried first, and then all others that could be at fault."""
        runs = [run for run in found.runs if run.outcome and run.outcome.verdict in _ENDED]
        outcomes = [run.outcome for run in runs if run.outcome]
        outcomes.sort(key=lambda each: (not each.failed, len(each.test.input)))
        pointers = seen.comparison.pointers if seen.comparison else ()
        lines = range(1, len(seen.source.text.splitlines()) + 1)
        # An edit cannot change a run that never reaches its line.
        guarded = {line for line, statement in found.outline.items() if statement.guards}
        failing = [run for run in runs if not run.is_right and run.trace.is_whole]
        suspects = [
            line
            for line in dict.fromkeys([*(pointer.line for pointer in pointers), *lines])
            if line not in guarded or all(line in run.visits for run in failing)
        ]
        names = {variable.name for run in runs for variable in run.history}
        tests = small_tests(self.problem)
        patient = Patient(self.solution, version.change, outcomes, tests, suspects, names, budget)
        return find_mends(patient)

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
        seen = Observation(self.solution.source)
        if outcome.verdict is Verdict.RE:
            with suppress(OutOfTimeError):
                crash = explain_crash(self.solution, version.change, outcome, budget)
                seen = replace(seen, crash=crash)
        if self.make_watcher is None:
            return seen, None
        if not (self.problem.folder and issubclass(self.problem.rules, Simulation)):
            return replace(seen, unwatched=_NO_VIEWS), None
        is_search = issubclass(self.problem.rules, Search)
        if is_search and not is_endless:
            return replace(seen, unwatched=_A_SEARCH), None
        try:
            budget.check()
            watcher = adapted(self.make_watcher(self.solution, version.change), version.adapters)
            share = budget.share(_WATCHING_SHARE * budget.left)
            runs = watch_around(self.problem, watcher, trials, outcome, share)
            found = (
                Match(runs, watcher.outline) if is_search else match(runs, watcher.outline, budget)
            )
        except UnwatchableError as error:
            return replace(seen, unwatched=error.reason), None
        except OutOfTimeError:
            return replace(seen, unwatched=_OUT_OF_TIME), None
        comparison = compare(found, runs[0])
        departure, loop = comparison.departure, None
        if departure and departure.how is How.RIGHT_TO_THE_END and outcome.verdict != Verdict.WA:
            comparison = replace(comparison, departure=None, pointers=())
        if is_endless and not runs[0].has_finished:
            loop = find_loop(runs[0], watcher.outline)
        return replace(seen, comparison=comparison, loop=loop), found
