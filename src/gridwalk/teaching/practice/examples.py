"""The tests that a learner is meant to see."""

from __future__ import annotations

import re

from gridwalk.judging.suite import Test, suite, tidy_test
from gridwalk.kit.problem.definition import AnyProblem

_STAND_INS = 2
_AN_EXAMPLE = re.compile("sample|example|예제", re.IGNORECASE)


def examples(problem: AnyProblem) -> list[Test]:
    """The statement's. Without any, the tests that are named as examples, or else the first."""
    if problem.statement and problem.statement.examples:
        return [
            tidy_test(problem, f"example-{number}", [each.input.encode()], lambda _: None)
            for number, each in enumerate(problem.statement.examples, 1)
        ]
    tests = suite(problem)
    return [test for test in tests if _AN_EXAMPLE.search(test.name)] or list(tests[:_STAND_INS])
