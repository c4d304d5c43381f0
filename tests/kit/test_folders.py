"""A problem's folder, given by its path with nothing installed, and `check` on it."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

import gridwalk as library
from gridwalk.judging.stored import Cache, fingerprint
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.teaching.checking import coverage, reference
from tests.kit.suites import with_tests
from tests.support import ROOT, gridwalk, verifyproblem

KEPT, EXAMPLE = ROOT / "tests/folders/version-1", ROOT / "examples/sandpile"
PILE = "2 1\n1 1\n3 3\n0 0\n"


def faults(folder):
    done = gridwalk("check", folder)
    assert done.returncode == 1, done.err
    return " ".join(done.out.split())


def test_a_folder_of_version_1_gets_every_tool(write, tmp_path):
    assert gridwalk("solve", KEPT, stdin=PILE).out == library.solve(KEPT, PILE) == "5\n"
    assert "모래 더미" in gridwalk("show", ".", "--lang", "ko", cwd=KEPT).out
    large = write("large.in", gridwalk("gen", KEPT, "--size", "max").out)
    assert large.read_text().startswith("10 100\n")
    assert gridwalk("validate", KEPT, large).returncode == 0
    assert "(1, 1) toppled and lost 2" in gridwalk("replay", KEPT, stdin=PILE).out
    pictures = ["--html", tmp_path / "a.html", "--svg", tmp_path / "a.svg"]
    assert gridwalk("replay", KEPT, *pictures, stdin=PILE).returncode == 0
    assert gridwalk("judge", KEPT, KEPT / "solution.py").returncode == 0
    assert gridwalk("export", KEPT, "oj", tmp_path / "pairs").returncode == 0
    assert [path.read_text() for path in tmp_path.glob("pairs/test/*-centre.out")] == ["11\n"]

    source = (KEPT / "solution.py").read_text()
    wrong = write("wrong.py", source.replace("dict(sand)", "sand"))
    found = json.loads(gridwalk("debug", KEPT, wrong, "--json", "--budget", 600).out)
    assert (found["mistakes"], found["input"][:4]) == (["topples-in-place"], "2 1\n")

    package = tmp_path / "pile"
    assert gridwalk("export", KEPT, "icpc", package).returncode == 0
    assert "gridwalk" not in (package / "problem.yaml").read_text()
    report = verifyproblem(package)
    assert ("0 errors, 1 warning" in report, "License is 'unknown'" in report) == (True, True)
    assert report.count(" OK: ") == 2


def test_a_folder_of_version_1_with_its_own_picture_item_and_generator(write, tmp_path):
    folder, hops = ROOT / "tests/folders/version-1-drawn", "5 2\n3 4\n"
    assert library.solve(folder, hops) == "2 1\n"
    with pytest.raises(library.IllegalInputError, match="a hop other than N"):
        library.solve(folder, "5 1\n5\n")
    assert "nothing to mend" in gridwalk("check", folder).out
    assert "5칸 바퀴 수" in gridwalk("replay", folder, "--lang", "ko", stdin=hops).out
    pictures = ["--html", tmp_path / "a.html", "--svg", tmp_path / "a.svg"]
    assert gridwalk("replay", folder, *pictures, stdin=hops).returncode == 0

    wrong = write("wrong.py", (folder / "solution.py").read_text().replace("(sum(", "(1 + sum("))
    assert "The frog starts on stone 1." in gridwalk("debug", folder, wrong, "--budget", 600).out

    assert gridwalk("export", folder, "icpc", tmp_path / "frog").returncode == 0
    validator = [sys.executable, "-I", "-S", tmp_path / "frog/input_validators/validate.py"]
    runs = [subprocess.run(validator, input=text.encode()) for text in (hops, "5 1\n5\n")]
    assert [run.returncode for run in runs] == [42, 43]


def test_the_example_has_nothing_to_mend():
    done = gridwalk("check", EXAMPLE)
    assert (done.returncode, "nothing to mend" in done.out) == (0, True)


def test_the_cache_may_be_deleted_damaged_or_unwritable(tmp_path, monkeypatch):
    problem, made = registry.load(EXAMPLE), []
    monkeypatch.setenv("GRIDWALK_CACHE", str(cache := tmp_path / "cache"))

    def remembered():
        return Cache(problem.folder).remembered("a", lambda: made.append(1) or "5\n"), len(made)

    assert [remembered(), remembered()] == [("5\n", 1), ("5\n", 1)]
    (file,) = cache.rglob("a")
    for count, damaged in enumerate([file.read_bytes()[:-2] + b"6\n", b"", b"\xff"], 2):
        file.write_bytes(damaged)
        assert remembered() == ("5\n", count)
    shutil.rmtree(cache)
    cache.write_text("a file in its way")
    assert remembered() == ("5\n", 5)


def test_the_cache_follows_the_rules_but_not_the_words(edited):
    indented = ("problem.py", "            if lost :=", "                if lost :=")
    changes = [indented, ("text.md", "3 3\n", "3 2\n"), ("text.md", "pouring", "filling")]
    prints = [fingerprint(edited(each, name=str(n))) for n, each in enumerate(changes)]
    assert [each == fingerprint(EXAMPLE) for each in prints] == [False, False, True]


def test_the_suite_does_not_depend_on_the_hash_seed(tmp_path):
    ours = [test.input for test in suite(registry.load(EXAMPLE))]
    gridwalk("export", EXAMPLE, "oj", tmp_path / "a", PYTHONHASHSEED=7, GRIDWALK_CACHE=tmp_path)
    assert [path.read_text() for path in sorted(tmp_path.glob("a/test/*.in"))] == ours


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("text.md", "version: 1", "version: 2\nnew: key"), "version 2, and this gridwalk reads"),
        (("text.md", "version: 1\n", ""), "text.md, line 1: it must begin with"),
        (("text.md", "title:", "titel:"), "text.md, line 3: expected `key: value`"),
        (("text.md", "title: The Sandpile", "seconds: soon"), "seconds must be a number"),
        (("text.md", "## Input", "## Inputs"), "unknown section 'Inputs'"),
        (("text.md", "- en: pouring", "pouring"), "this text belongs nowhere"),
        (("problem.py", "def pour(self):", "def pour(self)"), "problem.py, line 19: "),
        (("problem.py", "+= 1", "+= 1 // 0"), "problem.py, line 20: ZeroDivisionError"),
        (("problem.py", "format =", "layout ="), "exactly one class with a `format`"),
        (("problem.py", '"pour", ', '"puor", '), "`phases` has 'puor'"),
        (("problem.py", 'turns="T"', 'turns="K"'), "'K' is not a number or a list"),
        (("problem.py", "    board: Draft\n", "    bord: Draft\n"), "problem.py, line 4: Attr"),
        (("problem.py", "def start", "def begin"), "the rules have no `start`"),
        (("problem.py", "phases =", "phase ="), "problem.py, line 4: the rules have no `phases`"),
        (("problem.py", 'Legend("board"', 'Legend("bord"'), "problem.py, line 4: AttributeError"),
    ],
)
def test_a_broken_folder_gets_one_clear_line(edit, message, edited):
    done = gridwalk("replay", edited(edit), stdin=PILE)
    assert (done.returncode, done.err.count("\n")) == (2, 1), done.err
    assert message in done.err


def test_check_reports_each_fault_of_the_words_and_the_solution(edited):
    folder = edited(
        ("text.md", "## Rules", "### floods\n- en: a flood\n- ko: 홍수\n\n## Rules"),
        ("text.md", "- ko: 붓기\n", ""),
        ("text.md", "lost {lost}", "lost {many}"),
        ("text.md", "### board", "### bored"),
        ("solution.py", ">= 4", "> 4"),
    )
    report = faults(folder)
    for expected in (
        "unreached-event: No test has the event `floods`",
        "missing-translation: `Phases pour`",
        "unfilled-gap: Nothing fills the gap {many}",
        "missing-words: text.md has no words for `Views board`",
        "solution-disagrees: solution.py gets WA",
        "5 to mend",
    ):
        assert expected in report
    (folder / "solution.py").unlink()
    assert "no-solution" in faults(folder)


def test_check_reports_each_fault_of_the_suite():
    problem = registry.load(EXAMPLE)

    class Typo(problem.mistakes[0]):
        id = "typo"

        def steep(self):
            return self.bord

    tests = [f"1 {n}\n1 1\n{9 - n}\n" for n in (1, 2, 3)]
    weak = with_tests(replace(problem, mistakes=[problem.mistakes[0], Typo]), tests)
    report = " ".join(f"{f.id}: {f.what} {f.remedy}" for f in coverage.suite_faults(weak))
    assert "unreached-limit: No test has N at its limit, 10." in report
    assert "uncaught-mistake: No small test catches `topples-in-place`" in report
    assert "`typo`. Mend it, since it raises AttributeError" in report
    alike = with_tests(problem, [f"1 {n}\n1 1\n0\n" for n in (1, 5, 2)])
    assert [fault.what.en for fault in coverage.lopsided_answers(alike)] == [
        "2 of the 3 tests have the same answer, '1'."
    ]


def test_check_reports_slow_rules(monkeypatch):
    problem, clock = registry.load(EXAMPLE), iter(range(0, 1000, 10))
    monkeypatch.setattr(reference.time, "process_time", lambda: next(clock))
    assert [fault.id for fault in reference.slow_rules(problem)] == ["slow-reference"]


def test_a_folder_with_a_built_in_name_gets_its_own_answers(edited):
    assert library.solve(edited(name="dice"), PILE) == "5\n"
