"""A suite holds no right program to an unclear case, and lets no shortcut pass."""

import io
import re
import shutil
from contextlib import redirect_stdout, suppress
from unittest.mock import patch

import pytest

import gridwalk
from gridwalk.debugging.reduction import Reduction
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.suite import Test as Input
from gridwalk.judging.suite import small_tests, suite
from gridwalk.kit.inputs.generating import generate
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.rng import Rng
from tests.corpus import plain
from tests.corpus.shortcuts import PARTS, STOPS_EARLY, WRAPS, edited
from tests.support import PROBLEMS, ROOT

# A board with no cheese, enemy, dust, ice or sand.
BARE = {
    "archers": "3 3 1\n" + "0 0 0\n" * 3,
    "cheese": "5 5\n" + "0 0 0 0 0\n" * 5,
    "dust": "6 6 1\n" + "".join(f"{first} 0 0 0 0 0\n" for first in (0, 0, -1, -1, 0, 0)),
    "firestorm": "2 1\n" + "0 0 0 0\n" * 4 + "1\n",
    "tornado": "3\n" + "0 0 0\n" * 3,
}
SQUARE = {"fireballs", "firestorm", "migration", "shark", "taxi", "trees"}


def is_bare(name, text):
    board = text.splitlines()[1 : -1 if name == "firestorm" else None]
    return not any(word not in ("0", "-1") for line in board for word in line.split())


def fails_some(source, tests):
    code = compile(source, "<program>", "exec")

    def passes(test):
        with (
            patch("sys.stdin", io.StringIO(test.input)),
            redirect_stdout(io.StringIO()) as printed,
            suppress(KeyError, ValueError),  # a crash prints no answer, so it fails too
        ):
            exec(code, {"__name__": "__main__"})
        return printed.getvalue().split() == test.answer.split()

    return not all(map(passes, tests))


def solution(problem):
    return (problem.folder.path / "solution.py").read_text(encoding="utf-8")


def first(kind, problem):
    """The suite with these tests first, which only saves time."""
    return sorted(suite(problem), key=lambda test: not test.name.startswith(kind))


@pytest.mark.parametrize("name", BARE)
def test_a_bare_board_is_never_chosen(name):
    problem = registry.load(name)
    assert is_bare(name, BARE[name])
    drawn = [str(problem.generate(Rng(seed), 1 + seed % 4)) for seed in range(200)]
    assert not [text for text in drawn + [t.input for t in suite(problem)] if is_bare(name, text)]


@pytest.mark.parametrize("name", BARE)
def test_the_shrinker_stops_short_of_a_bare_board(name):
    problem = registry.load(name)
    start = Input("start", str(problem.generate(Rng(0), 30)), problem)
    reduction = Reduction(RuleInputs(problem), start, lambda test: True)
    reduction.run(seed=0)
    assert len(reduction.text) == len(BARE[name])
    assert not is_bare(name, reduction.text)


@pytest.mark.parametrize("name", BARE)
def test_a_bare_board_that_is_given_is_still_answered(name):
    problem = registry.load(name)
    assert str(problem.parse(BARE[name])) == BARE[name]
    assert gridwalk.solve(name, BARE[name]) == plain(name)(BARE[name])


def test_an_unclear_case_from_the_rules_own_generator_is_replaced():
    cheese = registry.load("cheese")

    class Careless(cheese.rules):
        @classmethod
        def generate(cls, rng, size):
            return cheese.parse(BARE["cheese"])

    assert not is_bare("cheese", str(generate(Careless, Rng(0), 1)))


def test_a_program_that_assumes_some_cheese_passes():
    cheese = registry.load("cheese")
    edits = [("    hours = 0\n", "    hours = 0\n    sum(is_cheese, []).index(True)\n")]
    assert not fails_some(edited(solution(cheese), edits), small_tests(cheese))
    assert fails_some(edited(solution(cheese), edits), [Input("bare", BARE["cheese"], cheese)])


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("fishing", r"\d+ \d+ 0\n"),
        ("fireballs", r"\d+ 0 \d+\n"),
        ("turns", r"0 \d+\n"),
        ("snake", r"\d+\n0\n.*"),
    ],
)
def test_nothing_at_all_is_tested_where_the_rules_allow_it(name, pattern):
    assert any(re.fullmatch(pattern, t.input, re.S) for t in small_tests(registry.load(name)))


@pytest.mark.parametrize("name", STOPS_EARLY)
def test_a_program_that_looks_at_part_of_the_board_fails(name):
    problem = registry.load(name)
    source, tests = solution(problem), first("uneven", problem)
    assert not fails_some(edited(source, STOPS_EARLY[name]), small_tests(problem)[:25])
    parts = [part for part in PARTS if not (part == "height-for-width" and name in SQUARE)]
    programs = {part: edited(source, STOPS_EARLY[name], PARTS[part]) for part in parts}
    assert not [part for part, program in programs.items() if not fails_some(program, tests)]


@pytest.mark.parametrize(("name", "number"), WRAPS)
def test_a_program_that_keeps_a_number_in_a_byte_fails(name, number):
    problem = registry.load(name)
    source = edited(solution(problem), WRAPS[name, number])
    assert not fails_some(source.replace("% 256", "% 65536"), small_tests(problem)[:25])
    assert fails_some(source, first(("lasting", "most-melts", "long-fuse", "late"), problem))


def test_a_teachers_folder_catches_both_kinds(tmp_path):
    folder = shutil.copytree(ROOT / "examples/sandpile", tmp_path / "pile")
    rules = folder / "problem.py"
    text = rules.read_text(encoding="utf-8")
    rules.write_text(text.replace("T=Int(1, 100)", "T=Int(1, 1000)"), encoding="utf-8")
    problem = registry.load(folder)
    source = solution(problem)

    def stops_early(part):
        changed = "[(r - 1, c - 1) for r, c in sand if sand[r, c] != old[r, c]]"
        stop = f"    if not any({part} for r, c in {changed}): break\n"
        start = source.replace("    sand[row,", "    old, h, w = dict(sand), n, n\n    sand[row,")
        return start.replace("print(", stop + "print(")

    numbered = source.replace("_ in range(turns)", "now in range(1, turns + 1)")
    wrapping = [
        source.replace("range(turns)", "range(turns % 256)"),
        numbered.replace(">= 4:", ">= 4 and now % 256 == now:"),
        # A stamp that wraps to 0 hides a cell that has never toppled.
        "stamps = {}\n"
        + numbered.replace(
            ">= 4:",
            ">= 4 and stamps.get((r, c), 0) != now % 256:\n            stamps[r, c] = now % 256",
        ),
    ]
    parts = [PARTS[part] for part in PARTS if part != "height-for-width"]
    programs = [*map(stops_early, parts), *wrapping]
    tests = first(("uneven", "lasting"), problem)
    assert all(fails_some(program, tests) for program in programs)
    sound = [each.replace("% 256", "% 65536") for each in wrapping]
    assert not any(fails_some(program, tests[:12]) for program in sound)


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_test_is_named_after_a_mistake(name):
    problem = registry.load(name)
    named = {f"catches-{mistake.id}" for mistake in problem.mistakes}
    named |= {mistake.id for mistake in problem.mistakes}
    assert not named & {test.name for test in suite(problem)}
