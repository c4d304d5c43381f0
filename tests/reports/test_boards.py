"""Large boards, actors and endless runs, in the terminal, the still picture and the page's file."""

import json
import re
from dataclasses import dataclass, replace
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from gridwalk.authoring import Frame, Grid, Step, Text, Tile
from gridwalk.kit.shapes.shapes import Actor
from gridwalk.reports.replay import overview, terminal
from gridwalk.reports.replay import page as pages
from gridwalk.reports.replay.page import MOST_BYTES, Replay
from gridwalk.reports.replay.recording import Moment, record
from gridwalk.reports.replay.states import plain_data
from gridwalk.reports.replay.still import still_picture
from tests.stand_ins import DUST, SNAKE, board, count, problem, source
from tests.support import example, gridwalk

ENDLESS = f"2 2 {10**18}\n1 2\n3 4\n"


def page(given, name, language, window, **options):
    return pages.page(Replay(given, window, **options), name, language)


def moment(*panels, facts=(), state=0, phase=None):
    return Moment(3, Step(state), Frame(Text("moved"), panels, facts, phase=phase))


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_the_terminal_draws_actors_heat_changes_and_the_phase():
    ball = Actor("12", (-1, 1))
    row = [Tile("7", "changed", heat=5), Tile(actors=(ball,)), Tile(actors=(ball,) * 4)]
    shown = terminal.show(moment(Grid(Text(""), [row]), phase=Text("turn 1, flying")), "en")
    assert shown.startswith("step 3 (turn 1, flying): moved\n")
    assert shown.split("\n")[1].split() == ["█7*", "↗12", "↗12+3"]
    two = Grid(Text(""), [[Tile(actors=(Actor(), Actor(colour="red")))]])
    assert terminal.show(moment(two), "en").split()[3:] == ["b:●,r:●", "(b", "blue,", "r", "red)"]


def test_the_terminal_centres_on_what_changed_and_says_that_it_cropped():
    grid = board(50, lambda *cell: Tile("99", "changed") if cell == (30, 40) else Tile("1"))
    *lines, note = terminal.show(moment(grid), "en").split("\n")
    assert note == "  (cropped to rows 21 to 40 and columns 32 to 49 of 50 × 50)"
    assert "99*" in lines[12]
    assert max(map(cell_len, lines)) <= 78
    assert "cropped" not in terminal.show(moment(board(12, lambda *_: Tile("1"))), "en")


def test_only_the_drawn_part_of_a_huge_board_is_made():
    made = set()

    def frame(case, number):
        grid = board(case.size, lambda *cell: made.add(cell) or Tile(), focus=(400, 300))
        return Frame(Text(""), [grid])

    huge = source(problem("huge", count, frame), 499, 2)
    shown = terminal.show(record(huge, range(1)).moments[0], "en")
    for drawn in shown, still_picture(huge, "en"), page(huge, "", "en", range(3)):
        assert "of 499 × 499" in drawn
    assert (400, 300) in made
    assert len(made) < 4000


def test_equal_sentences_are_told_apart_in_words():
    def apple(at, first):
        row = [Tile("@" * (column == at)) for column in range(first, first + 3)]
        return Grid(Text(""), [row], column_labels=[str(first + n) for n in range(3)])

    one = moment(apple(2, first=0), facts=[(Text("length", "길이"), "2")])
    other = moment(apple(None, first=1), facts=[(Text("length", "길이"), "3")])
    assert terminal.contrast([one, other], "en") == [
        "'length' is 2; cell (0, 2) holds @",
        "'length' is 3; cell (0, 2) is empty",
    ]
    assert terminal.contrast([one, other], "ko")[1] == "'길이' 값은 3; (0, 2) 칸은 비어 있음"
    unseen = [moment(state={"apples": apples, "time": 1}) for apples in ([1], [])]
    assert terminal.contrast(unseen, "en")[1].endswith("not drawn differs: apples")


def test_a_state_may_hold_a_set_of_actors():
    @dataclass(frozen=True)
    class Ball:
        mass: int

    assert plain_data(frozenset({Ball(2), Ball(1)})) == [{"mass": 1}, {"mass": 2}]


def test_without_a_position_the_still_picture_has_the_first_and_last_boards():
    shown = texts(still_picture(source(DUST, 1, 20), "en"))
    assert shown[:8] == [
        *["Step 0 · turn 0, spreading", "1", "1", "0"],
        *["Step 20 · turn 20, spreading", "1", "1", "140"],
    ]
    assert texts(still_picture(source(SNAKE, 3, 4), "en")).count("S") == 2


def test_step_numbers_in_the_still_picture_do_not_overlap():
    svg = ElementTree.fromstring(
        gridwalk("replay", "cleaner", example("cleaner"), "--svg", "-").out
    )
    labels = [each for each in svg.findall(".//{*}text") if "halo" in each.get("class")]
    boxes = sorted((float(e.get("x")), float(e.get("y")), 6.5 * len(e.text)) for e in labels)
    assert len(boxes) > 1
    for index, (x, y, width) in enumerate(boxes):
        assert all(
            other >= x + width or abs(y - line) > 11 for other, line, _ in boxes[index + 1 :]
        )


def test_two_steps_of_an_endless_run():
    done = gridwalk("replay", "dice-score", "--steps", "0:1", stdin=ENDLESS)
    assert re.search(r"steps 0 to 1 of more than \d+;", done.err)
    done = gridwalk("replay", "dice-score", "--steps", "0:1", "--json", stdin=ENDLESS)
    assert [json.loads(line)["step"] for line in done.out.splitlines()] == [0, 1]


@pytest.mark.parametrize("patience", [overview.Patience(64, 600), overview.Patience(10**18, -1)])
def test_pictures_of_an_endless_run_claim_no_answer(patience, monkeypatch):
    monkeypatch.setattr(overview, "SURVEY", patience)
    endless = source(SNAKE, 3, 10**18)
    html = page(endless, "", "en", range(3), may_stretch=True)
    assert re.search("holds steps 0 to 2 of more than 6[34]", html)
    assert 'id="answer"' not in html
    assert "The run was not followed to its answer." in texts(still_picture(endless, "en"))


def test_the_longest_run_within_the_limits_is_followed_to_its_end():
    assert overview.survey(source(SNAKE, 3, 300_001)).printed == ["300001"]


@pytest.mark.parametrize(
    ("letters", "words"), [(100_000, "no room for more"), (10**7, "too large")]
)
def test_no_plug_in_makes_a_page_too_large(letters, words):
    def frame(case, number):
        return Frame(Text("a"), facts=[(Text("fact"), str(number).ljust(letters, "x"))])

    html = page(
        source(problem("wordy", count, frame), 1, 60 if letters < 10**6 else 1), "", "en", range(99)
    )
    assert len(html.encode()) <= MOST_BYTES
    assert words in html


def test_a_long_output_does_not_make_a_page_too_large():
    class Loud(SNAKE.rules):
        def run(self):
            return (replace(step, output="<" * 20_000) for step in super().run())

    notes = []
    loud = source(replace(SNAKE, rules=Loud), 3, 2000)
    assert len(page(loud, "", "en", range(1001), note=notes.append).encode()) <= MOST_BYTES
    assert re.search(r"room only for steps 0 to \d\d of 2000", notes[0].en)
