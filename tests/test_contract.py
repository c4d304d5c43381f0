"""What every registered problem must provide."""

import json
import re
from dataclasses import replace

import pytest

from gridwalk import registry, solving
from gridwalk.debugging.theories import Theory
from gridwalk.judging.suite import suite
from gridwalk.problem.definition import SIZES
from gridwalk.problem.mistake import UndecidedError
from gridwalk.problem.rng import Rng
from gridwalk.problem.rules import printed
from gridwalk.replay import terminal
from gridwalk.replay.recording import Input, record
from gridwalk.replay.states import step_json
from tests.programs import plain, wrong_programs
from tests.support import PROBLEMS, ROOT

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


def test_the_suite_is_large_named_ordered_valid_and_answered_right(problem):
    tests = list(suite(problem))
    assert len({test.name for test in tests}) == len({test.input for test in tests}) == len(tests)
    assert len(tests) >= 40
    assert tests == sorted(tests, key=lambda test: len(test.input))
    for test in tests:
        problem.parse(test.input)
        assert test.answer == plain(problem.name)(test.input), test.name


def test_every_mistake_is_explained_and_has_a_program_that_makes_it(problem):
    made = {w.mistakes for w in wrong_programs() if w.problem == problem.name}
    assert len(problem.mistakes) >= 4
    for mistake in problem.mistakes:
        assert mistake.explanation.en != mistake.explanation.ko
        assert (mistake.id,) in made


def test_every_mistaken_run_can_be_drawn(problem):
    """The side-by-side page draws states that the true rules never reach."""
    source = Input.read(problem, [str(problem.generate(Rng(5), 60)).encode()])
    for mistake in problem.mistakes:
        theory = Theory(problem, (mistake,))
        while True:
            try:
                theory.predict(source.case, guessing=True)
                break
            except UndecidedError as choice:
                theory = replace(theory, choices={**theory.choices, choice.name: choice.options[0]})
        moments = record(source, range(200), theory.steps(source.case)).moments
        assert moments
        assert all(terminal.show(moment, "ko") for moment in moments)


def test_states_are_json_and_their_keys_are_documented(problem):
    manual = (ROOT / "docs" / "replay.md").read_text(encoding="utf-8")
    (row,) = (line for line in manual.splitlines() if line.startswith(f"| `{problem.name}` |"))
    steps = problem.run(problem.generate(Rng(0), 8))
    for key in json.loads(step_json(0, next(steps)))["state"]:
        assert f"`{key}`" in row


def test_every_mistake_id_is_documented(problem):
    manual = (ROOT / "docs" / "problems.md").read_text(encoding="utf-8")
    section = manual.partition(f"\n## {problem.name}\n")[2].partition("\n## ")[0]
    assert set(re.findall(r"^\| `([\w-]+)`", section, re.M)) == {m.id for m in problem.mistakes}
