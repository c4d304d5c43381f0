"""`gridwalk inspect` and its page, in real browsers. Expected values are worked out by hand, or
printed by the programs themselves."""

import json
import random
import re
import sys

import pytest
from playwright.sync_api import expect

from gridwalk.debugging.inspection import inspect
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Limits
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.workspace import workspace
from gridwalk.reports import page as pages
from gridwalk.reports.replay import page as replays
from tests.browser import in_firefox, visiting
from tests.reports.reader import (
    CUT_OFF,
    MAZE,
    PROGRAMS,
    answer,
    ask_line,
    cell,
    cells_with,
    current_line,
    follow,
    grid,
    line_of,
    moment,
    row,
    scalars,
)
from tests.reports.test_page_boards import CELLS
from tests.stand_ins import DUST, dust_at, source
from tests.support import example, gridwalk

FLOOD = PROGRAMS / "flood.py"
NARROW = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


def inspected(path, text):
    with workspace() as space:
        return inspect(SolutionFile(space, path, Limits(20, 1024), Options()), text)


def stored(values, index, value):
    if not index:
        return value
    values[index[0]] = stored(values[index[0]] if index[1:] else None, index[1:], value)
    return values


def replayed(lines):
    """Each write of `inspect --json`, with what all variables hold after it."""
    values = {}
    for write in map(json.loads, lines.splitlines()):
        assert list(write) == ["line", "variable", "index", "value"]
        yield write, stored(values, [write["variable"], *write["index"]], write["value"])


@pytest.mark.parametrize("suffix", ["py", "c", "cpp", "java", "js"])
def test_one_search_is_seen_and_questioned_alike_in_every_language(suffix, visit):
    path = PROGRAMS / f"flood.{suffix}"
    page = visit("inspect", path, "--json", stdin=MAZE)
    step_line = line_of(path, "+ 1;" if suffix != "py" else "[c] + 1")
    writes = list(replayed(page.done.out))
    steps = [(w["index"], w["value"]) for w, _ in writes if w["line"] == step_line]
    assert steps == [
        *[([0, 1], 1), ([1, 0], 1), ([2, 0], 2), ([2, 1], 3)],
        *[([2, 2], 4), ([2, 3], 5), ([1, 3], 6), ([0, 3], 7)],
    ]
    assert writes[-1][1]["dist"][2][:4] == [2, 3, 4, 5]

    # Why was 5 printed? Each answer leads to the next.
    assert (moment(page), page.inner_text(".printed")) == (0, "(nothing)")
    page.keyboard.press("End")
    assert page.locator(".piece").all_text_contents() == ["5", "6"]
    page.locator(".piece").first.click()
    assert "dist[2][3] = 5" in follow(page, "far = 5")
    assert f"It was -1 until line {step_line}," in follow(page, "dist[2][3] = 5")
    assert "Why dist[2][2] = 4?" in follow(page, "dist[2][2] = 4")
    history = page.locator(".history .item").evaluate_all("all => all.map(e => e.lastChild.data)")
    assert history[-2:] == ["-1", "4"]

    # That is the step which set dist[2][3], with its marks and markers.
    assert current_line(page) == step_line
    assert [each[:4] for each in grid(page, "dist")[:3]] == [
        ["0", "1", "-1", "-1"],
        ["1", "-1", "-1", "-1"],
        ["2", "3", "4", "5"],
    ]
    assert "".join(grid(page, "maze")[1][:4]) == ".##."
    marks = [cells_with(page, "dist", each) for each in (".read", ".written", ":has(.pair)")]
    assert marks == [["2,2"], ["2,3"], ["2,2", "2,3"]]
    page.keyboard.press("ArrowRight")
    queued = cells_with(page, "dist", ":has(.queued)")
    # The C program's array keeps what it has already taken.
    assert "2,3" in queued if suffix == "c" else queued == ["2,3"]

    said = ask_line(page, line_of(path, "too far"))
    assert f"passed over once. Previous Next The test at line {line_of(path, '> 100')}," in said
    assert (row(page, "tested"), row(page, "read")) == (["far > 100 was false"], ["far = 5"])

    # Each call gets its own variables back when a deeper one returns.
    ask_line(page, line_of(path, "mine[0] + rest"))
    seen = []
    for _ in range(3):
        page.locator(".browser:has(.ran) button").last.click()
        mine = page.locator("[data-name='mine'] .item").evaluate("item => item.lastChild.data")
        seen.append((scalars(page, "add_up"), mine, page.locator(".waiting").count()))
    assert seen == [
        ({"k": "1", "rest": "0"}, "1", 2),
        ({"k": "2", "rest": "1"}, "2", 1),
        ({"k": "3", "rest": "3"}, "3", 0),
    ]
    assert (
        f"It was set at line {line_of(path, 'mine = ' if suffix != 'c' else 'mine[1]')},"
        in follow(page, "mine[0] = 3")
    )


