"""`--open`, which shows what a command wrote in the user's browser."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gridwalk.cli import streams
from gridwalk.text import UserError, tr

COMMANDS = ("show", "debug", "replay", "inspect", "grade")
HELP = tr("open what is written in a browser; without a name, the page is gridwalk-COMMAND.html")

_NOT_A_FILE = tr("--open needs a file to open, not standard output")
_NO_FEEDBACK = tr("--open needs --feedback DIR")
_NO_BROWSER = tr("no browser could be started; open {address} yourself")


@contextmanager
def opening(arguments: Namespace) -> Iterator[None]:
    """Names the page if the user has not, and opens it if the command then writes it."""
    given = vars(arguments)
    is_wanted = given.get("open") or (arguments.command == "inspect" and not arguments.json)
    if is_wanted and "html" in given and not (arguments.html or given.get("svg")):
        arguments.html = f"gridwalk-{arguments.command}.html"
    if not given.get("open"):
        yield
        return
    name = given.get("html") or given.get("svg") or given.get("feedback")
    if name in (None, "-"):
        raise UserError(_NOT_A_FILE if name else _NO_FEEDBACK)
    before = _version(name)
    yield
    if os.path.isdir(name) or _version(name) != before:
        import webbrowser

        address = Path(name).resolve().as_uri()
        if not webbrowser.open(address):
            streams.note(_NO_BROWSER.format(address=address), arguments.lang)


def _version(name: str) -> object:
    with suppress(OSError):
        status = os.stat(name)
        return status.st_ino, status.st_mtime_ns
    return None
