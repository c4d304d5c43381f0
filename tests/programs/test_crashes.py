"""A crash is placed on the learner's own line, and described by what was seen."""

import shutil
from contextlib import contextmanager

import pytest

from gridwalk.programs.budget import Budget
from gridwalk.programs.crashes import explain_crash, undefined_behaviour
from gridwalk.programs.languages import LANGUAGES
from gridwalk.programs.languages.c import build
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Limits
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.workspace import workspace
from tests.fakes import Clock, FakeSolution, crash

# Each language has one program, whose input names the line that goes wrong by its comment.
PYTHON = """
import collections, heapq, random, sys
case, board, nx, q = input(), [[0] * 5 for _ in range(3)], 2, collections.deque([1, 7])
def inner(y):
    return board[nx][y]  # row
if case == "row": inner(5)  # caller
if case == "outer": board[nx + 1][0] += board[0][0]  # outer
if case == "once": print("한", board[q.popleft()][q.popleft()])  # once
if case == "guarded": print(nx > 5 and board[9], [board[0][i] for i in range(9)])  # guarded
if case == "key": turns = {1: 2}; turns[(1, "D")]  # key
if case == "int": int("1 2")  # int
if case == "few": a, b, c = q  # few
if case == "many": a, b = board  # many
if case == "queue": [q.popleft() for _ in range(3)]  # queue
if case == "none": board.sort()[0]  # none
if case == "zero": nx % 0  # zero
if case == "input": input()  # input
if case == "library": random.randrange(0)  # library
if case == "raised": raise IndexError("out of range")  # raised
"""
JAVA = """
import java.util.*;
public class Main {
    static int[][] board = new int[3][5];
    static int inner(int[] row, int y) {
        return row[y]; // row
    }
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        String c = in.next();
        Queue<int[]> q = new ArrayDeque<>();
        int n = 3, none[] = null;
        if (c.equals("row")) inner(board[0], 5); // caller
        if (c.equals("either")) board[n][n] = 1; // either
        if (c.equals("list")) new ArrayList<>(Arrays.asList(1)).get(n); // list
        if (c.equals("poll")) n = q.poll()[0]; // poll
        if (c.equals("null")) n = none.length; // null
        if (c.equals("queue")) q.remove(); // queue
        if (c.equals("int")) Integer.parseInt("1 2"); // int
        if (c.equals("zero")) n /= q.size(); // zero
        if (c.equals("input")) in.nextInt(); // input
        if (c.equals("token")) new StringTokenizer("").nextToken(); // token
    }
}
"""
JAVASCRIPT = """
const c = require("fs").readFileSync(0, "utf8").trim(), board = [[0], [0], [0]], q = [0, 7];
function inner(x) {
  return board[x][0]; // row
}
if (c === "row") inner(-1); // caller
if (c === "once") board[q.shift()][0] = board[q.shift()][0]; // once
if (c === "pair") { const [x, y] = board[board.length]; } // pair
if (c === "key") { const turns = {}; turns["D"].push("a[0][0]"); } // key
if (c === "shift") console.log(board[9], [].shift().x); // shift
if (c === "library") require("fs").readFileSync("missing"); // library
"""
RUST = """
fn main() {
    let mut c = String::new();
    std::io::stdin().read_line(&mut c).unwrap();
    let (c, row) = (c.trim(), vec![0usize; 5]);
    let at = c.len();
    if c == "row" { print!("{}", row[at - 4]); } // row
    if c == "queue" { Vec::<i32>::new().pop().unwrap(); } // queue
    if c == "library" { print!("{}", (0..at).step_by(at - 7).count()); } // library
}
"""
CPP = """
#include <cassert>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
int dice[6], board[3][5];
int inner(std::vector<int>& row, int y) {
    return row[y]; // row
}
int falls(int n) { if (n) return 1; } // return
int main() {
    std::string c; std::cin >> c;
    std::vector<int> v(5); std::queue<int> q; int n = c.size(), *p = nullptr;
    if (c == "dice") for (int i = 1; i <= 6; i++) dice[i] = 0; // dice
    if (c == "row") inner(v, 5); // caller
    if (c == "queue") n = q.front(); // queue
    if (c == "sum") n += 2147483647; // sum
    if (c == "fill") memset(board, 0, 16 * n); // fill
    if (c == "stale") { int& first = v[0]; v.resize(999); n = first; } // stale
    if (c == "return") falls(0);
    if (c == "zero") std::cout << 1000 / (n - 4); // zero
    if (c == "null") std::cout << *p; // null
    if (c == "at") v.at(7); // at
    if (c == "assert") assert(n == 0); // assert
    if (c == "status") return dice[n] + 1;
    if (c == "defined") {
        p = new int[9]; p = &dice[n - 1]; unsigned u = 0; u -= n;
        std::vector<char> large(300 << 20);
        std::cout << (1 << (n + 24)) << (-n << 1) << 1.0 / (n - 7) << u << (char)(n * 99);
    }
}
"""
C = """
#include <stdio.h>
int main(void) {
    int dice[6], i;
    for (i = 1; i <= 6; i++) {
        dice[i] = 0; // dice
    }
}
"""
SAID = {
    ("my.py", PYTHON): {
        "row": "`board[nx]` has 5 items, and the index is 5.",
        "outer": "`board` has 3 items, and the index is 3.",
        "once": "`board[q.popleft()]` has 5 items, and the index is 7.",
        "guarded": "`board[0]` has 5 items, and the index is 5.",
        "key": "`turns` has no key `(1, 'D')`.",
        "int": "reads `'1 2'` as an integer",
        "few": "into 3 names, but the number of values is 2",
        "many": "more values than the 2",
        "queue": "that is empty",
        "none": "is None",
        "zero": "divides by zero",
        "input": "past the end of the input",
        "library": "stops with `ValueError",
        "raised": "stops with `IndexError: out of range`",
    },
    ("내 풀이.java", JAVA): {
        "row": "`row` has 5 items, and the index is 5.",
        "either": "An array on this line has 3 items, and the index is 3.",
        "list": "A list on this line has 1 item, and the index is 3.",
        "poll": "`Queue.poll()` returns null",
        "null": "`none` is null",
        "queue": "that is empty",
        "int": 'reads `"1 2"` as an integer',
        "zero": "divides by zero",
        "input": "past the end of the input",
        "token": "has none left",
    },
    ("my (1).js", JAVASCRIPT): {
        "row": "`board` has 3 items, and the index is -1.",
        "once": "`board` has 3 items, and the index is 7.",
        "pair": "`board` has 3 items, and the index is 3.",
        "key": '`turns` has no key `"D"`.',
        "shift": "uses a value that is undefined",
        "library": "stops with `Error: ENOENT",
    },
    ("my.rs", RUST): {
        "row": "`row` has 5 items, and the index is -1 (as a signed number).",
        "queue": "`unwrap()` on None",
        "library": "stops with `assertion failed: step != 0`",
    },
    ("my file.cpp", CPP): {
        "zero": "divides by zero",
        "null": "is NULL",
        "at": "has 5 items, and the index is 7.",
        "assert": "`assert(n == 0)`",
    },
}
UNDEFINED = {
    "dice": "`dice` has 6 items, and the index is 6.",
    "row": "`row` has 5 items, and the index is 5.",
    "queue": "that is empty",
    "sum": "does not fit in `int`",
    "fill": "outside the memory",
    "stale": "was freed",
    "return": "without a `return`",
}


