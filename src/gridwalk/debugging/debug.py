"""Find a failure, study it, and say how far the work got."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from gridwalk.debugging.diagnosis import Diagnosis, Finding, Tried, Unfinished
from gridwalk.debugging.inside import look_for_luck, look_inside, undefined_hints
from gridwalk.debugging.observe import MakeWatcher, Observation, Observer
from gridwalk.debugging.search import Search, search
from gridwalk.debugging.sifting import CLUTTER, Sifted, behind_clutter
from gridwalk.debugging.study import study
from gridwalk.debugging.trials import Trials
from gridwalk.debugging.writes import wasted_writes
from gridwalk.judging.examination import Examination, Version, examine
from gridwalk.judging.outcomes import run_tests
from gridwalk.judging.suite import Test, small_tests, suite
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Solution
from gridwalk.programs.verdicts import Verdict


def debug(
    problem: AnyProblem,
    name: str,
    solution: Solution,
    budget: Budget,
    *,
    start: Test | None = None,
    seed: int = 0,
    watch: MakeWatcher | None = None,
) -> Diagnosis:
    """`start` is an input to begin from, in place of a search."""
    # A verdict comes from runs like the judge's, so that the two commands cannot disagree.
    if start:
        found = examine(solution, [start], budget, more_evidence=suite(problem))
    else:
        found = examine(solution, suite(problem), budget, screened=small_tests(problem))
    version = found.latest
    tried = Tried(seed, len(version.results.outcomes) if version else 0, 0, start is not None)
    finding = None
    if version and version.results.verdict:
        searched, finding = _pursue(problem, version, tried, budget)
        tried = replace(tried, random=searched.tried)
    obstacles, observer = found.removed, Observer(problem, solution, watch)
    if version and finding and (behind := _past_clutter(problem, version, finding, tried, budget)):
        sifted, finding = behind
        version, obstacles = sifted.version, (*obstacles, sifted.hint)
    seen = Observation(solution.source)
    if version and finding:
        finding, seen = look_inside(observer, version, finding, budget)
    elif version and version.results.verdict:
        seen = look_for_luck(observer, version, budget)

    hints = found.observed + (finding.hints if finding else ()) + undefined_hints(seen)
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
        obstacles=obstacles,
        obstructed=found.written.results.failure if found.written and not finding else None,
        hints=hints,
        unfinished=finding.unfinished if finding else _unfinished(found),
        interrupted=budget.stop.is_set(),
        observation=seen,
    )


def _past_clutter(
    problem: AnyProblem, version: Version, finding: Finding, tried: Tried, budget: Budget
) -> tuple[Sifted, Finding] | None:
    """A failure that is left once the program's debugging text is taken out of its output."""
    if finding.naming and not (finding.naming.theory.sieve and finding.naming.theory.mistakes):
        return None
    trials = Trials(version.program, version.results.outcomes)
    if (sifted := behind_clutter(problem, version, trials, budget)) is None:
        return None
    given = [each.test for each in version.results.outcomes]
    results = run_tests(
        sifted.version.program, given if tried.is_users_input else suite(problem), budget
    )
    sifted = replace(sifted, version=replace(sifted.version, results=results))
    behind = _pursue(problem, sifted.version, tried, budget)[1] if results.verdict else None
    if behind is None or (finding.naming and not behind.naming):
        return None
    with suppress(OutOfTimeError):
        printed = trials.judge(behind.failure.test, Budget()).run.stdout
        naming = behind.naming and replace(
            behind.naming, mistakes=(*behind.naming.mistakes, CLUTTER)
        )
        return sifted, replace(behind, naming=naming, unsifted=printed)
    return None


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
            return searched, replace(finding, probes=tuple(trials.outcomes))
    return searched, Finding(failure, unfinished=(Unfinished.NAMING,)) if failure else None


def _unfinished(found: Examination) -> tuple[Unfinished, ...]:
    if found.latest:
        return () if found.latest.results.verdict else (Unfinished.TESTING,)
    return () if found.verdict is Verdict.CE else (Unfinished.BUILDING,)
