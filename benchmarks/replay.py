"""Pages and pictures of each problem's largest input, beside the bare pass over its steps."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.measure import GRIDWALK, race, table
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from tests.browser import chromium
from tests.support import ROOT

BARE_PASS = "import gridwalk, sys; sum(1 for _ in gridwalk.trace(sys.argv[1], sys.stdin.read()))"
# Each is a problem of tests/stand_ins.py, its board's side and its number of steps.
LARGE_BOARDS = [
    ("DUST", 50, 2000),
    ("FIREBALLS", 50, 2000),
    ("SNAKE", 100, 10_000),
    ("SNAKE", 499, 249_000),
]
# Linux counts ru_maxrss from the parent's peak, so the kernel's own figure is read.
WRITE_PAGE = """
import re, sys
from pathlib import Path
from gridwalk.reports.replay.page import Replay, page
from gridwalk.reports.replay.recording import WINDOW
from tests import stand_ins
name, size, steps, path = sys.argv[1:]
source = stand_ins.source(getattr(stand_ins, name), size, steps)
replay = Replay(source, range(WINDOW + 1), may_stretch=True)
Path(path).write_bytes(page(replay, name, "en").encode())
print(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""
# A seek lasts from moving the slider until the next frame has been painted.
SEEKS = """async () => {
  const slider = document.getElementById("slider"), times = [];
  for (let index = 1; index <= 40; index++) {
    const start = performance.now();
    slider.value = (index * 389) % (Number(slider.max) + 1);
    slider.dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}"""


def _rows(scratch: Path, browser: Browser) -> Iterator[list[str]]:
    source, html, svg = scratch / "input", scratch / "run.html", scratch / "run.svg"
    for name in registry.built_in():
        problem = registry.load(name)
        largest = list(suite(problem))[-3:]
        longest = max(largest, key=lambda t: sum(1 for _ in problem.run(problem.parse(t.input))))
        source.write_text(longest.input)
        commands = [
            [GRIDWALK, "replay", name, "--html", html],
            [GRIDWALK, "replay", name, "--svg", svg],
            [sys.executable, "-c", BARE_PASS, name],
        ]
        page_time, picture_time, bare = race(commands, source, rounds=3)
        _, *seeks = _opened(html, browser)
        yield [
            name,
            f"{html.stat().st_size / 1e6:.1f} MB",
            f"{page_time:.1f} s ({page_time / bare:.1f}×)",
            f"{picture_time:.1f} s ({picture_time / bare:.1f}×)",
            *seeks,
        ]


def _large_board_rows(scratch: Path, browser: Browser) -> Iterator[list[str]]:
    html = scratch / "run.html"
    for name, size, steps in LARGE_BOARDS:
        command = [sys.executable, "-c", WRITE_PAGE, name, str(size), str(steps), html]
        start = time.perf_counter()
        kilobytes = int(subprocess.check_output(command, cwd=ROOT))
        seconds = time.perf_counter() - start
        last, *seeks = _opened(html, browser)
        yield [
            f"{name.lower()}, {size} × {size}",
            f"{last} of {steps}",
            f"{html.stat().st_size / 1e6:.1f} MB",
            f"{seconds:.1f} s",
            f"{kilobytes / 1000:.0f} MB",
            *seeks,
        ]


def _opened(html: Path, browser: Browser) -> list[str]:
    """The page's last step, and its median and worst seeks."""
    page = browser.new_page()
    page.goto(html.as_uri())
    page.screenshot()  # wait for the first paint, which is no part of a seek
    seeks, last = page.evaluate(SEEKS), page.get_attribute("#slider", "max")
    page.close()
    return [last, f"{seeks[len(seeks) // 2]:.0f} ms", f"{seeks[-1]:.0f} ms"]


def run(scratch: Path) -> None:
    header = ["problem", "page", "writing it", "writing the SVG", "median seek", "worst seek"]
    with chromium() as browser:
        table(header, _rows(scratch, browser))
        header = ["stand-in", "steps held", "page", "writing it", "peak memory", *header[-2:]]
        table(header, _large_board_rows(scratch, browser))
