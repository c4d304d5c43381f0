"""What an author can declare, and what they are told when their problem has a fault."""

import re
from dataclasses import replace

import pytest

from gridwalk import InputError, cli
from gridwalk.authoring import (
    Format,
    Int,
    Line,
    Permutation,
    Picture,
    Rng,
    Rows,
    Search,
    Simulation,
    Table,
    Walker,
)
from gridwalk.debugging.reduction import Reduction
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.suite import Test as Input
from gridwalk.judging.suite import suite
from gridwalk.kit.inputs.editing import legal
from gridwalk.kit.inputs.generating import generate
from gridwalk.kit.inputs.mutation import mutated
from gridwalk.kit.inputs.passes import Passes
from gridwalk.kit.loading import registry
from gridwalk.kit.shapes.shapes import Colour
from gridwalk.teaching.checking import limits, pictures, turn_limits
from gridwalk.text import UserError
from tests.kit.suites import with_tests
from tests.support import ROOT

SAND = registry.load(ROOT / "examples/sandpile")
PILE = "2 1\n1 1\n3 3\n0 0\n"


class Sharks(Simulation):
    format = Format(
        Line(N=Int(2, 8), M=Int(1, "N * N")),
        Table("sea", "N", "N", Int(0, "M"), numbered="M"),
        Rows("tastes", "M", order=Permutation(1, 4)),
    )
    phases = ("stop",)

    def start(self):
        pass


SHARKS = replace(
    SAND,
    rules=Sharks,
    read=Sharks.format.read,
    generate=lambda rng, size: generate(Sharks, rng, size),
    passes=Passes(Sharks).all(),
    prefix=None,
)


def guaranteed(edited, holds):
    guarantee = f'Guarantee("promise", lambda case: {holds}), turns="T"'
    imports = ("problem.py", "import Draft,", "import Guarantee, Draft,")
    return registry.load(edited(imports, ("problem.py", 'turns="T"', guarantee)))


def with_method(edited, name, body):
    method = f"    @classmethod\n    def {name}:\n        {body}\n\n    def start("
    return registry.load(edited(("problem.py", "    def start(", method)))


def test_permutations_and_numbered_boards_are_drawn_and_changed():
    rng = Rng(0)
    drawn = [generate(Sharks, rng, size) for size in (*range(1, 40), 10**9)]
    changed = [legal(Sharks, mutated(Sharks.format, case, rng)) for case in drawn]
    assert sum(case is not None for case in changed) > 30
    for case in filter(None, drawn + changed):
        numbers = sorted(filter(None, (case.sea[cell] for cell in case.sea)))
        assert numbers == list(range(1, case.M + 1))
        assert all(sorted(order) == [1, 2, 3, 4] for order in case.tastes)
        assert str(SHARKS.parse(str(case))) == str(case)
    assert drawn[-1].M == 64
    assert len({order for case in drawn for order in case.tastes}) == 24


def test_permutations_and_numbered_boards_are_shrunk():
    text = "3 3\n0 2 0\n0 0 1\n3 0 0\n2 1 3 4\n3 1 2 4\n4 3 2 1\n"
    start = Input("start", text, SHARKS)
    reduction = Reduction(RuleInputs(SHARKS), start, lambda test: (4, 3, 2, 1) in test.case.tastes)
    reduction.run(seed=0)
    assert re.fullmatch(r"2 1\n[01 \n]{8}4 3 2 1\n", reduction.text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 1\n1 0\n0 0\n1 2 2 4\n", "line 4, column 5: found '2'"),
        ("2 1\n1 0\n0 0\n1 2 3 5\n", "from 1 to 4"),
        ("2 2\n1 0\n0 0\n1 2 3 4\n1 2 3 4\n", "0 of '2'"),
        ("2 1\n1 0\n0 1\n1 2 3 4\n", "2 of '1'"),
    ],
)
def test_a_repeated_or_missing_number_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        SHARKS.parse(text)


def test_a_guarantee_that_no_draw_keeps_is_named(edited):
    problem = guaranteed(
        edited, "case.N == 2 and case.board.rows[0] == (3, 3) and case.board.rows[1] == (0, 0)"
    )
    with pytest.raises(UserError, match="keeps the guarantee 'promise'"):
        suite(problem)


