"""From a failure to a small one, with the mistake or the cost behind it.

Naming comes before shrinking, because a named mistake predicts which candidates will fail,
and so spares most of the runs.
"""

from __future__ import annotations

from gridwalk.debugging.cost import measure_costs
from gridwalk.debugging.diagnosis import Finding, Unfinished
from gridwalk.debugging.endless import tiny_hang
from gridwalk.debugging.naming import name_mistakes
from gridwalk.debugging.shrink import shrink
from gridwalk.debugging.trials import Trials
from gridwalk.judging.oracles import Oracle
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import COSTLY, Verdict

_NAMING_SHARE = 1 / 2
# Most of the budget is for slow programs and machines. Shrinking a long input would take it
# all for a few more bytes, so it gets a share, plus what this many runs take.
_SHRINK_SHARE, _LEAST_SHRINK_SECONDS, _SHRINK_RUNS = 1 / 20, 3, 300


def narrow(oracle: Oracle, trials: Trials, found: Outcome, seed: int, budget: Budget) -> Finding:
    rules, is_costly = oracle.rules, found.verdict in COSTLY
    seconds = max(_LEAST_SHRINK_SECONDS, _SHRINK_SHARE * budget.left)
    naming, hang, costs, unfinished = None, None, None, []
    try:
        if rules and not is_costly:
            share = budget.share(_NAMING_SHARE * budget.left)
            naming = name_mistakes(rules, trials, found, seed, share)
        elif rules:
            if found.verdict is Verdict.TLE:
                hang = tiny_hang(rules, trials, found, seed, budget)
            if not (hang or found.run.idle or found.verdict is Verdict.OLE):
                costs = measure_costs(rules, trials, found, budget)
    except OutOfTimeError:
        unfinished.append(Unfinished.MEASURING if is_costly else Unfinished.NAMING)

    if oracle.maker:
        if not is_costly:
            seconds += _SHRINK_RUNS * min(each.run.seconds for each in [found, *trials.outcomes])
            seconds += _SHRINK_RUNS * oracle.maker.answer_seconds
        is_guided = naming and not naming.theory.output_filter and found.verdict is Verdict.WA
        shrunk = shrink(
            oracle.maker,
            trials,
            hang or found,
            seed,
            budget.share(seconds),
            guide=naming.theory if naming and is_guided else None,
            at_full_limit=found.verdict is Verdict.TLE and costs is not None and costs.follows_size,
        )
        found = shrunk.failure
        unfinished += [] if shrunk.finished else [Unfinished.SHRINKING]
    return Finding(found, naming=naming, costs=costs, unfinished=tuple(unfinished))
