"""Make a failing input small."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from gridwalk.debugging.reduction import Reduction
from gridwalk.debugging.theories import Theory
from gridwalk.debugging.trials import Trials
from gridwalk.judging.oracles import InputMaker
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import COSTLY

# Where failing runs are slow, a candidate must save this share of the input to be tried.
_LEAST_GAIN = 0.01
# Asking for a real gain keeps the input well past the time limit, not on its very edge.
_LEAST_GAIN_AT_FULL_LIMIT = 0.2


@dataclass(frozen=True)
class Shrunk:
    failure: Outcome
    finished: bool


def shrink(
    maker: InputMaker,
    trials: Trials,
    found: Outcome,
    seed: int,
    budget: Budget,
    *,
    guide: Theory | None = None,
    at_full_limit: bool = False,
) -> Shrunk:
    """`guide` predicts which candidates will fail, and so spares most of the runs.

    A short wait tells an endless loop from a quick run, but only the full limit tells slow from
    too slow.
    """
    attempt = trials.judge if at_full_limit else trials.probe

    def fails(test: Test) -> bool:
        return attempt(test, budget).verdict is found.verdict

    def may_fail(case: Any, test: Test) -> bool:
        budget.check()
        return guide is None or guide.expects(case, guessing=True) != test.answer.split()

    gain = _LEAST_GAIN_AT_FULL_LIMIT if at_full_limit else _LEAST_GAIN * (found.verdict in COSTLY)
    reduction = Reduction(maker, found.test, fails, may_fail if guide else None, gain)
    finished = True
    try:
        for known in sorted(trials.outcomes, key=lambda outcome: len(outcome.test.input)):
            if known.verdict is found.verdict and reduction.attempt(known.test.input):
                break
        reduction.run(seed)
    except OutOfTimeError:
        finished = False
    is_same = reduction.test is found.test
    return Shrunk(found if is_same else attempt(reduction.test, budget), finished)
