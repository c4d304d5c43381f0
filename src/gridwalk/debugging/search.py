"""Look beyond the suite for an input on which the program fails."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from gridwalk.debugging.trials import Trials
from gridwalk.judging.oracles import InputMaker
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import Verdict

RANDOM_INPUTS = 200
RANDOM_SECONDS = 5
_DOUBLINGS, _INPUTS_IN_A_DOUBLING = 12, 20


@dataclass(frozen=True)
class Search:
    tried: int = 0
    failure: Outcome | None = None


def growing_tests(maker: InputMaker, seed: str) -> Iterator[Test]:
    """Random inputs whose size doubles every so often, from 2."""
    rng = Rng(seed)
    for index in range(_DOUBLINGS * _INPUTS_IN_A_DOUBLING):
        size = int(2 ** (1 + index / _INPUTS_IN_A_DOUBLING))
        yield maker.random_test(f"random-{index + 1}", rng, size)


def search(maker: InputMaker, trials: Trials, seed: int, budget: Budget) -> Search:
    budget, tried = budget.share(RANDOM_SECONDS), 0
    with suppress(OutOfTimeError):
        for test in islice(growing_tests(maker, f"search {seed}"), RANDOM_INPUTS):
            verdict = trials.verdict_of(test, budget)
            tried += 1
            if verdict is not Verdict.AC:
                return Search(tried, trials.probe(test, budget))
    return Search(tried)
