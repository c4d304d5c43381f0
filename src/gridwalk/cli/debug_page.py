"""The page of `debug --html`, for which the failing run is made once more."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from gridwalk.cli import running
from gridwalk.debugging.against import Against
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.recordings import record_failure
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs import interrupts
from gridwalk.reports.page import diagnosis_page


def debug_page(
    problem: AnyProblem, against: Against | None, diagnosis: Diagnosis, arguments: Namespace
) -> str:
    assert diagnosis.failure
    recorded = other = None
    if arguments.solution and not diagnosis.interrupted:
        path, options = Path(arguments.solution), running.options(arguments)
        with interrupts.like_ctrl_c():
            recorded, other = record_failure(problem, path, options, against, diagnosis)
    return diagnosis_page(diagnosis, arguments.lang, recorded, other)
