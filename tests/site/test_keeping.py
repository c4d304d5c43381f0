"""Choosing, reading, writing and keeping, none of which may wait for Python."""

import json
from pathlib import Path

import pytest

from tests.browser import PHONE, PROJECTOR
from tests.site.visitor import Visitor

STORED = Path(__file__).with_name("version-1.json")
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
BLOCK = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def tabs(browser, address):
    """Makes a browser profile, as a function that opens a tab in it. Python never arrives."""
    contexts, visitors = [], []

    def profile(script="", **settings):
        context = browser.new_context(
            **{"locale": "en-US", **PROJECTOR, **settings}, service_workers="block"
        )
        contexts.append(context)
        context.route("**/*.bin", lambda route: route.abort())
        context.add_init_script(script)

        def tab(place=""):
            visitors.append(Visitor(context, address).visit(place))
            return visitors[-1]

        return tab

    yield profile
    for context in contexts:
        context.close()
    assert not [fault for visitor in visitors for fault in visitor.faults]


def saved(visitor, button="footer .save"):
    with visitor.page.expect_download() as download:
        visitor.page.click(button)
    return json.loads(download.value.path().read_text(encoding="ascii"))


def sources(visitor):
    return sorted(draft["source"] for draft in saved(visitor)["drafts"])


def loaded(visitor, path):
    visitor.page.evaluate("document.querySelector('#notice').textContent = ''")
    visitor.choose_file("#load", path)
    return visitor.page.wait_for_selector("#notice").text_content()


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def reloaded(visitor):
    visitor.page.reload()
    visitor.page.wait_for_selector("body.ready")
    return visitor


def test_a_statement_is_read_and_played_with_the_keyboard_and_without_python(tabs):
    visitor = tabs()()
    page = visitor.page
    titles = page.locator("#list strong:not(#count)").all_text_contents()
    assert titles[1:3] == ["두 수의 합", "The Growing Snake"]
    keys(page, *["Tab"] * 5, "Enter")
    statement = page.frame_locator("#statement iframe")
    assert "A snake one cell long" in statement.locator(".prose").inner_text()
    keys(page, "Tab", "Space")
    rules, example = (statement.locator(each).bounding_box() for each in (".prose", ".examples"))
    assert example["x"] >= rules["x"] + rules["width"]
    replay = statement.frame_locator("iframe >> nth=0")
    replay.locator("body.ready button").first.press("End")
    assert replay.locator("#jump").input_value() == "8"

    assert "input" in visitor.source() or "stdin" in visitor.source()
    page.focus("#source .cm-content")
    keys(page, "Escape", "Tab", "Enter")
    page.wait_for_selector("#summary:has-text('Python could not be loaded')")


def test_korean_fits_a_dark_phone(tabs):
    visitor = tabs(**PHONE, locale="ko-KR", color_scheme="dark")()
    page = visitor.page
    assert page.text_content("#count") == "4문제 중 0문제 해결"
    for problem in ("두 수의 합", None, "snake"):
        visitor.open(problem)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert "사과" in page.frame_locator("#statement iframe").locator(".prose").inner_text()
    paper = page.evaluate("getComputedStyle(document.querySelector('.cm-editor')).backgroundColor")
    assert paper == "rgb(26, 31, 42)"
    visitor.write("# 뱀").page.click("#language")
    page.wait_for_selector("h1:has-text('The Growing Snake')")
    assert visitor.source() == "# 뱀"
    assert visitor.visit().page.text_content("#count") == "0 of 4 solved"


def test_a_draft_lasts_through_a_reload_until_it_is_deleted(tabs):
    visitor = tabs()("#problem=snake")
    starter = visitor.source()
    visitor.write("print(1)").give("my input").page.type("#source .cm-content", "#2")
    typed = visitor.source()
    assert (reloaded(visitor).source(), sources(visitor)) == (typed, [typed])
    assert visitor.page.input_value("#input") == "my input"
    visitor.page.select_option("#drafts", label="New draft")
    assert (visitor.source(), sources(visitor)) == (starter, [typed])
    visitor.write("print(3)").page.click("#delete-draft")  # and the question is dismissed
    assert len(sources(visitor)) == 2
    visitor.page.once("dialog", lambda dialog: dialog.accept())
    visitor.page.click("#delete-draft")
    assert (visitor.source(), sources(visitor)) == (typed, [typed])


@pytest.mark.parametrize("hears", [True, False])
def test_two_tabs_keep_both_versions(tabs, hears):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    tab = tabs("" if hears else deaf)
    one = tab("#problem=snake").write("# start")
    other = tab("#problem=snake")
    assert other.source() == "# start"
    other.write("# other")
    if hears:
        one.page.wait_for_selector("#notice:has-text('Another tab')")
        assert sources(one) == ["# other", "# start"]
    one.write("# one")
    assert (reloaded(one).source(), reloaded(other).source()) == ("# one", "# other")
    assert sources(one) == ["# one", "# other"]


def test_a_full_store_is_reported_and_loses_nothing(tabs):
    tab = tabs()
    visitor = tab("#problem=snake").write("# stored")
    assert visitor.page.is_hidden("#unsaved")
    visitor.page.evaluate(FILL)
    assert visitor.write("# too much").page.is_visible("#unsaved")
    assert visitor.open("dice").open("snake").source() == "# too much"
    assert saved(visitor, "#unsaved .save")["drafts"][0]["source"] == "# too much"
    assert sources(tab()) == ["# stored"]
    visitor.page.evaluate("localStorage.removeItem('filler0')")
    assert visitor.write("# room again").page.is_hidden("#unsaved")
    assert sources(reloaded(visitor)) == ["# room again"]


def test_a_blocked_store_is_reported_and_leaving_is_questioned(tabs):
    visitor = tabs(BLOCK)("#problem=snake").write("# mine")
    assert visitor.page.is_visible("#unsaved")
    assert sources(visitor) == ["# mine"]
    with visitor.page.expect_event("dialog") as asked:
        visitor.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_a_file_of_version_1_is_loaded_beside_what_is_there(tabs, write):
    visitor = tabs()("#problem=snake").write("# newer")
    assert "New drafts: 3. Newly solved: 1." in loaded(visitor, STORED)
    assert visitor.source() == "# newer"
    visitor.page.select_option("#drafts", index=1)
    assert visitor.source() == "# 뱀\nprint(8)"
    again = saved(visitor)
    assert again | {"drafts": again["drafts"][1:]} == json.loads(STORED.read_text())
    assert visitor.visit().page.locator("#list a.solved[href$=dice]").count()

    plain = json.dumps(again, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    for data in (STORED.read_text().encode("cp949"), *map(plain.encode, ("utf-8-sig", "utf-16"))):
        assert "New drafts: 0. Newly solved: 0." in loaded(visitor, write("again.json", data))
    assert "Nothing was loaded" in loaded(visitor, write("lossy.json", plain.encode("cp949")))


def test_a_file_that_cannot_be_loaded_changes_nothing(tabs, write):
    visitor, text = tabs()(), STORED.read_text()
    for damaged in (text[:-40], "", "null", text.replace('"print(3)"', "3"), "print(1)"):
        assert "damaged" in loaded(visitor, write("bad.json", damaged))
    later = text.replace('"version": 1', '"version": 2')
    assert "later version" in loaded(visitor, write("later.json", later))
    assert (sources(visitor), saved(visitor)["solved"]) == ([], [])