@pytest.mark.parametrize(
    ("holds", "excused"),
    [
        ("True", []),
        ("case.T % 2", ["T at its limit, 100"]),
        ("case.N % 2", ["N at its limit, 10"]),
        ("not case.board.find(9)", ["a cell's value at its limit, 9"]),
        ("case.T < 100 or case.board.rows == ((7,),)", []),
    ],
)
def test_a_limit_is_demanded_unless_a_guarantee_forbids_it(holds, excused, edited):
    problem = with_tests(guaranteed(edited, holds), ["1 1\n1 1\n0\n", "1 3\n1 1\n7\n"])
    ends = {"N at its limit, 10", "T at its limit, 100", "a cell's value at its limit, 9"}
    demanded = {fault.what.en for fault in limits.unreached_limits(problem)}
    assert demanded == {f"No test has {end}." for end in ends.difference(excused)}


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (("first=1)\n\n", "marks=lambda state: {3: []}[state.board[0, 0]])\n\n"), "line 12: Key"),
        (("first=1)\n\n", "marks=lambda _: [((0, 0), Actor(colour='pink'))])\n\n"), "'pink'"),
        (("cell, lost=lost", "cell"), "KeyError: 'lost'"),
    ],
)
def test_check_reports_a_picture_that_raises(edit, reason, edited):
    folder = edited(("problem.py", "import Draft,", "import Actor, Draft,"), ("problem.py", *edit))
    (fault,) = pictures.broken(with_tests(registry.load(folder), [PILE]))
    assert (fault.id, reason in fault.what.en) == ("broken-picture", True), fault.what


@pytest.mark.parametrize(
    "ending",
    [
        "if self.now == self.case.T or self.now >= 50: self.stop()",
        "if self.now == self.case.T or LAST <= self.count: self.stop()",
        "if self.now == self.case.T: self.stop()\n\n    def turns(self): return 50, [None] * 50",
    ],
)
def test_check_reports_a_limit_on_the_turns_that_no_test_reaches(ending, edited):
    folder = edited(
        ("problem.py", 'turns="T",', ""),
        ("problem.py", "class Sandpile", "LAST = 50\nclass Sandpile"),
        ("problem.py", "    board: Draft\n", "    board: Draft\n    count = 0\n"),
        (
            "problem.py",
            "\n    def topple",
            f"        self.count += 1\n        {ending}\n    def topple",
        ),
    )
    problem, short = registry.load(folder), ["1 2\n1 1\n0\n", "1 49\n1 1\n0\n"]
    assert [fault.what.en for fault in turn_limits.unreached(with_tests(problem, short))] == [
        "The rules have a limit of 50 turns, but the longest test takes 49."
    ]
    assert not list(turn_limits.unreached(with_tests(problem, [*short, "1 60\n1 1\n0\n"])))


@pytest.mark.parametrize(
    ("method", "verb"), [("generate(cls, rng, size)", "return"), ("tests(cls)", "yield 'long',")]
)
def test_an_illegal_case_is_blamed_on_the_method_that_made_it(method, verb, edited):
    case = "cls.format.case(T=101, tap=(0, 0), board=__import__('gridwalk').Board([[0]]))"
    problem, name = with_method(edited, method, f"{verb} {case}"), method.partition("(")[0]
    with pytest.raises(UserError, match=f"problem.py, line 17: `{name}` made .* found '101'"):
        suite(problem)


def test_gridwalks_own_error_keeps_its_traceback_once_a_folder_is_loaded(monkeypatch, write):
    monkeypatch.setattr("gridwalk.cli.streams.prepare", lambda: None)
    monkeypatch.setattr("gridwalk.reports.replay.terminal.show", lambda *_, **__: {}["ours"])
    with pytest.raises(KeyError, match="ours"):
        cli.main(["replay", str(SAND.folder.path), str(write("pile.in", PILE))])


def test_the_manual_has_every_member_that_a_problem_can_use():
    manual = (ROOT / "docs/plugins.md").read_text(encoding="utf-8")
    quoted = set(re.findall(r"\w+", " ".join(re.findall("`([^`\n]+)`", manual))))
    members = {name for each in (Search, Walker, Picture) for name in dir(each) if name[0] != "_"}
    assert not {*members, *Colour.__args__} - quoted
