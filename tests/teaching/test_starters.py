"""`gridwalk new`: each starter is built by a real compiler, and must read what the input holds."""

import io
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from gridwalk.authoring import (
    Code,
    Format,
    Guarantee,
    Int,
    Letter,
    Line,
    Place,
    Rows,
    String,
    Table,
    Values,
    Word,
)
from gridwalk.kit.loading import registry
from gridwalk.programs.languages import LANGUAGES
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution
from gridwalk.teaching.practice.starter import starter
from gridwalk.text import Text
from tests.corpus import plain
from tests.support import PROBLEMS, ROOT, gridwalk

EVERYTHING = Format(
    Line(N=Int(1, 3), K=Int(0, 9), cell=Place("N", "N", first=1), big=Int(0, 10**18)),
    Line(side=Word("left", "right"), new=Code("ab"), mark=Letter("xy")),
    Line(route=String("UD", 1, 9)),
    Guarantee("always", lambda case: True),
    Values("nothing", "K", Letter("UD")),
    Values("moves", "N ** 2", Letter("UD")),
    Values("loads", "2 * (N + 1) // 3", Int(-9, 9)),
    Values("sides", "N", Word("left", "right")),
    Values("stops", "N", Place("N", "N")),
    Rows("ages", "N", age=Int(0, 9)),
    Rows("names", "N - 1", name=String("ab", 1, 5)),
    Rows("balls", "N", cell=Place("N", "N"), way=Word("L", "D")),
    Rows("links", "N", a=Int(0, 9), b=Int(0, 10**12)),
    Table("board", "2 ** (N - 1)", 3, Int(0, 9)),
    Table("maze", "N", 3, Letter(".#")),
    Line(last=Word("1", "-1")),
)
INPUT = """2 0 2 1 999999999999999999
right 1 y
UDU

UDDU
-3 4
left right
0 0 1 0
5
6
abba
0 0 L
0 1 D
1 2
3 123456789012
1 2 3
4 5 6
..#
#.#
-1
"""
# What each expression holds once INPUT is read. A field is written `.name/index`.
READ = {
    "row": "2",
    "big": "999999999999999999",
    "side": "right",
    "new_": "1",
    "route": "UDU",
    "moves": "UDDU",
    "loads[1]": "4",
    "sides[1]": "right",
    "stops[1].row/0": "1",
    "ages[1]": "6",
    "names[0]": "abba",
    "balls[1].column/1": "1",
    "balls[1].way/2": "D",
    "links[1].b/1": "123456789012",
    "board[1][0]": "4",
    "maze[1][0]": "#",
    "last + 2": "1",
}


def printing(suffix, expression, value):
    field = {".py": r"[\2]", ".rs": r".\2"}.get(suffix, r".\1")
    code = re.sub(r"\.(\w+)/(\d)", field, expression)
    in_c = f'"%lld\\n", (long long) {code}' if value.isdigit() else f'"%s\\n", {code}'
    return {
        ".py": f"print({code})",
        ".c": f'printf("%c\\n", {code});' if value == "#" else f"printf({in_c});",
        ".cpp": f"cout << {code} << endl;",
        ".java": f"System.out.println({code});",
        ".js": f"console.log(String({code}));",
        ".mjs": f"console.log(String({code}));",
        ".rs": f'println!("{{}}", {code});',
    }[suffix]


def with_format(format):
    dice = registry.load("dice")
    rules = type("Rules", (), {"format": format})
    return replace(dice, folder=replace(dice.folder, rules=rules))


