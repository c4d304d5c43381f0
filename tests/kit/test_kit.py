"""What the kit gives every problem: search, free mistakes, shrinking, long runs and its fences."""

import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

import pytest

import gridwalk
from gridwalk.authoring import Field, Format, Int, Line, Mistake, Rng, Search
from gridwalk.debugging.reduction import Reduction
from gridwalk.debugging.theories import Theory
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.suite import Test as Input
from gridwalk.kit.loading import registry
from tests.corpus import plain
from tests.support import ROOT, environment

SAND = registry.load(ROOT / "examples/sandpile")


class Doubling(Search):
    format = Format(Line(first=Int(0, 30)))
    phases = ("play",)
    most_moves = 4

    value: int

    def start(self):
        self.value = self.case.first

    def moves(self):
        return "+*"

    def play(self):
        self.value = (self.value + 3 if self.command == "+" else self.value * 2) % 31

    def score(self):
        return self.value

    def answer(self):
        return f"{self.value} {self.now}"


def test_a_search_finds_a_shortest_play_with_the_best_score():
    for first in range(31):
        ends = []
        for play in (each for length in range(5) for each in product("+*", repeat=length)):
            value = first
            for move in play:
                value = (value + 3 if move == "+" else value * 2) % 31
            ends.append((value, -len(play)))
        best, length = max(ends)
        steps = list(Doubling(Doubling.format.case(first=first)).run())
        assert (steps[-1].output, len(steps)) == (f"{best} {-length}", 1 - length)


def test_phases_give_mistakes_for_free():
    case = SAND.parse("1 2\n1 1\n6\n")  # 7, 3; 4, 0
    free = [mistake for mistake in SAND.mistakes if mistake.is_generic]
    assert {mistake.id: Theory(SAND, (mistake,)).predict(case) for mistake in free} == {
        "skips-pour": ["2"],
        "skips-topple": ["8"],
        "swaps-pour-topple": ["4"],
        "one-turn-too-many": ["1"],
        "one-turn-too-few": ["3"],
    }


@pytest.mark.parametrize("error", [ZeroDivisionError, AttributeError, TypeError])
def test_a_mistake_that_raises_predicts_nothing(error):
    class Raises(Mistake, SAND.rules):
        def pour(self):
            raise error

    assert Theory(SAND, (Raises,)).predict(SAND.parse("1 1\n1 1\n0\n")) is None


def shrunk(problem, text, fails):
    reduction = Reduction(RuleInputs(problem), Input("large", text, problem), fails)
    assert fails(reduction.test)
    reduction.run(seed=0)
    return reduction.text


@pytest.mark.parametrize("passes", [SAND.passes, ()], ids=["kit", "text"])
def test_a_square_board_is_shrunk(passes):
    def has_a_7_over_an_8(test):
        rows = test.case.board.rows
        return any((7, 8) in zip(*pair, strict=True) for pair in pairwise(rows))

    rows = [[(r * c) % 7 for c in range(10)] for r in range(10)]
    rows[8][6], rows[9][6] = 7, 8
    text = f"10 90\n1 1\n{gridwalk.Board(rows)}\n"
    small = SAND.generate(Rng(0), 1)  # so that no random input does the passes' work
    problem = replace(SAND, passes=passes, generate=lambda rng, size: small)
    # An index goes from the rows and the columns together, so 6, 8 and 9 must stay.
    assert shrunk(problem, text, has_a_7_over_an_8) == "3 1\n1 1\n0 0 0\n7 0 0\n8 0 0\n"


def test_negative_numbers_far_down_an_input_are_shrunk_as_text():
    def read(reader):
        return [reader.integer(Field("a", -999, 999)) for _ in range(70)]

    class Silent(SAND.rules):
        def _lines(self):
            return iter(())

    problem = replace(SAND, read=read, rules=Silent, passes=())
    text = shrunk(problem, "-500 " * 70, lambda test: test.case[-1] <= -12)
    assert text.split() == ["0"] * 69 + ["-12"]


def test_a_walk_that_repeats_is_skipped_ahead():
    board = "4 1 2 3 3\n6 1 1 3 3\n5 6 1 3 2\n5 5 6 5 5\n"
    for rolls in (5001, 7777):
        text = f"4 5 {rolls}\n{board}"
        assert gridwalk.solve("dice-score", text) == plain("dice-score")(text)
    assert gridwalk.solve("dice-score", f"2 2 {10**18}\n9 9\n9 9\n") == f"{36 * 10**18}\n"


def test_a_snake_eats_a_hundred_thousand_apples():
    side, rows = 1001, 100
    cells = list(product(range(1, rows + 1), range(1, side + 1)))[1:]
    turns = [f"{r * side - back} {'LD'[r % 2]}" for r in range(1, rows) for back in (1, 0)]
    lines = [side, len(cells), *(f"{r} {c}" for r, c in cells), len(turns), *turns]
    assert gridwalk.solve("snake", "\n".join(map(str, lines))) == f"{rows * side}\n"


@pytest.mark.parametrize("text", ["51 6 1", "6 6 1001"])
def test_a_new_problem_refuses_an_input_past_its_limits_at_once(text):
    with pytest.raises(gridwalk.IllegalInputError, match="line 1"):
        gridwalk.solve("dust", text)


def test_the_import_contracts_hold_problems_to_the_public_kit(tmp_path):
    sources = shutil.ignore_patterns("*.so", "__pycache__")
    shutil.copytree(ROOT / "src/gridwalk", tmp_path / "gridwalk", ignore=sources)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for folder, module in ("dust", "kit.rules.survey"), ("marbles", "problems.dice.problem"):
        with open(tmp_path / f"gridwalk/problems/{folder}/problem.py", "a") as file:
            file.write(f"import gridwalk.{module}\n")
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    settings = {"cwd": tmp_path, "env": environment(PYTHONPATH=str(tmp_path), COLUMNS="200")}
    report = subprocess.run(command, capture_output=True, text=True, **settings).stdout
    assert "Built-in problems use only what a teacher's folder can BROKEN" in report
    assert "No problem imports another BROKEN" in report
