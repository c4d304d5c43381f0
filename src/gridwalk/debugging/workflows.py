"""Judging and debugging joined to real programs. The command and the library both come here."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from gridwalk.debugging.debug import debug
from gridwalk.debugging.diagnosis import Diagnosis, Finding, Tried, Unfinished
from gridwalk.debugging.follow import Followed, follow
from gridwalk.debugging.inside import undefined_hints
from gridwalk.debugging.observe import Observation, Observer
from gridwalk.judging.examination import Version, examine
from gridwalk.judging.suite import Test, suite
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.pairs import Pairs
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.crashes import explain_crash, undefined_behaviour
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Solution
from gridwalk.programs.solution import BUILD_SECONDS, open_solution
from gridwalk.programs.tracing import watcher
from gridwalk.programs.verdicts import Verdict

# However small the budget, an ordinary compile must be able to finish.
_LEAST_BUILD_SECONDS = 10
# After Ctrl-C, quick runs may still confirm the best so far.
_GRACE_SECONDS = 1


def debug_file(
    problem: AnyProblem,
    path: Path | None,
    options: Options,
    *,
    seconds: float,
    start: Test | None = None,
    seed: int = 0,
    stop: Event | None = None,
    ran: Callable[[int], None] = lambda runs: None,
    waiting: Callable[[], None] = lambda: None,
) -> Diagnosis:
    """Setting `stop` ends the work, and returns what is known by then."""
    budget = Budget(stop=stop or Event()).share(seconds)
    stopped_at: float | None = None

    def heed_stop() -> None:
        nonlocal stopped_at
        waiting()
        if budget.stop.is_set():
            stopped_at = stopped_at or time.monotonic()
            if time.monotonic() > stopped_at + _GRACE_SECONDS:
                raise OutOfTimeError

    build_seconds = min(BUILD_SECONDS, max(seconds, _LEAST_BUILD_SECONDS))
    with open_solution(problem, path, options, heed_stop, ran, build_seconds) as solution:
        name = str(path or options.run_with)
        if isinstance(problem, Pairs):
            return _debug_pairs(problem, name, solution, budget, start=start)
        return debug(problem, name, solution, budget, start=start, seed=seed, watch=watcher)


def follow_file(
    problem: AnyProblem,
    path: Path,
    test: Test,
    options: Options,
    *,
    seconds: float,
    waiting: Callable[[], None] = lambda: None,
) -> Followed:
    with open_solution(problem, path, options, waiting) as solution:
        return follow(Observer(problem, solution, watcher), test, Budget().share(seconds))


def _debug_pairs(
    problem: Pairs, name: str, solution: Solution, budget: Budget, *, start: Test | None
) -> Diagnosis:
    """Without rules there is nothing to shrink or name, so the smallest failing test stands."""
    tests = suite(problem)
    found = examine(solution, [start] if start else tests, budget, more_evidence=tests)
    version, seen = found.latest, Observation(solution.source)
    failure = version.results.failure if version else None
    unfinished: tuple[Unfinished, ...] = ()
    if version and version.results.verdict:
        seen = _observe(solution, version, budget)
    elif version or found.verdict is None:
        unfinished = (Unfinished.TESTING if version else Unfinished.BUILDING,)
    return Diagnosis(
        name,
        failure.verdict if failure else found.verdict,
        solution.runs,
        Tried(0, len(version.results.outcomes) if version else 0, 0, start is not None),
        Finding(failure) if failure else None,
        compiler_message=None if failure else found.compiler_message,
        obstacles=found.removed,
        obstructed=found.written.results.failure if found.written and not failure else None,
        hints=found.observed + undefined_hints(seen),
        unfinished=unfinished,
        interrupted=budget.stop.is_set(),
        observation=seen,
    )


def _observe(solution: Solution, version: Version, budget: Budget) -> Observation:
    """Crashes and undefined behaviour can be placed without knowing the rules."""
    seen, failure = Observation(solution.source), version.results.failure
    with suppress(OutOfTimeError):
        if failure and failure.verdict is Verdict.RE:
            return replace(
                seen,
                crash=explain_crash(
                    solution, version.change, failure.test.input, failure.run, budget
                ),
            )
        if failure is None or failure.verdict is Verdict.WA:
            tests = [failure.test] if failure else [each.test for each in version.results.outcomes]
            if found := undefined_behaviour(
                solution, version.change, (test.input for test in tests), budget
            ):
                return replace(seen, undefined=found)
    return seen
