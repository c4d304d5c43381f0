"""The last stage of `debug`: what the program's inside adds to what its output showed."""

from __future__ import annotations

from dataclasses import replace

from gridwalk.debugging.cross_check import cross_checked
from gridwalk.debugging.diagnosis import Finding
from gridwalk.debugging.endless import is_tiny
from gridwalk.debugging.observe import Observation, Observer
from gridwalk.debugging.second_look import second_look
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import Version
from gridwalk.judging.hints import Hint
from gridwalk.kit.search import Search
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import COSTLY, Verdict
from gridwalk.text import Text

_LEAST_SECONDS, _CHECKING_SECONDS = 5, 10

_UNDEFINED = Text(
    "Line {line} does something that the language leaves undefined, so another compiler or "
    "machine may give another result. {what}",
    "{line}번째 줄은 언어가 결과를 정해 두지 않은 동작을 합니다. 컴파일러나 컴퓨터가 바뀌면 결과가 "
    "달라질 수 있습니다. {what}",
)


def look_inside(
    observer: Observer, version: Version, finding: Finding, budget: Budget
) -> tuple[Finding, Observation]:
    failure, naming = finding.failure, finding.naming
    seen, budget = Observation(observer.solution.source), budget.at_least(_LEAST_SECONDS)
    is_endless = any(hint.id == "endless-loop" for hint in finding.hints)
    is_only_clutter = bool(naming and naming.theory.sieve) and failure.verdict is Verdict.WA
    is_steady = failure.verdict in (Verdict.WA, Verdict.RE) and not finding.other_answer
    is_runaway = failure.verdict in COSTLY and not failure.run.idle
    is_runaway = is_runaway and is_tiny(observer.problem, failure.test)
    if is_runaway or (is_steady and not is_only_clutter):
        trials = Trials(version.program, [*version.results.outcomes, *finding.probes, failure])
        seen, match = observer.observe(version, trials, failure, budget, is_endless=is_runaway)
        if naming and match and (checked := cross_checked(naming, match)) != naming:
            finding = replace(finding, naming=checked, parting=None)
        if (
            is_endless
            and not (seen.loop and seen.loop.period)
            and issubclass(observer.problem.rules, Search)
        ):
            # A search with too many branches is slow on a tiny input too.
            hints = tuple(hint for hint in finding.hints if hint.id != "endless-loop")
            finding = replace(finding, hints=hints)
        if match and failure.verdict is Verdict.WA:
            seen = second_look(observer, version, finding.naming, seen, match, budget)
    if failure.verdict is Verdict.WA or finding.other_answer:
        undefined = observer.undefined(version, [failure.test], budget.share(_CHECKING_SECONDS))
        seen = replace(seen, undefined=undefined)
    return finding, seen


def look_for_luck(observer: Observer, version: Version, budget: Budget) -> Observation:
    """A program that passes may still read or write outside its arrays."""
    tests = (outcome.test for outcome in version.results.outcomes)
    undefined = observer.undefined(version, tests, budget.share(_CHECKING_SECONDS))
    return Observation(observer.solution.source, undefined=undefined)


def undefined_hints(seen: Observation) -> tuple[Hint, ...]:
    if (found := seen.undefined) is None:
        return ()
    return (Hint("undefined-behaviour", _UNDEFINED.format(line=found.lines[0], what=found.text)),)