@pytest.mark.parametrize("suffix", [".py", ".c", ".cpp", ".java", ".js", ".mjs", ".rs"])
def test_every_kind_of_block_is_read(suffix, write):
    problem = with_format(EVERYTHING)
    assert str(replace(problem, read=EVERYTHING.read).parse(INPUT)) == INPUT
    prints = "\n".join(printing(suffix, *each) for each in READ.items())
    source = starter(problem, Path(f"all{suffix}"), "en")
    path = write(f"all{suffix}", re.sub("(#|//) Solve it.*", lambda _: prints, source))
    with open_solution(problem, path, Options()) as solution:
        run = solution.build(Change()).fresh.run(INPUT, seconds=20)
    assert (run.stdout.split(), run.stderr, run.status) == (list(READ.values()), "", 0)


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_starter_keeps_the_whole_example(name, monkeypatch):
    def flat(value):
        return "".join(map(flat, value)) if isinstance(value, list | tuple) else str(value)

    problem, found = registry.load(name), {}
    text = problem.statement.examples[-1].input
    monkeypatch.setattr("sys.stdin", io.StringIO(text))
    exec(starter(problem, Path("a.py"), "ko"), found)
    kept = [value for key, value in found.items() if not re.match("_|sys$|input$|words$", key)]
    assert flat(kept) == "".join(text.split())


def test_every_language_has_a_starter_and_c_and_java_stay_ascii():
    sources = {end: starter(registry.load("dice"), Path(f"a{end}"), "ko") for end in LANGUAGES}
    in_ascii = {end for end, source in sources.items() if source.isascii()}
    assert in_ascii == {".c", ".cpp", ".cc", ".cxx", ".java"}


def test_a_block_of_the_problems_own_is_left_to_the_learner():
    class Jagged(Rows):
        def write(self, values):
            return ""

    format = Format(Line(N=Int(1, 3)), Jagged("rows", "N", a=Int(0, 9)), Line(M=Int(1, 3)))
    source = starter(with_format(format), Path("a.py"), "en")
    assert "N = int(input())\n\n# Read the rest of the input here." in source


def test_a_title_cannot_break_out_of_its_comment():
    problem = replace(registry.load("dice"), title=Text("a\nraise SystemExit \\u000a \\"))
    assert starter(problem, Path("a.py"), "en").split("\n")[1] == "import sys"
    assert "\\" not in starter(problem, Path("a.java"), "en")


def test_javac_takes_the_starter_under_the_name_that_was_given(write, tmp_path):
    names = ["a/BOJ_3190.java", "b/3190.java", "c/Apple.java", "d/Scanner.java"]
    for name in names:
        source = starter(registry.load("snake"), Path(name), "en")
        write(name, f"package {name[0]};\n{source}")
    assert subprocess.run(["javac", *names], cwd=tmp_path).returncode == 0


def test_new_writes_a_starter_and_the_examples(tmp_path):
    done = gridwalk("new", "14499", "week 1/my.py", cwd=tmp_path)
    assert done.out == "To run it on the examples: gridwalk run 14499 'week 1/my.py'\n"
    files = {path.name: path.read_text() for path in (tmp_path / "week 1").iterdir()}
    assert sorted(files) == ["dice-1.in", "dice-1.out", "dice-2.in", "dice-2.out", "my.py"]
    assert files["dice-2.out"] == plain("dice")(files["dice-2.in"])


def test_new_replaces_nothing(write, tmp_path):
    mine = [write(name, "mine") for name in ("dice.py", "dice-1.in")]
    for name, reason in [("dice.py", "dice.py exists"), ("dice.txt", "cannot tell the language")]:
        done = gridwalk("new", "dice", name, cwd=tmp_path)
        assert (done.returncode, reason in done.err) == (2, True)
    assert sorted(tmp_path.iterdir()) == sorted(mine)
    done = gridwalk("new", "dice", "dice.c", cwd=tmp_path)
    assert (done.returncode, "example 1 was not written" in done.err) == (0, True)
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    assert [path.name for path in tmp_path.glob("*.out")] == ["dice-2.out"]


def test_new_takes_a_problems_folder(tmp_path):
    assert gridwalk("new", ROOT / "examples/sandpile", "a.py", cwd=tmp_path).returncode == 0
    assert "tap_row, tap_column = map(int, input().split())" in (tmp_path / "a.py").read_text()
