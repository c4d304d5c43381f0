"""The docs stay true: transcripts are run, examples are tested and links are followed."""

import doctest
import os
import re
import runpy
import shlex

import pytest

from gridwalk import authoring
from tests.support import ROOT, gridwalk

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


TRANSCRIPTS = [block for page in PAGES for block in blocks(page, "console")]


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda block: ascii(block.split("\n")[0]))
def test_transcripts_are_real(transcript):
    command, _, shown = transcript.partition("\n")
    words = shlex.split(command.removeprefix("$ gridwalk "))
    patient = ["--budget", 600] if words[0] == "debug" else []
    done = gridwalk(*words, *patient, cwd=ROOT)
    assert done.out + done.err == shown


def test_library_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs/library.md"), False, encoding="utf-8")
    assert not failed
    assert tried


def test_the_plug_in_page_shows_the_whole_example():
    source = (ROOT / "examples/sandpile/problem.py").read_text(encoding="utf-8")
    assert blocks(ROOT / "docs/plugins.md", "python") == [source]


def test_the_plug_in_page_has_every_public_name_and_fault():
    manual = (ROOT / "docs/plugins.md").read_text(encoding="utf-8")
    sources = "".join(
        path.read_text("utf-8") for path in ROOT.glob("src/gridwalk/teaching/checking/*.py")
    )
    wanted = {*authoring.__all__, *re.findall(r'Fault\(\s*"([\w-]+)"', sources)}
    assert wanted <= set(re.findall(r"[\w-]+", " ".join(re.findall("`([^`\n]+)`", manual))))


def test_the_pages_of_problems_are_fresh():
    pages = runpy.run_path(str(ROOT / "scripts/document_problems.py"))["pages"]()
    paths = [ROOT / "docs/problems.md", *ROOT.glob("docs/mistakes/*.md")]
    stored = {path.relative_to(ROOT / "docs").as_posix(): path.read_text("utf-8") for path in paths}
    assert stored == pages, "run scripts/document_problems.py"


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^(\S+) +# the tests", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci/run").read_text().splitlines()
    assert os.access(ROOT / command, os.X_OK)


def test_every_hint_is_listed():
    sources = "".join(path.read_text("utf-8") for path in ROOT.glob("src/gridwalk/**/*.py"))
    given = set(re.findall(r'(?:Hint|Habit)\(\s*"([\w-]+)"', sources))
    section = (ROOT / "docs/judge.md").read_text("utf-8").split("## Hints")[1].split("\n## ")[0]
    assert set(re.findall(r"^\| `([\w-]+)`", section, re.M)) == given


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w-]", "", each.replace(" ", "-")) for each in headings]
