"""Judging and debugging joined to real programs. The command and the library both come here."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from gridwalk.debugging.debug import debug
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.follow import Followed, follow
from gridwalk.debugging.observe import Observer
from gridwalk.judging.judge import Judgement, judge
from gridwalk.judging.outcomes import Progress
from gridwalk.judging.suite import Test
from gridwalk.problem.definition import AnyProblem
from gridwalk.programs.options import Options
from gridwalk.programs.solution import BUILD_SECONDS, SolutionFile
from gridwalk.programs.workspace import workspace
from gridwalk.running.budget import Budget, OutOfTimeError
from gridwalk.running.runner import Limits
from gridwalk.watching import watcher

# However small the budget, an ordinary compile must be able to finish.
_LEAST_BUILD_SECONDS = 10
# After Ctrl-C, quick runs may still confirm the best so far.
_GRACE_SECONDS = 1


def judge_file(
    problem: AnyProblem,
    path: Path | None,
    tests: Sequence[Test],
    options: Options,
    *,
    keep_going: bool = False,
    starting: Progress | None = None,
    waiting: Callable[[], None] = lambda: None,
) -> Judgement:
    with workspace(waiting) as space:
        solution = SolutionFile(space, path, _limits(problem), options)
        name = str(path or options.run_with)
        return judge(name, solution, tests, keep_going=keep_going, starting=starting)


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

    with workspace(heed_stop) as space:
        build_seconds = min(BUILD_SECONDS, max(seconds, _LEAST_BUILD_SECONDS))
        solution = SolutionFile(
            space, path, _limits(problem), options, build_seconds=build_seconds, ran=ran
        )
        name = str(path or options.run_with)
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
    with workspace(waiting) as space:
        solution = SolutionFile(space, path, _limits(problem), options)
        return follow(Observer(problem, solution, watcher), test, Budget().share(seconds))


def _limits(problem: AnyProblem) -> Limits:
    return Limits(problem.seconds, problem.megabytes, problem.python_seconds)
