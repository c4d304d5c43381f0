"""The page of `debug`, `replay --with` and feedback: a finding, the run, and the true run."""

import json
import re

from playwright.sync_api import expect

from gridwalk.debugging.diagnosis import Diagnosis, Finding, Tried
from gridwalk.judging import suite
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.loading import registry
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.page import diagnosis_page
from tests.browser import PROJECTOR, visiting
from tests.reports.reader import (
    CUT_OFF,
    answer,
    ask_line,
    cells_with,
    current_line,
    follow,
    line_of,
    moment,
    scalars,
)
from tests.reports.test_inspect import NARROW, inspected
from tests.reports.test_your_run import DEAF_SNAKE, DICE, SNAKE, SNAKE_INPUT
from tests.support import gridwalk


def is_in_view(locator):
    return 0 <= locator.bounding_box()["y"] < locator.page.viewport_size["height"]


def test_debug_opens_at_the_wrong_cell_and_links_lines_both_ways(visit, write):
    program = DICE.replace("[x] = bottom\n", "[x] = min(bottom, 8)\n")
    page = visit("debug", "dice", write("my.py", program), "--json", "--budget", 600, **NARROW)
    found, fault = json.loads(page.done.out), line_of(program, "min(")
    assert page.input_value("#jump") == str(found["departure"]["step"])
    assert current_line(page) == fault
    (wrong,) = cells_with(page, "board", ".wrong")
    assert f"Why board[{wrong.replace(',', '][')}] = 8?" in answer(page)
    assert page.evaluate(CUT_OFF) == []
    assert "`" not in page.inner_text(".finding")

    # The source has one mark for each line that the report lists, and each leads to the other.
    links = page.locator(".lines li > a")
    listed = {int(text.split(":")[1]) for text in links.all_inner_texts()}
    noted = "all => all.flatMap((each, at) => each.matches('.noted') ? [at + 1] : [])"
    assert set(page.locator(".code li").evaluate_all(noted)) == listed >= set(found["lines"])
    page.locator(".lines a", has_text=f"my.py:{fault}").first.click()
    expect(page.locator(".answer h3")).to_contain_text(f"Line {fault}")
    follow(page, "See the report")
    assert is_in_view(page.locator(".finding h2"))

    page.keyboard.press("Home")
    assert (page.input_value("#jump"), cells_with(page, "board", ".wrong")) == ("0", [])
    assert not is_in_view(page.locator(".code"))
    page.get_by_text("where the runs part").click()
    expect(page.locator(".cell.wrong")).to_have_count(1)
    assert is_in_view(page.locator(".code"))
    page.go_back()
    expect(page.locator(".at")).to_have_value("0")


def test_against_a_right_program_both_runs_open_where_they_part(visit, write):
    right = (
        "input()\ntotal = 0\nfor x in map(int, input().split()):\n    total += x\nprint(total)\n"
    )
    mine = write("mine.py", right.replace("+= x", "+= x if x != 13 else 1"))
    sample = write("1.in", "2\n13 9\n")
    others = write("2.in", "5\n10 17 12 17 11\n"), write("3.in", "1\n20\n")
    page = visit("debug", mine, "--against", write("right.py", right), sample, *others)
    questions = page.locator(".answer h3")
    expect(questions).to_contain_text(["Why total = 1?", "Why total = 13?"])
    page.locator(".at").last.fill("0")
    page.keyboard.press("Enter")
    page.reload()
    assert [each.input_value() for each in page.locator(".at").all()] == ["3", "0"]


def test_the_true_run_and_the_program_keep_step_with_each_other(visit, write):
    page = visit("replay", "snake", "--with", write("my.py", DEAF_SNAKE), stdin=SNAKE_INPUT)
    assert (page.input_value("#jump"), page.inner_text(".scalar.wrong")) == ("3", "d 0")
    assert (scalars(page)["t"], page.locator(".board").count()) == ("3", 0)
    assert "<b>each second</b> \\x1b[31m" in page.inner_text(".code")
    assert "Your grids have your program's own indices" in page.inner_text(".numbering")
    page.click("#back")
    assert [scalars(page)[name] for name in ("t", "r", "c")] == ["2", "1", "3"]
    page.click(".source h3")
    page.keyboard.press("End")
    assert (page.input_value("#jump"), page.is_visible(".when-unmatched")) == ("3", True)
    page.evaluate("location.hash = 'step=1'")
    expect(page.locator("#jump")).to_have_value("1")
    assert (scalars(page)["c"], page.is_visible(".when-matched")) == ("2", True)