def test_moving_by_keyboard_and_the_address(visit):
    page = visit("inspect", FLOOD, stdin=MAZE)

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        return current_line(page)

    ask_line(page, 19)
    follow(page, "Next")
    assert press("Escape", "ArrowRight") == 20
    ways = [(press("]", "ArrowRight"), scalars(page)["dr"], scalars(page)["dc"]) for _ in range(3)]
    assert ways == [(21, "1", "0"), (21, "0", "-1"), (21, "-1", "0")]
    assert (press("[", "["), scalars(page)["dc"]) == (20, "-1")
    assert [(press("."), scalars(page, "add_up")) for _ in range(2)] == [
        (8, {"k": "3"}),
        (8, {"k": "2"}),
    ]
    page.locator("[data-scope='add_up'] .scalar").click()
    assert (press(",", "ArrowLeft"), press("Shift+ArrowRight")) == (31, 31)
    assert "It has no value at this moment." in answer(page)
    press("Escape")
    assert "Back at line 31" in answer(page)

    cell(page, "dist", 1, 3).click()
    values = [(press(key), grid(page, "dist")[1][3]) for key in "ppn"]
    assert values == [(25, "6"), (5, "-1"), (25, "6")]
    here, said = moment(page), answer(page)
    expect(page).to_have_url(re.compile(f"at={here}&"))
    follow(page, "dist[2][3] = 5")
    page.go_back()
    expect(page.locator(".answer h3")).to_contain_text("dist[1][3]")
    page.reload()
    page.wait_for_selector("body.ready")
    assert (moment(page), answer(page)) == (here, said)

    page.locator("[data-name='dist'] .cell-box").focus()
    press("ArrowUp")
    assert "Why dist[0][3] = -1?" in answer(page)
    page.locator(".time").fill("0")
    assert "It has no value at this moment." in answer(page)
    for address in ["at=999999&line=999", "ask=[1]&before=7", "output=99", "ask=%7B"]:
        page.evaluate("address => { location.hash = address }", address)
        expect(page.locator(".answer h3")).to_be_visible()


def test_an_item_of_a_queue_leads_to_the_step_that_added_it(visit):
    page = visit("inspect", FLOOD, stdin=MAZE)
    ask_line(page, 19)
    for _ in range(3):
        follow(page, "Next")
    assert row(page, "wrote") == ["r = 1", "c = 0"]
    follow(page, "[1, 0], taken from queue")
    assert (current_line(page), row(page, "wrote")) == (26, ["[1, 0] into queue"])
    assert cells_with(page, "dist", ":has(.queued)") == ["0,1", "1,0"]


WAYS_TO_SKIP = """\
def unused():
    return "unused"
def check(n):
    if n > 1:
        return 1
    return "after return"
for n in 2, 3:
    if n > 1:
        check(n)
    else:
        print("else")
        unused()
    for each in []:
        print("empty")
    try:
        if n:
            n // 0
            print("after error")
    except ZeroDivisionError:
        pass
    if n < 0: print("own line")
    if n: continue
    print("after continue")
"""


