"""One program's mark: its score over the whole suite, and why it fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from time import monotonic
from typing import NamedTuple

from gridwalk.debugging.causes import known_mistakes
from gridwalk.debugging.naming import Named
from gridwalk.debugging.prints import without_prints
from gridwalk.judging.examination import PatchedProgram, examine
from gridwalk.judging.outcomes import Outcome, Results, run_tests, try_test
from gridwalk.judging.suite import Test, suite
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.options import Options
from gridwalk.programs.projects import Project
from gridwalk.programs.runner import Program
from gridwalk.programs.solution import SolutionFile, open_solution
from gridwalk.programs.verdicts import Verdict
from gridwalk.teaching.grading.pool import NeedsQuietError
from gridwalk.text import Text, UserError, join, tr

_EXPLAINING_SECONDS = 20
_ENDED_WELL = (Verdict.AC, Verdict.WA)
_LONGEST_KEPT = 1 << 16
# Other work can about double a program's processor time, by sharing its core and its caches.
_MOST_SLOWDOWN = 2
# A run that has a core to itself takes little longer by the clock than its processor time.
_QUIET_FACTOR, _START_UP_SECONDS = 1.25, 0.2

_BUSY = tr(
    "it reached the time limit, but other work on this machine may be the cause; grade again when "
    "the machine is quiet"
)
_OR = tr("{one} Or: {other}")


class Task(NamedTuple):
    problem: str
    """As the registry knows it, so that another process can load it."""
    project: Project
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
    obstacles: tuple[str, ...] = ()
    """The ids of those causes that lie outside the logic, such as a prompt."""
    passed_without: int | None = None
    """Its score once the obstacles are removed."""
    is_lasting: bool = False
    """Every run ended by itself, and well, so no change to the machine would change the mark."""


def mark(task: Task, waiting: Callable[[], None], *, is_alone: bool) -> Mark:
    """Raises UserError where the machine may be at fault, and NeedsQuietError."""
    problem = registry.load(task.problem)
    tests = suite(problem)
    with open_solution(problem, task.project, task.options, waiting) as solution:
        found = examine(solution, tests, Budget())
        if found.verdict is None and not is_alone:
            raise NeedsQuietError
        outcomes = _all_outcomes(found.written, tests, is_alone=is_alone) if found.written else []
        if found.written:
            _rule_out_the_machine(solution, found.written.program, outcomes)
        is_lasting = bool(outcomes) and all(each.verdict in _ENDED_WELL for each in outcomes)
        causes = tuple(Cause(hint.id, hint.text) for hint in (*found.removed, *found.observed))
        obstacles = tuple(hint.id for hint in found.removed)
        result = Mark(found.verdict, _passed(outcomes), causes, obstacles, None, is_lasting)
        if found.verdict is Verdict.AC or found.latest is None:
            return result
        version = found.latest
        if version is found.written:
            version = replace(version, results=Results(tuple(outcomes), ran_all=True))
        return _explained(result, problem, solution, version, is_alone=is_alone)


def _explained(
    result: Mark,
    problem: AnyProblem,
    solution: SolutionFile,
    version: PatchedProgram,
    *,
    is_alone: bool,
) -> Mark:
    """With its known mistakes, and the score that its logic alone would get."""
    causes, obstacles, budget = (
        [*result.causes],
        result.obstacles,
        Budget().share(_EXPLAINING_SECONDS),
    )
    with suppress(OutOfTimeError):
        if filtered := without_prints(problem, solution, version, budget):
            hint, version = filtered
            causes, obstacles = [*causes, Cause(hint.id, hint.text)], (*obstacles, hint.id)
    passed = None
    if obstacles:
        outcomes = _all_outcomes(version, suite(problem), is_alone=is_alone)
        version, passed = (
            replace(version, results=Results(tuple(outcomes), True)),
            _passed(outcomes),
        )
    with suppress(OutOfTimeError):
        if naming := known_mistakes(problem, version, budget):
            causes += _as_causes([naming.mistakes, *naming.alternatives])
    unique = tuple({cause.id: cause for cause in causes}.values())
    return replace(result, causes=unique, obstacles=obstacles, passed_without=passed)


def _all_outcomes(
    version: PatchedProgram, tests: Sequence[Test], *, is_alone: bool
) -> list[Outcome]:
    """Go on from its first failure. Runs side by side slow each other, so none gives a TLE."""
    outcomes = list(version.results.outcomes)
    while True:
        if not is_alone and any(each.verdict is Verdict.TLE for each in outcomes):
            raise NeedsQuietError
        if len(outcomes) == len(tests):
            return outcomes
        more = run_tests(version.program, tests[len(outcomes) :], Budget()).outcomes
        outcomes += map(_without_a_long_output, more)


def _without_a_long_output(outcome: Outcome) -> Outcome:
    if len(outcome.run.stdout) <= _LONGEST_KEPT:
        return outcome
    return replace(outcome, run=replace(outcome.run, stdout=""), has_output=False)


def _rule_out_the_machine(
    solution: SolutionFile, program: Program, outcomes: Sequence[Outcome]
) -> None:
    for outcome in outcomes:
        if outcome.failed and (doubt := solution.doubt(outcome.run)):
            raise UserError(doubt)
    for outcome in (each for each in outcomes if each.verdict is Verdict.TLE):
        started, limit = monotonic(), program.limits.seconds
        again = try_test(program.fresh, outcome.test, _MOST_SLOWDOWN * limit).run
        if again.exceeded:
            return
        was_quiet = monotonic() - started < _QUIET_FACTOR * again.seconds + _START_UP_SECONDS
        if again.seconds <= limit or not was_quiet:
            raise UserError(_BUSY)


def _passed(outcomes: Sequence[Outcome]) -> int:
    return sum(not outcome.failed for outcome in outcomes)


def _as_causes(theories: list[tuple[Named, ...]]) -> Iterator[Cause]:
    """Where no output can tell several theories apart, none is preferred."""
    certain = set.intersection(*({each.id for each in theory} for theory in theories))
    yield from (Cause(each.id, each.explanation) for each in theories[0] if each.id in certain)
    rivals = [[each for each in theory if each.id not in certain] for theory in theories]
    if all(rivals):
        ids = " / ".join(" + ".join(each.id for each in rival) for rival in rivals)
        words, *others = (join(" ", [each.explanation for each in rival]) for rival in rivals)
        for other in others:
            words = _OR.format(one=words, other=other)
        yield Cause(ids, words)
