"""Redraw the README's picture: the page that `debug` writes for examples/my_dice.py."""

import tempfile
from pathlib import Path

from tests.browser import chromium
from tests.support import ROOT, gridwalk

with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
    path = Path(scratch, "debug.html")
    gridwalk("debug", "dice", ROOT / "examples/my_dice.py", "--html", path)
    page = browser.new_page(viewport={"width": 1200, "height": 1200})
    page.goto(f"{path.as_uri()}#step=3")
    run = page.locator(".run").first.bounding_box()
    top = {"x": 0, "y": 0, "width": 1200, "height": run["y"] + run["height"] + 8}
    page.screenshot(path=ROOT / "docs/debug.png", clip=top)