class BuiltOnce(SolutionFile):
    """Spares a compilation for each case."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.built = {}

    def build(self, change):
        if change not in self.built:
            self.built[change] = super().build(change)
        return self.built[change]


@contextmanager
def solution_of(path, **options):
    with workspace() as space:
        yield BuiltOnce(space, path, Limits(5, 128), Options(**options))


def explained(solution, name, change=Change(), budget=Budget()):  # noqa: B008
    run = solution.build(change).fresh.run(f"{name}\n", seconds=5)
    assert run.verdict("") is Verdict.RE
    return explain_crash(solution, change, f"{name}\n", run, budget)


def check(found, source, name, words):
    marks = {line.split()[-1]: at for at, line in enumerate(source.split("\n"), 1) if line}
    assert found, name
    assert found.lines[0] == marks[name], name
    assert words in found.text.en
    assert found.text.ko != found.text.en
    assert (marks.get("caller") in found.lines[1:]) == (name == "row" and "caller" in marks)


@pytest.mark.parametrize(
    ("file", "source", "python"),
    [pytest.param(file, source, None, id=file) for file, source in SAID]
    + [pytest.param("my.py", PYTHON, "pypy3", id="pypy")],
)
def test_a_crash_gets_its_line_and_plain_words(write, file, source, python):
    with solution_of(write(file, source), python=python) as solution:
        for name, words in SAID[file, source].items():
            check(explained(solution, name), source, name, words)


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_undefined_behaviour_is_found_and_nothing_else_is(write, monkeypatch, compiler):
    monkeypatch.setattr(LANGUAGES[".cpp"], "compilers", [compiler])
    innocent = [f"{name}\n" for name in ("nothing", "defined", "at", "assert")]
    with solution_of(write("my.cpp", CPP)) as solution:
        assert undefined_behaviour(solution, Change(), innocent, Budget()) is None
        for name, words in UNDEFINED.items():
            tests = [innocent[0], f"{name}\n", "dice\n"]
            found = undefined_behaviour(solution, Change(), tests, Budget())
            check(found, CPP, name, words)
        assert explained(solution, "status") is None


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("has_runtime", [True, False])
def test_an_array_is_checked_with_or_without_the_runtime(write, monkeypatch, compiler, has_runtime):
    monkeypatch.setattr(LANGUAGES[".c"], "compilers", [compiler])
    if not has_runtime:
        monkeypatch.setattr(build, "_has_sanitizers", lambda *_: False)
    with solution_of(write("my.c", C)) as solution:
        found = undefined_behaviour(solution, Change(), ["any\n"], Budget())
    check(found, C, "dice", UNDEFINED["dice"])


def test_a_command_of_the_users_is_never_run_as_if_it_were_checked(write):
    with solution_of(write("my.c", C), run_with=shutil.which("false")) as solution:
        assert undefined_behaviour(solution, Change(), ["any\n"], Budget()) is None
        assert solution.runs == 0


def test_the_rerun_keeps_the_change_and_needs_a_budget(write):
    source = "import sys; sys.stdin = open('in.txt')" + PYTHON
    change = Change(text=source, files=("in.txt",))
    with solution_of(write("my.py", "")) as solution:
        check(explained(solution, "row", change), source, "row", "the index is 5")
        spent = Budget().share(0)
        check(explained(solution, "row", change, spent), source, "row", "is out of range")


def test_the_search_stops_when_its_budget_is_spent():
    clock = Clock()
    solution = FakeSolution(lambda change, text: "", Source("a.c", "", "C"), clock=clock)
    tests = ["any\n"] * 100
    assert undefined_behaviour(solution, Change(), tests, clock.budget(0.1)) is None
    assert 0 < solution.runs < len(tests)


@pytest.mark.parametrize("language", ["Python", "Java", "JavaScript", "Rust", "C++", None])
def test_a_failure_that_shows_no_line_is_not_explained(language):
    solution = FakeSolution(lambda change, text: crash("no"), Source("a", "", language))
    assert explained(solution, "any") is None
