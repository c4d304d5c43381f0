"""Go on from an examination, to a copy without leftover prints and stale marks."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gridwalk.debugging.habits.leftover_prints import remove_prints
from gridwalk.debugging.habits.stale_marks import clear_marks
from gridwalk.judging.examination import Examination, look_further
from gridwalk.judging.outcomes import run_tests
from gridwalk.judging.suite import Test
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Solution, UnfinishedBuildError

_SHARE = 1 / 3


def set_habits_aside(
    solution: Solution,
    found: Examination,
    tests: Sequence[Test],
    evidence: Sequence[Test],
    budget: Budget,
) -> Examination:
    """A corrected copy is judged on `tests`. `evidence` are small tests to try it on."""
    for correct in (remove_prints, clear_marks):
        if not ((version := found.latest) and version.results.failure):
            break
        with suppress(OutOfTimeError, UnfinishedBuildError):
            if corrected := correct(
                solution, version, evidence, budget.share(_SHARE * budget.left)
            ):
                hint, copy = corrected
                copy = replace(copy, results=run_tests(copy.program, tests, budget))
                found = replace(found, removed=(*found.removed, hint), fixed=copy, observed=())
                found = look_further(solution, found, tests, evidence, budget)
    return found
