"""Large boards, second runs and findings, in real browsers."""

from dataclasses import replace
from itertools import count

import pytest

from gridwalk.authoring import Frame, Grid, Text, Tile
from gridwalk.debugging.cost import Costs
from gridwalk.debugging.diagnosis import Diagnosis, Finding, Tried, Unfinished
from gridwalk.debugging.locate import Location
from gridwalk.debugging.naming import Named, Naming
from gridwalk.debugging.theories import Theory
from gridwalk.judging import suite
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.loading import registry
from gridwalk.kit.shapes.shapes import Actor
from gridwalk.programs.runner import Run
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.page import diagnosis_page
from gridwalk.reports.replay import page as pages
from gridwalk.reports.replay.runs import Shot, ShownRun
from gridwalk.reports.report import report
from gridwalk.reports.screen import Screen
from gridwalk.reports.terminal import show_report
from tests import stand_ins
from tests.browser import PHONE, chromium, visiting
from tests.stand_ins import DUST, SNAKE, dust_at, source
from tests.support import example

# The words in each drawn cell, by its row and column.
CELLS = """() => [...document.querySelector(".cells").children].map((cell) => {
  const { e, f } = cell.transform.baseVal[0].matrix;
  const width = Number(cell.firstChild.getAttribute("width")) + 2;
  return [Math.floor(f / 44), Math.floor(e / width), cell.textContent];
})"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def show(browser, write):
    numbers = count()
    with visiting(browser) as visit:
        yield lambda html, **settings: visit(write(f"{next(numbers)}.html", html), **settings)


def html_of(problem, size, steps, **options):
    replay = pages.Replay(source(problem, size, steps), range(steps + 1), **options)
    return pages.page(replay, "in.txt", "en")


def is_within(inner, outer):
    one, other = inner.bounding_box(), outer.bounding_box()
    return all(
        other[start] - 1 <= one[start] and one[start] + one[side] <= other[start] + other[side] + 1
        for start, side in [("x", "width"), ("y", "height")]
    )


def cell_height(page):
    return page.locator(".cells > g > rect").first.bounding_box()["height"]


def failure(problem, text, verdict, stdout="", stderr=""):
    test = suite.Test("made up", text, problem)
    return Outcome(test, Run(stdout, stderr, status=int(verdict is Verdict.RE)), verdict)


def diagnosed(failure, **found):
    return Diagnosis("my.py", failure.verdict, 1, Tried(0, 1), Finding(failure, **found))


def test_full_size_dust_fits_and_every_seek_draws_the_right_numbers(show):
    html = html_of(DUST, 50, 2000)
    assert len(html.encode()) <= 5_000_000
    page = show(html)
    last = int(page.get_attribute("#slider", "max"))
    assert last > 700
    assert f"steps 0 to {last} of 2000. It has no room" in page.inner_text("#window")
    for step in (last, 1, 333, 332):
        page.locator("#slider").fill(str(step))
        cells = page.evaluate(CELLS)
        assert len(cells) > 300
        assert all(text == str(dust_at(step, row, column)) for row, column, text in cells)
    assert page.text_content(".phase") == "turn 332, spreading"


def test_the_view_keeps_to_the_focus_on_a_board_too_large_to_hold(show):
    page = show(html_of(SNAKE, 120, 300), **PHONE)
    for step in (0, 119, 190, 300):
        page.locator("#slider").fill(str(step))
        assert is_within(page.locator(".cells .actor"), page.locator(".grid svg"))
    assert "of 120 × 120" in page.inner_text(".cropped")


def test_a_board_is_read_zoomed_and_panned_by_touch(show):
    page = show(html_of(DUST, 50, 2), address="#step=1", **PHONE)
    touches, box = page.context.new_cdp_session(page), page.locator(".grid svg").bounding_box()

    def touch(kind, offsets):
        points = [{"x": 180 + x, "y": box["y"] + 150} for x in offsets]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def gesture(start, end):
        touch("touchStart", start)
        touch("touchMove", end)
        page.wait_for_timeout(200)  # lifted at once it is a fling, which swallows the next tap
        touch("touchEnd", [])

    start = cell_height(page)
    assert start > 24
    gesture([-40, 40], [-80, 80])
    assert cell_height(page) == pytest.approx(2 * start, rel=0.1)
    before = min(column for _, column, _ in page.evaluate(CELLS))
    gesture([140], [-140])
    assert min(column for _, column, _ in page.evaluate(CELLS)) >= before + 4
    assert page.get_attribute(".follow", "aria-pressed") == "false"
    page.tap(".zoom-out")
    assert start < cell_height(page) < 1.5 * start
    page.tap(".fit")
    assert is_within(page.locator(".afar"), page.locator(".grid svg"))
    assert page.locator(".afar .heat").count() == 5
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_actors_keep_to_their_cell_and_differ_by_more_than_colour(show):
    crowd = tuple(Actor("<b>가", (1, 1)) for _ in range(5))
    row = [Tile(actors=(Actor(colour=colour),)) for colour in stand_ins.COLOURS]
    frame = Frame(Text(""), [Grid(Text(""), [row, [Tile(actors=crowd), Tile("7", actors=crowd)]])])
    page = show(html_of(stand_ins.problem("crowd", stand_ins.count, lambda *_: frame), 1, 0))
    assert [text for *_, text in page.evaluate(CELLS)[6:]] == ["+3<b>가<b>가", "7+4<b>가"]
    badges = page.locator(".cells .badge").all()
    assert len({badge.get_attribute("d") for badge in badges[:6]}) == 6
    cell = page.locator(".cells > g").nth(6)
    assert is_within(cell.locator(".actor").last, cell.locator("rect"))


def test_a_second_run_can_be_compared_on_a_phone(show):
    frames = [stand_ins.dust_frame(stand_ins.Case(20, 2), number) for number in range(3)]
    frames[2] = replace(frames[2], sentence=Text("other"), result="41")
    shots = list(map(Shot, frames))
    other = ShownRun(Text("Another run"), lambda window: shots[window.start : window.stop])
    page = show(html_of(DUST, 20, 3, beside=other), address="#step=2", **PHONE)
    assert page.locator(".run h2").all_text_contents() == ["✓ The true run", "Another run"]
    assert page.text_content("#mistaken-result") == "41"
    one, other = (svg.bounding_box() for svg in page.locator(".grid > svg").all())
    assert (one["y"], cell_height(page) > 24) == (other["y"], True)
    page.locator(".zoom-in").last.tap()
    assert cell_height(page) > 36
    page.tap("#forward")
    assert "ended" in page.locator(".sentence").last.inner_text()


def test_a_late_difference_is_in_view_and_the_input_can_be_copied(show):
    text = f"1 2 0 0 40\n0 0\n{' '.join('12' * 20)}\n"
    wrong = failure(registry.load("dice"), text, Verdict.WA, "0\n" * 25 + "7\n" + "0\n" * 14)
    allowed = ["clipboard-read", "clipboard-write"]
    page = show(diagnosis_page(diagnosed(wrong), "en"), permissions=allowed)
    assert page.locator("mark").all_text_contents() == ["0", "7"]
    for output in map(page.locator, [".expected", ".actual"]):
        assert is_within(output.locator("mark"), output)
    page.click(".copy")
    page.get_by_text("Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == text


def test_a_crash_shows_its_error_first_and_the_whole_input(show):
    stderr = "Traceback:\n" + "  File my.py\n" * 30 + "IndexError: out of range\n"
    text = example("cleaner").read_text()
    crash = failure(registry.load("cleaner"), text, Verdict.RE, stderr=stderr)
    page = show(diagnosis_page(diagnosed(crash), "en"), **PHONE)
    assert page.locator(".finding p").first.inner_text() == "IndexError: out of range"
    assert page.locator(".finding a").count() == 0
    assert page.text_content(".failing pre") == text
    assert page.locator(".failing pre").evaluate("e => e.scrollHeight == e.clientHeight")
    assert page.inner_text(".run h2") == "✓ The true run"


@pytest.mark.parametrize("is_slow", [True, False])
def test_the_page_says_what_the_terminal_does(is_slow, show, tmp_path):
    problem, text = registry.load("zigzag"), example("zigzag").read_text()
    if is_slow:
        costs = Costs(Text("It grows with N."), (Text("N = 10: 3 s"), Text("N = 20: 9 s")), True)
        diagnosis = diagnosed(failure(problem, text, Verdict.TLE, stderr="busy"), costs=costs)
    else:
        one, other = (failure(problem, text, Verdict.WA, out) for out in ("111", "222"))
        diagnosis = diagnosed(one, other_answer=other)
    diagnosis = replace(diagnosis, unfinished=(Unfinished.SHRINKING,))
    with open(tmp_path / "report", "w+", encoding="utf-8") as stream:
        show_report(Screen(stream, "en"), report(diagnosis))
        stream.seek(0)
        _, *said = stream
    shown = show(diagnosis_page(diagnosis, "en")).inner_text(".finding")
    assert set("".join(said).split()) <= set(shown.split())


def test_a_mistaken_run_shows_what_it_printed(show):
    turns = registry.load("turns")
    (mistake,) = (each for each in turns.mistakes if each.id == "prints-y-x")
    naming = Naming(Theory(turns, (mistake,)), (Named(mistake.id, mistake.explanation),), (), 9)
    wrong = failure(turns, "1 9\n4 left\n", Verdict.WA, "5 4\n")
    page = show(diagnosis_page(diagnosed(wrong, naming=naming, parting=2), "en"))
    assert page.locator("output").all_text_contents() == ["4 5", "5 4"]
    assert "mistaken: walked" in page.inner_text(".finding")


def test_a_full_debug_page_still_opens_on_its_step_with_advice_that_works(show, monkeypatch):
    monkeypatch.setattr(pages, "MOST_BYTES", 500_000)
    wrong = failure(DUST, "30 200\n", Verdict.WA, "1\n")
    wrong.test.answer = "200\n"  # a stand-in has only steps
    page = show(diagnosis_page(diagnosed(wrong, location=Location(150)), "en"))
    assert int(page.get_attribute("#slider", "min")) > 0
    assert page.input_value("#jump") == "150"
    assert page.inner_text("#window code").startswith("gridwalk replay dust failing.txt --steps")
