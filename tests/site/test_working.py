"""Running, judging and explaining. The tests share one tab, since Python takes long to load."""

import pytest
from playwright.sync_api import expect

import gridwalk
from tests.browser import PROJECTOR
from tests.site.visitor import PATIENCE, Visitor
from tests.support import ROOT

RIGHT = (ROOT / "src/gridwalk/problems/snake/solution.py").read_text(encoding="utf-8")
WRONG = (ROOT / "examples/my_snake.py").read_text(encoding="utf-8")
SUM, ADDING = "두 수의 합", "a, b = map(int, input().split())\nprint(a + b)"
NOT_FINISHED = "Not finished here"
KOREAN = '# 뱀의 머리\nprint("안녕하세요")\n'


@pytest.fixture(scope="module")
def tab(browser, address):
    context = browser.new_context(**PROJECTOR, locale="en-US", service_workers="block")
    yield Visitor(context, address).visit()
    context.close()


@pytest.fixture
def visitor(tab):
    yield tab
    tab.page.evaluate("document.querySelector('#run').close()")
    assert not tab.faults


def questioned(visitor):
    """The page of a run, once it has the keyboard."""
    run = visitor.page.frame_locator("#run iframe")
    run.locator("body.ready").wait_for()
    visitor.page.wait_for_function("() => document.activeElement.tagName === 'IFRAME'")
    return run


def test_only_judging_marks_a_problem_as_solved(visitor):
    def solved():
        visitor.page.click("#back")
        visitor.page.wait_for_selector("#list")
        return visitor.page.locator("#list a.solved[href$=snake]").count()

    assert visitor.open("snake").write(RIGHT).press("examples").startswith("It is right")
    assert visitor.write(WRONG).press("judge").startswith("WA")
    assert "expected '2', got '3'" in visitor.cards()
    assert not solved()
    visitor.page.evaluate("""() => {
      window.seen = new Set();
      const bar = document.querySelector("progress");
      new MutationObserver(() => seen.add(bar.value)).observe(bar, { attributes: true });
    }""")
    summary = visitor.open("snake").write(RIGHT).press("judge")
    total = visitor.page.evaluate("seen.size")
    assert summary == f"AC: accepted · {total} of {total} tests passed"
    assert solved()


def test_explain_gives_the_commands_findings_and_its_page(visitor):
    found = gridwalk.debug("snake", ROOT / "examples/my_snake.py", budget=600).to_json()
    assert visitor.open("snake").write(WRONG).press("explain") == "WA: wrong answer"
    assert visitor.page.text_content("#cards .failing pre") == found["input"]
    assert found["change"]["text"].strip() in visitor.cards()
    assert "What follows is about the failing input." in visitor.cards()
    assert visitor.marked() == [WRONG.split("\n")[found["change"]["line"] - 1].strip()]

    visitor.page.click("#question")
    run = questioned(visitor)
    moment = run.locator("input.at")
    opening = moment.input_value()
    assert opening != "0"
    for _ in range(2):
        visitor.page.keyboard.press("Home")
        expect(moment).to_have_value("0", timeout=PATIENCE)
        run.locator(".links a").first.click()
        expect(moment).to_have_value(opening, timeout=PATIENCE)
    visitor.page.click("#run button")
    assert visitor.page.is_hidden("#outdated")
    assert visitor.write(RIGHT).page.is_visible("#outdated")


def test_an_own_input_has_its_answer_and_prints_stay_text(visitor):
    noisy = f"import sys\nprint('<b id=x>머리</b>', file=sys.stderr)\n{RIGHT}"
    visitor.open("snake").write(noisy).give("3\n0\n1\n9 D")
    assert visitor.press("input") == "It is right on this input."
    assert visitor.page.text_content("#cards .expected") == "3"
    assert "<b id=x>머리</b>" in visitor.cards()
    assert visitor.give("3\n0\n1\n9 X").press("input").startswith("Your input: line 4")


@pytest.mark.parametrize(
    ("source", "verdict", "line"),
    [("a = [1]\nprint(a[3])", "RE", "print(a[3])"), ("x = 1\nif x\n    pass", "CE", "if x")],
)
def test_an_error_is_marked_at_its_line(visitor, source, verdict, line):
    visitor.open(SUM).write(source).press("judge")
    assert (visitor.verdict(), visitor.marked()) == (verdict, [line])


@pytest.mark.parametrize(
    "source",
    [
        "print(sum(map(int, open(0).read().split())))",
        "print(sum(map(int, open('/dev/stdin').read().split())))",
        "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
        "import threading\nthreading.stack_size(1 << 26)\n"
        "threading.Thread(target=lambda: print(sum(map(int, input().split())))).start()",
        f"import sys, time\ntime.sleep(0.01)\nassert sys.maxsize > 10**18\n{ADDING}\nexit()",
        f"def f(n):\n    return n and f(n - 1)\nf(998)\n{ADDING}",
        f"import math\nassert not hasattr(math, 'left')\nmath.left = 1\n{ADDING}",
        f"#include <iostream>\n{ADDING}",
    ],
    ids=["zero", "device", "os", "thread", "judges", "deep", "no-state", "comment"],
)
def test_what_is_right_for_the_command_is_right_here(visitor, source):
    visitor.open(SUM).write(source).press("judge")
    assert visitor.verdict() == "AC", visitor.cards()


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("while True:\n    try: pass\n    except BaseException: pass", "still running"),
        ("rows = []\nwhile True:\n    rows.append(bytes(10**8))", "more memory"),
        ("import numpy", "numpy"),
        ("[0] * 10**10", "32-bit"),
        (
            "import sys, functools\nsys.setrecursionlimit(10**6)\n"
            "f = functools.cache(lambda n: n and f(n - 1))\nf(10**5)",
            "nest deeper",
        ),
    ],
    ids=["time", "memory", "module", "width", "stack"],
)
def test_what_a_browser_may_have_caused_gets_no_verdict(visitor, source, why):
    assert visitor.open(SUM).write(source).press("judge") == NOT_FINISHED
    assert visitor.verdict() is None
    assert why in visitor.cards()
    assert f"gridwalk judge '{SUM}' solution.py" in visitor.cards()


