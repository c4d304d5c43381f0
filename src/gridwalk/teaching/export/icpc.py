"""The Kattis problem package format, legacy version, which DOMjudge also imports."""

from __future__ import annotations

import json
import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gridwalk.judging.suite import small_tests, suite, tidy_test
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem, RuledProblem
from gridwalk.kit.rules.mistake import Mistake, UndecidedError
from gridwalk.kit.rules.mistaken import NEVER_ENDS, prediction
from gridwalk.programs.source import read_source
from gridwalk.reports.replay.statement_page import statement_page
from gridwalk.teaching.export.bundle import mistaken_source, validator_source
from gridwalk.teaching.export.latex import statement_latex
from gridwalk.teaching.export.oj import pairs
from gridwalk.text import Text, UserError, tr

# Judges know a problem by its uuid, so this must never change.
_NAMESPACE = uuid.UUID("7c1d3a52-60be-4f0e-9b47-3e5a8d92c614")
_WRONG_SUBMISSIONS = 2
# DOMjudge takes this much from the limit for a JVM's own use, and the heap gets what is left.
_JVM_MEGABYTES = 128
_OUR_RIGHTS = """source: gridwalk
license: educational  # The format has no word for the MIT licence, which allows this and more.
rights_owner: The gridwalk authors
"""
_OTHERS_RIGHTS = "license: unknown  # yours to choose, with a rights_owner\n"
_BAD_NAME = tr(
    "an icpc package's folder name must match [a-z0-9]+, and '{name}' does not; try '{better}'"
)
_INCOMPLETE = tr(
    "icpc needs a title, a statement and a solution.py, which '{name}' lacks; use the oj format"
)


def check_folder_name(problem: AnyProblem, name: str) -> None:
    if not re.fullmatch("[a-z0-9]+", name):
        raise UserError(
            _BAD_NAME.format(
                name=name, better=re.sub("[^a-z0-9]", "", problem.name.lower()) or "problem"
            )
        )


def contents(problem: AnyProblem, language: str) -> dict[str, str]:
    folder, statement, title = problem.folder, problem.statement, problem.title
    if not (folder and statement and title and (folder.path / "solution.py").is_file()):
        raise UserError(_INCOMPLETE.format(name=problem.name))
    problem = problem.with_rules()
    samples = [
        tidy_test(problem, "sample", [each.input.encode()], lambda _: None)
        for each in statement.examples
    ]
    shown = {sample.input for sample in samples}
    secret = [test for test in suite(problem) if test.input not in shown]
    solution = read_source(folder.path / "solution.py", "Python").text
    return {
        "problem.yaml": _configuration(problem, title, language),
        # The legacy format has no place for a time limit, so DOMjudge reads it from here.
        # It holds for every language, so it must leave room for the Python solution below.
        "domjudge-problem.ini": f"timelimit={problem.python_seconds or problem.seconds:g}\n",
        "problem.html": statement_page(problem, language),
        "problem_statement/problem.en.tex": statement_latex(title.en, statement),
        "input_validators/validate.py": validator_source(problem.rules),
        "submissions/accepted/solution.py": "#!/usr/bin/env python3\n" + solution,
        **{
            f"submissions/wrong_answer/{mistake.id.replace('-', '_')}.py": mistaken_source(mistake)
            for mistake in islice(_plainly_wrong(problem), _WRONG_SUBMISSIONS)
        },
        **pairs("data/sample", samples, ".ans"),
        **pairs("data/secret", secret, ".ans"),
    }


def _plainly_wrong(problem: RuledProblem) -> Iterator[type[Mistake]]:
    """The problem's own mistakes that have one form, always answer, and are sometimes wrong."""
    tests = small_tests(problem)
    for mistake in problem.mistakes:
        with suppress(UndecidedError):
            if mistake.__module__ == problem.rules.__module__:
                printed = [prediction([mistake], test.case, {}) for test in tests]
                always_answers = None not in printed and NEVER_ENDS not in printed
                if always_answers and printed != [test.answer.split() for test in tests]:
                    yield mistake


def _configuration(problem: AnyProblem, title: Text, language: str) -> str:
    is_ours = registry.is_ours(problem)
    identity = problem.name if is_ours else f"{problem.name}/{title.en}"
    return (
        f"name: {json.dumps(title.say(language), ensure_ascii=False)}\n"
        f"uuid: {uuid.uuid5(_NAMESPACE, identity)}\n"
        f"{_OUR_RIGHTS if is_ours else _OTHERS_RIGHTS}"
        "limits:\n"
        f"  memory: {problem.megabytes + _JVM_MEGABYTES}\n"
    )
