"""What a learner sees on the page for questioning a run, and what they can do there."""

from pathlib import Path

PROGRAMS = Path(__file__).parent / "programs"
MAZE = "3 4\n..#.\n.##.\n....\n"
# Each element that sticks out of the window, or out of a box that hides it with no scroll bar.
CUT_OFF = """() => [...document.querySelectorAll("main *:not(svg *, .view *)")].filter((each) => {
  const box = each.getBoundingClientRect();
  if (!box.width) return false;
  for (let outer = each.parentElement; outer; outer = outer.parentElement) {
    const { overflowX } = getComputedStyle(outer);
    if (overflowX === "scroll" || outer.matches(".cell-box")) return false;
    const holds = overflowX !== "visible" || outer.matches(".card, body");
    if (holds && box.right > outer.getBoundingClientRect().right + 1) return true;
  }
  return each.scrollWidth > each.clientWidth + 1 && each.matches("pre, output");
}).map((each) => each.outerHTML.slice(0, 80))"""


def line_of(source, words):
    """The number of the one line that has these words."""
    text = source.read_text() if isinstance(source, Path) else source
    (number,) = (at for at, line in enumerate(text.splitlines(), 1) if words in line)
    return number


def current_line(page):
    mark = page.locator(".code [aria-current]").first
    return mark.evaluate("item => [...item.parentNode.children].indexOf(item) + 1")


def moment(page):
    return int(page.locator(".at").first.input_value())


def cell(page, name, row, column):
    return page.locator(f"[data-name='{name}'] [data-cell='{row},{column}']")


def grid(page, name):
    """The text of the cells in view, without their markers."""
    cells = page.locator(f"[data-name='{name}'] .cell").evaluate_all(
        "all => all.map(each => [each.dataset.cell.split(',')[0], each.firstChild.data])"
    )
    rows = {}
    for row, text in cells:
        rows.setdefault(row, []).append(text)
    return list(rows.values())


def cells_with(page, name, selector):
    found = page.locator(f"[data-name='{name}'] .cell{selector}")
    return found.evaluate_all("all => all.map(each => each.dataset.cell)")


def scalars(page, scope=""):
    chips = page.locator(f"[data-scope='{scope}'] .scalar").all_text_contents()
    return dict(each.split(" ", 1) for each in chips)


def ask_line(page, number):
    page.locator(".code li").nth(number - 1).click()
    return answer(page)


def follow(page, words):
    """Choose the first part of the answer that has these words."""
    page.locator(".answer button", has_text=words).first.click()
    return answer(page)


def answer(page):
    return " ".join(page.locator(".answer").first.inner_text().split())


def row(page, name):
    """One row of the answer's account: tested, read, wrote, printed or because."""
    return page.locator(f".answer dd.{name} > *").all_text_contents()
