"""What every built-in problem draws and says of its runs."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from gridwalk.judging.suite import small_tests
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.bare_steps import bare_steps
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.shapes.shapes import Grid
from gridwalk.reports.replay.recording import Input, moments
from gridwalk.reports.replay.still import still_picture
from tests.browser import PROJECTOR, visiting
from tests.reports.reader import CUT_OFF
from tests.support import PROBLEMS, example_text, gridwalk

COMPASS = re.compile(r"\b(north|south|east|west)\b")


@cache
def runs(name):
    problem = registry.load(name)
    texts = [each.input for each in (*problem.statement.examples, *list(small_tests(problem))[:12])]
    return [Input.read(problem, [text.encode()]) for text in texts]


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_drawn_board_decodes_to_its_state(name):
    """Two cells that look alike, apart from being marked as changed or seen, hold the same."""
    meanings = {}
    for source in runs(name):
        picture, legend = source.picture(), source.problem.rules.legend
        if not (isinstance(legend, Legend) and isinstance(legend.board, str)):
            return
        picture.legend = replace(legend, layout=lambda grid: grid, marks=None)
        before = None
        for step in source.steps():
            board = getattr(step.state, legend.board, None) or getattr(source.case, legend.board)
            for row, tiles in enumerate(picture.frame(before, step).panels[0].rows):
                for column, tile in enumerate(tiles):
                    look = tile._replace(tone=tile.tone == "wall")
                    # A legend may draw two values alike, such as a marble's start and the floor.
                    meaning = legend.tiles.get(board[row, column], board[row, column])
                    assert meanings.setdefault(look, meaning) == meaning
            before = step.state


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_replay_speaks_in_the_statements_words(name):
    statement = registry.load(name).statement
    has_compass = COMPASS.search(statement.story.en + statement.input.en)
    for source in runs(name):
        shown = list(moments(source, range(60)))
        for before, now in pairwise(shown):
            frame = now.frame
            grids = (panel for panel in frame.panels if isinstance(panel, Grid))
            tiles = (tile for grid in grids for row in grid.rows for tile in row)
            said = [frame.sentence, *(label for label, _ in frame.facts)]
            said += [actor.about for tile in tiles for actor in tile.actors if actor.about]
            assert "nothing happens" not in frame.sentence.en
            assert has_compass or not any(COMPASS.search(each.en) for each in said)
            assert not any(re.search("[a-z]{3}", each.ko) for each in said)
            assert frame.result != "-1" or now.step.output == "-1"
            # A phase that is said to do nothing leaves every board as it was.
            board = getattr(source.problem.rules.legend, "board", None)
            if not now.step.events and isinstance(board, str):
                assert getattr(now.step.state, board, 0) == getattr(before.step.state, board, 0)


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_quick_pass_over_a_run_has_the_same_states_and_output(name):
    for source in runs(name)[:4]:
        both = zip(bare_steps(source.problem.rules(source.case)), source.steps(), strict=True)
        assert all((bare.state, bare.output) == (full.state, full.output) for bare, full in both)


def test_a_tap_on_a_crowded_cell_lists_every_actor_with_its_fields(visit):
    page = visit("replay", "fireballs", stdin="4 2 1\n1 1 6 1 2\n1 3 9 1 6\n", address="#step=2")
    page.locator(".grid > svg").click(position=_centre(page, ".cells .actor"))
    assert page.inner_text(".crowd b") == "(1, 2)"
    assert [each.lstrip("3") for each in page.locator(".crowd li").all_text_contents()] == [
        f"mass 3, speed 1, direction {way}" for way in ("up", "right", "down", "left")
    ]
    page.keyboard.press("Home")
    assert page.is_hidden(".crowd")


def _centre(page, selector):
    box, board = (page.locator(each).first.bounding_box() for each in (selector, ".grid > svg"))
    return {axis: box[axis] - board[axis] + 3 for axis in "xy"}


def test_a_search_with_no_useful_move_says_why_and_offers_moves(visit):
    page = visit("replay", "merge", stdin="2\n2 0\n0 4\n")
    assert "No play of up to 5 moves improves on the start" in page.inner_text("#remark")
    tried = set()
    for _ in range(4):
        page.keyboard.press("ArrowRight")
        tried.add(tuple(page.locator(".run").last.locator(".cells > g").all_text_contents()))
    assert len(tried) == 4
    walled_in = "5 5\n#####\n#R#O#\n###.#\n#B..#\n#####\n"
    assert (
        "No play of up to 10 moves succeeds" in gridwalk("replay", "marbles", stdin=walled_in).out
    )
    assert "a best play" in gridwalk("replay", "marbles", stdin=example_text("marbles")).out


@pytest.mark.parametrize("name", ["gears", "discs", "dice"])
def test_nothing_is_cut_off_at_390_pixels(name, visit):
    page = visit("replay", name, stdin=example_text(name), viewport={"width": 390, "height": 760})
    outside = """board => [...board.querySelectorAll(".cells > g")].filter(
      (cell) => cell.getBoundingClientRect().right > board.getBoundingClientRect().right + 1
    ).length"""
    assert page.evaluate(CUT_OFF) == []
    for board in page.locator(".grid").all():
        assert board.evaluate(outside) == 0 or board.locator(".fit").is_visible()


# Each text's size on paper, in points.
PRINTED_SIZES = """all => all.flatMap((svg) => [...svg.querySelectorAll("text")].map((text) => {
  const shrunk = svg.getBoundingClientRect().width / svg.viewBox.baseVal.width;
  const scale = shrunk * text.getScreenCTM().a / svg.getScreenCTM().a;
  return parseFloat(getComputedStyle(text).fontSize) * scale * 0.75;
}))"""


@pytest.mark.parametrize("name", ["taxi", "discs", "cleaner", "trees"])
def test_a_handout_can_be_scrolled_and_printed(name, browser, tmp_path):
    gridwalk("show", name, "--html", tmp_path / "a.html")
    with visiting(browser) as visit:
        page = visit(tmp_path / "a.html", **PROJECTOR)
        for picture in page.frames[1].locator("#map, .grid > svg").all():
            picture.hover()
            before = page.evaluate("scrollY")
            page.mouse.wheel(0, -40)
            page.wait_for_function("before => scrollY < before", arg=before)
            assert picture.evaluate("each => getComputedStyle(each).touchAction") != "none"
        page.set_viewport_size({"width": 673, "height": 900})  # A4, within the margins
        page.emulate_media(media="print")
        assert min(page.locator("figure svg").evaluate_all(PRINTED_SIZES)) >= 6
        title = next(moments(runs(name)[0], range(1))).frame.panels[0].title.en
        assert title in page.locator("figure").first.text_content()


def test_the_taxis_path_crosses_no_wall():
    def paths(text):
        picture = still_picture(Input.read(registry.load("taxi"), [text.encode()]), "en")
        found = ElementTree.fromstring(picture).findall(".//{*}path")
        return [each for each in found if "trail" in each.get("class")]

    # The only way from (1, 1) to (1, 3) is round the wall between them.
    assert not paths("3 1 9\n0 1 0\n0 0 0\n0 0 0\n1 1\n1 1 1 3\n")
    assert paths("3 1 9\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 1 1 3\n")
