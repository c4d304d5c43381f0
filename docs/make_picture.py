"""Redraw the README's picture: the page that `debug` writes for examples/my_fishing.py."""

import tempfile
from pathlib import Path

from tests.browser import chromium
from tests.support import ROOT, gridwalk

WIDTH, HEIGHT, MARGIN = 1400, 820, 8

with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
    path = Path(scratch, "debug.html")
    gridwalk("debug", "fishing", ROOT / "examples/my_fishing.py", "--html", path)
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    page.goto(path.as_uri())
    page.wait_for_selector("body.ready")
    run = page.locator(".pane").bounding_box()
    strip = {"x": 0, "y": run["y"] - MARGIN, "width": WIDTH, "height": run["height"] + 2 * MARGIN}
    page.screenshot(path=ROOT / "docs/debug.png", clip=strip, full_page=True)
