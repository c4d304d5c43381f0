"""Where in a run the program goes wrong."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from gridwalk.debugging.subject import Subject
from gridwalk.judging.judge import Outcome
from gridwalk.judging.suite import Test
from gridwalk.judging.verdicts import Verdict, first_difference
from gridwalk.problem.definition import AnyProblem
from gridwalk.problem.rules import Step

_SCANNED = 24


def printing_step(steps: Sequence[Step[Any]], failure: Outcome) -> int:
    """The step that should have printed the first wrong token, or else the last step."""
    difference = first_difference(failure.test.answer, failure.run.stdout)
    left = difference.index if difference else 0
    for number, step in enumerate(steps):
        left -= len((step.output or "").split())
        if left < 0:
            return number
    return len(steps) - 1


def first_wrong_prefix(
    problem: AnyProblem, subject: Subject, case: Any, latest: int
) -> tuple[int, Outcome] | None:
    """The first step up to `latest` such that the program is wrong when the input ends there.

    This sees inside a program that prints only a final answer. A long run is bisected, which
    finds a step where right turns to wrong, though there may be an earlier one.
    """

    def failure(step: int) -> Outcome | None:
        if problem.prefix is None:
            return None
        test = Test("prefix", str(problem.prefix(case, step)), problem)
        outcome = subject.probe(test) if test.is_valid() else None
        return outcome if outcome and outcome.verdict is Verdict.WA else None

    for step in range(1, min(latest, _SCANNED) + 1):
        if outcome := failure(step):
            return step, outcome
    # In a shrunk input the fault is nearly always at the very end.
    if latest > _SCANNED and failure(latest - 1):
        latest = bisect_left(range(latest), True, _SCANNED, key=lambda step: bool(failure(step)))
    outcome = failure(latest) if latest else None
    return (latest, outcome) if outcome else None


def parting_step(true: Iterable[Step[Any]], mistaken: Iterable[Step[Any]]) -> int | None:
    for number, (one, other) in enumerate(zip_longest(true, mistaken)):
        if one != other:
            return number
    return None
