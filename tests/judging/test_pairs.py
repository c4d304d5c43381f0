"""A folder of .in and .out files as a problem."""

import json

import pytest

import gridwalk as library
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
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
    done = gridwalk("debug", sums, write("b.py", DROPS_SIGNS), "--json", "--save", saved)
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
