"""A program under study. Each input is run once, and its outcome remembered."""

from __future__ import annotations

from collections.abc import Iterable

from gridwalk.judging.outcomes import Outcome, try_test
from gridwalk.judging.suite import Test
from gridwalk.programs.budget import Budget
from gridwalk.programs.runner import Program
from gridwalk.programs.verdicts import Verdict

# A probe that runs far longer than any before it is not worth waiting for.
_LEAST_WAIT, _WAIT_FACTOR = 0.1, 3


class Trials:
    """Every method that runs the program raises OutOfTimeError once its budget is spent."""

    def __init__(self, program: Program, fresh_outcomes: Iterable[Outcome] = ()) -> None:
        self.limits = program.limits
        self._program = program
        self._outcomes = {outcome.test.input: outcome for outcome in fresh_outcomes}
        self._fresh = set(self._outcomes)
        self._slowest = max((o.run.seconds for o in self.outcomes if not o.run.exceeded), default=0)

    @property
    def outcomes(self) -> list[Outcome]:
        return list(self._outcomes.values())

    def knows(self, test: Test) -> bool:
        return test.input in self._outcomes

    def is_fresh(self, test: Test) -> bool:
        """Whether the remembered outcome came from a run just like the judge's."""
        return test.input in self._fresh

    def probe(self, test: Test, budget: Budget) -> Outcome:
        """The quickest run that there is. A TLE from it means only that it was not quick."""
        if test.input not in self._outcomes:
            self._outcomes[test.input] = self.quick_run(test, budget)
        return self._outcomes[test.input]

    def judge(self, test: Test, budget: Budget) -> Outcome:
        """The outcome that the judge would see."""
        if test.input not in self._fresh:
            self._outcomes[test.input] = self.fresh_run(test, budget)
            self._fresh.add(test.input)
        return self._outcomes[test.input]

    def verdict_of(self, test: Test, budget: Budget) -> Verdict:
        """A probe's verdict, unless it was stopped early and the full limit must decide."""
        verdict = self.probe(test, budget).verdict
        return self.judge(test, budget).verdict if verdict is Verdict.TLE else verdict

    def quick_run(self, test: Test, budget: Budget) -> Outcome:
        budget.check()
        seconds = min(self.limits.seconds, _LEAST_WAIT + _WAIT_FACTOR * self._slowest)
        outcome = try_test(self._program.warm or self._program.fresh, test, seconds)
        if not outcome.run.exceeded:
            self._slowest = max(self._slowest, outcome.run.seconds)
        return outcome

    def fresh_run(self, test: Test, budget: Budget, seconds: float | None = None) -> Outcome:
        budget.check()
        return try_test(self._program.fresh, test, seconds or self.limits.seconds)
