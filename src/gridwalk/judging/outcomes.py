"""Running a program on tests."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from gridwalk.judging.suite import Test
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Program, Run, Runner
from gridwalk.programs.verdicts import Verdict

Progress = Callable[[int, Test], None]

_LONGEST_KEPT = 1 << 16
_SCREENING_SECONDS = 0.5


@dataclass(frozen=True)
class Outcome:
    """What a program did on one test."""

    test: Test
    run: Run
    verdict: Verdict
    has_output: bool = True
    """False if its output was dropped for its size."""

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.AC


@dataclass(frozen=True)
class Results:
    """What a program did on a list of tests."""

    outcomes: tuple[Outcome, ...] = ()
    ran_all: bool = False

    @property
    def failure(self) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if outcome.failed), None)

    @property
    def verdict(self) -> Verdict | None:
        """None if the tests were cut short before any failed."""
        return self.failure.verdict if self.failure else Verdict.AC if self.ran_all else None


def outcome_of(test: Test, run: Run) -> Outcome:
    run = test.as_compared(run)
    return Outcome(test, run, run.verdict(test.answer))


def try_test(runner: Runner, test: Test, seconds: float) -> Outcome:
    return outcome_of(test, runner.run(test.input, seconds=seconds))


def run_tests(
    program: Program,
    tests: Iterable[Test],
    budget: Budget,
    *,
    keep_going: bool = False,
    starting: Progress | None = None,
) -> Results:
    """One at a time, so that no run is slowed by another."""
    outcomes: list[Outcome] = []
    has_failed = False
    for index, test in enumerate(tests):
        if not budget.left or (has_failed and not keep_going):
            return Results(tuple(outcomes))
        if starting:
            starting(index, test)
        try:
            outcome = try_test(program.fresh, test, program.limits.seconds)
        except OutOfTimeError:
            return Results(tuple(outcomes))
        if has_failed and len(outcome.run.stdout) > _LONGEST_KEPT:  # only the first is shown
            outcome = replace(outcome, run=replace(outcome.run, stdout=""), has_output=False)
        outcomes.append(outcome)
        has_failed = has_failed or outcome.failed
    return Results(tuple(outcomes), ran_all=True)


def screen(program: Program, tests: Iterable[Test], budget: Budget) -> Results | None:
    """A short way to the first failure, on the warm runner. None unless a fresh run agrees."""
    if program.warm is None:
        return None
    seconds = min(program.limits.seconds, _SCREENING_SECONDS)
    results = run_tests(
        Program(program.warm, replace(program.limits, seconds=seconds)), tests, budget
    )
    if results.failure and (failure := run_tests(program, [results.failure.test], budget).failure):
        return Results((*results.outcomes[:-1], failure))
    return None
