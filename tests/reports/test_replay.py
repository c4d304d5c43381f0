"""The terminal, the JSON and the still picture."""

import json
from xml.etree import ElementTree

import pytest

import gridwalk as library
from gridwalk.reports.replay.trail import Trail
from tests.corpus import plain
from tests.support import FIRST_SIX, PROBLEMS, example_text, gridwalk


def test_each_step_has_a_sentence_and_a_board():
    done = gridwalk("replay", "dice", "--steps", "1:2", stdin="1 2 0 0 3\n0 4\n1 1 2\n")
    assert "step 1: rolled east; the cell's 4 moved to the bottom face; printed 0" in done.out
    assert "step 2: ignored the command to roll east\n" in done.out
    assert " 0 [0]" in done.out
    assert "step 3" not in done.out
    assert "steps 1 to 2 of 3" in done.err


@pytest.mark.parametrize("problem", PROBLEMS)
def test_json_steps_add_up_to_the_answer(problem):
    text = example_text(problem)
    steps = list(
        map(json.loads, gridwalk("replay", problem, "--json", stdin=text).out.splitlines())
    )
    assert [step["step"] for step in steps] == list(range(len(steps)))
    printed = "".join(f"{step['output']}\n" for step in steps if step["output"] is not None)
    assert printed == plain(problem)(text)


def test_json_keys():
    done = gridwalk("replay", "turns", "--json", "--steps", "2:", stdin="1 9\n4 left\n")
    state = {"time": 9, "x": 4, "y": 5, "heading": "north"}
    assert json.loads(done.out) == {"step": 2, "output": "4 5", "state": state}


@pytest.mark.parametrize("encoding", ["ascii", "cp949"])
@pytest.mark.parametrize("problem", PROBLEMS)
def test_narrow_encodings_lose_no_symbol(problem, encoding):
    done = gridwalk("replay", problem, stdin=example_text(problem), PYTHONIOENCODING=encoding)
    assert done.returncode == 0
    assert "?" not in done.stdout.decode(encoding)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_still_picture_holds_the_path_and_the_answer(problem, tmp_path):
    text = example_text(problem)
    gridwalk("replay", problem, "--svg", tmp_path / "run.svg", stdin=text)
    drawn = (tmp_path / "run.svg").read_text(encoding="utf-8")
    assert drawn.rpartition("<!-- gridwalk:")[0] == library.trace(problem, text)._repr_svg_()
    picture = ElementTree.fromstring(drawn)
    assert f"Answer: {' '.join(plain(problem)(text).split())}" in picture.itertext()
    has_path = any("trail" in shape.get("class", "") and shape.get("d") for shape in picture.iter())
    has_boards = any(words.startswith("Step 0") for words in picture.itertext())
    assert has_path or (has_boards and problem not in FIRST_SIX)


def test_a_long_trail_is_thinned_but_keeps_its_ends_and_extremes():
    trail = Trail()
    for step in range(100_000):
        trail.add((step, 10**9 if step == 54_321 else step % 7, step % 11))
    points = trail.points()
    assert len(points) < 8000
    assert {0, 54_321, 99_999} <= {step for step, _, _ in points}


def test_nothing_is_overwritten_by_mistake(write, tmp_path):
    source, mine, page = write("in.txt", "0 9"), write("mine.html", "mine"), tmp_path / "page.html"
    for target in (source, mine, tmp_path, tmp_path / "no/where.html"):
        assert gridwalk("replay", "turns", source, "--html", target).returncode == 2
    assert (source.read_text(), mine.read_text()) == ("0 9", "mine")
    assert [gridwalk("replay", "turns", source, "--html", page).returncode for _ in "12"] == [0, 0]
    before = page.read_bytes()
    for words, text in ([], "0 x"), (["--steps", "5:9"], "0 9"):
        assert gridwalk("replay", "turns", "--html", page, *words, stdin=text).returncode == 2
    assert page.read_bytes() == before
    assert gridwalk("replay", "turns", source, "--html", mine, "--force").returncode == 0
