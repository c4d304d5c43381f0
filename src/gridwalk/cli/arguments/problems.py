"""Commands about a problem alone."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import Add, Commands, input_file
from gridwalk.text import tr


def _list(add: Add) -> None:
    add(
        "--json",
        action="store_true",
        help=tr("print one JSON object for each problem"),
    )


def _gen(add: Add) -> None:
    add("--seed", metavar="N", type=int, default=0, help=tr("default: 0"))
    add(
        "--size",
        choices=("small", "medium", "max"),
        default="small",
        help=tr("default: small"),
    )


COMMANDS: Commands = {
    "list": (tr("list the problems, easiest first"), _list),
    "solve": (tr("print the answer to an input"), input_file),
    "validate": (
        tr("hold an input to the exact format and limits"),
        input_file,
    ),
    "gen": (tr("print a random valid input"), _gen),
}
