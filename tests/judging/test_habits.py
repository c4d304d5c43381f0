"""Each habit gets its hint and its line, and the same shape gets none where it does no harm."""

import shutil

import pytest

from gridwalk.programs.languages.c.visual_cpp import _standard_call
from tests.support import judged

# The task: on an n by n board, mark one cell and print how many are marked in column 0, plus n.
TESTS = {"1 0 0": 2, "2 0 0": 3, "3 1 0": 4, "3 1 1": 3, "4 2 0": 5}


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"needs {tool}")


@pytest.fixture
def judge(tmp_path):
    folder = tmp_path / "marks"
    folder.mkdir()
    for number, (text, answer) in enumerate(TESTS.items()):
        (folder / f"{number}.in").write_text(f"{text}\n")
        (folder / f"{number}.out").write_text(f"{answer}\n")

    def judge(name, source):
        (tmp_path / name).write_text(source, encoding="utf-8")
        found = judged(str(folder), tmp_path / name)
        hints = [(hint.id, *hint.lines) for hint in found.obstacles + found.hints]
        return hints, found.fixed_verdict

    return judge


def python(board, answer="n + sum(row[0] for row in board)"):
    return (
        f"n, r, c = map(int, input().split())  # 입력\n{board}\nboard[r][c] = 1\nprint({answer})\n"
    )


SEPARATE = "board = [[0] * n for _ in range(n)]"
RIGHT = python(SEPARATE)
IN_A_FUNCTION = "".join(f"    {line}\n" for line in RIGHT.splitlines())
COPIED = "n + sum(new[0] - old[0] for new, old in zip(board, saved))"
PYTHON = {
    "repeated": (python("board = [[0] * n] * n"), [("shared-rows", 2)], "AC"),
    "named row": (python("row = [0] * n\nboard = n * [row]"), [("shared-rows", 3)], "AC"),
    "only the one that matters": (
        python("spare = [[0] * n] * n\nboard = [[0] * n\n] * n"),
        [("shared-rows", 3)],
        "AC",
    ),
    "with a bug behind": (
        python("board = [[0] * n] * n", "sum(row[0] for row in board)"),
        [("shared-rows", 2)],
        "WA",
    ),
    "rows that are replaced": (
        python("board = [[0] * n] * n\nfor i in range(n): board[i] = [0] * n", "board[0][0]"),
        [],
        None,
    ),
    "random answers": (
        python("board = [[0] * n] * n", "__import__('random').random()"),
        [],
        None,
    ),
    "shallow": (python(f"{SEPARATE}\nsaved = board[:]", COPIED), [("shared-rows", 3)], "AC"),
    "shallow on purpose": (
        python(f"{SEPARATE}\nsame = board[:]", "n + sum(row[0] for row in same) + (n == 4)"),
        [],
        None,
    ),
    "breakpoint": (f"breakpoint()\n{RIGHT}", [("breakpoint", 1)], "AC"),
    "never called": (f"def solution():\n{IN_A_FUNCTION}", [("function-only", 1)], "AC"),
    "needs arguments": ("def solution(n):\n    return n\n", [("function-only", 1)], None),
    "unused import": (f"import sys, no_such_one\n{RIGHT}", [("missing-module", 1)], "AC"),
    "used import": ("\nimport no_such_one as np\nnp.zeros(1)\n", [("missing-module", 2)], None),
    "never prints": ("def show(n):\n    print(n)\nn = input()\n", [("no-output", 2)], None),
    "sometimes silent": ("if input()[0] != '1':\n    print(3)\n", [], None),
}


@pytest.mark.parametrize("name", PYTHON)
def test_python(name, judge):
    source, *expected = PYTHON[name]
    assert list(judge("a.py", source)) == expected


def javascript(board, answer="n + board.filter((row) => row[0]).length"):
    return (
        'const [n, r, c] = require("fs").readFileSync(0, "utf8").split(" ").map(Number)\n'
        f"const board = {board}\nboard[r][c] = 1\nconsole.log({answer})\n"
    )


