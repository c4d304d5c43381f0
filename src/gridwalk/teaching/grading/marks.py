"""One solution's mark: its score over the whole suite, and why it fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from gridwalk.debugging.naming import Named, name_mistakes
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import Examination, examine
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Program, Run, Runner, Solution
from gridwalk.programs.solution import open_solution
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, UserError, join

_NAMING_SECONDS = 20


class Task(NamedTuple):
    problem: str
    """As the registry knows it, so that another process can load it."""
    path: Path
    options: Options


class Cause(NamedTuple):
    """A known mistake, or a hint."""

    id: str
    text: Text


@dataclass(frozen=True)
class Mark:
    verdict: Verdict | None
    """None if the compiler did not finish."""
    passed: int
    causes: tuple[Cause, ...] = ()


def mark(task: Task, waiting: Callable[[], None] = lambda: None) -> Mark | Text:
    """A Text says why it could not be judged."""
    return _mark(task, lambda solution: solution, waiting)


def mark_among_others(task: Task) -> Mark | Text | None:
    """None if it reached a time limit, which the other runs may have caused."""
    with suppress(_TimeLimitError):
        result = _mark(task, _Wary, lambda: None)
        return None if isinstance(result, Mark) and result.verdict is None else result
    return None


def _mark(
    task: Task, adapt: Callable[[Solution], Solution], waiting: Callable[[], None]
) -> Mark | Text:
    problem = registry.load(task.problem)
    try:
        with open_solution(problem, task.path, task.options, waiting) as solution:
            found = examine(adapt(solution), suite(problem), Budget(), keep_going=True)
            outcomes = found.written.results.outcomes if found.written else ()
            passed = sum(not outcome.failed for outcome in outcomes)
            return Mark(found.verdict, passed, tuple(_causes(problem, found)))
    except UserError as error:
        return error.text
    except OSError as error:  # a program can wreck its own scratch folder
        return Text(str(error))


def _causes(problem: AnyProblem, found: Examination) -> Iterator[Cause]:
    if found.verdict is Verdict.AC:
        return
    yield from (Cause(hint.id, hint.text) for hint in (*found.removed, *found.observed))
    version = found.latest
    failure = version.results.failure if version else None
    if not (version and failure and problem.mistakes and failure.verdict is Verdict.WA):
        return
    trials = Trials(version.program, (each for each in version.results.outcomes if each.has_output))
    with suppress(OutOfTimeError, _TimeLimitError):
        if naming := name_mistakes(problem, trials, failure, 0, Budget().share(_NAMING_SECONDS)):
            yield from _as_causes([naming.mistakes, *naming.alternatives])


def _as_causes(theories: list[tuple[Named, ...]]) -> Iterator[Cause]:
    """Where no output can tell several theories apart, none is preferred."""
    certain = set.intersection(*({each.id for each in theory} for theory in theories))
    yield from (Cause(each.id, each.explanation) for each in theories[0] if each.id in certain)
    rivals = [[each for each in theory if each.id not in certain] for theory in theories]
    if all(rivals):
        ids = " / ".join(" + ".join(each.id for each in rival) for rival in rivals)
        words = [join(" ", [each.explanation for each in rival]) for rival in rivals]
        yield Cause(ids, Text(join(" Or: ", words).en, join(" 또는: ", words).ko))


class _TimeLimitError(Exception):
    pass


@dataclass(frozen=True)
class _Wary:
    """A solution whose runs raise _TimeLimitError in place of a TLE."""

    solution: Solution

    @property
    def source(self) -> Source:
        return self.solution.source

    @property
    def runs(self) -> int:
        return self.solution.runs

    def build(self, change: Change) -> Program:
        program = self.solution.build(change)
        return replace(program, fresh=_WaryRunner(program.fresh, program.limits.seconds))

    def can_supply(self, path: str) -> bool:
        return self.solution.can_supply(path)

    def has_32_bit_long(self) -> bool:
        return self.solution.has_32_bit_long()


@dataclass(frozen=True)
class _WaryRunner:
    runner: Runner
    limit: float

    def run(self, text: str, *, seconds: float) -> Run:
        run = self.runner.run(text, seconds=seconds)
        if run.exceeded is Verdict.TLE and seconds >= self.limit:
            raise _TimeLimitError
        return run
