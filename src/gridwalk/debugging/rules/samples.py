"""Small inputs, each with the events of its true run and what the program did on it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from gridwalk.debugging.rules.events import TrueRun, true_run
from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.formats.format import Case
from gridwalk.kit.inputs.editing import legal
from gridwalk.kit.inputs.mutation import mutated
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import COSTLY

# An input is small if it has at most this many bytes, and its true run takes this much work.
_LONGEST, _MOST_WORK = 400, 600
_SIZES = (2, 3, 4, 6, 8, 12, 16)


@dataclass(frozen=True)
class Sample:
    outcome: Outcome
    run: TrueRun

    @property
    def input(self) -> str:
        return self.outcome.test.input

    @property
    def failed(self) -> bool:
        return self.outcome.failed

    def has(self, event: str) -> bool:
        return event in self.run.events


class Samples:
    """Every method that adds raises OutOfTimeError once the budget is spent."""

    def __init__(
        self,
        problem: RuledProblem,
        trials: Trials,
        shown: Sample,
        events: Iterable[str],
        seed: int,
        budget: Budget,
    ) -> None:
        self._problem, self._rules, self._trials = problem, problem.rules, trials
        self._rng, self._budget = Rng(f"rules {seed}"), budget
        self._longest = max(_LONGEST, 2 * len(shown.input))
        self._most_work = max(_MOST_WORK, 2 * shown.run.work)
        self._seen = {shown.input}
        self.all = [shown]
        self.suspects = set(events) & shown.run.events
        """Those of `events` that happen in every input on which the program did not pass."""

    def add(self, test: Test) -> None:
        self._add(test, None, ())

    def add_random(self) -> None:
        self._add_case(self._problem.generate(self._rng, self._rng.choice(_SIZES)), ())

    def add_neighbour(self, of: Iterable[Sample], lacking: Collection[str] = ()) -> None:
        """One of these inputs, with a small change. It is run only if it lacks one of `lacking`."""
        case = self._rng.choice(list(of)).outcome.test.case
        self._add_case(legal(self._rules, mutated(self._rules.format, case, self._rng)), lacking)

    def _add_case(self, case: Case | None, lacking: Collection[str]) -> None:
        if case is not None:
            self._add(Test("compared", str(case), self._problem), case, lacking)

    def _add(self, test: Test, case: Case | None, lacking: Collection[str]) -> None:
        self._budget.check()
        if test.input in self._seen or len(test.input) > self._longest:
            return
        self._seen.add(test.input)
        run = true_run(self._rules, case or test.case, self._most_work)
        if run is None or (lacking and run.events.issuperset(lacking)):
            return
        vars(test).setdefault("answer", run.output)  # so that the rules need not play it again
        outcome = self._trials.probe(test, self._budget)
        if outcome.failed:
            self.suspects &= run.events
        # A run that was stopped early might have passed or failed, so it is not counted.
        if outcome.verdict not in COSTLY:
            self.all.append(Sample(outcome, run))


def distance(one: str, other: str) -> float:
    """The share of the places in two inputs at which they differ."""
    first, second = _by_place(one), _by_place(other)
    places = first.keys() | second.keys()
    return sum(first.get(place) != second.get(place) for place in places) / len(places)


def _by_place(text: str) -> dict[tuple[int, int], str]:
    return {
        (number, index): token
        for number, line in enumerate(text.splitlines())
        for index, token in enumerate(re.findall(r"-?\d+|[a-z]+|\S", line))
    }
