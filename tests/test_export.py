import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gridwalk import registry
from gridwalk.export import writing
from gridwalk.export.bundle import validator_source
from tests.programs import PROGRAMS, plain
from tests.support import PROBLEMS, gridwalk, verifyproblem


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_verifyproblem_finds_no_fault(problem, tmp_path):
    package = tmp_path / problem.replace("-", "")
    assert gridwalk("export", problem, "icpc", package).returncode == 0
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
    command = [sys.executable, "-c", script, "test", "-c", solution]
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
