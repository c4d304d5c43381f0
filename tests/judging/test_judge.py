"""Real compilers, on files as learners have them."""

import json
import os
import pty
import shlex
import shutil
import subprocess
import sys

import pytest

from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from tests.corpus import PROGRAMS, right_programs
from tests.support import COMMAND, ROOT, environment, gridwalk, judged

# `turns` begins with walks that have no turn, and these programs solve just those.
PYTHON = "print(input().split()[1], 0)\n"
JAVA = """
class {name} {{
    public static void main(String[] args) {{
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.next();
        {body}
        System.out.println(in.next() + " 0");
    }}
    {members}
}}
"""
CPP = '#include <cstdio>\n{top}\nint main() {{ int n, t; {body} scanf("%d %d", &n, &t); printf("%d 0", t); }}'  # noqa: E501


def java(name="Main", body="", members=""):
    return JAVA.format(name=name, body=body, members=members)


def cpp(top="", body=""):
    return CPP.format(top=top, body=body)


@pytest.mark.parametrize(
    ("problem", "path"), right_programs(), ids=lambda value: getattr(value, "name", value)
)
def test_right_programs_are_accepted(problem, path):
    """A style shows on any input, so only the ordinary programs get the whole suite."""
    tests = len(suite(registry.load(problem))) if path.stem == "ordinary" else 12
    report = judged(problem, path, tests=tests)
    assert report.verdict == "AC", report.failure or report.compiler_message
    assert len(report.scores) == tests


FILES = {
    "내 풀이 $(1).py": f"# 주석\n{PYTHON}".encode("cp949"),
    "declared.py": f"# coding: cp949\n# 주석\n{PYTHON}".encode("cp949"),
    "notepad.PY": PYTHON.encode("utf-16"),
    "random.py": f"import random\nrandom.random()\n{PYTHON}".encode("utf-8-sig"),
    "-o 풀이.cpp": cpp("// 한글 주석").encode("cp949"),
    "guarded.cpp": cpp(body='\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n'),
    "modern.cc": cpp("#include <span>\nstd::span<int> view;"),
    "문제 1.java": f"// 주석 public class No\npackage a.b;\npublic {java('Other')}".encode("cp949"),
    "bom.java": f"class A {{ public static class B {{}} }}{java('Z')}".encode("utf-8-sig"),
    "module.js": "import fs from 'fs'; console.log(+(fs.readFileSync(0) + '').split(' ')[1], 0)",
    "deep.cpp": cpp(
        "int f(int d) { volatile char a[99]; a[0] = 1; return d ? f(d - 1) % 7 + a[0] : 0; }",
        "f(1000000);",
    ),
    "deep.java": java(
        body="f(1000000);", members="static int f(int d) { return d == 0 ? 0 : f(d - 1) + 1; }"
    ),
    "deep.js": "const f = (d) => d && f(d - 1) + 1; f(300000);"
    "console.log(+require('fs').readFileSync('/dev/stdin', 'utf8').split(' ')[1], 0)",
}


@pytest.mark.parametrize("name", FILES)
def test_files_as_learners_have_them(name, write):
    path = write(f"스터디 폴더/{name}", FILES[name])
    report = judged("turns", path, tests=2)
    assert report.verdict == "AC", report.failure or report.compiler_message
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("suffix", ["py", "c", "cpp", "java", "js", "rs"])
def test_a_compile_error_names_the_learners_file(suffix, write):
    report = judged("turns", write(f"broken.{suffix}", "int main( {\n"))
    assert (report.verdict, report.scores) == ("CE", ())
    assert f"broken.{suffix}" in report.compiler_message


HOGS = {
    "refused.py": "x = [0] * 10**13",
    "refused.cpp": cpp("#include <vector>\nstd::vector<char> v(1LL << 45);"),
    "static.c": "char a[1LL << 42]; int main(int n, char **v) { a[n] = 1; return a[2]; }",
    "refused.java": java(body="long[][] a = new long[100000][100000];"),
    "grows.js": "const a = []; for (;;) a.push(new Array(1e6).fill(1.5));",
    "refused.rs": 'fn main() { let v = vec![1u8; 1 << 45]; println!("{:p}", v.as_ptr()); }',
}


@pytest.mark.parametrize("name", HOGS)
def test_running_out_of_memory_is_mle_however_it_is_reported(name, write):
    assert judged("zigzag", write(name, HOGS[name]), tests=1, seconds=30).verdict == "MLE"


def test_memory_is_the_programs_own(write):
    ballast = b"x" * (200 << 20)
    (score,) = judged("turns", write("small.cpp", cpp()), tests=1).scores
    assert 0 < score.memory_mb < 8 < len(ballast) / 2**20


def test_the_kernels_limit_leaves_the_verdict_to_ours(write):
    source = "import resource\nprint(resource.getrlimit(resource.RLIMIT_CPU)[0])"
    report = judged("iceberg", write("a.py", source), tests=1)
    assert int(report.failure.run.stdout) >= 2 * report.limits.seconds > 60


