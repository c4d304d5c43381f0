"""Go on behind debugging text, to the bug that it was printed to find."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from gridwalk.debugging import clutter
from gridwalk.debugging.naming import Named
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import Version
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import small_tests
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Run, Runner
from gridwalk.programs.verdicts import Verdict, tokens

# Debugging text is on nearly every run. A stray answer now and then is a bug in the logic.
_MOST_CLEAN = 0.25
_ENOUGH_ANSWERS = 3
_LONGEST_INPUT, _LONGEST_OUTPUT = 500, 20_000

CLUTTER = Named(clutter.ID, clutter.EXPLANATION)


@dataclass(frozen=True)
class Sifted:
    version: Version
    trials: Trials

    @property
    def hint(self) -> Hint:
        return Hint(clutter.ID, clutter.EXPLANATION)


def behind_clutter(
    problem: AnyProblem, version: Version, trials: Trials, budget: Budget
) -> Sifted | None:
    """The program with only its answers printed, if a sieve finds right ones among its output."""
    failure, tests = version.results.failure, small_tests(problem)
    if failure is None or not _prints_too_much(failure):
        return None
    with suppress(OutOfTimeError):
        for test in (each for each in tests if len(each.input) <= _LONGEST_INPUT):
            trials.probe(test, budget)
    ended = [
        each
        for each in trials.outcomes
        if each.verdict in (Verdict.AC, Verdict.WA) and len(each.run.stdout) <= _LONGEST_OUTPUT
    ]
    if sum(not _prints_too_much(each) for each in ended) > _MOST_CLEAN * len(ended):
        return None
    width = max(len(test.answer.partition("\n")[0].split()) for test in tests) or 1

    def answers(sieve: clutter.Sieve) -> int:
        outcomes = (_rejudged(sieve, width, each) for each in ended if each.failed)
        return len({each.test.answer for each in outcomes if not each.failed})

    sieve = max(clutter.SIEVES, key=answers)
    if answers(sieve) < min(_ENOUGH_ANSWERS, len({test.answer for test in tests})):
        return None
    adapt, program = partial(_Sifting, sieve, width), version.program
    program = replace(
        program, fresh=adapt(program.fresh), warm=program.warm and adapt(program.warm)
    )
    outcomes = tuple(_rejudged(sieve, width, each) for each in version.results.outcomes)
    results = replace(version.results, outcomes=outcomes)
    sifted = Version(program, results, version.change, (*version.adapters, adapt))
    return Sifted(sifted, Trials(program, outcomes))


def _prints_too_much(outcome: Outcome) -> bool:
    printed, answer = tokens(outcome.run.stdout), tokens(outcome.test.answer)
    has_words = any(character.isalpha() for word in printed for character in word)
    return outcome.verdict is Verdict.WA and (len(printed) > len(answer) or has_words)


def _rejudged(sieve: clutter.Sieve, width: int, outcome: Outcome) -> Outcome:
    run = _sifted(sieve, width, outcome.run)
    return Outcome(outcome.test, run, run.verdict(outcome.test.answer))


def _sifted(sieve: clutter.Sieve, width: int, run: Run) -> Run:
    words = sieve([line for line in run.stdout.splitlines() if line.strip()], width)
    lines = (" ".join(words[at : at + width]) + "\n" for at in range(0, len(words), width))
    return replace(run, stdout="".join(lines))


@dataclass(frozen=True)
class _Sifting:
    sieve: clutter.Sieve
    width: int
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        return _sifted(self.sieve, self.width, self.runner.run(text, seconds=seconds))
