"""The Rules sections of text.md, the situations that they name, and the views of choices."""

from itertools import islice
from math import inf

import pytest

from gridwalk.debugging.rules.events import true_run
from gridwalk.judging.suite import small_tests
from gridwalk.kit.loading import registry
from gridwalk.kit.prose import read_prose
from gridwalk.teaching.checking.words import misquoted_rules, unknown_rules
from tests.support import PROBLEMS, ROOT

SANDPILE = (ROOT / "examples/sandpile/text.md").read_text(encoding="utf-8")


def prose_of(problem):
    return read_prose(problem.folder.path / "text.md")


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_rule_quotes_the_statement(name):
    problem = registry.load(name)
    statement, rules = problem.statement, prose_of(problem).rules
    assert rules
    for language in ("en", "ko"):
        parts = (statement.story, statement.input, statement.output)
        whole = " ".join(" ".join(part.say(language) for part in parts).split())
        for rule in rules.values():
            assert rule.clause.say(language)
            assert rule.quotation.say(language).endswith(".")
            assert rule.quotation.say(language) in whole


@pytest.mark.parametrize("name", PROBLEMS)
def test_each_rule_is_met_by_a_small_test(name):
    problem = registry.load(name)
    unseen = set(prose_of(problem).rules)
    for test in small_tests(problem):
        run = true_run(problem.rules, test.case, inf)
        assert run.output == test.answer
        assert (
            run.considered
            <= prose_of(problem).rules.keys() - prose_of(problem).entries["Events"].keys()
        )
        unseen -= run.events
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_view_that_comes_later_has_words(name):
    problem = registry.load(name)
    for test in small_tests(problem)[:10]:
        for step in islice(problem.run(test.case), 8):
            views = problem.rules.views(test.case, step.state)
            assert views.keys() <= prose_of(problem).entries["Views"].keys()


@pytest.mark.parametrize(
    ("name", "text", "view", "chosen"),
    [
        ("taxi", "2 2 9\n0 0\n0 0\n1 1\n2 1 2 2\n1 2 2 2\n", "passenger", (0, 1)),
        ("shark", "2\n9 1\n1 0\n", "prey", (0, 1)),
        ("blocks", "2 2\n1 1\n2 2\n", "group", {(1, 0), (1, 1)}),
        ("blocks", "2 1\n0 1\n-1 -1\n", "anchor", (0, 1)),
    ],
)
def test_a_choice_is_absent_until_it_is_made(name, text, view, chosen):
    problem = registry.load(name)
    case = problem.parse(text)
    start, first = (problem.rules.views(case, step.state) for step in islice(problem.run(case), 2))
    assert view not in start
    assert first[view] == chosen


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("", "", []),
        ("> A grain that leaves", "> A grain which leaves", ["misquoted-rule"]),
        ("  > 판 밖으로 나간 모래알은 사라집니다.\n", "", ["misquoted-rule"]),
        ("## Rules\n### topples", "## Rules\n### tumbles", ["unknown-rule"]),
    ],
)
def test_check_reads_the_rules_against_the_statement(tmp_path, old, new, faults):
    assert old in SANDPILE
    (tmp_path / "text.md").write_text(SANDPILE.replace(old, new), encoding="utf-8")
    prose = read_prose(tmp_path / "text.md")
    found = [*misquoted_rules(prose), *unknown_rules(None, prose, [])]
    assert [fault.id for fault in found] == faults
