"""Look inside a program as it fails: at its variables, its crash or its endless loop."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from gridwalk.debugging.following.check import is_true
from gridwalk.debugging.following.comparison import (
    Comparison,
    compare,
    departure_json,
    wrong_move_json,
)
from gridwalk.debugging.following.departure import Departure, How
from gridwalk.debugging.following.matching import Match, match
from gridwalk.debugging.following.searches import WrongMove, find_wrong_move
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.history.departures import spectrum_of, symptom_of
from gridwalk.debugging.history.explanation import (
    MOST_LINES,
    Explanation,
    explain,
    explain_hang,
    explain_slowness,
)
from gridwalk.debugging.history.symptoms import Crashed, WrongValue
from gridwalk.debugging.history.watching import watch_in_detail
from gridwalk.debugging.pointers import Pointer, Why
from gridwalk.debugging.repair import Edit
from gridwalk.debugging.trials import Trials
from gridwalk.debugging.watch import adapted, watch_around
from gridwalk.judging.examination import PatchedProgram
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.search import Search
from gridwalk.programs import tracing
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.crashes import Crash, explain_crash
from gridwalk.programs.runner import Solution
from gridwalk.programs.source import Source
from gridwalk.programs.trace import Statement, UnwatchableError, Watcher
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, tr

_WATCHING_SHARE = 2 / 3
_A_SEARCH = tr(
    "variables cannot be followed step by step, because a search may take its states in any order"
)
_OUT_OF_TIME = tr("variables were not followed, because time ran out; a larger --budget gives more")


@dataclass(frozen=True)
class Observation:
    source: Source
    comparison: Comparison | None = None
    wrong_move: WrongMove | None = None
    """It takes the place of a comparison if the problem is a search."""
    unwatched: Text | None = None
    """Why there is no comparison."""
    crash: Crash | None = None
    explanation: Explanation = field(default_factory=Explanation)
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

    @property
    def departure(self) -> Departure | WrongMove | None:
        """Either has `trace`, `variables`, `since`, `tick` and `places`."""
        return self.comparison.departure if self.comparison else self.wrong_move

    def departure_json(self) -> dict[str, Any] | None:
        found = self.departure
        if isinstance(found, WrongMove):
            return wrong_move_json(found)
        return departure_json(found) if found else None

    def followed_json(self) -> list[dict[str, Any]]:
        return self.comparison.followed_json(self.source.language) if self.comparison else []

    def _all_pointers(self) -> Iterator[Pointer]:
        yield from (Pointer(edit.line, Why.FIXES) for edit in self.fixes)
        if self.undefined:
            yield Pointer(self.undefined.lines[0], Why.UNDEFINED)
        facts = {each.line: Pointer(each.line, each) for each in self.explanation.facts}
        if self.crash:
            yield Pointer(self.crash.lines[0], Why.CRASHED)
        if loop := self.explanation.loop:
            yield facts.get(loop.line, Pointer(loop.line, Why.LOOPS))
        yield from facts.values()
        yield from (Pointer(at, Why.CALLED) for at in (self.crash.lines[1:] if self.crash else ()))


@dataclass(frozen=True)
class Watching:
    """Every watched run, for those who test a theory on them. The first is the one shown."""

    runs: Sequence[Watched]
    outline: Mapping[int, Statement]
    matches: Sequence[Match] = ()


def observe_crash(
    solution: Solution, version: PatchedProgram, outcome: Outcome, budget: Budget
) -> Observation:
    crash = None
    # A crash in a thread leaves the exit status at 0, and so is judged as a wrong answer.
    is_in_a_thread = outcome.failed and "Exception in thread" in outcome.run.stderr
    if outcome.verdict is Verdict.RE or is_in_a_thread:
        run = outcome.run if outcome.verdict is Verdict.RE else replace(outcome.run, status=1)
        with suppress(OutOfTimeError):
            crash = explain_crash(solution, version.change, outcome.test.input, run, budget)
    return Observation(solution.source, crash=crash)


def _explained(
    seen: Observation, watcher: Watcher, watching: Watching, outcome: Outcome, *, is_endless: bool
) -> Explanation:
    run, matches = watching.runs[0], watching.matches
    steps = watch_in_detail(watcher, outcome.test.input, seen.source.lines, run.trace)
    spectrum, symptom = (
        spectrum_of(watching.runs, matches),
        symptom_of(run, seen.departure, matches),
    )
    if is_endless and not run.has_finished:
        return explain_hang(steps, spectrum)
    if seen.crash and run.trace.is_whole:
        earlier = symptom if isinstance(symptom, WrongValue) else None
        last = len(steps.lines) - 1
        symptom = Crashed(line=seen.crash.lines[0], tick=last, right=symptom.right, earlier=earlier)
    elif seen.departure is None and not run.has_finished:
        return Explanation()
    return explain(steps, symptom, spectrum)


@dataclass(frozen=True)
class Observer:
    """Compares a program's variables with the true run."""

    problem: RuledProblem
    solution: Solution

    def watcher(self, version: PatchedProgram, text: str | None = None) -> Watcher:
        """Of the version, or of `text` in the place of its source. Raises UnwatchableError."""
        change = version.change if text is None else replace(version.change, text=text)
        return adapted(tracing.watcher(self.solution, change), version.adapters)

    def observe(
        self,
        version: PatchedProgram,
        trials: Trials,
        outcome: Outcome,
        budget: Budget,
        *,
        is_endless: bool = False,
    ) -> tuple[Observation, Watching | None]:
        seen = observe_crash(self.solution, version, outcome, budget)
        if self._is_search and not outcome.failed:
            return replace(seen, unwatched=_A_SEARCH), None
        try:
            budget.check()
            watcher, share = self.watcher(version), budget.share(_WATCHING_SHARE * budget.left)
            runs = watch_around(self.problem, watcher, trials, outcome, share)
            seen, found = self._compared(seen, runs, watcher.outline, budget)
        except UnwatchableError as error:
            return replace(seen, unwatched=error.reason), None
        except OutOfTimeError:
            return replace(seen, unwatched=None if budget.stop.is_set() else _OUT_OF_TIME), None
        if outcome.failed:
            with suppress(UnwatchableError, OutOfTimeError):
                budget.check()
                why = _explained(seen, watcher, found, outcome, is_endless=is_endless)
                seen = replace(seen, explanation=why)
        return seen, found

    def observe_slowness(
        self, version: PatchedProgram, outcome: Outcome, budget: Budget
    ) -> Observation:
        source = self.solution.source
        with suppress(UnwatchableError, OutOfTimeError):
            budget.check()
            steps = watch_in_detail(self.watcher(version), outcome.test.input, source.lines)
            return Observation(source, explanation=explain_slowness(steps))
        return Observation(source)

    def _compared(
        self,
        seen: Observation,
        runs: Sequence[Watched],
        outline: Mapping[int, Statement],
        budget: Budget,
    ) -> tuple[Observation, Watching]:
        """With what became of the first of `runs`. Raises OutOfTimeError."""
        if self._is_search:
            move = find_wrong_move(runs, outline, budget)
            move = move if move and is_true(move) else None
            return replace(seen, wrong_move=move, unwatched=_A_SEARCH), Watching(runs, outline)
        matches = match(runs, budget)
        comparison = compare(matches, runs[0])
        departure = comparison.departure
        is_wrong_answer = bool(runs[0].outcome and runs[0].outcome.verdict is Verdict.WA)
        if departure and departure.how is How.RIGHT_TO_THE_END and not is_wrong_answer:
            comparison = replace(comparison, departure=None)
        return replace(seen, comparison=comparison), Watching(runs, outline, matches)

    @property
    def _is_search(self) -> bool:
        return issubclass(self.problem.rules, Search)
