"""The replay page, in a real browser."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import SIZES
from gridwalk.kit.rules.rng import Rng
from tests.browser import chromium, visiting
from tests.corpus import plain
from tests.support import PROBLEMS, example, gridwalk


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, tmp_path):
    """Run a command with --html and open the page."""
    numbers = count()
    with visiting(browser) as open_page:

        def visit(*words, stdin="", **settings):
            path = tmp_path / f"{next(numbers)}.html"
            done = gridwalk(*words, "--html", path, stdin=stdin)
            assert path.exists(), done.err
            return open_page(path, **settings)

        yield visit


def result(page):
    return page.locator("output#result").text_content().split()


def test_stepping_and_seeking(visit):
    page = visit("replay", "dice", stdin="1 4 0 1 7\n7 0 3 5\n2 2 1 1 1 2 2\n")
    assert result(page) == []
    page.keyboard.press("ArrowRight")
    assert "the cell's 7 moved to the bottom face" in page.inner_text(".sentence")
    assert page.locator(".value.changed").all_text_contents() == ["0", "7"]  # the cell, the face
    page.click("#forward")
    assert (result(page), page.locator(".blocked").count()) == (["0"], 1)
    page.fill("#jump", "4")
    page.keyboard.press("Enter")
    assert result(page) == ["0", "0", "7"]
    assert page.text_content(".face.top").endswith("7")
    assert page.get_attribute("#input [aria-current]", "id") == "c3"
    page.locator("#slider").fill("7")
    assert result(page) == ["0", "0", "7", "0", "7", "5"]
    page.keyboard.press("ArrowLeft")
    assert len(result(page)) == 5
    expect(page).to_have_url(re.compile("#step=6$"))
    page.evaluate("location.hash = '#step=3'")
    expect(page.locator("#jump")).to_have_value("3")


def test_play_and_pause_by_keyboard_alone(visit):
    page = visit("replay", "zigzag", example("zigzag"))
    page.clock.install()
    page.clock.pause_at(4_000_000_000)
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.clock.run_for(1500)
    page.keyboard.press("Space")
    page.clock.run_for(5000)
    assert (result(page), page.inner_text("#play")) == (["9"], "Play")
    assert "2×3/2 + 1 + 2 = 6" in page.inner_text(".facts")
    page.keyboard.press("Space")
    page.clock.run_for(5000)
    assert (result(page), page.inner_text("#play")) == (["25"], "Play")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_problem_fits_a_phone_in_korean_and_ends_on_the_answer(problem, visit):
    text = str(registry.load(problem).generate(Rng(0), SIZES["medium"]))
    phone = {"viewport": {"width": 340, "height": 640}}
    page = visit("replay", problem, "--lang", "ko", stdin=text, address="#step=99999", **phone)
    assert result(page) == page.text_content("#answer").split() == plain(problem)(text).split()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert re.search("[가-힣]", page.inner_text(".sentence"))


def test_theme_and_motion_follow_the_system(visit):
    page = visit("replay", "dice", example("dice"))
    seen = []
    for scheme, motion in [("light", "no-preference"), ("dark", "reduce")]:
        page.emulate_media(color_scheme=scheme, reduced_motion=motion)
        page.click("#forward")
        style = "getComputedStyle(document.querySelector('{}')).{}".format
        seen.append(
            [page.evaluate(style(*s)) for s in [("h1", "color"), (".die", "animationName")]]
        )
    assert seen == [["rgb(27, 34, 48)", "roll"], ["rgb(233, 237, 245)", "none"]]


def test_huge_numbers_are_exact_and_a_leg_of_one_can_be_seen(visit):
    far = 10**18 - 3
    page = visit(
        "replay", "turns", stdin=f"2 {far + 2}\n{far} left\n{far + 1} left", address="#step=2"
    )
    assert result(page) == [str(far), "1"]

    def last_leg():
        page.keyboard.press("ArrowLeft")
        before = page.locator("#map .here").bounding_box()["y"]
        page.keyboard.press("ArrowRight")
        return before - page.locator("#map .here").bounding_box()["y"]

    assert last_leg() == 0
    for _ in range(70):
        page.keyboard.press("+")
    assert last_leg() > 50
    start = page.locator("#map .here").bounding_box()["x"]
    page.keyboard.press("Shift+ArrowRight")
    assert page.locator("#map .here").bounding_box()["x"] < start - 20


def test_a_long_run_holds_a_window_and_the_final_answer(visit):
    moves = "R" * 9000
    page = visit(
        "replay", "zigzag", "--steps", "5000:", stdin=f"9001 9000\n{moves}", address="#step=5500"
    )
    assert result(page) == plain("zigzag")(f"9001 5500\n{moves[:5500]}").split()
    assert page.text_content("#answer").split() == plain("zigzag")(f"9001 9000\n{moves}").split()
    assert "steps 5000 to 6000 of 9000" in page.inner_text("#window")
    assert page.get_attribute("#input [aria-current]", "id") == "c5499"


def test_the_address_and_a_typed_step_agree_with_the_screen(visit):
    page = visit("replay", "zigzag", stdin=f"1043 1042\n{'R' * 1042}", address="#step=5000")
    assert (page.input_value("#jump"), page.locator("#window").count()) == ("1042", 0)
    assert page.url.endswith("#step=1042")
    assert page.is_visible("#missing")
    page.clock.install()
    page.clock.pause_at(4_000_000_000)
    page.select_option("#speed", label="20×")
    page.click("#play")
    page.clock.run_for(1000)
    step, address = page.evaluate("[document.getElementById('jump').value, location.hash]")
    assert 20 < int(step) < 40
    assert address == f"#step={step}"
    page.click("#jump", click_count=3)
    for key in ("7", "0", "Enter"):
        page.keyboard.press(key)
        page.clock.run_for(200)
    assert "(0, 70)" in page.inner_text(".sentence")
