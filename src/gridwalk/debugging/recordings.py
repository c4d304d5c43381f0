"""Record a diagnosed failure for its page."""

from __future__ import annotations

from pathlib import Path

from gridwalk.debugging.against import Against
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.inspection import record_outcome
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.options import Options
from gridwalk.programs.recording import Recording
from gridwalk.programs.solution import open_solution
from gridwalk.text import Text


def record_failure(
    problem: AnyProblem, path: Path, options: Options, against: Against | None, found: Diagnosis
) -> tuple[Recording | Text, Recording | Text | None]:
    """The learner's run on the failing input, and the right program's if there is one."""
    assert found.failure
    with open_solution(problem, path, options) as solution:
        recorded = record_outcome(solution, found.version, found.failure)
    if against is None:
        return recorded, None
    with open_solution(problem, against.right, against.options) as right:
        return recorded, record_outcome(right, None, found.failure)