@pytest.mark.parametrize("action", ["examples", "explain", "inspect"])
def test_nor_from_any_other_button(visitor, action):
    visitor.open(SUM).write("import numpy\nprint(numpy.sum([1, 2]))").give("1 2")
    assert visitor.press(action) == NOT_FINISHED
    assert "RE" not in visitor.cards()


def test_a_flood_of_output_is_reported(visitor):
    visitor.open("snake").write("while True:\n    print('x' * 10**6)").press("examples")
    assert visitor.verdict() == "OLE"
    assert len(visitor.cards()) < 30_000


def test_a_teachers_problem_is_judged_on_its_own_suite(visitor):
    right = (ROOT / "examples/sandpile/solution.py").read_text(encoding="utf-8")
    assert visitor.open("sandpile").write(right).press("examples").startswith("It is right")
    assert visitor.write("print(0)").press("judge").startswith("WA")


def test_a_problem_that_is_not_ours_is_inspected_and_compared(visitor):
    start = "n = int(input())\nmarks = list(map(int, input().split()))\n"
    mine = f"{start}best = 0\nfor x in marks[1:]:\n    best = max(best, x)\nprint(best)"
    assert visitor.open(None).write(mine).give("2\n4 7").press("inspect") == "The run is recorded."
    run = questioned(visitor)
    visitor.page.keyboard.press("End")
    run.locator(".variables:has-text('best'):has-text('7')").wait_for()
    visitor.page.click("#run button")

    assert visitor.press("explain").startswith("Give a right program")
    visitor.page.fill("#samples textarea", "3\n1 5 2\n")
    assert visitor.write("import numpy", "#right").press("explain") == NOT_FINISHED
    visitor.write(f"{start}print(max(marks))", "#right").press("explain")
    first, *others = map(int, visitor.page.text_content("#cards .failing pre").split()[1:])
    assert first > max(others, default=0)
    visitor.page.click("#question")
    assert questioned(visitor).locator(".pane").count() == 2


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("#include <bits/stdc++.h>\nint main() {}", "gridwalk judge snake Main.cpp"),
        ("public class Main {\n}", "gridwalk judge snake Main.java"),
    ],
    ids=["C++", "Java"],
)
def test_another_language_is_pointed_to_the_command(visitor, source, said):
    summary = visitor.open("snake").write(source).press("judge")
    assert "only Python runs" in summary
    assert summary.endswith(said)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_an_opened_file_becomes_another_draft(visitor, write, encoding):
    path = write("뱀.py", KOREAN.replace("\n", "\r\n").encode(encoding))
    visitor.open("dice").write(f"# before {encoding}").choose_file("#open-source", path)
    visitor.page.wait_for_selector("#summary:has-text('뱀.py is open')")
    assert visitor.source() == KOREAN
    visitor.page.select_option("#drafts", index=1)
    assert visitor.source() == f"# before {encoding}"


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [("a.cpp", b"int main() {}", "debug dice a.cpp"), ("a.zip", b"PK\3\4\0\0", "not a Python")],
)
def test_any_other_file_is_not_opened(visitor, write, name, data, said):
    visitor.open("dice").write("# mine").choose_file("#open-source", write(name, data))
    visitor.page.wait_for_selector(f"#summary:has-text('{said}')")
    assert visitor.source() == "# mine"


@pytest.mark.parametrize(
    "source", ["import js", "import _pyodide_core\n_pyodide_core.to_js([1])"], ids=["js", "core"]
)
def test_a_program_has_no_way_to_javascript(visitor, source):
    assert visitor.open(None).write(source).give("").press("input") == NOT_FINISHED


def test_a_program_sees_no_other_draft_and_no_answers(visitor):
    visitor.open(None).write("print('secret')", "#right").write("# secret").give("").press("input")
    visitor.write(
        "import os\nfor top in '/tmp', '/home', '/site':\n  for at, _, names in os.walk(top):\n"
        "    for name in names:\n"
        "      print(name, b'terces'[::-1] in open(f'{at}/{name}', 'rb').read())"
    ).press("input")
    assert "solution.py False" in visitor.cards()
    assert "True" not in visitor.cards()
    assert "suite.json" not in visitor.cards()


def test_the_worker_has_no_origin_and_no_network(visitor, address):
    visitor.open(None).write("").give("").press("input")
    assert visitor.page.workers[-1].evaluate(
        """(own) => Promise.all([origin, ...[
          async () => indexedDB.open("any"),
          async () => caches.keys(),
          async () => WorkerGlobalScope.prototype.fetch.call(self, own, { mode: "no-cors" }),
        ].map((attempt) => attempt().then(() => "done", () => "refused"))])""",
        address,
    ) == ["null", *["refused"] * 3]


def test_stop_ends_an_endless_loop_and_the_page_works_meanwhile(visitor):
    visitor.open("snake").write("sum(range(10**18))").page.click("[data-action=judge]")
    visitor.page.wait_for_selector("#summary:has-text('Running test 1 ')")
    assert visitor.write("print(8)").source() == "print(8)"
    visitor.page.click("#stop")
    assert visitor.result() == "Stopped."
    visitor.press("examples")
    assert "1 of 2 examples passed" in visitor.cards()
