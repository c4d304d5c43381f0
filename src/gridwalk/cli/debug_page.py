"""The page of `debug --html`, for which the failing run is made once more."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from gridwalk.cli import running
from gridwalk.debugging.against import Against
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.inspection import record_outcome
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs import interrupts
from gridwalk.programs.solution import open_solution
from gridwalk.reports.page import diagnosis_page


def debug_page(
    problem: AnyProblem, against: Against | None, diagnosis: Diagnosis, arguments: Namespace
) -> str:
    assert diagnosis.failure
    recorded = other = None
    if arguments.solution and not diagnosis.interrupted:
        path, options = Path(arguments.solution), running.options(arguments)
        with interrupts.like_ctrl_c(), open_solution(problem, path, options) as solution:
            recorded = record_outcome(solution, diagnosis.version, diagnosis.failure)
            if against:
                with open_solution(problem, against.right, against.options) as right:
                    other = record_outcome(right, None, diagnosis.failure)
    return diagnosis_page(diagnosis, arguments.lang, recorded, other)
