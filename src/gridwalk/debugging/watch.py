"""Watch a program on one input, and on enough others to learn how it holds its state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gridwalk.debugging.following.inputs import is_short, training_inputs
from gridwalk.debugging.following.truth import truth_of
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Run, Runner
from gridwalk.programs.trace import Trace, UnwatchableError, Watcher
from gridwalk.programs.verdicts import COSTLY, Verdict, tokens
from gridwalk.text import tr

_MOST_RUNS, _FAILURES, _MOST_HANGS = 13, 4, 3
_WATCHING_SECONDS, _TRAINING_SECONDS = 10, 2
_HUGE_NUMBER = 1000
# Long traces are slow to take, and a few of them show as much as many short ones.
_FEWEST_RUNS, _ENOUGH_WORK = 4, 400_000

_DIFFERS = tr(
    "variables cannot be followed, because the copy that reports them gives another result"
)


def watch_around(
    problem: RuledProblem, watcher: Watcher, trials: Trials, outcome: Outcome, budget: Budget
) -> list[Watched]:
    """The run of `outcome` comes first. Raises UnwatchableError if it cannot be had."""
    budget.check()
    if (first := _watch(problem, watcher, outcome, _WATCHING_SECONDS)) is None:
        raise UnwatchableError(_DIFFERS)
    runs, inputs, skips_huge = [first], {outcome.test.input}, False
    with suppress(OutOfTimeError):
        for other in _training_runs(problem, trials, budget):
            budget.check()
            work = len(runs) * sum(len(run.trace.lines) for run in runs[1:])
            if len(runs) == _MOST_RUNS or (len(runs) > _FEWEST_RUNS and work > _ENOUGH_WORK):
                break
            is_huge = _has_a_huge_number(other.test)
            if other.test.input in inputs or (is_huge and skips_huge):
                continue
            inputs.add(other.test.input)
            if run := _watch(problem, watcher, other, _TRAINING_SECONDS):
                runs.append(run)
                # A short input can make a program fill a huge table, which is slow to watch.
                skips_huge |= is_huge and not run.trace.is_whole
    return runs


def _has_a_huge_number(test: Test) -> bool:
    return any(int(word) >= _HUGE_NUMBER for word in test.input.split() if word.isdigit())


def adapted(watcher: Watcher, adapters: Sequence[Callable[[Runner], Runner]]) -> Watcher:
    """A watcher that reads and prints as the adapted program does."""
    return _Adapted(watcher, adapters) if adapters else watcher


class _Adapted:
    def __init__(self, watcher: Watcher, adapters: Sequence[Callable[[Runner], Runner]]) -> None:
        self.outline, self._watcher = watcher.outline, watcher
        self._runner: Runner = self
        self._details = False
        for adapt in adapters:
            self._runner = adapt(self._runner)

    def run(self, text: str, *, seconds: float) -> Run:
        self._trace = self._watcher.watch(text, seconds=seconds, details=self._details)
        return self._trace.run

    def watch(self, text: str, *, seconds: float, details: bool = False) -> Trace:
        self._details = details
        run = self._runner.run(text, seconds=seconds)
        return replace(self._trace, run=run)


def _watch(
    problem: RuledProblem, watcher: Watcher, outcome: Outcome, seconds: float
) -> Watched | None:
    trace = watcher.watch(outcome.test.input, seconds=seconds)
    if not _is_faithful(trace, outcome):
        return None
    truth = truth_of(problem, problem.rules(outcome.test.case))
    return Watched(trace, truth, not outcome.failed, outcome)


def _is_faithful(trace: Trace, plain: Outcome) -> bool:
    watched, printed = tokens(trace.run.stdout), tokens(plain.run.stdout)
    if trace.is_whole and not trace.run.exceeded:
        is_same_end = bool(trace.run.status) == bool(plain.run.status)
        return watched == printed and is_same_end and plain.verdict not in COSTLY
    shared = max(0, min(len(watched), len(printed)) - 1)  # either may have been cut mid-word
    return bool(trace.lines) and watched[:shared] == printed[:shared]


def _training_runs(problem: RuledProblem, trials: Trials, budget: Budget) -> Iterator[Outcome]:
    """With some failures among them, since a fault shows in how they differ from the rest."""
    known = (each for each in trials.outcomes if each.verdict is Verdict.WA)
    failures = list(islice((each for each in known if is_short(problem, each.test)), _FAILURES))
    hangs = 0
    for test in training_inputs(problem):
        if hangs < _MOST_HANGS or trials.knows(test):
            outcome = trials.probe(test, budget)
            hangs += outcome.verdict in COSTLY
            if outcome.verdict in (Verdict.AC, Verdict.WA, Verdict.RE):
                yield outcome
            if failures and not outcome.failed:
                yield failures.pop()
