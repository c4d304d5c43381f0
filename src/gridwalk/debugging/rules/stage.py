"""The stage of `debug` that looks for the broken rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from gridwalk.debugging.rules.events import true_run
from gridwalk.debugging.rules.samples import Sample, Samples
from gridwalk.debugging.trials import Trials
from gridwalk.judging.oracles import Oracle
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.prose import read_prose
from gridwalk.programs.budget import Budget, OutOfTimeError

_MOST_WORK_SHOWN = 20_000
_ROUNDS = 60


def gather(oracle, trials, failure, seed, budget):
    problem = oracle.rules
    run = true_run(problem.rules, failure.test.case, _MOST_WORK_SHOWN)
    if run is None:
        return None
    shown = Sample(failure, run)
    samples = Samples(problem, trials, shown, seed, budget)
    samples.suspects &= set(read_prose(problem.folder.path / "text.md").rules)
    def steps():
        known = [each for each in trials.outcomes if each.test.is_small]
        for o in known:
            if o.failed: yield samples.add(o.test)
        for o in known:
            if not o.failed: yield samples.add(o.test)
        for t in oracle.small_tests: yield samples.add(t)
        for _ in range(_ROUNDS):
            yield samples.add_random()
            yield samples.add_neighbour(s for s in samples.all if s.failed)
            yield samples.add_neighbour([shown], samples.suspects)
    for _ in steps():
        if not samples.suspects: break
    return samples
