"""Watch a program on one input, and on enough others to learn how it holds its state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, takewhile

from gridwalk.debugging.following.truth import truth_of
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test, small_tests
from gridwalk.judging.testcase import GeneratedTest
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import survey
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Run, Runner
from gridwalk.programs.trace import Trace, UnwatchableError, Watcher
from gridwalk.programs.verdicts import COSTLY, Verdict, tokens
from gridwalk.text import Text

_RIGHT_RUNS, _WRONG_RUNS, _ALL_RUNS = 16, 8, 24
_STRIDE = 4
_MOST_WORK, _LONGEST_INPUT = 90, 500
_DRAWS, _SIZES = 60, (4, 30)
_MOST_HANGS, _MOST_PROBES = 3, 45
_WATCHING_SECONDS, _TRAINING_SECONDS = 10, 2
_HUGE_NUMBER = 1000
# Long traces are slow to take, and a few of them show as much as many short ones.
_FEWEST_RUNS, _ENOUGH_SECONDS = 7, 2

_DIFFERS = Text(
    "variables cannot be followed, because the copy that reports them gives another result",
    "변수 추적용 사본의 결과가 원래 프로그램과 달라 변수를 추적할 수 없습니다",
)


def watch_around(
    problem: RuledProblem, watcher: Watcher, trials: Trials, outcome: Outcome, budget: Budget
) -> list[Watched]:
    """The run of `outcome` comes first. Raises UnwatchableError if it cannot be had."""
    budget.check()
    if (first := _watch(problem, watcher, outcome, _WATCHING_SECONDS)) is None:
        raise UnwatchableError(_DIFFERS)
    runs, skips_huge = [first], False
    with suppress(OutOfTimeError):
        for other in _training_runs(problem, trials, budget):
            budget.check()
            if (
                len(runs) > _FEWEST_RUNS
                and sum(run.trace.run.seconds for run in runs) > _ENOUGH_SECONDS
            ):
                break
            is_huge = _has_a_huge_number(other.test)
            if other.test.input == outcome.test.input or (is_huge and skips_huge):
                continue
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
        for adapt in adapters:
            self._runner = adapt(self._runner)

    def run(self, text: str, *, seconds: float) -> Run:
        self._trace = self._watcher.watch(text, seconds=seconds)
        return self._trace.run

    def watch(self, text: str, *, seconds: float, details: bool = False) -> Trace:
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


def _training_runs(problem: RuledProblem, trials: Trials, budget: Budget) -> list[Outcome]:
    """Short runs in which much happens: mostly right ones, and some wrong."""
    right: list[Outcome] = []
    wrong: list[Outcome] = []
    hangs = probes = 0
    for test in _training_inputs(problem):
        if len(right) >= _RIGHT_RUNS and (len(wrong) >= _WRONG_RUNS or not trials.knows(test)):
            continue
        if (hangs < _MOST_HANGS and probes < _MOST_PROBES) or trials.knows(test):
            probes += not trials.knows(test)
            outcome = trials.probe(test, budget)
            hangs += outcome.verdict in COSTLY
            if outcome.verdict in (Verdict.AC, Verdict.WA, Verdict.RE):
                (wrong if outcome.failed else right).append(outcome)
    chosen = list(islice(chain(right[:_RIGHT_RUNS], wrong), _ALL_RUNS))
    # Time may run out, so the first few are of both sorts.
    return [each for start in range(_STRIDE) for each in chosen[start::_STRIDE]]


def _is_short(test: Test) -> bool:
    return len(test.input) <= _LONGEST_INPUT


def _training_inputs(problem: RuledProblem) -> Iterator[Test]:
    rng = Rng("lessons")
    drawn = (
        GeneratedTest(problem, "random", problem.generate(rng, rng.integer(*_SIZES)))
        for _ in range(_DRAWS)
    )
    rules, found = problem.rules, {}
    assert issubclass(rules, Simulation)
    for test in chain(takewhile(_is_short, small_tests(problem)), filter(_is_short, drawn)):
        if seen := survey(rules(test.case), _MOST_WORK):
            found[test.input] = test, len(seen.meetings())
    ranked = sorted(found.values(), key=lambda each: -each[1])
    # Runs with many events show the most, but a very wrong program is right only on quiet ones.
    return (test for test, _ in chain(ranked[::2], ranked[1::2]))
