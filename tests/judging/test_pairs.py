"""A folder of .in and .out files as a problem."""

import json
import os

import pytest

import gridwalk as library
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.teaching.export import dmoj
from gridwalk.text import UserError
from tests.support import gridwalk

ADDS = "print(sum(map(int, input().split())))\n"
DROPS_SIGNS = "print(sum(abs(int(word)) for word in input().split()))\n"


@pytest.fixture
def sums(write):
    """The names sort otherwise than the sizes do."""
    tests = {"a": ("1000 -2000", -1000), "b": ("10 -4", 6), "more/c": ("1 2", 3)}
    for name, (question, answer) in tests.items():
        write(f"sums/{name}.in", f"{question}\n")
        path = write(f"sums/{name}.out", f"{answer}\n")
    return path.parents[1]


def test_judge_runs_the_pairs_smallest_first(sums, write):
    done = gridwalk(
        "judge", sums, write("a.py", ADDS), write("b.py", DROPS_SIGNS), "--all", "--json"
    )
    right, wrong = map(json.loads, done.out.splitlines())
    assert (done.returncode, right["verdict"]) == (1, "AC")
    verdicts = [(test["name"], test["verdict"]) for test in wrong["tests"]]
    assert verdicts == [("more/c", "AC"), ("b", "WA"), ("a", "WA")]


def test_debug_shows_the_smallest_failing_test_and_what_rules_would_add(sums, write):
    saved = write("saved.in", "1 2\n")
    done = gridwalk("debug", sums, write("b.py", DROPS_SIGNS), "--json", "--save", saved, "--force")
    found = json.loads(done.out)
    assert (found["input"], found["expected"], found["actual"]) == ("10 -4\n", "6\n", "14\n")
    assert (done.returncode, saved.read_text()) == (1, "10 -4\n")
    assert "problem.py" in done.err
    assert "No known mistake" not in done.err


def test_debug_places_a_crash_without_rules(sums, write):
    crashes = write("c.py", "words = input().split()\nprint(words[2])\n")
    found = library.debug(sums, crashes).to_json()
    assert (found["verdict"], found["lines"]) == ("RE", [2])
    with pytest.raises(ValueError, match="its answer is not known"):
        library.debug(sums, crashes, input="5 5")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_files_saved_on_windows_are_read_as_a_judge_would_give_them(write, encoding):
    write("p/1.IN", "2\r\n가 나".encode(encoding))
    folder = write("p/1.ans", "나 가\r\n".encode(encoding)).parent
    (test,) = suite(registry.load(folder))
    assert (test.input, test.answer) == ("2\n가 나\n", "나 가\n")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("d.in", "d.in has no answer"),
        ("d.out", "d.out has no input"),
        ("a.ans", "different answers"),
    ],
)
def test_no_test_is_dropped_in_silence(sums, name, complaint):
    (sums / name).write_text("7\n")
    with pytest.raises(UserError, match=complaint):
        registry.load(sums)


def test_the_top_of_a_text_md_sets_the_limits(sums, write):
    write("sums/text.md", "---\nversion: 1\nseconds: 2\nmegabytes: 100\n---\n")
    limits = library.judge(sums, write("a.py", ADDS)).limits
    assert (limits.seconds, limits.megabytes) == (3 * 2 + 2, 2 * 100 + 32)


def test_what_needs_rules_says_so(sums):
    with pytest.raises(UserError, match="needs a format and rules"):
        library.solve(sums, "1 2")


def test_an_exported_problem_can_be_brought_back(tmp_path):
    assert gridwalk("export", "cleaner", "oj", tmp_path / "out").returncode == 0
    back, ours = suite(registry.load(tmp_path / "out")), suite(registry.load("cleaner"))
    assert {(t.input, t.answer) for t in back} == {(t.input, t.answer) for t in ours}


@pytest.mark.parametrize("words", ["gen", "validate", "replay", "check"])
def test_commands_that_need_rules_refuse(sums, words):
    done = gridwalk(words, sums)
    assert (done.returncode, "needs a format and rules" in done.err) == (2, True)


PARITY = 'print("홀" if int(input()) % 2 else "짝")\n'
OPPOSITE = 'print({"홀": "짝", "짝": "홀"}[input()])\n'
LONG = "0 " * 40_000
KOREAN = {
    "in-the-answers": (PARITY, {"1": "홀", "2": "짝"}),
    "in-the-inputs": (OPPOSITE, {"짝": "홀", "홀": "짝"}),
    "also-a-letter": ('print("치" * int(input()))\n', {"1": "치", "2": "치치"}),
    "late": ('print(input(), "한글")\n', {LONG: f"{LONG} 한글"}),
    "late-in-the-input": ('print(input().count("글"))\n', {f"{LONG}한글": "1"}),
    "wide-space": ('print("가\u3000" + input())\n', {"1": "가\u30001"}),
}


def korean_folder(write, pairs, encoding):
    for index, (question, answer) in enumerate(pairs.items()):
        write(f"tests/{index}.in", f"{question}\r\n".encode(encoding))
        path = write(f"tests/{index}.out", f"{answer}\r\n".encode(encoding))
    return path.parent


@pytest.mark.parametrize("of_tests", ["cp949", "utf-8"])
@pytest.mark.parametrize("of_source", ["cp949", "utf-8"])
@pytest.mark.parametrize("case", KOREAN)
def test_a_right_program_passes_in_any_mix_of_encodings(write, case, of_source, of_tests):
    source, pairs = KOREAN[case]
    folder, path = korean_folder(write, pairs, of_tests), write("a.py", source.encode(of_source))
    assert library.judge(folder, path).verdict == "AC"


@pytest.mark.parametrize("command", ["run", "debug"])
def test_every_command_compares_alike(write, command):
    source, pairs = KOREAN["also-a-letter"]
    done = gridwalk(command, korean_folder(write, pairs, "cp949"), write("a.py", source))
    assert done.returncode == 0, done.out


@pytest.mark.parametrize("of_source", ["cp949", "utf-8"])
def test_a_wrong_program_is_shown_readable_hangul(write, of_source):
    folder = korean_folder(write, KOREAN["in-the-answers"][1], "cp949")
    found = library.debug(folder, write("a.py", 'input(); print("짝")'.encode(of_source))).to_json()
    assert (found["verdict"], found["expected"], found["actual"]) == ("WA", "홀\n", "짝\n")


def test_western_letters_are_not_taken_for_hangul(write):
    (test,) = suite(registry.load(korean_folder(write, {"90°": "café"}, "utf-8")))
    assert (test.input, test.answer) == ("90°\n", "café\n")


def test_a_wide_space_is_wrong_where_the_answer_has_none(write):
    folder = korean_folder(write, {"1": "가 1"}, "utf-8")
    assert library.judge(folder, write("a.py", KOREAN["wide-space"][0])).verdict == "WA"


def test_a_folder_is_not_the_built_in_problem_that_differs_only_in_case(write, monkeypatch):
    write("Lab/1.in", "1\n")
    problem, is_file = registry.load(write("Lab/1.out", "1\n").parent), os.path.isfile
    monkeypatch.setattr(os.path, "isfile", lambda path: is_file(str(path).replace("Lab", "lab")))
    assert not registry.is_ours(problem)


def test_dmoj_is_told_the_time_that_cpython_needs(sums, write):
    write("sums/text.md", "---\nversion: 1\nseconds: 2\npython-seconds: 15\n---\n")
    assert "15 s for Python 3 (CPython)" in dmoj.contents(registry.load(sums), "en")["init.yml"]
    assert "CPython" not in dmoj.limits(registry.load("dice")).en
