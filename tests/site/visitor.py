"""Serving a site, and using it as a learner does. The benchmark uses this too."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

PATIENCE = 25_000


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *words):
        pass


@contextmanager
def served(folder):
    """The address of a plain file server, which sends no special headers."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        server.handle_error = lambda *request: None  # a page may leave during a download
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Visitor:
    """One tab. `faults` has its uncaught errors, and its requests to anywhere else."""

    def __init__(self, context, address):
        self.page, self.address, self.faults = context.new_page(), address, []
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", self.faults.append)
        self.page.on(
            "request",
            lambda r: r.url.startswith((address, "data:", "blob:")) or self.faults.append(r.url),
        )

    def visit(self, place=""):
        self.page.goto(self.address + place)
        self.page.wait_for_selector("body.ready")
        return self

    def open(self, problem):
        """Within the page, so that Python stays loaded. None is a problem that is not there."""
        self.page.evaluate(
            """(hash) => location.hash === hash || new Promise((done) => {
              addEventListener("hashchange", () => done(), { once: true });
              location.hash = hash;
            })""",
            f"#problem={quote(problem)}" if problem else "#another",
        )
        return self

    def write(self, text, editor="#source"):
        """As if it were pasted over all that is there."""
        content = self.page.locator(f"{editor} .cm-content")
        content.press("Control+a")
        content.evaluate(
            """(content, text) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text/plain", text);
              content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            }""",
            text,
        )
        return self

    def source(self):
        """Only of a program that is short enough for the editor to draw it all."""
        return "\n".join(self.page.locator("#source .cm-line").all_text_contents())

    def give(self, text):
        self.page.locator("#own").evaluate("(details) => (details.open = true)")
        self.page.fill("#input", text)
        return self

    def press(self, action):
        self.page.click(f"[data-action={action}]")
        return self.result()

    def result(self):
        self.page.wait_for_selector("#outcome[aria-busy=false]", state="attached")
        return self.page.text_content("#summary")

    def verdict(self):
        return self.page.get_attribute("#summary", "data-verdict") or None

    def cards(self):
        return self.page.inner_text("#cards")

    def marked(self):
        return self.page.locator("#source .cm-lintRange").evaluate_all(
            "(marks) => [...new Set(marks.map((m) => m.closest('.cm-line').textContent.trim()))]"
        )

    def choose_file(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.click(button)
        chooser.value.set_files(path)
