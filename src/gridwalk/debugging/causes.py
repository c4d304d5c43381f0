"""The known mistakes behind a wrong answer, without the rest of `debug`."""

from __future__ import annotations

from contextlib import suppress

from gridwalk.debugging.naming import Naming, name_mistakes
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import PatchedProgram
from gridwalk.judging.oracles import oracle_of
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import Verdict


def known_mistakes(problem: AnyProblem, version: PatchedProgram, budget: Budget) -> Naming | None:
    """None if the problem lists no mistakes, if none matches, or if time runs out."""
    rules, failure = oracle_of(problem).rules, version.results.failure
    if rules and rules.mistakes and failure and failure.verdict is Verdict.WA:
        known = (each for each in version.results.outcomes if each.has_output)
        with suppress(OutOfTimeError):
            return name_mistakes(rules, Trials(version.program, known), failure, 0, budget)
    return None
