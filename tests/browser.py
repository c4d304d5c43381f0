"""The installed Chromium, driven by Playwright, and Firefox. The benchmark uses this too."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


@contextmanager
def chromium():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert path, "install chromium, or set CHROMIUM to a Chrome-like browser"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield browser
        browser.close()


@contextmanager
def visiting(browser):
    """A function that opens a file as a page. No page may log an error or fetch anything."""
    faults, pages = [], []

    def visit(path, address="", **settings):
        page = browser.new_page(**settings)
        pages.append(page)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith(path.as_uri()) or faults.append(r.url))
        page.goto(path.as_uri() + address)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def in_firefox(html, script, folder):
    """What the function `script` returns, when Firefox runs it at the end of the page."""
    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "install firefox-esr, or set FIREFOX"
    settings = {"browser.dom.window.dump.enabled": True, "network.dns.disabled": True}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (folder / "user.js").write_text("".join(lines))
    path = folder / "page.html"
    report = f"<script>dump(`\\nRESULT ${{JSON.stringify(({script})())}}\\n`)</script>"
    path.write_text(html.replace("</body>", report + "</body>"), encoding="utf-8")
    # Taking a screenshot makes Firefox load the page and then quit, with no driver.
    command = [program, "--headless", "--profile", folder, "--screenshot", folder / "page.png"]
    done = subprocess.run(
        [*command, path.as_uri()],
        capture_output=True,
        text=True,
        env={**os.environ, "HOME": str(folder)},
        timeout=200,
    )
    found = re.search("^RESULT (.*)", done.stdout, re.M)
    assert found, done.stdout + done.stderr
    return json.loads(found[1])
