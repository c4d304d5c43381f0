"""What fails a program before its logic does, and where no such cause may be claimed."""

import os
import shlex
import shutil
import sys

import pytest

from gridwalk.debugging.pipeline import debug_file
from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import Test as Input
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Limits
from gridwalk.reports.data import report_json
from gridwalk.reports.judgement import advice
from gridwalk.reports.report import report
from tests.corpus import PROGRAMS
from tests.support import judged

# The programs here solve `turns` for walks with no turn. A wrong one fails on the last.
TURNS = registry.load("turns")
WALKS = [Input(f"walk-{end}", f"0 {end}\n", TURNS) for end in (1, 5, 70_000)]
RIGHT, WRONG = "t", "t % 100"


def python(before="", answer=RIGHT):
    return f"import os, sys\n{before}\nt = int(input().split()[1])\nprint({answer}, 0)\n"


def c(before="", answer=RIGHT, top=""):
    return (
        f"#include <stdio.h>\n{top}\nint main() {{\nint n = 0, t = 0;\n{before}\n"
        f'scanf("%d %d", &n, &t); printf("%d 0\\n", (int) ({answer})); return 0; }}\n'
    )


def java(before="", answer=RIGHT):
    return (
        "import java.io.*;\npublic class Main { public static void main(String[] a) throws "
        f"Exception {{\n{before}\nString line = new BufferedReader(new InputStreamReader(System.in"
        ')).readLine();\nint t = Integer.parseInt(line.split(" ")[1]);\n'
        f'System.out.println({answer} + " 0"); }} }}\n'
    )


def node(file, answer=RIGHT):
    text = f"require('fs').readFileSync({file}, 'utf8')"
    return f"const t = +{text}.split(' ')[1];\nconsole.log({answer}, 0);\n"


def cases(line, answer=RIGHT, count="int(input())"):
    return (
        f"for case in range(1, {count} + 1):\n    t = int(input().split()[1])\n"
        f"    x = {answer}\n    print({line})\n"
    )


def judge(path, **options):
    return judge_file(TURNS, path, WALKS, Options(**options))


def summary(judgement):
    """The verdict, the hints, and the verdict once they are followed."""
    parts = [judgement.verdict, *judgement.to_json()["hints"], judgement.fixed_verdict]
    return " ".join(filter(None, parts))


@pytest.fixture
def wrap(write, monkeypatch):
    """Put a compiler first on PATH under another's name."""

    def wrap(name, command):
        assert shutil.which(command.split()[0]), "scripts/test installs this"
        path = write(f"bin/{name}", f'#!/bin/sh\nexec {command} "$@"\n')
        path.chmod(0o755)
        monkeypatch.setenv("PATH", f"{path.parent}:{os.environ['PATH']}")

    return wrap


