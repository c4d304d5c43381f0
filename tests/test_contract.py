"""What every registered problem must provide."""

import pytest

from gridwalk import registry, solving
from gridwalk.problem.definition import SIZES
from gridwalk.problem.rng import Rng
from gridwalk.problem.rules import printed
from tests.programs import plain
from tests.support import PROBLEMS

pytestmark = pytest.mark.parametrize("problem", list(map(registry.load, PROBLEMS)), ids=PROBLEMS)


def test_name_and_number_lead_to_it(problem):
    assert registry.load(problem.number) is registry.load(problem.name.upper()) is problem


def test_generated_inputs_are_valid_and_answered_right(problem):
    for seed, size in enumerate([*range(1, 60), *SIZES.values()]):
        text = str(problem.generate(Rng(seed), size))
        case = problem.parse(text)
        assert str(case) == text
        assert printed(problem.run(case)) == plain(problem.name)(text)


def test_the_statement_is_in_both_languages_and_its_examples_hold(problem):
    statement = problem.statement
    notes = [example.note for example in statement.examples]
    for text in [problem.title, statement.story, statement.input, statement.output, *notes]:
        assert text.en != text.ko
    for example in statement.examples:
        problem.parse(example.input)
        assert solving.answer(problem, example.input) == plain(problem.name)(example.input)
