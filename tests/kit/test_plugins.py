"""The example plug-in is really installed, beside a bare one and some broken ones."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support import PROBLEMS, ROOT, example, gridwalk

OTHERS = {
    "bare": "PROBLEM = replace(ICE, name='bare', mistakes=(), picture=None)",
    "raises": "raise RuntimeError('no luck')",
    "misfit": "PROBLEM = 5",
    "badrules": "PROBLEM = replace(ICE, name='badrules', read=lambda reader: 1 / 0)",
    "badcase": "PROBLEM = replace(ICE, name='badcase', generate=lambda rng, size: 'x')",
    "lab": "PROBLEM = replace(ICE, name='lab')",
    "dice": "raise SystemExit('this must never be imported')",
}
SKATER = """
n, m, k = map(int, input().split())
pond = [input().split() for _ in range(n)]
r = c = 0
for push in input():
    dr, dc = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[push]
    while 0 <= r + dr < n and 0 <= c + dc < m and pond[r + dr][c + dc] == "0":
        r, c = r + dr, c + dc
    print(r, c)
"""
POND = "2 3 2\n0 0 0\n0 0 1\nDR\n"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    site, source = folder / "site", shutil.copytree(ROOT / "examples/plugin", folder / "source")
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    subprocess.run([*install, "--target", site, source], check=True)
    metadata = site / "others-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: others\nVersion: 1\n")
    entries = [f"{name} = other_{name}:PROBLEM" for name in OTHERS]
    (metadata / "entry_points.txt").write_text("\n".join(["[gridwalk.problems]", *entries]))
    for name, code in OTHERS.items():
        imports = "from dataclasses import replace\nfrom gridwalk_ice import PROBLEM as ICE\n"
        (site / f"other_{name}.py").write_text(imports + code)
    return lambda *words, **settings: gridwalk(*words, PYTHONPATH=site, **settings)


@pytest.mark.parametrize("name", ["ice", "bare"])
def test_a_plug_in_gets_every_tool(name, run, write, tmp_path):
    assert run("solve", name, stdin=POND).out == "1 0\n1 1\n"
    assert run("validate", name, stdin=run("gen", name).out).returncode == 0
    assert run("judge", name, write("right.py", SKATER)).returncode == 0
    assert run("export", name, "oj", tmp_path / "pairs").returncode == 0
    assert "use the oj format" in run("export", name, "icpc", tmp_path / "package").err
    assert ("slid to (1, 1)" if name == "ice" else "cell: [1, 1]") in run(
        "replay", name, stdin=POND
    ).out
    pictures = ["--html", tmp_path / "a.html", "--svg", tmp_path / "a.svg"]
    assert run("replay", name, *pictures, stdin=POND).returncode == 0

    wrong = write("wrong.py", SKATER.replace("while", "if"))
    large = write("large.in", run("gen", name, "--size", "medium").out)
    found = json.loads(run("debug", name, wrong, "--input", large, "--json", "--budget", 600).out)
    assert found["mistakes"] == (["slides-one-cell"] if name == "ice" else [])
    assert (len(found["input"]), found["step"]) == (len("1 3 1\n0 0 0\nR\n"), 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["solve", "raises"], "'raises' (other_raises:PROBLEM) is broken: RuntimeError: no luck"),
        (["solve", "misfit"], "not a gridwalk.authoring.Problem"),
        (["solve", "badrules"], "ZeroDivisionError"),
        (["judge", "badcase", example("dice")], "made an invalid input"),
    ],
)
def test_a_broken_plug_in_gets_a_clear_message(words, message, run):
    done = run(*words)
    assert (done.returncode, done.err.count("\n")) == (2, 1)
    assert message in done.err


def test_a_plug_in_keeps_a_name_that_became_a_built_in_problems(run):
    assert run("solve", "lab", stdin=POND).out == "1 0\n1 1\n"
    assert run("solve", "14502", stdin="3 3\n2 2 0\n0 0 0\n0 0 0\n").out == "4\n"
    assert {"lab", "14502"} <= {line.split()[0] for line in run("list").out.splitlines()}


def test_broken_plug_ins_leave_the_others_alone(run):
    done = run("solve", "dice", example("dice"))
    assert (done.returncode, done.err) == (0, "")
    done = run("list")
    assert {*PROBLEMS, "ice"} <= {line.split()[0] for line in done.out.splitlines()}
    assert (done.returncode, "no luck" in done.err) == (0, True)
