"""Plain pairs of files, as online-judge-tools and CP Editor read them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from gridwalk.judging.suite import Test, suite
from gridwalk.kit.problem.definition import AnyProblem


def contents(problem: AnyProblem) -> dict[str, str]:
    return pairs("test", suite(problem), ".out")


def pairs(folder: str, tests: Iterable[Test], answer_suffix: str) -> dict[str, str]:
    """Numbered, so that sorting by name keeps the smallest first."""
    files = {}
    for index, test in enumerate(tests, 1):
        stem = f"{folder}/{index:03}-{re.sub('[^a-zA-Z0-9-]', '_', test.name)}"
        files[f"{stem}.in"], files[stem + answer_suffix] = test.input, test.answer
    return files