def test_a_crash_and_an_endless_loop_open_at_the_event(visit, write):
    crashing = SNAKE.replace("body.pop(0)", "body.pop(t + 5)")
    page = visit("replay", "snake", "--with", write("a.py", crashing), stdin=SNAKE_INPUT)
    assert (current_line(page), scalars(page)["t"]) == (line_of(crashing, "t + 5"), "2")
    assert page.locator(".links a").first.inner_text() == "Go to the crash"

    endless = SNAKE.replace("print(t)", "while t:\n    t = 3 if t == 2 else 2")
    words = ("--with", write("b.py", endless), "--time-limit", 0.5)
    page = visit("replay", "snake", *words, stdin=SNAKE_INPUT)
    assert current_line(page) in (line_of(endless, "while t:"), line_of(endless, "t = 3"))


def test_test_pairs_get_a_page_that_opens_at_the_first_wrong_output(visit, write):
    write("pairs/1.in", "3\n")
    pairs = write("pairs/1.out", "0\n1\n4\n").parent
    page = visit(
        "debug",
        pairs,
        write("my.py", "for i in range(int(input())):\n    print(i * i if i < 2 else i + 1)\n"),
    )
    assert 'Why was "3" printed?' in answer(page)
    assert (scalars(page), page.locator(".truth").count()) == ({"i": "2"}, 0)


def test_a_right_programs_run_stands_beside_the_learners(browser, write):
    mine, right = (
        inspected(write(n, t), SNAKE_INPUT) for n, t in [("my.py", DEAF_SNAKE), ("right.py", SNAKE)]
    )
    test = suite.Test("made up", SNAKE_INPUT, registry.load("snake"))
    failure = Finding(Outcome(test, mine.run, Verdict.WA))
    diagnosis = Diagnosis("my.py", Verdict.WA, 1, Tried(0, 1), failure)
    with visiting(browser) as visit:
        html = diagnosis_page(diagnosis, "en", mine.recording, right.recording)
        page = visit(write("page.html", html), **PROJECTOR)
        assert page.locator(".source h3").all_inner_texts() == [
            "my.py",
            "The right program: right.py",
        ]
        opened = moment(page)
        page.locator(".source h3").last.click()
        page.keyboard.press("End")
        expect(page).to_have_url(re.compile("at2=[1-9]"))
        page.reload()
        page.wait_for_selector("body.ready")
        assert (moment(page), page.locator(".piece").all_inner_texts()) == (opened, ["10", "7"])


def test_feedback_has_a_run_for_each_failing_problem(browser, write, tmp_path):
    for name, answer_text in [("double", "6\n"), ("square", "9\n")]:
        write(f"{name}/1.in", "3\n"), write(f"{name}/1.out", answer_text)
        write(f"class/kim/{name}.py", f"{name} = int(input()) + 1\nprint({name})\n")
    words = "grade class --problem ./double --problem ./square --feedback pages"
    done = gridwalk(*words.split(), cwd=tmp_path)
    assert done.returncode == 1, done.err
    with visiting(browser) as visit:
        page = visit(tmp_path / "pages/kim.html", **NARROW)
        assert (page.locator(".finding").count(), scalars(page)) == (2, {"double": "4"})
        page.locator(".opener:visible a").click()
        expect(page.locator(".scalar")).to_have_text("square 4")
        assert "It ran once." in ask_line(page, 1)
        expect(page).to_have_url(re.compile("problem=square&.*line=1"))
        assert page.evaluate(CUT_OFF) == []
        assert tmp_path.name not in page.content()