def test_why_not_gives_the_true_cause_or_none(visit, write):
    page = visit("inspect", write("skips.py", WAYS_TO_SKIP))
    for words, said, tests in [
        ('"unused"', "unused, was not called. Ask about line 12", []),
        ("after return", "At line 5, moment 7, return 1 jumped past it.", ["n > 1 was true"]),
        ('"else"', "The test at line 8,", ["n > 1 was true"]),
        ('"empty"', "had nothing to go through", []),
        ("after error", "After line 17, moment 12, the run went elsewhere.", []),
        ("own line", "The test at line 21,", ["n < 0 was false"]),
        ("after continue", "The test at line 22,", ["n was true"]),
    ]:
        assert said in ask_line(page, line_of(WAYS_TO_SKIP, words))
        assert row(page, "tested") == tests
        assert words == '"unused"' or "passed over 2 times" in answer(page)
    assert "It ran 2 times." in ask_line(page, line_of(WAYS_TO_SKIP, "if n: continue"))


def changing_program(seed):
    """It changes containers at random, and prints them all after each change."""
    rng = random.Random(seed)
    changes = [
        *("g[{a}][{b}] = {n}", "g[{a}] = [{n}] * 40", "g[{a}][-1] += {n}", "g.reverse()"),
        *("g[{a}][{b}] = 0", "g = [row[:] for row in g]", "g[{a}] = [0] * 40"),
        *("q.append([{a}, {n}])", "q[:1] = []", "q.insert(0, [{n}])", "q.sort()", "q += q[-1:]"),
        *("z.append(0)", "z.append({n})", "z.pop()", "z[{b} % len(z)] = {n}", "z.insert(3, 0)"),
        *("d[{n}] = [{a}]", "d.pop({n}, 0)", "d.setdefault({n}, []).append({b})"),
        *("s.add({n})", "s.discard({n})", "s ^= {{{n}, {a}}}"),
    ]
    lines = ["g, q, z, d, s = [[0] * 40 for _ in range(40)], [], [0] * 40, {}, set()"]
    for change in rng.choices(changes, k=120):
        lines.append(change.format(a=rng.randrange(40), b=rng.randrange(40), n=rng.randrange(6)))
        lines.append("print([g, q, z, sorted(map(list, d.items())), sorted(s)])")
    return "\n".join(lines)


# Goes to each print in an order that makes changes and undoes them.
HELD_AT_EACH_PRINT = """async () => {
  const [{ unpack }, { Timeline }, { Memory }, { BLANK, keysOf, partOf }] = await Promise.all(
    ["data", "timeline", "memory", "values"].map((name) => import(`run/${name}.js`)));
  const timeline = new Timeline(await unpack(document.querySelector(".events").textContent));
  const prints = timeline.select("", (kind) => kind.action === "print");
  const memory = new Memory(timeline), names = timeline.data.variables.map((each) => each.name);
  const plain = (value) => value === BLANK ? 0 : !value.tag ? value : keysOf(value).map((key) =>
    value.tag === "D" ? [key, plain(partOf(value, [key]))] : plain(partOf(value, [key])));
  const found = [];
  for (let turn = 0; turn < prints.length; turn++) {
    const at = (turn * 53) % prints.length, { values } = memory.seek(prints[at]);
    found[at] = [..."gqzds"].map((name) => plain(values[names.indexOf(name)]));
  }
  return JSON.stringify(found);
}"""


def test_the_page_holds_what_the_program_itself_prints(browser, write):
    inspection = inspected(write("changes.py", changing_program(1)), "")
    printed = list(map(json.loads, inspection.run.stdout.splitlines()))
    with visiting(browser) as visit:
        page = visit(write("page.html", pages.inspection_page("changes.py", inspection, "en")))
        held = json.loads(page.evaluate(HELD_AT_EACH_PRINT))
    assert len(held) == 120
    for (g, *rest), wanted in zip(held, printed, strict=True):
        assert [[each or [0] * 40 for each in g], *rest] == wanted


