"""Follow a program on one input, whether or not it fails there."""

from __future__ import annotations

from dataclasses import dataclass

from gridwalk.debugging.observe import Observation, Observer
from gridwalk.debugging.sifting import behind_clutter
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import examine
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test, small_tests
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import Verdict


@dataclass(frozen=True)
class Followed:
    verdict: Verdict | None = None
    """Of the program as it is written. None if time ran out first."""
    outcome: Outcome | None = None
    """Of the program without its obstacles. None if the program could not be run."""
    observation: Observation | None = None
    compiler_message: str | None = None
    obstacles: tuple[Hint, ...] = ()
    """What had to be changed before the program's logic could be seen."""


def follow(observer: Observer, test: Test, budget: Budget) -> Followed:
    found = examine(observer.solution, [test], budget, more_evidence=small_tests(observer.problem))
    version, obstacles = found.latest, found.removed
    if version is None or not version.results.outcomes:
        return Followed(found.verdict, compiler_message=found.compiler_message)
    trials = Trials(version.program, version.results.outcomes)
    if sifted := behind_clutter(observer.problem, version, trials, budget):
        version, obstacles = sifted.version, (*obstacles, sifted.hint)
        trials = sifted.trials
    outcome = version.results.outcomes[0]
    observation, _ = observer.observe(version, trials, outcome, budget)
    return Followed(found.verdict, outcome, observation, found.compiler_message, obstacles)
