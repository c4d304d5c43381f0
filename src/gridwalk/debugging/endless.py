"""A program that is stopped on an input which leaves it almost nothing to do."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain, islice

from gridwalk.debugging.search import growing_tests
from gridwalk.debugging.trials import Trials
from gridwalk.judging.hints import Hint
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.search import Search
from gridwalk.kit.rules.survey import survey
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import tr

# On an input within all of these, no method is slow enough to reach a time limit.
_MOST_BYTES, _MOST_STEPS, _LARGEST_NUMBER = 400, 300, 100
_MOST_MOVES = 3000
_TINY_PROBES = 80
_QUICK_SHARE = 0.2
_LONGER_WAIT = 2

_STILL_RUNNING = tr(
    "It does not stop when it should: on this input the true run ends at step {steps}, and the "
    "program was still running after {seconds} s."
)


@dataclass(frozen=True)
class _Size:
    steps: int
    is_tiny: bool


def _size(problem: RuledProblem, test: Test) -> _Size:
    text = test.input
    numbers = (int(word) for word in text.split() if word.isdecimal())
    if len(text) > _MOST_BYTES or any(number > _LARGEST_NUMBER for number in numbers):
        return _Size(0, is_tiny=False)
    rules = problem.rules
    # A search takes few steps however many plays it has to try.
    if issubclass(rules, Search) and survey(rules(test.case), _MOST_MOVES) is None:
        return _Size(0, is_tiny=False)
    steps = sum(1 for _ in islice(problem.run(test.case), _MOST_STEPS + 1)) - 1
    return _Size(steps, steps < _MOST_STEPS)


def is_tiny(problem: RuledProblem, test: Test) -> bool:
    return _size(problem, test).is_tiny


def tiny_hang(
    problem: RuledProblem, trials: Trials, found: Outcome, seed: int, budget: Budget
) -> Outcome | None:
    """A tiny input on which the program is not quick, if `found` is one or one turns up."""
    tests = chain(
        [found.test], islice(growing_tests(RuleInputs(problem), f"hang {seed}"), _TINY_PROBES)
    )
    for test in tests:
        if is_tiny(problem, test):
            outcome = trials.probe(test, budget)
            if outcome.verdict is Verdict.TLE:
                return outcome
    return None


def endless_loop(
    problem: RuledProblem, trials: Trials, failure: Outcome, budget: Budget
) -> Hint | None:
    """`failure` must have been given the full time limit."""
    size, limit = _size(problem, failure.test), trials.limits.seconds
    if not size.is_tiny or failure.run.idle:
        return None
    finished = (outcome.run for outcome in trials.outcomes if not outcome.run.exceeded)
    if not any(run.seconds < _QUICK_SHARE * limit for run in finished):
        # It has never been quick, so it may only be slow to start.
        failure = trials.fresh_run(failure.test, budget, _LONGER_WAIT * limit)
    if failure.verdict is not Verdict.TLE:
        return None
    words = _STILL_RUNNING.format(steps=size.steps, seconds=f"{failure.run.seconds:.1f}")
    return Hint("endless-loop", words)