def test_json_has_every_write_once_and_in_order(write):
    program = (
        "a = [[0] * 2] * 2\na[0][-1] = 5\nx = 1\nx = 1\nq = []\nq.append((x, 2))\n"
        "d = {}\nd[1, 2] = 'é'\nbig = 2**70\nfar = float('inf')\n"
    )
    done = gridwalk("inspect", write("my.py", program), "--json", cwd=write("cwd/a", "").parent)
    assert [list(json.loads(line).values()) for line in done.out.splitlines()] == [
        [1, "a", [], [[0, 0], [0, 0]]],
        [2, "a", [0, 1], 5],
        [2, "a", [1, 1], 5],
        *([line, "x", [], 1] for line in (3, 4)),
        [5, "q", [], []],
        [6, "q", [], [[1, 2]]],
        [7, "d", [], []],
        [8, "d", [[1, 2]], "é"],
        [9, "big", [], 2**70],
        [10, "far", [], "inf"],
    ]
    assert done.err == ""


def test_a_crash_opens_at_its_line_with_the_calls_that_led_there(visit, write):
    program = "def get(row, at):\n    return row[at]\nat = 1\nprint(at)\nget([7, 8], at + 1)\n"
    page = visit("inspect", write("my.py", program))
    assert "IndexError" in page.inner_text(".finding .lead")
    assert (page.done.returncode, "RE" in page.done.out, current_line(page)) == (0, True, 2)
    assert (scalars(page), scalars(page, "get")) == ({"at": "1"}, {"at": "2"})
    page.locator("[data-scope='get'] .scalar").click()
    assert (row(page, "read"), row(page, "because")) == (["at = 1"], ["called at line 5"])


def test_an_endless_loop_opens_in_the_loop_and_says_which_part_is_held(visit, write):
    program = "#include <stdio.h>\nint main() {\n  volatile int n = 1;\n"
    program += '  while (n != 0)\n    n = 3 - n;\n  puts("done");\n}\n'
    page = visit("inspect", write("my.c", program), "--time-limit", 0.3)
    assert "going round the loop at line 4" in page.inner_text(".finding")
    assert (current_line(page), moment(page) > 100_000) == (4, True)
    last = int(page.get_attribute(".time", "max"))
    assert f"its beginning: moments 0 to {last:,}." in page.inner_text(".part")
    assert "It did not run in the part that this page holds." in ask_line(page, 6)


def test_a_page_that_would_be_too_large_holds_the_beginning(browser, write, monkeypatch):
    monkeypatch.setattr(pages, "MOST_BYTES", 20_000)
    program = "x = 1\nfor i in range(3000):\n    x = x * 48271 % 2147483647\n    print(x)\n"
    inspection = inspected(write("my.py", program), "")
    with visiting(browser) as visit:
        page = visit(write("page.html", pages.inspection_page("my.py", inspection, "en")))
        assert 10_000 < len(page.text_content(".events")) <= 20_000
        page.keyboard.press("End")
        ask_line(page, 4)
        follow(page, "Previous")
        x = str(pow(48271, int(scalars(page)["i"]) + 1, 2147483647))
        assert scalars(page)["x"] == page.locator(".piece").last.text_content() == x
        assert page.is_visible(".part")


def test_a_large_grid_follows_the_step_and_can_be_scrolled(visit, write):
    program = "g = [[r * 100 + c for c in range(60)] for r in range(60)]\ng[50][55] = -2**60\n"
    page = visit("inspect", write("my.py", program), address="#at=1", **NARROW)
    assert cell(page, "g", 50, 55).text_content().startswith(str(-(2**60))[:10])
    cell(page, "g", 50, 55).tap()
    assert f"= {-(2**60)}?" in answer(page)
    page.locator(".cell-box").evaluate("box => box.scrollTo(1e6, 1e6)")
    expect(cell(page, "g", 59, 59)).to_have_text("5959")
    assert "Scroll for the rest." in page.inner_text(".board")
    assert page.evaluate(CUT_OFF) == []


def test_a_learners_text_stays_text(visit, write):
    markup = "</pre></script><!--<script><img src=x onerror=alert(1)>"
    program = f"text = input()  # {markup}\nd = {{text: [text]}}\n"
    program += f"if text != {markup!r}: pass\nprint(text)"
    page = visit("inspect", write("<b>&amp;.py", program), stdin=markup)
    page.keyboard.press("End")
    assert page.text_content(".piece") == page.text_content(".given").strip() == markup
    page.locator("[data-name='d'] .item").click()
    assert markup in answer(page)
    assert markup in ask_line(page, 3)
    assert page.inner_text("h1") == "<b>&amp;.py"
    assert page.locator("img").count() == 0


