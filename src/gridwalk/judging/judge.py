from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gridwalk.judging.hints import hints
from gridwalk.judging.program import CompileError, Program
from gridwalk.judging.suite import Test
from gridwalk.judging.toolchains import LANGUAGES, Options, prepare
from gridwalk.judging.verdicts import Verdict
from gridwalk.judging.workspace import Limits, Run, workspace
from gridwalk.problem.definition import AnyProblem
from gridwalk.text import Text


@dataclass(frozen=True)
class Outcome:
    """What a program did on one test."""

    test: Test
    run: Run
    verdict: Verdict


@dataclass(frozen=True)
class Score:
    name: str
    verdict: Verdict
    seconds: float
    memory_mb: float


@dataclass
class Report:
    verdict: Verdict = Verdict.AC
    scores: list[Score] = field(default_factory=list)
    limits: Limits | None = None
    failure: Outcome | None = None
    hints: list[Text] = field(default_factory=list)
    compiler_message: str = ""


def limits_of(problem: AnyProblem) -> Limits:
    return Limits(problem.seconds, problem.megabytes)


def try_test(program: Program, test: Test) -> Outcome:
    run = program.run(test.input)
    return Outcome(test, run, program.verdict(run, test.answer))


def judge(
    problem: AnyProblem,
    solution: Path | None,
    tests: Sequence[Test],
    options: Options,
    *,
    keep_going: bool,
    starting: Callable[[int, Test], None],
) -> Report:
    """Run the tests one at a time, so that no run is slowed by another."""
    with workspace() as space:
        try:
            program = prepare(space, solution, limits_of(problem), options)
        except CompileError as error:
            return Report(Verdict.CE, compiler_message=str(error))
        report = Report(limits=program.limits)
        for index, test in enumerate(tests):
            starting(index, test)
            outcome = try_test(program, test)
            run, verdict = outcome.run, outcome.verdict
            report.scores.append(
                Score(test.name, verdict, round(run.seconds, 3), round(run.megabytes, 1))
            )
            if verdict is not Verdict.AC and report.failure is None:
                report.verdict, report.failure = verdict, outcome
                report.hints = hints(program, test, run)
                if not keep_going:
                    break
        return report


def solutions_in(folder: Path, *, any_suffix: bool) -> Iterator[Path]:
    """Study groups often keep a folder for each member, so this looks inside folders too."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__")) or path.name == "node_modules":
            continue
        if not path.is_dir():
            if any_suffix or path.suffix.lower() in LANGUAGES:
                yield path
        elif not path.is_symlink() and not (path / "pyvenv.cfg").exists():
            yield from solutions_in(path, any_suffix=any_suffix)
