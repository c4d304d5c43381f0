"""Entry points that name a Simulation, beside broken ones and ones that name something else."""

import shutil
import subprocess
import sys

import pytest

from gridwalk.kit.loading import plugins
from tests.support import PROBLEMS, ROOT, example, gridwalk

PILE = "2 1\n1 1\n3 3\n0 0\n"
GOOD = dict.fromkeys(["sand", "lab"], "pile.problem:Sandpile")
BROKEN = {
    "raises": "raise RuntimeError('no luck')",
    "misfit": "PROBLEM = 5",
    "imports": "from gridwalk.authoring import Field, Problem, Rules",
    "reaches": "from gridwalk import authoring\nPROBLEM = authoring.Problem()",
    "dice": "raise SystemExit('this must never be imported')",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "examples/sandpile", site / "pile")
    rules = shutil.copytree(ROOT / "examples/sandpile", site / "divides") / "problem.py"
    rules.write_text(rules.read_text().replace("+= 1", "+= 1 // 0", 1))
    for name, code in BROKEN.items():
        (site / f"other_{name}.py").write_text(code)
    targets = {**GOOD, "divides": "divides.problem:Sandpile"}
    targets |= {name: f"other_{name}:PROBLEM" for name in BROKEN}
    metadata = site / "others-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: others\nVersion: 1\n")
    entries = [f"{name} = {target}" for name, target in targets.items()]
    (metadata / "entry_points.txt").write_text("\n".join(["[gridwalk.problems]", *entries]))
    return lambda *words, **settings: gridwalk(*words, PYTHONPATH=site, **settings)


def test_a_plug_in_is_solved_and_exported(run, tmp_path):
    assert run("solve", "sand", stdin=PILE).out == "5\n"
    assert run("export", "sand", "icpc", tmp_path / "sand").returncode == 0
    validator = [sys.executable, "-I", "-S", tmp_path / "sand/input_validators/validate.py"]
    assert subprocess.run(validator, input=PILE.encode()).returncode == 42


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("raises", "'raises' (other_raises:PROBLEM) is broken: RuntimeError: no luck"),
        ("misfit", "must name a class derived from Simulation"),
        ("imports", "Replace `read` with a `format`"),
        ("reaches", "Replace `read` with a `format`"),
        ("divides", "problem.py, line 20: ZeroDivisionError"),
    ],
)
def test_a_broken_plug_in_gets_a_clear_message(name, message, run):
    done = run("solve", name, stdin=PILE)
    assert (done.returncode, done.err.count("\n")) == (2, 1)
    assert message in done.err


def test_a_plug_in_keeps_a_name_that_became_a_built_in_problems(run):
    assert run("solve", "lab", stdin=PILE).out == "5\n"
    assert run("solve", "14502", stdin="3 3\n2 2 0\n0 0 0\n0 0 0\n").out == "4\n"


def test_broken_plug_ins_leave_the_others_alone(run):
    done = run("solve", "dice", example("dice"))
    assert (done.returncode, done.err) == (0, "")
    done = run("list")
    assert {*PROBLEMS, "sand", "14502"} <= {line.split()[0] for line in done.out.splitlines()}
    assert (done.returncode, "no luck" in done.err, "never be" in done.err) == (0, True, False)


def test_no_plug_in_can_take_the_name_of_a_problem_with_a_kernel():
    kernels = ROOT.glob("src/gridwalk/problems/*/kernel.py")
    assert {path.parent.name for path in kernels} == set(plugins._RESERVED)
