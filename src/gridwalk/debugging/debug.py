"""Find a failure, study it, and say how far the work got."""

from __future__ import annotations

from dataclasses import replace

from gridwalk.debugging.diagnosis import Diagnosis, Finding, Tried, Unfinished
from gridwalk.debugging.search import Search, search
from gridwalk.debugging.study import study
from gridwalk.debugging.trials import Trials
from gridwalk.debugging.writes import wasted_writes
from gridwalk.judging.examination import Examination, Version, examine
from gridwalk.judging.suite import Test, suite
from gridwalk.problem.definition import AnyProblem
from gridwalk.running.budget import Budget
from gridwalk.running.runner import Solution
from gridwalk.running.verdicts import Verdict


def debug(
    problem: AnyProblem,
    name: str,
    solution: Solution,
    budget: Budget,
    *,
    start: Test | None = None,
    seed: int = 0,
) -> Diagnosis:
    """`start` is an input to begin from, in place of a search."""
    # The suite runs as the judge runs it, so that the two commands cannot disagree.
    tests = suite(problem)
    found = examine(
        solution, [start] if start else tests, budget, more_evidence=tests if start else ()
    )
    version = found.latest
    tried = Tried(seed, len(version.results.outcomes) if version else 0, 0, start is not None)
    finding = None
    if version and version.results.verdict:
        searched, finding = _pursue(problem, version, tried, budget)
        tried = replace(tried, random=searched.tried)

    hints = found.observed + (finding.hints if finding else ())
    if version and not finding:
        writes = wasted_writes(version.results.outcomes, solution.source.language)
        hints += (writes,) if writes else ()
    return Diagnosis(
        name,
        finding.failure.verdict if finding else found.verdict,
        solution.runs,
        tried,
        finding,
        compiler_message=None if finding else found.compiler_message,
        obstacles=found.removed,
        obstructed=found.written.results.failure if found.written and not finding else None,
        hints=hints,
        unfinished=finding.unfinished if finding else _unfinished(found),
        interrupted=budget.stop.is_set(),
    )


def _pursue(
    problem: AnyProblem, version: Version, tried: Tried, budget: Budget
) -> tuple[Search, Finding | None]:
    """If the warm runner has made a failure up, start again without it."""
    failure, searched = version.results.failure, Search()
    for program in (version.program, replace(version.program, warm=None)):
        trials = Trials(program, version.results.outcomes)
        if failure is None and not tried.is_users_input:
            searched = search(problem, trials, tried.seed, budget)
        if (found := failure or searched.failure) is None:
            return searched, None
        if finding := study(problem, trials, found, tried.seed, budget):
            return searched, finding
    return searched, Finding(failure, unfinished=(Unfinished.NAMING,)) if failure else None


def _unfinished(found: Examination) -> tuple[Unfinished, ...]:
    if found.latest:
        return () if found.latest.results.verdict else (Unfinished.TESTING,)
    return () if found.verdict is Verdict.CE else (Unfinished.BUILDING,)
