"""What the rules say of a confirmed failure: the step that goes wrong, or that it never ends."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from gridwalk.debugging.diagnosis import Finding
from gridwalk.debugging.endless import endless_loop
from gridwalk.debugging.locate import locate, parting_step
from gridwalk.debugging.naming import still_holds
from gridwalk.debugging.trials import Trials
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import COSTLY, Verdict

_SECONDS = 3


def explain(problem: RuledProblem, trials: Trials, finding: Finding, budget: Budget) -> Finding:
    failure, naming, budget = finding.failure, finding.naming, budget.at_least(_SECONDS)
    if failure.verdict in COSTLY:
        hint = None
        if failure.verdict is Verdict.TLE:
            with suppress(OutOfTimeError):
                hint = endless_loop(problem, trials, failure, budget)
        return replace(finding, naming=None, hints=(hint,) if hint else ())
    if naming and not still_holds(naming, trials, failure):
        naming = None
    case, parting, location = failure.test.case, None, None
    if naming and naming.theory.mistakes:
        parting = parting_step(problem.run(case), naming.theory.steps(case))
    if failure.verdict is Verdict.WA and not (naming and naming.theory.output_filter):
        location = locate(problem, trials, failure, budget.share(_SECONDS))
    return replace(finding, naming=naming, parting=parting, location=location)
