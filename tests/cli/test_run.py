"""`gridwalk run`, and a PROBLEM that is taken from the solution's path."""

import json
import signal
from pathlib import Path
from unicodedata import normalize

import pytest

from gridwalk.kit.loading import registry
from gridwalk.kit.loading.file_names import problems_of
from tests.corpus import PROGRAMS, plain
from tests.support import PROBLEMS, gridwalk, started, wait_until

DICE = (PROGRAMS / "plain/dice.py").read_text()
OWN = "1 3 0 0 4\n0 6 9\n1 1 2 2\n"


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("dice.py", ["dice"]),
        ("BOJ_14499.java", ["dice"]),
        ("boj03190v2.cpp", ["snake"]),
        ("14499. 주사위 굴리기/Main.java", ["dice"]),
        ("23288. 주사위 굴리기 2/주사위 굴리기 2.py", ["dice-score"]),
        (normalize("NFD", "주사위굴리기.py"), ["dice"]),
        ("myDiceScore.java", ["dice-score"]),
        ("3190번/src/main/java/Main.java", ["snake"]),
        ("snake/14499.py", ["dice"]),
        ("snake/dice.py", ["dice", "snake"]),
        ("dice_3190.py", ["dice", "snake"]),
        ("dice/week1/a.py", []),
        ("indices_returns_144990.py", []),
        ("2636. 치즈/치즈.py", []),
        ("17142. 연구소 3/Main.java", []),
        ("15662. 톱니바퀴 (2)/a.cpp", []),
        ("연구소 3.py", []),
        ("boj2636/cheese.py", []),
        ("2636_cheese.py", []),
        ("2638. 치즈/치즈.py", ["cheese"]),
    ],
)
def test_the_problems_that_a_path_names(path, names):
    assert problems_of(Path("/", path)) == names


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_problem_is_known_by_its_number_and_familiar_title(name):
    front = registry.front_matter(name)
    for stem in (name, f"{front.number}. {front.aliases[0]}"):
        assert problems_of(Path("/", stem, "Main.java")) == [name]


def test_run_judge_and_debug_take_the_problem_from_the_path(write):
    right, wrong = write("14499/a.py", DICE), write("14499/b.py", "print(1, 2, 3)")
    own = write("own.txt", OWN)
    done = gridwalk("run", right, own)
    assert (done.returncode, "the problem is dice" in done.err) == (0, True)
    done = gridwalk("judge", wrong, "--json", write("dice.py", "1 +"))
    assert [json.loads(line)["verdict"] for line in done.out.splitlines()] == ["WA", "CE"]
    done = gridwalk("debug", "--json", wrong.parent / "dice.py")
    assert "the problem is dice" in done.err
    assert "cannot read" in done.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["run", "a.py"], "cannot tell the problem from the name or folder of a.py"),
        (["debug", "dice_snake.py"], "it could be dice, snake"),
        (["judge", "dice.py", "snake.py"], "different problems (dice, snake)"),
        (["judge", "dise", "dice.py"], "unknown problem 'dise'"),
        (["judge", "dice"], "give a SOLUTION"),
        (["run"], "give a PROBLEM"),
        (["run", "dice", "a.py", "bad.txt"], "bad.txt: line 1"),
        (["run", "dice", "a.py", "-", "--watch"], "--watch needs files"),
        (["run", "dice", "absent.py", "--watch"], "cannot read absent.py"),
    ],
)
def test_refusals(words, message, write):
    for name in ("a.py", "dice", "bad.txt"):
        folder = write(f"work/{name}", "x").parent
    done = gridwalk(*words, cwd=folder)
    assert (done.returncode, done.out) == (2, "")
    assert message in done.err


def test_the_examples_are_run_and_prints_on_standard_error_are_shown(write):
    chatter = "import sys\nfor n in range(100): print(f'debug {n}\\x1b[2J', file=sys.stderr)\n"
    done = gridwalk("run", "dice", write("a.py", chatter + DICE))
    assert (done.returncode, done.out.count("AC (accepted)")) == (0, 2)
    assert all(done.out.count(f"debug {n}\\x1b[2J\n") == 2 for n in range(100))
    assert "2 of 2 examples passed" in done.out


def test_prints_among_the_answer_are_marked_but_do_not_pass(write):
    source = write(
        "a.py",
        f"for n, top in enumerate({plain('dice')(OWN).split()}): print(f'at {{n}}\\n{{top}}')",
    )
    done = gridwalk("run", "dice", source, "-", stdin=OWN)
    assert done.returncode == 1
    assert "Expected      Actual\n            +   at 0\n  0             0\n" in done.out


def test_a_late_difference_in_a_long_output_is_shown(write):
    text = "1 2 0 0 1000\n0 0\n" + "1 2 " * 500
    source = write("a.py", "for n in range(1, 1001): print(5 if n == 600 else 0)")
    done = gridwalk("run", "dice", source, write("in.txt", text))
    assert [line.split() for line in done.out.splitlines() if "≠" in line] == [["0", "≠", "5"]]
    assert "On line 600" in done.out
    assert done.out.endswith(f"--input {source.with_name('in.txt')}\n")


def test_a_leftover_file_gets_each_example_and_not_the_learners_own(write, tmp_path):
    own = write("input.txt", "mine")
    source = write("a.py", "import sys\nsys.stdin = open('input.txt')\n" + DICE)
    done = gridwalk("run", "dice", source, cwd=tmp_path)
    assert (done.returncode, done.out.count("AC (accepted)"), own.read_text()) == (0, 2, "mine")
    assert 'opens the file "input.txt"' in done.out


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("print('so far')\n1 / 0", ["RE (", "so far", "ZeroDivisionError", "0 of 2"]),
        ("1 +", ["CE (", "SyntaxError"]),
        ("while True: pass", ["TLE (", "The rest were not run"]),
    ],
)
def test_other_failures(source, shown, write):
    done = gridwalk("run", "dice", write("a.py", source), "--time-limit", 0.5)
    assert (done.returncode, [part for part in shown if part not in done.out]) == (1, [])


def test_a_folder_of_pairs_runs_its_samples_and_cannot_judge_a_new_input(write, tmp_path):
    for name, pair in {"big": ("1 1", "2"), "sample-1": ("20 22", "42")}.items():
        write(f"sum/{name}.in", pair[0])
        write(f"sum/{name}.out", pair[1])
    source = write("a.py", "print(sum(map(int, open('in.txt').read().split())))")
    done = gridwalk("run", tmp_path / "sum", source)
    assert (done.returncode, "sample-1: AC" in done.out, "big:" in done.out) == (0, True, False)
    done = gridwalk("run", tmp_path / "sum", source, "-", stdin="700 77")
    assert (done.returncode, "  777\n" in done.out, "not known" in done.out) == (3, True, True)


def test_watch_runs_again_on_each_save(write, tmp_path):
    source, own = write("a.py", "print(111)"), write("in.txt", OWN)

    def read_to(stream, wanted):
        assert any(wanted in line.decode() for line in stream), wanted

    with started("run", "dice", source, own, "--watch", "--time-limit", 100) as process:
        try:
            read_to(process.stdout, "111")
            own.write_text("x")
            read_to(process.stderr, "found 'x'")
            began = tmp_path / "began"
            source.write_text(f"open({str(began)!r}, 'w')\nimport time; time.sleep(600)")
            own.write_text(OWN)
            wait_until(began.exists)
            write("draft", DICE).replace(source)  # as editors save, and in the middle of a run
            verdict = next(line for line in process.stdout if b"in.txt: " in line)
            assert b"AC (accepted)" in verdict
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()
    assert process.returncode == 130
