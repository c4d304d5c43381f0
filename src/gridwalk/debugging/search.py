"""Find an input on which the program fails."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from gridwalk.debugging.subject import Subject
from gridwalk.judging.judge import Outcome
from gridwalk.judging.suite import Test, make_test, suite
from gridwalk.judging.verdicts import Verdict
from gridwalk.problem.definition import AnyProblem
from gridwalk.problem.rng import Rng

RANDOM_INPUTS = 200
RANDOM_SECONDS = 5


@dataclass
class Tried:
    suite: int = 0
    random: int = 0


def growing_tests(problem: AnyProblem, seed: str) -> Iterator[Test]:
    """Random inputs whose size doubles every 20, from 2 to 8,192."""
    rng = Rng(seed)
    for index in range(240):
        yield make_test(
            problem, f"random-{index + 1}", problem.generate(rng, int(2 ** (1 + index / 20)))
        )


def find_failure(problem: AnyProblem, subject: Subject, seed: int, tried: Tried) -> Outcome | None:
    # The suite runs as the judge runs it, so that the two commands cannot disagree.
    for test in suite(problem):
        outcome = subject.probe(test, ordinary=True)
        tried.suite += 1
        if outcome.verdict is not Verdict.AC:
            return outcome
    with subject.for_at_most(RANDOM_SECONDS):
        for test in islice(growing_tests(problem, f"search {seed}"), RANDOM_INPUTS):
            outcome = subject.probe(test)
            if outcome.verdict is Verdict.TLE:  # probes are stopped early
                outcome = subject.probe(test, ordinary=True)
            tried.random += 1
            if outcome.verdict is not Verdict.AC:
                return outcome
    return None
