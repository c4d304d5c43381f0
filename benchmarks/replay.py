"""Pages and pictures of each problem's largest input, beside the bare pass over its steps."""

import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.measure import GRIDWALK, race, table
from gridwalk import registry
from gridwalk.judging.suite import suite
from tests.browser import chromium

BARE_PASS = "import gridwalk, sys; sum(1 for _ in gridwalk.trace(sys.argv[1], sys.stdin.read()))"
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
        page = browser.new_page()
        page.goto(html.as_uri())
        page.screenshot()  # wait for the first paint, which is no part of a seek
        seeks = page.evaluate(SEEKS)
        page.close()
        yield [
            name,
            f"{html.stat().st_size / 1e6:.1f} MB",
            f"{page_time:.1f} s ({page_time / bare:.1f}×)",
            f"{picture_time:.1f} s ({picture_time / bare:.1f}×)",
            f"{seeks[len(seeks) // 2]:.0f} ms",
            f"{seeks[-1]:.0f} ms",
        ]


def run(scratch: Path) -> None:
    header = ["problem", "page", "writing it", "writing the SVG", "median seek", "worst seek"]
    with chromium() as browser:
        table(header, _rows(scratch, browser))