OPEN = "sys.stdin = open({})".format
BOTH = 'freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);'
GUARDED = "if os.path.exists('in.txt'): sys.stdin = open('in.txt'); sys.stdout = open('o.txt', 'w')"
DEEP = "def down(n): return n and down(n - 1)\n"
SOURCES = {
    # A leftover file
    "open.py": (python(OPEN("'input.txt'")), "RE leftover-file AC"),
    "open-wrong.py": (python(OPEN("'input.txt'"), WRONG), "RE leftover-file WA"),
    "above.py": (python(OPEN("'../../입력/1번'")), "RE leftover-file AC"),
    "drive.py": (python(OPEN(r"r'C:\Users\me\input.txt'")), "RE leftover-file AC"),
    "absolute.py": (python(OPEN("'/nowhere/me/input.txt'")), "RE leftover-file AC"),
    "assembled.py": (python(OPEN("'/nowhere/' + 'input.txt'")), "RE leftover-file"),
    "beside.py": (python(OPEN("os.path.dirname(__file__) + '/in.txt'")), "RE leftover-file AC"),
    "two-files.py": (
        python(OPEN("'in.txt'") + "; sys.stdout = open('out.txt', 'w')"),
        "RE leftover-file AC",
    ),
    "reopen.c": (c(BOTH), "WA leftover-file AC"),
    "reopen-wrong.c": (c(BOTH, WRONG), "WA leftover-file WA"),
    "reopen-silent.c": (
        c(BOTH + "if (ungetc(getchar(), stdin) < 0) return 0;"),
        "WA leftover-file AC",
    ),
    "dev-folder.c": (c('freopen("/nowhere/dev/in.txt", "r", stdin);'), "WA leftover-file AC"),
    "null-file.c": (c('stdin = fopen("data", "r");'), "RE leftover-file AC"),
    "stream.java": (java('System.setIn(new FileInputStream("a/in.txt"));'), "RE leftover-file AC"),
    "dirname.js": (node("__dirname + '/input.txt'"), "RE leftover-file AC"),
    "parent.js": (node("require('path').join(__dirname, '../in.txt')"), "RE leftover-file AC"),
    "guarded.py": (python(GUARDED, WRONG), "WA"),
    "guarded-and-deaf.py": (f"import os, sys\n{GUARDED}\nprint(7)", "WA input-not-read"),
    "caught.py": (python(f"try: {OPEN(repr('in.txt'))}\nexcept OSError: pass", WRONG), "WA"),
    "comment.py": ("# open('input.txt')\nprint(7)", "WA input-not-read"),
    "logs-and-deaf.py": ("open('log.txt', 'w').write('x')\nprint(7)", "WA input-not-read"),
    "logs.py": (python("open('log.txt', 'w').write('x')", WRONG), "WA"),
    "macro.c": (c(f"#ifndef BOJ\n{BOTH}\n#endif"), "AC"),
    # Standard input by another name
    "relative.js": (node("'dev/stdin'"), "AC"),
    "dotted.js": (node("'../dev/stdin'"), "AC"),
    "platform.js": (node("process.platform === 'linux' ? '/dev/stdin' : 'in.txt'", WRONG), "WA"),
    "descriptor.py": (python(OPEN("'/dev/fd/0'"), WRONG), "WA"),
    "untrimmed.py": (
        "[line] = open(0).read().split('\\n')\nprint(line[2:], 0)",
        "AC final-line-break",
    ),
    # Recursion
    "deep.py": (python(DEEP + "down(5000)"), "RE recursion-limit AC"),
    "deep-wrong.py": (python(DEEP + "down(5000)", WRONG), "RE recursion-limit WA"),
    "deep-crash.py": (python(DEEP + "down(5000); [][0]"), "RE recursion-limit RE"),
    "low-limit.py": (
        python(DEEP + "sys.setrecursionlimit(2000); down(5000)"),
        "RE recursion-limit AC",
    ),
    "bottomless.py": (python(DEEP + "down(-1)"), "RE"),
    "file-and-deep.py": (
        python(DEEP + "down(5000); " + OPEN("'in.txt'")),
        "RE recursion-limit leftover-file AC",
    ),
    # Several cases
    "labelled.py": (cases("f'#{case}', x, 0"), "RE one-case AC"),
    "labelled-wrong.py": (cases("f'#{case}', x, 0", "t + 1"), "RE one-case WA"),
    "worded.py": (cases("f'Case #{case}:', x, 0"), "RE one-case AC"),
    "counted.py": (cases("x, 0"), "RE one-case AC"),
    "counted-wrong.py": (cases("x, 0", WRONG), "RE one-case WA"),
    "label-only.py": (cases("'#1', x, 0", count="1"), "WA one-case AC"),
    "label-only-wrong.c": (c('printf("#1 ");', WRONG), "WA one-case WA"),
    "numbered-notes.py": (python("print('#1 start'); print('#2 read')"), "WA"),
    "draws-walls.c": (c('char wall[] = "#";', "t + 1"), "WA"),
    # Names that the library has taken
    "time.cpp": (c(answer="time = t", top="#include <ctime>\nint time;"), "CE name-clash AC"),
    "bessel.c": (c(answer="y1 = t % 100", top="#include <math.h>\nint y1;"), "CE name-clash WA"),
    "twice.c": (c(top="int step; void step() {}"), "CE"),
    "and-a-typo.c": (c("oops;", top="#include <time.h>\nint time;"), "CE"),
    # Standards
    "cpp14.cpp": (c("void f() throw(int);"), "AC"),
    "cpp23.cpp": (c("n = 0uz + auto(n);"), "AC"),
    "long-is-enough.c": (c(answer="(long) t * t / t"), "AC"),
}


@pytest.mark.parametrize("name", SOURCES)
def test_a_hint_is_given_only_on_evidence(name, write):
    source, expected = SOURCES[name]
    judgement = judge(write(name, source))
    assert summary(judgement) == expected
    assert "gridwalk-" not in " ".join(sentence.en for sentence in advice(judgement))


def test_an_authors_own_file_is_left_alone(write):
    given, answers = write("in.txt", "0 9\n"), write("out.txt", "")
    source = python(f"{OPEN(repr(str(given)))}; sys.stdout = open({str(answers)!r}, 'a')")
    assert summary(judge(write("a.py", source))) == "WA leftover-file AC"
    assert given.read_text() == "0 9\n"


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        (OPEN("'in.txt'"), "RE leftover-file AC"),
        (OPEN("'/nowhere/in.txt'"), "RE leftover-file"),  # only a copy may be edited
        (DEEP + "down(5000)", "RE recursion-limit AC"),
    ],
)
def test_with_run_only_a_change_that_took_effect_is_reported(before, expected, write):
    path = write("a.py", python(before))
    assert summary(judge(path, run_with=shlex.quote(sys.executable))) == expected


