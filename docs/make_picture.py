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
    top = {"x": 0, "y": 0, "width": WIDTH, "height": run["y"] + run["height"] + MARGIN}
    page.screenshot(path=ROOT / "docs/debug.png", clip=top, full_page=True)