def test_another_interpreter(write):
    path = write("which.py", f"import __pypy__\n{PYTHON}")
    assert judged("turns", path, tests=2, python="pypy3").verdict == "AC"
    assert judged("turns", path, tests=2).verdict == "RE"


def test_clang_is_found_when_gcc_is_not(write, tmp_path):
    for tool in ("clang++", "ld"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    done = gridwalk("judge", "dice", PROGRAMS / "right/dice/ordinary.cpp", PATH=tmp_path)
    assert done.returncode == 0, done.out + done.err


@pytest.mark.parametrize(
    "words", [["a b;.txt", "--run", "{python} {}"], ["--run", "{python} 'a b;.txt'"]]
)
def test_run_takes_any_command(words, write, tmp_path):
    write("a b;.txt", (PROGRAMS / "plain/dice.py").read_text())
    words = [word.replace("{python}", shlex.quote(sys.executable)) for word in words]
    assert gridwalk("judge", "dice", *words, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("name", "message"),
    [("a.cpp", "install GCC or Clang"), ("a.java", "install a JDK"), ("a.zig", "--run")],
)
def test_a_missing_tool_exits_2(name, message, write, tmp_path):
    done = gridwalk("judge", "dice", write(name, ""), PATH=tmp_path)
    assert (done.returncode, done.out) == (2, "")
    assert message in done.err


def test_a_failure_shows_input_difference_and_errors_as_plain_text(write):
    source = r"""
import sys
sys.stdout.buffer.write(b"[bold]\x1b[2J\xff")
sys.stderr.write("[/red] \x1b]0;title\x07 oops")
"""
    done = gridwalk("judge", "turns", write("[red]x.py", source))
    assert done.returncode == 1
    assert "[red]x.py: WA" in done.out
    first = suite(registry.load("turns"))[0]
    assert f"{first.name}\n  {first.input}" in done.out
    assert rf"expected '{first.answer.split()[0]}', got '[bold]\x1b[2J" in done.out
    assert r"[/red] \x1b]0;title\x07 oops" in done.out
    assert "\x1b" not in done.out + done.err


def test_json_stops_at_the_first_failure_unless_all():
    words = ["judge", "dice", ROOT / "examples/my_dice.py", "--json"]
    first, every = (json.loads(gridwalk(*words, *more).out) for more in ([], ["--all"]))
    assert list(first) == ["solution", "verdict", "tests", "hints"]
    assert list(first["tests"][0]) == ["name", "verdict", "seconds", "memory_mb"]
    verdicts = [test["verdict"] for test in every["tests"]]
    assert first["verdict"] == every["verdict"] == "WA"
    assert len(first["tests"]) == verdicts.index("WA") + 1 < len(verdicts)


def test_a_study_group_gets_one_table(write, tmp_path):
    write("group/가.py", (PROGRAMS / "plain/dice.py").read_text())
    write("group/b/broken.py", b"\0\xff(")
    write("group/notes.md", "not a solution")
    write("group/wrong.py", "print(5)")
    done = gridwalk("judge", "dice", "absent.py", "group", cwd=tmp_path)
    rows = [line.split()[:2] for line in done.out.split("\n\n")[0].splitlines()[1:]]
    assert rows == [
        ["absent.py", "not"],
        ["group/b/broken.py", "CE"],
        ["group/notes.md", "skipped:"],
        ["group/wrong.py", "WA"],
        ["group/가.py", "AC"],
    ]
    assert (done.returncode, "cannot read absent.py" in done.err) == (2, True)


def test_a_teachers_tests_are_validated_then_answered(write, tmp_path):
    right = (PROGRAMS / "plain/dice.py").read_text()
    write(
        "a.py",
        right.replace(
            "def solve(text):", "def solve(text):\n    assert '0 8 8\\n' not in text[:16]"
        ),
    )
    write("own/lucky.in", "1 3 0 0 1\r\n0  8 8\r\n1")
    done = gridwalk("judge", "dice", "a.py", "--tests", "own", "--json", cwd=tmp_path)
    assert json.loads(done.out)["tests"][-1]["name"] == "lucky.in"
    write("own/tall.in", "21 1 0 0 1")
    done = gridwalk("judge", "dice", "a.py", "--tests", "own", cwd=tmp_path)
    assert (done.returncode, done.out) == (2, "")
    assert "tall.in: line 1, column 1" in done.err


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_progress_and_colour(no_colour, write):
    ours, theirs = pty.openpty()
    command = [*COMMAND, "judge", "dice", write("a.py", "print(5)")]
    variables = environment(TERM="xterm", NO_COLOR=no_colour)
    subprocess.run(command, stdout=theirs, stderr=theirs, env=variables)
    shown = os.read(ours, 1 << 16).decode()
    os.close(ours)
    os.close(theirs)
    assert suite(registry.load("dice"))[0].name in shown.partition("WA")[0]
    assert ("31m" in shown) == (not no_colour)
