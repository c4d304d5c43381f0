"""The machine's fault is never a verdict."""

import os
import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import suite
from gridwalk.programs.options import Options
from gridwalk.programs.projects import Project
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution, toolchain
from gridwalk.text import UserError
from tests.support import COMMAND, environment

JAVA = "class Main { public static void main(String[] a) { System.out.println(42); } }"
DOUBT = """
import sys, pathlib
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution
with open_solution(registry.load("dice"), pathlib.Path(sys.argv[1]), Options()) as solution:
    run = solution.build(Change()).fresh.run("", seconds=5)
    print(run.status, solution.doubt(run))
"""


def limited(limit, *command):
    words = ["bash", "-c", f'ulimit {limit}; exec "$@"', "bash", *map(str, command)]
    return subprocess.run(words, capture_output=True, text=True, env=environment())


@pytest.fixture
def shim(write, monkeypatch):
    def shim(name, script):
        path = write(f"shims/{name}", f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        monkeypatch.setenv("PATH", f"{path.parent}:{os.environ['PATH']}")

    return shim


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.py", "import not_installed", "module 'not_installed'"),
        ("a.py", "import os.nothing", None),
        ("a.py", "import own.nothing", None),
        ("a.py", "import os; os.kill(os.getpid(), 9)", "killed it"),
        ("a.py", "import threading as t; t.stack_size(1 << 50); t.Thread().start()", "a thread"),
        ("a.py", "import os; os.abort()", None),
        ("a.py", "while True: pass", None),
        ("a.js", "require('not-installed')", "module 'not-installed'"),
        ("a.js", "import 'not-installed'", "module 'not-installed'"),
        ("a.js", "require('./absent')", None),
        ("a.js", "import './absent.js'", None),
    ],
)
def test_doubt(double, write, name, text, cause):
    write("own/__init__.py", "")
    with open_solution(double, write(name, text), Options()) as solution:
        run = solution.build(Change()).fresh.run("", seconds=0.5)
        doubt = solution.doubt(run)
    assert run.status
    assert cause in doubt.en if cause else doubt is None


def test_a_hard_limit_casts_doubt_and_a_soft_one_is_raised(write):
    path = write("a.py", "import mmap; mmap.mmap(-1, 1 << 30)")
    assert limited("-Sv 900000", sys.executable, "-c", DOUBT, path).stdout == "0 None\n"
    assert "ulimit -v 900000" in limited("-v 900000", sys.executable, "-c", DOUBT, path).stdout


def test_java_under_a_tight_limit_gets_no_verdict(double, write, tmp_path):
    done = limited("-v 1500000", *COMMAND, "judge", tmp_path / "double", write("a.java", JAVA))
    assert (done.returncode, done.stdout) == (2, "")
    assert "ulimit -v 1500000" in done.stderr


def test_a_compiler_that_only_tells_its_version_blames_nobody(double, write, shim):
    shim("gcc", '[ "$1" = --version ] || { echo "no version is set" >&2; exit 1; }')
    with pytest.raises(UserError, match=r"C does not work on this machine.*\nno version is set"):
        judge_file(double, write("a.c", "int main() {}"), suite(double), Options())


def test_a_runtime_that_does_not_match_its_compiler_blames_nobody(double, write, shim):
    shim("javac", 'exec /usr/bin/javac "$@"')
    shim("java", "echo UnsupportedClassVersionError >&2; exit 1")
    with pytest.raises(UserError, match=r"Java does not work.*\nUnsupportedClassVersionError"):
        judge_file(double, write("a.java", JAVA), suite(double), Options())


def test_the_toolchain_is_asked_once_in_a_process(shim, write):
    code = (
        "import pathlib as p; from gridwalk.programs import options, projects, solution\n"
        "one = projects.Project(p.PurePosixPath('a.c'), ())\n"
        "for _ in 'ab': print(solution.toolchain(one, options.Options()).split()[-1])"
    )
    asked = write("asked", "")
    shim("gcc", f"echo >> {asked}; wc -l < {asked}")
    said = [subprocess.check_output([sys.executable, "-c", code], text=True) for _ in "ab"]
    assert said == ["1\n1\n", "2\n2\n"]
    python = Project(PurePosixPath("a.py"), ())
    assert sys.version in toolchain(python, Options())
    assert "PyPy" in toolchain(python, Options(python="pypy3"))
