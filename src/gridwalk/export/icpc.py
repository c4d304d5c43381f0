"""The Kattis problem package format, legacy version, which DOMjudge also imports."""

from __future__ import annotations

import inspect
import json
import re
import uuid

from gridwalk.export.latex import statement_latex
from gridwalk.export.oj import pairs
from gridwalk.export.validator import validator_source
from gridwalk.judging.suite import make_test, suite
from gridwalk.problem.definition import AnyProblem
from gridwalk.text import Text, UserError

# Judges know a problem by its uuid, so this must never change.
_NAMESPACE = uuid.UUID("7c1d3a52-60be-4f0e-9b47-3e5a8d92c614")
_BAD_NAME = Text(
    "an icpc package's folder name must match [a-z0-9]+, and '{name}' does not; try '{better}'",
    "icpc 패키지의 폴더 이름은 [a-z0-9]+ 꼴이어야 합니다. '{name}' 대신 '{better}'을(를) 쓰세요",
)
_INCOMPLETE = Text(
    "icpc needs a statement and solutions, which '{name}' does not have; use the oj format",
    "icpc에는 문제 설명과 풀이가 필요하지만 '{name}'에는 없습니다. oj 형식을 쓰세요",
)


def check_folder_name(problem: AnyProblem, name: str) -> None:
    if not re.fullmatch("[a-z0-9]+", name):
        raise UserError(_BAD_NAME.format(name=name, better=problem.name.replace("-", "")))


def contents(problem: AnyProblem) -> dict[str, str]:
    if not (problem.statement and problem.solution and problem.title):
        raise UserError(_INCOMPLETE.format(name=problem.name))
    samples = [make_test(problem, "sample", each.input) for each in problem.statement.examples]
    shown = {sample.input for sample in samples}
    secret = [test for test in suite(problem) if test.input not in shown]
    solution = "#!/usr/bin/env python3\n" + inspect.getsource(problem.solution)
    files = {
        "problem.yaml": _configuration(problem, problem.title.en),
        # The legacy format has no place for a time limit, so DOMjudge reads it from here.
        "domjudge-problem.ini": f"timelimit={problem.seconds:g}\n",
        "problem_statement/problem.en.tex": statement_latex(problem.title.en, problem.statement),
        "input_validators/validate.py": validator_source(problem),
        "submissions/accepted/solution.py": solution,
        **pairs("data/sample", samples, ".ans"),
        **pairs("data/secret", secret, ".ans"),
    }
    for wrong in problem.submissions:
        before, after = solution.split(wrong.old)  # exactly once
        path = f"submissions/{wrong.folder}/{wrong.name.replace('-', '_')}.py"
        files[path] = before + wrong.new + after
    return files


def _configuration(problem: AnyProblem, title: str) -> str:
    return (
        f"name: {json.dumps(title)}\n"
        f"uuid: {uuid.uuid5(_NAMESPACE, problem.name)}\n"
        "source: gridwalk\n"
        "license: permission  # gridwalk's MIT licence\n"
        "rights_owner: The gridwalk authors\n"
        "limits:\n"
        f"  memory: {problem.megabytes}\n"
    )
