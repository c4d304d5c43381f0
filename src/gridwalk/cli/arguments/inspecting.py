"""The command that needs no problem."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import Add, Commands, force, input_file, interpreter, limits
from gridwalk.text import tr


def _inspect(add: Add) -> None:
    add("solution", metavar="SOLUTION", help=tr("a source file"))
    input_file(add)
    add("--html", metavar="FILE", help=tr("write the page here (default: gridwalk-inspect.html)"))
    add("--json", action="store_true", help=tr("print one JSON object for each write"))
    force(add)
    interpreter(add)
    limits(add)


COMMANDS: Commands = {
    "inspect": (tr("write a page on which to question a run of any program"), _inspect),
}
