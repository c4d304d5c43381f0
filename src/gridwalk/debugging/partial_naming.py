"""Name one mistake of a program that has another bug too, from the inputs where only it shows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from gridwalk.debugging.evidence import MOST_FORMS, Evidence
from gridwalk.debugging.naming import Named, Pool, explained
from gridwalk.debugging.theories import ObservedOutput, Theory
from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import tokens

_INPUTS, _BATCH, _SHORTEST_SKIPPED = 120, 20, 20
# Wrong answers such as 0 or -1 coincide easily, so those that are predicted must vary.
_FEWEST_PREDICTED, _FEWEST_ANSWERS, _FEWEST_OTHERS = 10, 6, 2
_LEAST_SHARE = 3 / 4


@dataclass(frozen=True)
class PartialNaming:
    mistake: Named
    showing: int
    """On how many of the inputs that were run the mistake changes the answer."""
    predicted: int
    """On how many of those the program prints just what the mistake gives."""
    others: int
    """On how many inputs the mistake changes nothing, and the program still fails."""


def name_one_of_several(
    problem: RuledProblem, trials: Trials, failure: Outcome, seed: int, budget: Budget
) -> PartialNaming | None:
    """The mistake must predict the output of `failure`. Raises OutOfTimeError."""
    shown = Evidence(1).including([failure]).outputs
    field = [theory for each in shown for theory in _predicting(problem, each, budget)]
    evidence, pool = Evidence(1), islice(Pool(problem, seed), _SHORTEST_SKIPPED, None)
    for _ in range(_INPUTS // _BATCH):
        if not field:
            return None
        evidence = evidence.including(trials.probe(test, budget) for test in islice(pool, _BATCH))
        field = [theory for theory in field if _may_hold(theory, evidence.outputs)]
    if len({theory.mistakes for theory in field}) != 1:
        return None
    showing = _showing(field[0], evidence.outputs)
    predicted = [each for each in showing if each.tokens(None) == each.expected_by(field[0])]
    others = sum(
        each.is_wrong and each.expected_by(field[0]) == tokens(each.answer)
        for each in evidence.outputs
    )
    if (
        len(predicted) < max(_FEWEST_PREDICTED, _LEAST_SHARE * len(showing))
        or len({each.output for each in predicted}) < _FEWEST_ANSWERS
        or others < _FEWEST_OTHERS
    ):
        return None
    return PartialNaming(explained(field)[0], len(showing), len(predicted), others)


def _predicting(problem: RuledProblem, shown: ObservedOutput, budget: Budget) -> Iterator[Theory]:
    for mistake in (each for each in problem.mistakes if not each.is_generic):
        forms = islice(Theory(problem, (mistake,)).fitting([shown], budget), MOST_FORMS)
        yield from (form for form in forms if shown.expected_by(form) is not None)


def _may_hold(theory: Theory, outputs: Sequence[ObservedOutput]) -> bool:
    """A right answer where the mistake should show refutes it. So do many other wrong ones."""
    showing = _showing(theory, outputs)
    missed = sum(each.tokens(None) != each.expected_by(theory) for each in showing)
    return all(each.is_wrong for each in showing) and 2 * missed <= max(len(showing), _BATCH / 2)


def _showing(theory: Theory, outputs: Sequence[ObservedOutput]) -> list[ObservedOutput]:
    return [each for each in outputs if each.expected_by(theory) not in (None, tokens(each.answer))]