def test_a_generation_made_in_shared_rows_is_found_from_the_page(visit):
    # A blinker keeps its three cells, and the middle of the top row should be born.
    page = visit("inspect", PROGRAMS / "life.py", stdin="3 1\n0 0 0\n1 1 1\n0 0 0\n")
    page.keyboard.press("End")
    assert grid(page, "field")[0] == ["0", "1", "1"]
    cell(page, "field", 0, 2).click()
    # A line that names only `after` has written to `field`.
    assert page.inner_text(".answer .statement").startswith("after[r][c] =")
    assert row(page, "wrote") == ["after[0][2] = 1", "field[0][2] = 1"]
    page.locator("[data-name='after'] .name").click()
    page.locator(".history .item").first.click()
    assert page.inner_text(".answer .statement") == "after = field[:]"


def test_marks_left_by_an_earlier_search_are_found_from_the_page(visit):
    # At level 2 the pond has three cells.
    page = visit("inspect", PROGRAMS / "ponds.cpp", stdin="2 2\n1 2\n2 3\n1\n2\n")
    page.keyboard.press("End")
    page.locator(".piece", has_text="0").click()
    follow(page, "the result of spread")
    follow(page, "Line 7 seen[r][c] ||")
    assert row(page, "tested")[0] == "seen[r][c] was true"
    assert scalars(page, "spread")["level"] == "2"
    assert "Every other cell is" in page.inner_text("[data-name='seen']")
    follow(page, "seen[0][0] = 1")
    follow(page, "line 8, moment")
    assert scalars(page, "spread")["level"] == "1"
    assert page.get_attribute("[data-by='change'][data-way='1']", "aria-disabled") == "true"


def test_a_return_that_skips_the_undoing_is_found_from_the_page(visit):
    # There are two walks across a 2 × 2 board.
    page = visit("inspect", PROGRAMS / "walks.java", stdin="2\n")
    ask_line(page, 17)
    while page.locator(".browser:has(.skipped) button").last.is_enabled():
        page.locator(".browser:has(.skipped) button").last.click()
        if (scalars(page, "walk")["r"], row(page, "read")[-1:]) == ("1", ["used[1][1] = 1"]):
            break
    assert grid(page, "used") == [["1", "0"], ["1", "1"]]
    assert "line 8," in follow(page, "used[1][1] = 1")
    assert "At line 11, moment" in ask_line(page, 20)
    assert row(page, "tested")[-1] == "r == n - 1 && c == n - 1 was true"


# Asks about a cell, and gives what a reader then sees.
TOUR = f"""() => {{
  dispatchEvent(new KeyboardEvent("keydown", {{ key: "End" }}));
  document.querySelector("[data-name='dist'] [data-cell='2,3']").click();
  const values = [...document.querySelectorAll(".answer .value")];
  values.find((each) => each.textContent.startsWith("dist[2][2]")).click();
  const title = document.querySelector(".answer h3").firstChild.textContent, cut = ({CUT_OFF})();
  document.querySelectorAll(".code li")[28].click();
  const ink = getComputedStyle(document.querySelector(".cell:not(.empty)")).color;
  const test = document.querySelector(".test").textContent;
  return [title, test, ink, innerWidth, [...cut, ...({CUT_OFF})()]];
}}"""
WORDS = {
    "en": ["Why dist[2][2] = 4?", "far > 100 was false"],
    "ko": ["왜 dist[2][2] = 4일까요?", "far > 100 거짓"],
}
INKS = {"light": "rgb(27, 34, 48)", "dark": "rgb(233, 237, 245)"}


