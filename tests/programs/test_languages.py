"""A language is one class, and adding one touches nothing else."""

import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from gridwalk.debugging.pipeline import debug_file
from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import suite
from gridwalk.programs.languages import LANGUAGES
from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.launch import Launch
from gridwalk.programs.options import Options
from gridwalk.programs.projects import projects
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution
from gridwalk.programs.tracing import watcher


class Shell(Language):
    name = "Shell"
    suffixes = (".sh",)
    control = "echo 42"

    def build(self, build):
        script = build.copy("solution.sh")
        build.compile("/bin/sh", "-n", script)
        return Launch(["/bin/sh", str(build.folder / script)])

    def toolchain(self, options):
        return "sh"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("read n; echo $((2 * n))", "AC"), ("echo 1", "WA"), ("exit 3", "RE"), ("if", "CE")],
)
def test_a_new_language_is_judged_and_debugged(double, write, monkeypatch, text, verdict):
    monkeypatch.setitem(LANGUAGES, ".sh", Shell())
    [project] = projects({PurePosixPath("a.sh"): text.encode()})
    assert judge_file(double, project, suite(double), Options()).verdict == verdict
    assert debug_file(double, write("a.sh", text), Options(), seconds=60).verdict == verdict


def test_judging_python_loads_no_other_languages_parts(double, write, tmp_path):
    code = "import gridwalk, sys; gridwalk.judge(*sys.argv[1:]); print(*sys.modules)"
    words = [sys.executable, "-c", code, tmp_path / "double", write("a.py", "print(42)")]
    loaded = subprocess.check_output(words, text=True).split()
    assert "gridwalk.programs.languages.python.build" in loaded
    heavy = ("tree_sitter", "languages.java.", "languages.c.build", "python.trace", "python.crash")
    assert not [name for name in loaded if any(part in name for part in heavy)]


@pytest.mark.parametrize(
    "text",
    [
        'import{readFileSync as r}from"fs";let n=2*r(0,"utf8");console.log(n)',
        "let n;\nfor await (const x of process.stdin) n = 2 * x;\nconsole.log(n)",
        "let n = 42; console.log(n, ...`\nimport x`.slice(9), ...require('os').EOL.trim())",
    ],
)
def test_node_says_whether_a_file_is_a_module(double, write, text):
    path = write("a.js", text)
    assert judge_file(double, path, suite(double), Options()).verdict == "AC"
    with open_solution(double, path, Options()) as solution:
        trace = watcher(solution, Change()).watch("21\n", seconds=5)
    assert ("n", 42) in [(each.variable.name, each.value) for each in trace.writes]


@pytest.mark.parametrize("start", ['import "fs";', "with (Math) {}"])
def test_a_syntax_error_is_that_of_the_kind_that_was_meant(double, write, start):
    judgement = judge_file(double, write("a.js", f"{start}\nlet = = 1"), suite(double), Options())
    assert judgement.compiler_message.startswith("a.js:2\n")