ROWS = "Array.from({length: n}, () => Array(n).fill(0))"
JAVASCRIPT = {
    "filled": (javascript("Array(n).fill(Array(n).fill(0))"), [("shared-rows", 2)], "AC"),
    "filled, then mapped": (javascript("Array(n).fill([]).map(() => [])", "0"), [], None),
    "shallow": (
        javascript(
            f"{ROWS}, saved = [...board]", "n + board.filter((x, i) => x[0] > saved[i][0]).length"
        ),
        [("shared-rows", 2)],
        "AC",
    ),
    "bigint": (javascript(ROWS, "BigInt(n + (c === 0))"), [("bigint", 4)], "AC"),
    "never called": (f"const solve = () => {{\n{javascript(ROWS)}}}", [("function-only", 1)], "AC"),
}


@needs("node")
@pytest.mark.parametrize("name", JAVASCRIPT)
def test_javascript(name, judge):
    source, *expected = JAVASCRIPT[name]
    assert list(judge("a.js", source)) == expected


def c(body, top="#include <stdio.h>", read='scanf("%d %d %d", &n, &r, &c);'):
    return f'{top}\nint main() {{\nint n, r, c; {read}\n{body}\nprintf("%d", n + sum); }}\n'


# It leaves something other than zeros where the next call keeps its locals.
DIRTY = """#include <stdio.h>
__attribute__((noinline)) void dirty() { volatile int a[999], i = 999; while (i--) a[i] = 9; }
__attribute__((noinline)) int count(int n, int r, int c) {
    int spare; if (n) spare = 0;
    int board[20][20];
    board[r][c] = 1;
    int sum = spare; for (int i = 0; i < n; i++) sum += board[i][0];
    return sum;
}"""
C = {
    "unset array": (c("dirty(); int sum = count(n, r, c);", DIRTY), [("uninitialised", 5)], "AC"),
    "set on every path": (c("int sum; if (c) sum = 0; if (!c) sum = 2;"), [], None),
    "visual": (
        c("__int64 sum = !c;", '#include "stdafx.h"', 'scanf_s("%d %d %d", &n, &r, &c);').replace(
            '"%d", n', '"%lld", n'
        ),
        [("visual-cpp", 1, 3, 4)],
        "AC",
    ),
    "another error": (c("int sum = ;", read='/* scanf_s("%d", &n); */'), [], None),
}


@needs("gcc")
@pytest.mark.parametrize("name", C)
def test_c(name, judge):
    source, *expected = C[name]
    assert list(judge("a.c", source)) == expected


@needs("g++")
def test_scanf_after_cin_has_its_own_buffer(judge):
    read = 'std::ios::sync_with_stdio(false); r = c = 1; std::cin >> n;\nscanf("%d %d", &r, &c);'
    source = c("int sum = !c;", "#include <iostream>", read)
    assert judge("a.cpp", source) == ([("mixed-input", 4)], "AC")


def test_the_sizes_that_scanf_s_takes_are_dropped():
    given = ['"%d %c %s"', "&n", "&side", "1", "word", "sizeof word"]
    assert _standard_call("scanf_s", given) == 'scanf("%d %c %s", &n, &side, word)'


@needs("javac")
def test_java_with_two_readers_and_a_shallow_copy(judge):
    source = """import java.util.*;
    public class Main { public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        Scanner rest = new Scanner(System.in);
        int[][] board = new int[n][n];
        int[][] saved = board.clone();
        board[rest.nextInt()][rest.nextInt()] = 1;
        for (int i = 0; i < board.length; i++) n += board[i][0] - saved[i][0];
        System.out.println(n);
    } }
    """
    assert judge("Main.java", source) == ([("mixed-input", 4), ("shared-rows", 6)], "AC")
