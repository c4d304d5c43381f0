"""What every built-in problem must provide."""

import json
from dataclasses import replace

import pytest

from gridwalk.debugging.theories import Theory
from gridwalk.judging.stored import SHIPPED, digest, fingerprint
from gridwalk.judging.suite import small_tests, suite
from gridwalk.kit import solving
from gridwalk.kit.inputs.editing import reread
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import SIZES
from gridwalk.kit.rules.mistake import UndecidedError
from gridwalk.kit.rules.rng import Rng
from gridwalk.reports.replay import terminal
from gridwalk.reports.replay.recording import Input, record
from gridwalk.reports.replay.states import step_json
from gridwalk.teaching.checking import coverage, turn_limits
from gridwalk.teaching.checking.check import folder_faults
from tests.corpus import plain
from tests.support import PROBLEMS

pytestmark = pytest.mark.parametrize("problem", list(map(registry.load, PROBLEMS)), ids=PROBLEMS)

STALE = "the stored suite is stale: run scripts/store_suites.py"


def test_name_and_number_lead_to_it(problem):
    assert registry.load(problem.name.upper()) is problem
    assert registry.load(problem.number or problem.name) is problem


def test_the_import_contracts_can_see_it(problem):
    assert (problem.folder.path / "__init__.py").is_file()


def test_generated_inputs_are_valid_and_answered_right(problem):
    for seed, size in enumerate([*range(1, 60), *SIZES.values()]):
        text = str(problem.generate(Rng(seed), size))
        case = problem.parse(text)
        assert str(case) == text
        expected = plain(problem.name)(text)
        if size == SIZES["max"]:  # where a copy of the state at every step takes too long
            assert solving.answer(problem, text) == expected
        else:
            printed = [step.output for step in problem.run(case) if step.output is not None]
            assert "\n".join(printed).splitlines() == expected.splitlines()


def test_the_statement_is_in_both_languages_and_its_examples_hold(problem):
    statement = problem.statement
    notes = [example.note for example in statement.examples]
    explanations = [mistake.explanation for mistake in problem.mistakes]
    for text in [problem.title, statement.story, statement.input, statement.output, *notes]:
        assert text.en != text.ko
    assert all(text.en != text.ko for text in explanations)
    for example in statement.examples:
        problem.parse(example.input)
        assert solving.answer(problem, example.input) == plain(problem.name)(example.input)


def test_check_finds_no_fault_in_its_suite_or_its_words(problem):
    """The rest of `check` runs solution.py and times it. The export's test judges that file."""
    assert not [*coverage.suite_faults(problem), *folder_faults(problem)]
    assert not [*turn_limits.unreached(problem)]
    assert sum(not mistake.is_generic for mistake in problem.mistakes) >= 4


def test_the_suite_is_large_named_and_ordered(problem):
    tests, quick = list(suite(problem)), small_tests(problem)
    assert len({test.name for test in tests}) == len({test.input for test in tests}) == len(tests)
    assert len(tests) >= 40
    assert tests == sorted(tests, key=lambda test: (test not in quick, len(test.input)))


def test_the_stored_suite_is_fresh_and_answered_right(problem):
    stored = json.loads((problem.folder.path / SHIPPED).read_text(encoding="utf-8"))
    assert stored["fingerprint"] == fingerprint(problem.folder.path), STALE
    for entry, test in zip(stored["tests"], suite(problem), strict=True):
        assert entry["digest"] == digest(test.input), STALE
        # As strict as the exact reader, which takes far longer over a large input.
        assert str(reread(problem.rules.format, test.input)) == test.input, test.name
        assert entry["answer"] == test.answer == plain(problem.name)(test.input), test.name


def test_every_mistaken_run_can_be_drawn(problem):
    """The side-by-side page draws states that the true rules never reach."""
    source = Input.read(problem, [str(problem.generate(Rng(5), 60)).encode()])
    for mistake in problem.mistakes:
        theory = Theory(problem, (mistake,))
        while True:
            try:
                predicted = theory.predict(source.case, guessing=True)
                break
            except UndecidedError as choice:
                theory = replace(theory, choices={**theory.choices, choice.name: choice.options[0]})
        if predicted is None and mistake.is_generic:
            continue  # such as a snake that never moves, which no program is said to match
        moments = record(source, range(60), theory.steps(source.case)).moments
        assert moments, mistake.id
        assert all(terminal.show(moment, "ko") for moment in moments)


def test_states_are_json(problem):
    step = next(problem.run(problem.generate(Rng(0), 8)))
    assert tuple(json.loads(step_json(0, step))["state"]) == step.state._fields
