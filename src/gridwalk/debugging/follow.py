"""Follow a program on one input, whether or not it fails there."""

from __future__ import annotations

from dataclasses import dataclass

from gridwalk.debugging.observe import Observation, Observer
from gridwalk.debugging.prints import without_prints
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import PatchedProgram, examine
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test, small_tests
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.programs.budget import Budget
from gridwalk.programs.runner import Solution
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
    version: PatchedProgram | None = None
    """The copy without them."""


def follow(problem: RuledProblem, solution: Solution, test: Test, budget: Budget) -> Followed:
    found = examine(solution, [test], budget, more_evidence=small_tests(problem))
    version, obstacles = found.latest, found.removed
    if version is None or not version.results.outcomes:
        return Followed(found.verdict, compiler_message=found.compiler_message)
    if filtered := without_prints(problem, solution, version, budget):
        obstacles, version = (*obstacles, filtered[0]), filtered[1]
    trials, outcome = Trials(version.program, version.results.outcomes), version.results.outcomes[0]
    observation, _ = Observer(problem, solution).observe(version, trials, outcome, budget)
    return Followed(found.verdict, outcome, observation, found.compiler_message, obstacles, version)
