"""The short inputs on which a program shows how it keeps its state."""

from __future__ import annotations

from itertools import chain, takewhile

from gridwalk.judging.suite import Test, small_tests
from gridwalk.judging.testcase import GeneratedTest
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import survey

_INPUTS, _DRAWS, _SIZES = 11, 33, (4, 24)
_MOST_WORK, _LONGEST_INPUT = 90, 500


def training_inputs(problem: RuledProblem) -> list[Test]:
    """Inputs on which much happens in few steps, the busiest first."""
    rng, rules = Rng("training"), problem.rules
    assert issubclass(rules, Simulation)
    drawn = (
        GeneratedTest(problem, "random", problem.generate(rng, rng.integer(*_SIZES)))
        for _ in range(_DRAWS)
    )
    found: dict[str, tuple[Test, int]] = {}
    for test in chain(filter(_is_brief, drawn), takewhile(_is_brief, small_tests(problem))):
        if seen := survey(rules(test.case), _MOST_WORK):
            found[test.input] = test, len(seen.meetings()) + len(seen.events)
        if len(found) == _DRAWS:
            break
    ranked = sorted(found.values(), key=lambda each: -each[1])
    # A very wrong program gets far only on quiet inputs, so every other one is passed over.
    return [test for test, _ in ranked[::2] + ranked[1::2]][:_INPUTS]


def is_short(problem: RuledProblem, test: Test) -> bool:
    rules = problem.rules
    assert issubclass(rules, Simulation)
    return _is_brief(test) and survey(rules(test.case), _MOST_WORK) is not None


def _is_brief(test: Test) -> bool:
    return len(test.input) <= _LONGEST_INPUT
