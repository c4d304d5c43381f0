"""Follow a failing program's variables, and drop what they show to be false."""

from __future__ import annotations

from dataclasses import replace

from gridwalk.debugging.cross_check import cross_checked
from gridwalk.debugging.diagnosis import Finding
from gridwalk.debugging.endless import is_tiny
from gridwalk.debugging.naming import beside_a_fix
from gridwalk.debugging.observe import Observation, Observer
from gridwalk.debugging.refine import refine
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import PatchedProgram
from gridwalk.judging.hints import observed_hints
from gridwalk.kit.rules.search import Search
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import COSTLY, Verdict


def follow_variables(
    observer: Observer, version: PatchedProgram, finding: Finding, budget: Budget
) -> tuple[Finding, Observation]:
    failure, naming, problem = finding.failure, finding.naming, observer.problem
    is_wrong_answer = failure.verdict is Verdict.WA
    only_prints_too_much = is_wrong_answer and naming and naming.theory.output_filter
    is_steady = failure.verdict in (Verdict.WA, Verdict.RE) and not finding.other_answer
    hangs = failure.verdict in COSTLY and not failure.run.idle and is_tiny(problem, failure.test)
    if failure.verdict is Verdict.TLE and not (hangs or failure.run.idle):
        return finding, observer.observe_slowness(version, failure, budget)
    # A program that has not read the input has nothing to do with its true run.
    is_unread = is_wrong_answer and observed_hints(failure, version.change)
    if not hangs and (only_prints_too_much or is_unread or not is_steady):
        return finding, Observation(observer.solution.source)

    trials = Trials(version.program, [*version.results.outcomes, *finding.probes, failure])
    seen, watching = observer.observe(version, trials, failure, budget, is_endless=hangs)
    if naming and watching and (checked := cross_checked(naming, watching.matches)) != naming:
        finding = replace(finding, naming=checked, parting=None)
    loop = seen.explanation.loop
    if issubclass(problem.rules, Search) and not (loop and loop.period):
        # A search with too many branches is slow on a tiny input too.
        hints = tuple(hint for hint in finding.hints if hint.id != "endless-loop")
        finding = replace(finding, hints=hints)
    if watching and is_wrong_answer:
        seen = refine(observer, version, finding.naming, seen, watching, budget)
    if seen.fixes and finding.naming:
        naming = beside_a_fix(finding.naming)
        finding = replace(finding, naming=naming, parting=finding.parting if naming else None)
    return finding, seen
