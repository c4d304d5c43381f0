"""From a failure to a finding: name, shrink, confirm, locate.

Naming comes before shrinking, because a named mistake predicts which candidates will fail,
and so spares most of the runs.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from gridwalk.debugging.confirm import confirm
from gridwalk.debugging.cost import measure_costs
from gridwalk.debugging.diagnosis import Finding, Unfinished
from gridwalk.debugging.endless import endless_loop, tiny_hang
from gridwalk.debugging.locate import locate, parting_step
from gridwalk.debugging.naming import name_mistakes, still_holds
from gridwalk.debugging.shrink import shrink
from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import COSTLY, Verdict

_NAMING_SHARE = 1 / 2
# Most of the budget is for slow programs and machines. Shrinking a long input would take it
# all for a few more bytes, so it gets a share, plus what this many runs take.
_SHRINK_SHARE, _LEAST_SHRINK_SECONDS, _SHRINK_RUNS = 1 / 20, 3, 300
_LOCATING_SECONDS = 3


def study(
    problem: AnyProblem, trials: Trials, found: Outcome, seed: int, budget: Budget
) -> Finding | None:
    """None if the failure turns out to come from the warm runner, not from the program."""
    narrow = _narrow_costly if found.verdict in COSTLY else _narrow_wrong
    finding = narrow(problem, trials, found, seed, budget)
    try:
        # However late it is, nothing is reported that a fresh process has not shown.
        confirmed = confirm(trials, finding.failure, found, Budget())
    except OutOfTimeError:  # Ctrl-C, in the middle of a run
        return (
            Finding(found, unfinished=(Unfinished.NAMING,)) if trials.is_fresh(found.test) else None
        )
    if confirmed is None:
        return None
    finding = replace(finding, failure=confirmed.failure, other_answer=confirmed.other_answer)
    if confirmed.other_answer:
        return replace(finding, naming=None)
    explain = _explain_costly if finding.failure.verdict in COSTLY else _explain_wrong
    return explain(problem, trials, finding, budget.at_least(_LOCATING_SECONDS))


def _narrow_wrong(
    problem: AnyProblem, trials: Trials, found: Outcome, seed: int, budget: Budget
) -> Finding:
    seconds = _shrinking_seconds(budget)
    naming, unfinished = None, []
    try:
        naming = name_mistakes(
            problem, trials, found, seed, budget.share(_NAMING_SHARE * budget.left)
        )
    except OutOfTimeError:
        unfinished.append(Unfinished.NAMING)
    is_guided = naming and not naming.theory.sieve and found.verdict is Verdict.WA
    seconds += _SHRINK_RUNS * min(outcome.run.seconds for outcome in [found, *trials.outcomes])
    guide = naming.theory if naming and is_guided else None
    shrunk = shrink(problem, trials, found, seed, budget.share(seconds), guide=guide)
    unfinished += [] if shrunk.finished else [Unfinished.SHRINKING]
    return Finding(shrunk.failure, naming=naming, unfinished=tuple(unfinished))


def _narrow_costly(
    problem: AnyProblem, trials: Trials, found: Outcome, seed: int, budget: Budget
) -> Finding:
    seconds = _shrinking_seconds(budget)
    hang, costs, unfinished = None, None, []
    try:
        if found.verdict is Verdict.TLE:
            hang = tiny_hang(problem, trials, found, seed, budget)
        if not (hang or found.run.idle or found.verdict is Verdict.OLE):
            costs = measure_costs(problem, trials, found.verdict, budget)
    except OutOfTimeError:
        unfinished.append(Unfinished.MEASURING)
    is_gradual = found.verdict is Verdict.TLE and costs is not None and costs.follows_size
    shrunk = shrink(
        problem, trials, hang or found, seed, budget.share(seconds), at_full_limit=is_gradual
    )
    unfinished += [] if shrunk.finished else [Unfinished.SHRINKING]
    return Finding(shrunk.failure, costs=costs, unfinished=tuple(unfinished))


def _shrinking_seconds(budget: Budget) -> float:
    return max(_LEAST_SHRINK_SECONDS, _SHRINK_SHARE * budget.left)


def _explain_wrong(
    problem: AnyProblem, trials: Trials, finding: Finding, budget: Budget
) -> Finding:
    failure, naming = finding.failure, finding.naming
    if naming and not still_holds(naming, trials, failure):
        naming = None
    case, parting, location = failure.test.case, None, None
    if naming and naming.theory.mistakes:
        parting = parting_step(problem.run(case), naming.theory.steps(case))
    if failure.verdict is Verdict.WA and not (naming and naming.theory.sieve):
        location = locate(problem, trials, failure, budget.share(_LOCATING_SECONDS))
    return replace(finding, naming=naming, parting=parting, location=location)


def _explain_costly(
    problem: AnyProblem, trials: Trials, finding: Finding, budget: Budget
) -> Finding:
    hint = None
    if finding.failure.verdict is Verdict.TLE:
        with suppress(OutOfTimeError):
            hint = endless_loop(problem, trials, finding.failure, budget)
    return replace(finding, naming=None, hints=(hint,) if hint else ())
