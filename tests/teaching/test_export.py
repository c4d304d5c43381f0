import json
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from gridwalk.kit.loading import registry
from gridwalk.teaching.export import dmoj, writing
from gridwalk.teaching.export.bundle import validator_source
from gridwalk.text import Text
from tests.corpus import PROGRAMS, plain
from tests.support import PROBLEMS, gridwalk, verifyproblem


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_verifyproblem_finds_no_fault(tmp_path):
    """It is slow, so the benchmark `catalogue` runs it on the others."""
    package = tmp_path / "gears"
    assert gridwalk("export", "gears", "icpc", package).returncode == 0
    report = verifyproblem(package)
    assert "0 errors, 0 warnings" in report
    assert report.count(" OK: ") == len(list(package.glob("submissions/*/*"))) == 3


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_validator_runs_on_a_judges_pypy(problem, write):
    script = write("validate.py", validator_source(registry.load(problem).rules))
    text = registry.load(problem).statement.examples[0].input.encode()
    inputs = (text, text + b"\n", b"0" + text)
    statuses = [subprocess.run(["pypy3", script], input=data).returncode for data in inputs]
    assert statuses == [42, 43, 43]


def test_an_export_is_the_same_bytes_each_time(tmp_path):
    for place, locale in (("one", "C"), ("two", "ko_KR.UTF-8")):
        words = ["export", "dice", "icpc", tmp_path / place / "dice", "--zip", "--lang", "en"]
        gridwalk(*words, LC_ALL=locale)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    with zipfile.ZipFile(tmp_path / "one/dice.zip") as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    assert packed == contents(tmp_path / "one/dice")
    assert rb"\item 1 $\le$ K $\le$ 1,000" in packed["problem_statement/problem.en.tex"]


def test_domjudge_gets_a_korean_statement_and_room_for_a_jvm(tmp_path):
    assert gridwalk("export", "snake", "icpc", tmp_path / "snake", "--lang", "ko").returncode == 0
    page, settings = (
        (tmp_path / "snake" / name).read_text("utf-8") for name in ("problem.html", "problem.yaml")
    )
    assert ("<h1>자라는 뱀</h1>" in page, "<svg" in page, "<script" in page) == (True, True, False)
    assert 'name: "자라는 뱀"' in settings
    # DOMjudge's Java script keeps 64 MB for the machine and 64 MB for the stack.
    assert int(re.search(r"memory: (\d+)", settings)[1]) - 64 - 64 == 128


def test_dmojs_own_judge_grades_the_package(write, tmp_path):
    assert gridwalk("export", "dice", "dmoj", tmp_path / "problems/dice").returncode == 0
    compilers = dict.fromkeys(["g++", "g++17"], shutil.which("g++"))
    settings = {"problem_storage_globs": [f"{tmp_path}/problems/*"], "runtime": compilers}
    write("judge.yml", json.dumps({**settings, "compiler_time_limit": 100}))
    shutil.copy(PROGRAMS / "right/dice/ordinary.cpp", tmp_path / "right.cpp")
    write("silent.cpp", "int main() {}")
    # Its shell grades on this machine, and connects to no site.
    shell = [sys.executable, "-m", "dmoj.cli", "-c", "judge.yml", "--history", "history"]
    done = subprocess.run(
        [*shell, "--no-ansi", "--skip-self-test", "-e", "CPP17"],
        input="submit dice CPP17 right.cpp -tl 20\nsubmit dice CPP17 silent.cpp -tl 20\n",
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=300,
    )
    count = len(list(tmp_path.glob("problems/dice/*.in")))
    inputs = [(tmp_path / f"problems/dice/case.{n}.in").read_text() for n in range(1, count + 1)]
    silent = ["WA" if plain("dice")(text).strip() else "AC" for text in inputs]
    verdicts = re.findall(r"Test case +\d+ (\w+)", done.stdout)
    assert count >= 40
    assert verdicts == ["AC"] * count + silent, done.stdout + done.stderr


def test_a_statement_stays_text_in_markdown(monkeypatch):
    monkeypatch.setattr(dmoj, "suite", lambda problem: [])
    words, dice = r"# 1~9 or 2~3, a*b*c, <b>, [x](y), _z_, $$, \\( &amp;", registry.load("dice")
    problem = replace(dice, statement=replace(dice.statement, story=Text(words)))
    markdown = dmoj.contents(problem, "en")["problem.md"]
    shown = re.search("<p>([^<]*)</p>", MarkdownIt().render(markdown))[1]
    assert (unescape(shown), "~" in markdown) == (words, False)


def test_online_judge_tools_reads_the_pairs(tmp_path):
    assert gridwalk("export", "dice", "oj", ".", cwd=tmp_path).returncode == 0
    files = contents(tmp_path)
    inputs = [name for name in files if name.startswith("test/") and name.endswith(".in")]
    assert len(files) == 2 * len(inputs) >= 80
    for name in inputs:
        assert files[name[:-2] + "out"].decode() == plain("dice")(files[name].decode())
    # The update check would go to the network.
    script = (
        "import onlinejudge_command.main as oj;oj.update_checking.run = lambda: True; oj.main()"
    )
    solution = f"{sys.executable} {PROGRAMS / 'plain/dice.py'}"
    command = [sys.executable, "-c", script, "test", "-N", "-c", solution]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert f"{len(inputs)} cases" in done.stdout, done.stderr
    assert done.returncode == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["icpc", "My-Dice"], "[a-z0-9]+"),
        (["oj", "used"], "not an empty folder"),
        (["oj", "used/keep"], "not an empty folder"),
        (["icpc", "old", "--zip"], "old.zip exists"),
    ],
)
def test_refusals_write_nothing(words, message, write, tmp_path):
    write("used/keep", "mine")
    write("old.zip", "mine")
    done = gridwalk("export", "dice", *words, cwd=tmp_path)
    assert (done.returncode, message in done.err) == (2, True)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["keep", "old.zip", "used"]


@pytest.mark.parametrize("fault", [OSError, KeyboardInterrupt])
@pytest.mark.parametrize("folder", ["new/deeper", "."])
def test_a_failure_leaves_no_half_written_package(fault, folder, tmp_path, monkeypatch):
    def fail(*_):
        raise fault

    monkeypatch.setattr(writing, "_write_archive", fail)
    (tmp_path / "place").mkdir()
    with pytest.raises(fault):
        writing.write_package({"a/b": "c"}, tmp_path / "place" / folder, tmp_path / "a.zip")
    assert list(tmp_path.rglob("*")) == [tmp_path / "place"]
