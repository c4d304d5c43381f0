"""The page for a run with a million writes: its size, and how soon it opens and takes a step."""

import os
import subprocess
from pathlib import Path
from statistics import median

from benchmarks.measure import GRIDWALK, table
from tests.browser import PROJECTOR, chromium

# Heat spreads over a 30 × 30 plate. Each pass writes a cell and the loop's counter.
PLATE = """\
#include <cstdio>
int heat[30][30];
int main() {
    for (int r = 0; r < 30; r++)
        for (int c = 0; c < 30; c++) heat[r][c] = (r * 31 + c * 17) % 100;
    for (int turn = 0; turn < 580; turn++)
        for (int r = 1; r < 30; r++)
            for (int c = 1; c < 30; c++)
                heat[r][c] = (heat[r - 1][c] + heat[r][c - 1] + heat[r][c] + 1) % 100;
    printf("%d\\n", heat[29][29]);
}
"""
# An ant turns on each cell and flips it. Each pass writes five values.
ANT = """\
board = [[0] * 30 for _ in range(30)]
r = c = d = 0
for time in range(200_000):
    d = (d + (3 if board[r][c] else 1)) % 4
    board[r][c] ^= 1
    r, c = (r + (0, 1, 0, -1)[d]) % 30, (c + (1, 0, -1, 0)[d]) % 30
print(sum(map(sum, board)))
"""
# An action lasts until the next frame has been painted.
TIMED = """async (action) => {
  const start = performance.now();
  if (action.startsWith(".")) document.querySelector(action).click();
  else dispatchEvent(new KeyboardEvent("keydown", { key: action }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def _cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measured(html: Path, browser) -> list[str]:
    """Each time by the clock, and then as the CPU time of the page's thread, which load spares."""
    page = browser.new_page(**PROJECTOR)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu_milliseconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    def timed(action: str) -> tuple[float, float]:
        before = cpu_milliseconds()
        return page.evaluate(TIMED, action), cpu_milliseconds() - before

    page.goto(html.as_uri())
    page.wait_for_selector("body.ready")
    timed("Home")
    opening = page.evaluate("performance.now()"), cpu_milliseconds()
    assert not page.locator(".part").count(), "the page holds only a part of the run"
    jump = timed("End")
    clock, cpu = zip(*map(timed, ["ArrowLeft"] * 20 + ["ArrowRight"] * 20), strict=True)
    times = [opening, (median(clock), median(cpu)), (max(clock), max(cpu)), jump, timed(".cell")]
    page.close()
    return [f"{clock:,.0f} ms ({cpu:,.0f})" for clock, cpu in times]


def _row(name: str, program: str, scratch: Path, browser) -> list[str]:
    source, html = scratch / name, scratch / "run.html"
    source.write_text(program)
    command = [GRIDWALK, "inspect", source, "--html", html, "--json"]
    start = _cpu_seconds()
    writes = subprocess.check_output(command, input=b"").count(b"\n")
    made = [f"{writes:,}", f"{_cpu_seconds() - start:.0f} s", f"{html.stat().st_size / 1e6:.1f} MB"]
    return [name, *made, *measured(html, browser)]


def run(scratch: Path) -> None:
    header = ["program", "writes", "CPU for page and JSON", "page", "opening it"]
    header += ["median step", "worst step", "start to end", "asking why"]
    with chromium() as browser:
        programs = {"plate.cpp": PLATE, "ant.py": ANT}
        table(header, (_row(*each, scratch, browser) for each in programs.items()))