def test_a_command_without_a_source_is_not_said_to_ignore_its_input(write):
    path = write("a.py", python(OPEN("'/dev/stdin'"), WRONG))
    assert summary(judge(None, run_with=shlex.join([sys.executable, str(path)]))) == "WA"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("(long) t * t / t", "WA 32-bit-long AC"),
        ("1L * t * t / t", "WA 32-bit-long AC"),
        ("(long) t % 100", "WA"),
        ("(long long) t * t / t", "AC"),
    ],
)
@pytest.mark.skipif(os.uname().machine != "x86_64", reason="-m32 is for x86")
def test_a_32_bit_long(answer, expected, write, wrap):
    wrap("gcc", f"{shutil.which('gcc')} -m32 -fwrapv")
    assert summary(judge(write("a.c", c(answer=answer)))) == expected


def test_old_c_on_a_compiler_that_refuses_it_by_default(write, wrap):
    wrap("gcc", "clang -Werror=implicit-function-declaration -Werror=implicit-int")
    source = c(answer="abs(same(t))", top="same(int x) { for (int i;;) return x; }")
    assert summary(judge(write("a.c", source))) == "AC"


def test_the_header_of_gcc_with_the_library_of_macos(write, wrap):
    wrap("g++", "clang++ -stdlib=libc++")
    top = "#include <bits/stdc++.h>\nstd::deque<int> q;\nint version = _LIBCPP_VERSION;"
    assert summary(judge(write("a.cpp", c(top=top)))) == "AC"


def test_a_compile_error_is_from_the_standard_that_was_meant(write):
    message = judge(
        write("a.cpp", c("oops;", top="consteval int f() { return 1; }"))
    ).compiler_message
    assert ("oops" in message, "consteval" in message) == (True, False)


def test_nor_from_a_standard_that_the_compiler_lacks(write, wrap):
    old = write(
        "old", 'case "$1" in *2?) echo error: no such option >&2; exit 1;; esac; clang "$@"'
    )
    wrap("gcc", f"sh {old}")
    assert "oops" in judge(write("a.c", c("oops; again;"))).compiler_message


def test_a_java_error_quotes_the_learners_own_line(write):
    line = "public class Mine { Mine m = new Mine() }"
    message = judge(write("내 풀이.java", f"package a.b;\n{line}\n")).compiler_message
    assert message.startswith("내 풀이.java:2:")
    assert line in message


@pytest.mark.parametrize(
    ("name", "options", "limits"),
    [
        ("a.py", {}, (3 * TURNS.seconds + 2, 2 * TURNS.megabytes + 32)),
        ("a.py", {"python": "pypy3"}, (3 * TURNS.seconds + 2, 2 * TURNS.megabytes + 128)),
        ("a.js", {}, (3 * TURNS.seconds + 2, 2 * TURNS.megabytes)),
        ("a.py", {"seconds": 7, "megabytes": 99}, (7, 99)),
    ],
)
def test_allowances(name, options, limits, write):
    given = judge(write(name, python() if name == "a.py" else node(0)), **options).limits
    assert (given.seconds, given.megabytes) == limits


def test_debug_goes_past_a_leftover_file_to_the_logic(write):
    source = "import sys; sys.stdin = open('input.txt')\n" + (
        PROGRAMS.parents[1] / "examples/my_dice.py"
    ).read_text(encoding="utf-8")
    found = debug_file(registry.load("dice"), write("a.py", source), Options(), seconds=600)
    data = report_json(report(found))
    assert (found.verdict, data["hints"]) == ("WA", ["leftover-file"])
    assert data["mistakes"] == ["die-cleared"]


@pytest.mark.parametrize(
    ("spin", "options", "hints"),
    [(0, {}, []), (0.4, {}, ["over-usual-time"]), (0.4, {"seconds": 9}, [])],
)
def test_a_pass_that_needs_a_raised_limit_says_so(write, monkeypatch, spin, options, hints):
    monkeypatch.setattr(Limits, "usual_python_seconds", 0.3)
    answer = suite(registry.load("trees"))[0].answer
    path = write(
        "a.py", f"import time\nwhile time.process_time() < {spin}: pass\nprint({answer!r})"
    )
    judgement = judged("trees", path, tests=1, **options)
    assert (judgement.verdict, judgement.to_json()["hints"]) == ("AC", hints)
