"""The command that hands a problem to other tools."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import Add, Commands
from gridwalk.text import tr


def _export(add: Add) -> None:
    add(
        "format",
        choices=("icpc", "dmoj", "oj"),
        help=tr("a package for DOMjudge or Kattis, one for DMOJ, or plain test pairs"),
    )
    add("folder", metavar="DIR", help=tr("a new or empty folder"))
    add(
        "--zip",
        action="store_true",
        help=tr("also write DIR.zip, for uploading"),
    )


COMMANDS: Commands = {
    "export": (
        tr("write the problem for another judge or test runner"),
        _export,
    ),
}
