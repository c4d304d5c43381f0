"""`show --html`, in a real browser."""

import shutil
from dataclasses import replace

import pytest

from gridwalk.authoring import Frame, Grid, Picture, Step, Text, Tile
from gridwalk.kit.loading import registry
from gridwalk.reports.replay.recording import Input
from gridwalk.reports.replay.still import still_picture
from tests.browser import PHONE, chromium, visiting
from tests.corpus import plain
from tests.support import ROOT, gridwalk


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def test_each_example_steps_by_itself_and_prints_as_a_picture(browser, tmp_path):
    path = tmp_path / "dice.html"
    assert gridwalk("show", "dice", "--html", path, "--lang", "ko").returncode == 0
    with visiting(browser) as visit:
        page = visit(path, **PHONE, color_scheme="dark")
        inputs = page.locator("pre.input").all_text_contents()
        answers = page.locator("pre.output").all_text_contents()
        assert answers == list(map(plain("dice"), inputs))
        assert page.locator(".prose > p > code").all_text_contents() == ["1", "2", "3", "4"]
        first, second = page.frames[1:]
        second.click("#last")
        assert second.inner_text("#result").split() == answers[1].split()
        assert first.input_value("#jump") == "0"
        assert second.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert page.locator("figure:visible").count() == 0
        page.emulate_media(media="print")
        assert [page.locator(f"{tag}:visible").count() for tag in ("figure", "iframe")] == [2, 0]
        paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
        assert paper == "rgb(255, 255, 255)"


def test_an_authors_markup_stays_text(browser, tmp_path):
    folder = shutil.copytree(ROOT / "examples/sandpile", tmp_path / "sandpile")
    markup = """"></iframe></title><img src=x> &amp; {{ 1 }}"""
    text = (folder / "text.md").read_text("utf-8").replace("### en\n", f"### en\n\n{markup}\n\n")
    text = text.replace("title: ", f"title: A{markup}").replace("- en: ", "- en: <img src=x>")
    (folder / "text.md").write_text(text, "utf-8")
    assert gridwalk("show", folder, "--html", tmp_path / "a.html").returncode == 0
    with visiting(browser) as visit:
        page = visit(tmp_path / "a.html")
        assert markup in page.inner_text("h1")
        assert markup in page.locator(".prose > p").all_text_contents()
        assert [frame.locator("img").count() for frame in page.frames] == [0] * len(page.frames)


@pytest.mark.parametrize(("middle", "has_path"), [("plain", True), ("wall", False)])
def test_no_path_is_drawn_through_a_wall(middle, has_path):
    class Leap(Picture):
        def frame(self, before, step):
            return Frame(Text("leaps"), [self.backdrop()])

        def backdrop(self):
            return Grid(Text("row"), [[Tile(), Tile(tone=middle), Tile()]])

        def position(self, state):
            return state, 0

    class TwoSteps(registry.load("dice").rules):
        def run(self):
            yield from (Step(0), Step(2))

    problem = replace(registry.load("dice"), picture=Leap, rules=TwoSteps)
    assert ('class="trail' in still_picture(Input(problem, None, "", []), "en")) == has_path


def test_only_a_page_of_ours_is_replaced(write):
    path = write("notes.html", "mine")
    assert (gridwalk("show", "turns", "--html", path).returncode, path.read_text()) == (2, "mine")
    for more in (["--force"], []):
        assert gridwalk("show", "turns", "--html", path, *more).returncode == 0
