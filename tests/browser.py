"""The installed Chromium, driven by Playwright, and Firefox. The benchmark uses this too."""

import json
import os
import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager
from html import escape

from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1366, "height": 768}}
_REPORT = """<script>
const tell = (result) => dump(`\\nRESULT ${JSON.stringify([NUMBER, result])}\\n`);
addEventListener("error", (event) => tell(event.message));
(async () => {
  while (!document.body?.classList.contains("ready")) await new Promise((go) => setTimeout(go, 50));
  return (SCRIPT)();
})().then(tell, (error) => tell(String(error)));
</script>"""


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
        page.on(
            "request", lambda r: r.url.startswith((path.as_uri(), "data:")) or faults.append(r.url)
        )
        page.goto(path.as_uri() + address)
        if page.locator("[type=module]").count():
            page.wait_for_selector("body.ready", state="attached")
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def in_firefox(visits, folder):
    """What each function returns, run in its page: a list of (html, function, the frame's style).

    There is no driver. Each page is a frame of one window, and prints its own result.
    """
    frames = []
    for number, (html, script, style) in enumerate(visits):
        (folder / f"{number}.html").write_text(reporting(html, script, number), "utf-8")
        frames.append(f'<iframe src="{number}.html" style="border:0;{escape(style)}"></iframe>')
    (folder / "all.html").write_text("".join(frames))
    return firefox_results((folder / "all.html").as_uri(), len(visits), folder)


def reporting(html, script, number=0):
    """The page, made to print what the function `script` returns once it is ready."""
    report = _REPORT.replace("NUMBER", str(number)).replace("SCRIPT", script)
    return html.replace("<body", f"{report}<body", 1)


def firefox_results(address, count, folder):
    """What `count` reporting pages print. The profile is made in `folder`."""
    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "install firefox-esr, or set FIREFOX"
    settings = {"browser.dom.window.dump.enabled": True, "network.dns.disabled": True}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", folder, address]
    results = {}
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        env={**os.environ, "HOME": str(folder)},
        start_new_session=True,
    ) as firefox:
        patience = threading.Timer(200, os.killpg, (firefox.pid, signal.SIGKILL))
        patience.start()
        for line in firefox.stdout:
            if line.startswith("RESULT "):
                results.update([json.loads(line.removeprefix("RESULT "))])
            if len(results) == count:
                os.killpg(firefox.pid, signal.SIGKILL)
                break
        patience.cancel()
    return [results[number] for number in range(count)]
