"""Every way of installing, each into a new environment, then used away from the checkout."""

import os
import shutil
import subprocess
import sys
import tarfile

import pytest

from tests.support import ROOT, environment, example

UV = [sys.executable, "-m", "uv", "--quiet"]


def call(*command, cwd=None, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=environment(**variables), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """The working tree as a new repository, without anything that git ignores."""
    listing = call("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listing.splitlines()):
        (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "clone" / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        call("git", *words, cwd=tmp_path / "clone")
    return tmp_path / "clone"


@pytest.mark.parametrize("source", ["wheel", "sdist", "git", "no-compiler"])
def test_install(source, clone, tmp_path):
    variables = {"CC": "false"} if source == "no-compiler" else {"CFLAGS": "-O0"}
    target = f"git+{clone.as_uri()}" if source == "git" else clone
    if source in ("wheel", "sdist"):
        call(*UV, "build", f"--{source}", "-o", tmp_path / "dist", cwd=clone, **variables)
        (target,) = (tmp_path / "dist").glob("gridwalk*")
    if source == "sdist":  # the tests need a checkout, so none is shipped
        with tarfile.open(target) as archive:
            assert not [name for name in archive.getnames() if name.split("/")[1:2] == ["tests"]]
    venv = tmp_path / "venv"
    call(*UV, "venv", "--python", sys.executable, venv)
    call(*UV, "pip", "install", "--python", venv, target, cwd=tmp_path, **variables)
    shutil.rmtree(clone, ignore_errors=True)

    def installed(*words):
        return call(venv / ("Scripts" if os.name == "nt" else "bin") / "gridwalk", *words, cwd=venv)

    assert ("pure Python" if source == "no-compiler" else "compiled") in installed("--version")
    assert installed("solve", "zigzag", example("zigzag")) == "25\n"
    assert installed("solve", "turns", example("turns")) == "10 0\n"
    assert installed("solve", "dice", example("dice")).split() == list("000200240")
    ours = ROOT / "src/gridwalk"
    (theirs,) = venv.glob("**/site-packages/gridwalk")
    data = [path for kind in ("md", "json", "in", "mo") for path in ours.rglob(f"*.{kind}")]
    assert {"text.md", "suite.json", "fills-size-4.in", "gridwalk.mo"} <= {
        path.name for path in data
    }
    assert not [path for path in data if not (theirs / path.relative_to(ours)).is_file()]


def test_the_readmes_first_command_installs_only_the_product(clone):
    words = ["run", "--python", sys.executable, "gridwalk", "solve", "zigzag", example("zigzag")]
    assert call(*UV, *words, cwd=clone, CC="false", UV_PROJECT_ENVIRONMENT=".venv") == "25\n"
    installed = {path.name.partition("-")[0] for path in clone.glob(".venv/**/*.dist-info")}
    own = {"gridwalk", "beautifulsoup4", "jinja2", "markdown_it_py", "markupsafe", "platformdirs"}
    own |= {"psutil", "rich", "tree_sitter"}
    own |= {f"tree_sitter_{language}" for language in ("c", "cpp", "java", "javascript")}
    assert own <= installed <= own | {"mdurl", "pygments", "soupsieve", "typing_extensions"}
