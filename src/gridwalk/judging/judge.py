from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from gridwalk.judging.examination import examine
from gridwalk.judging.hints import Hint, hint_ids
from gridwalk.judging.outcomes import Outcome, Progress
from gridwalk.judging.suite import Test
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.projects import Project
from gridwalk.programs.runner import Limits, Solution
from gridwalk.programs.solution import open_solution
from gridwalk.programs.verdicts import Verdict


@dataclass(frozen=True)
class Score:
    name: str
    verdict: str
    seconds: float
    memory_mb: float


@dataclass(frozen=True)
class Judgement:
    """What `judge` found."""

    solution: str
    verdict: Verdict | None
    """None if the work stopped before it could tell."""
    total: int
    """How many tests there are, whether or not they were run."""
    scores: tuple[Score, ...] = ()
    limits: Limits | None = None
    failure: Outcome | None = None
    compiler_message: str | None = None
    obstacles: tuple[Hint, ...] = ()
    """What fails the program before its logic does."""
    fixed_verdict: Verdict | None = None
    """The verdict once the obstacles are removed."""
    hints: tuple[Hint, ...] = ()
    """What was seen of the failure that remains."""

    @property
    def passed(self) -> int:
        return sum(score.verdict == Verdict.AC for score in self.scores)

    def to_json(self) -> dict[str, Any]:
        """The object that `gridwalk judge --json` prints."""
        return {
            "solution": self.solution,
            "verdict": self.verdict and self.verdict.value,
            "tests": [asdict(score) for score in self.scores],
            "hints": hint_ids(self.obstacles + self.hints),
        }


def judge_file(
    problem: AnyProblem,
    path: Path | Project | None,
    tests: Sequence[Test],
    options: Options,
    *,
    keep_going: bool = False,
    starting: Progress | None = None,
    waiting: Callable[[], None] = lambda: None,
) -> Judgement:
    with open_solution(problem, path, options, waiting) as solution:
        name = str(path.main if isinstance(path, Project) else path or options.run_with)
        return judge(name, solution, tests, keep_going=keep_going, starting=starting)


def judge(
    name: str,
    solution: Solution,
    tests: Sequence[Test],
    *,
    keep_going: bool = False,
    starting: Progress | None = None,
) -> Judgement:
    found = examine(solution, tests, Budget(), keep_going=keep_going, starting=starting)
    written = found.written
    return Judgement(
        name,
        found.verdict,
        len(tests),
        scores=tuple(map(_score, written.results.outcomes)) if written else (),
        limits=written.program.limits if written else None,
        failure=written.results.failure if written else None,
        compiler_message=found.compiler_message,
        obstacles=found.removed,
        hints=found.observed,
        fixed_verdict=found.fixed.results.verdict if found.fixed else None,
    )


def _score(outcome: Outcome) -> Score:
    seconds, megabytes = round(outcome.run.seconds, 3), round(outcome.run.megabytes, 1)
    return Score(outcome.test.name, outcome.verdict.value, seconds, megabytes)
