"""Where in a run the program goes wrong, as far as its output can show."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test, small_tests
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.steps import Step
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import Verdict, first_difference
from gridwalk.text import Text

_SCANNED = 24


@dataclass(frozen=True)
class Location:
    step: int
    cut_short: Outcome | None = None
    """The run on the input cut short at `step`, if that is how the step was found."""
    origin: Text | None = None
    """Where the true run's answer at that step came from."""


def locate(
    problem: RuledProblem, trials: Trials, failure: Outcome, budget: Budget
) -> Location | None:
    """None if nothing shows the step, as when the only output comes at the end."""
    case = failure.test.case
    steps = list(problem.run(case))
    step, cut_short = None, None
    if _prints_as_it_goes(problem):
        step = _printing_step(steps, failure)
    if step is None and problem.prefix:
        with suppress(OutOfTimeError):
            if found := _first_wrong_prefix(problem, trials, case, steps[-1].turn or 0, budget):
                turn, cut_short = found
                step = max(number for number, each in enumerate(steps) if each.turn == turn)
    if step is None:
        return None
    origin = problem.origin(steps[: step + 1]) if problem.origin and step else None
    return Location(step, cut_short, origin)


def _prints_as_it_goes(problem: RuledProblem) -> bool:
    """Not if there are prefixes: they also place a line that should not have been printed."""
    return problem.prefix is None and any(
        sum(step.output is not None for step in problem.run(test.case)) > 1
        for test in small_tests(problem)[:_SCANNED]
    )


def _printing_step(steps: Sequence[Step[Any]], failure: Outcome) -> int | None:
    """The step that should have printed the first wrong token."""
    difference = first_difference(failure.test.answer, failure.run.stdout)
    left = difference.index if difference else 0
    for number, step in enumerate(steps):
        left -= len((step.output or "").split())
        if left < 0:
            return number
    return None


def _first_wrong_prefix(
    problem: RuledProblem, trials: Trials, case: Any, latest: int, budget: Budget
) -> tuple[int, Outcome] | None:
    """The first turn such that the program is wrong when the input ends there.

    This sees inside a program that prints only a final answer. A long run is bisected, which
    finds a turn where right turns to wrong, though there may be an earlier one.
    """

    def failure(turn: int) -> Outcome | None:
        assert problem.prefix
        test = Test("prefix", str(problem.prefix(case, turn)), problem)
        outcome = trials.probe(test, budget) if test.is_valid() else None
        return outcome if outcome and outcome.failed else None

    turn = next((turn for turn in range(1, min(latest, _SCANNED) + 1) if failure(turn)), latest)
    # In a shrunk input the fault is nearly always at the very end.
    if turn > _SCANNED and failure(turn - 1):
        turn = bisect_left(range(turn), True, _SCANNED, key=lambda each: bool(failure(each)))
    outcome = failure(turn) if turn else None
    return (turn, outcome) if outcome and outcome.verdict is Verdict.WA else None


def parting_step(true: Iterable[Step[Any]], mistaken: Iterable[Step[Any]]) -> int | None:
    for number, (one, other) in enumerate(zip_longest(true, mistaken)):
        if one != other:
            return number
    return None