def test_both_browsers_in_both_languages_and_themes_at_390_pixels(browser, write, tmp_path):
    inspection = inspected(FLOOD, MAZE)
    html = {each: pages.inspection_page("flood.py", inspection, each) for each in WORDS}
    looks = [(language, theme) for language in WORDS for theme in INKS]
    wanted = [[*WORDS[language], INKS[theme], 390, []] for language, theme in looks]
    with visiting(browser) as visit:
        opened = (visit(write("a.html", html[a]), color_scheme=b, **NARROW) for a, b in looks)
        assert [page.evaluate(TOUR) for page in opened] == wanted
        page = visit(write("a.html", html["ko"]), address="#at=40", **NARROW)
        page.tap("[data-by='pass'][data-way='1']")
        assert (current_line(page), page.evaluate(CUT_OFF)) == (20, [])
        words = page.evaluate("JSON.parse(document.getElementById('words').textContent)")
        assert [id for id, said in words.items() if not re.search("[가-힣]", said)] == []

    replay = replays.page(replays.Replay(source(DUST, 50, 3), range(4)), "in.txt", "en")
    visits = [(html[a], TOUR, f"width:390px;height:760px;color-scheme:{b}") for a, b in looks]
    *tours, (result, growth, cells) = in_firefox(
        [*visits, (replay, ZOOM, "width:1000px;height:700px")], tmp_path
    )
    assert tours == wanted
    assert (result, growth) == ("3", pytest.approx(1.5, rel=0.1))
    assert {text == str(dust_at(3, *at)) for *at, text in cells} == {True}


ZOOM = f"""() => {{
  const height = () => document.querySelector(".cells rect").getBoundingClientRect().height;
  dispatchEvent(new KeyboardEvent("keydown", {{ key: "End" }}));
  const before = height();
  document.querySelector(".zoom-in").click();
  return [document.getElementById("result").textContent, height() / before, ({CELLS})()];
}}"""


@pytest.mark.parametrize(
    ("name", "program", "status", "said"),
    [
        ("my.py", "print(", 1, "CE"),
        ("my.rs", "fn main() {}", 2, "variables can be followed only in"),
        ("my.py", "", 2, "ran no line"),
        ("my.txt", "", 2, "cannot tell the language"),
    ],
)
def test_what_cannot_be_recorded_gets_a_reason_and_no_page(name, program, status, said, write):
    path = write(name, program)
    done = gridwalk("inspect", path, cwd=path.parent)
    assert (done.returncode, said in done.out + done.err) == (status, True), done.err
    assert list(path.parent.iterdir()) == [path]


def test_a_run_that_cannot_be_trusted_says_so(write):
    varying = write("a.py", "import os\nprint(input(), os.getpid())")
    assert "ended differently" in gridwalk("inspect", varying, "--json", stdin="1").err
    from_a_file = write("b.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())")
    assert "read nothing" in gridwalk("inspect", from_a_file, "--json", stdin="1").err


def test_an_input_is_read_however_it_was_saved(write):
    path = write("my.py", "word = input()\nrest = input()")
    for data in ("가나다\r\n1 2\r\n".encode(each) for each in ("utf-8-sig", "cp949", "utf-16")):
        done = gridwalk("inspect", path, write("in.txt", data), "--json")
        assert [w["value"] for w, _ in replayed(done.out)] == ["가나다", "1 2"]


def test_open_shows_what_was_written_and_nothing_else(write, tmp_path):
    log = tmp_path / "opened"
    browser = write(
        "browser",
        f"#!{sys.executable}\nimport sys\nprint(sys.argv[1], file=open({str(log)!r}, 'a'))",
    )
    browser.chmod(0o755)
    write("pairs/1.in", "1\n"), write("pairs/1.out", "1\n"), write("my.py", "print(1)")
    old = write("old.html", "")
    for words in [
        ("inspect", "my.py"),
        ("show", "turns", "--html", "a b.html"),
        ("replay", "dice", example("dice"), "--svg", "run.svg"),
        ("debug", "./pairs", "my.py", "--html", old),
    ]:
        assert gridwalk(*words, "--open", cwd=tmp_path, BROWSER=browser).returncode == 0
    names = ["gridwalk-inspect.html", "a b.html", "run.svg"]
    assert log.read_text().split() == [(tmp_path / name).as_uri() for name in names]
    for words in [("inspect", "my.py", "--html", "-"), ("grade", ".")]:
        done = gridwalk(*words, "--open", cwd=tmp_path, BROWSER=browser)
        assert (done.returncode, "--open needs" in done.err) == (2, True)
