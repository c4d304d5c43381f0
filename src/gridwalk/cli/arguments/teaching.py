"""Commands that judge programs, or make a problem ready for a class."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import (
    Add,
    Commands,
    force,
    interpreter,
    limits,
    nothing,
    running,
)
from gridwalk.text import Text, tr

_NOT_A_COUNT = tr("expected a whole number above 0, found {word}")


def _judge(add: Add) -> None:
    add(
        "solutions",
        metavar="SOLUTION",
        nargs="*",
        help=tr("a source file, or a folder of them"),
    )
    add(
        "--all",
        action="store_true",
        help=tr("go on after the first failing test"),
    )
    add(
        "--tests",
        metavar="DIR",
        help=tr("add the .in files of this folder"),
    )
    add(
        "--json",
        action="store_true",
        help=tr("print one JSON object for each solution"),
    )
    add(
        "--sandbox",
        action="store_true",
        help=tr("keep programs from your files and the network (Linux, with bubblewrap)"),
    )
    running(add)


def _grade(add: Add) -> None:
    add(
        "folder",
        metavar="DIR",
        help=tr("a folder or a zip archive of solutions"),
    )
    add(
        "--roster",
        metavar="FILE",
        help=tr("the class list, as a CSV file of names and any student numbers"),
    )
    add(
        "--problem",
        metavar="[WORD=]PROBLEM",
        dest="problems",
        action="append",
        help=tr(
            "grade this problem, which paths may call WORD; may be repeated (default: those that "
            "the files name)"
        ),
    )
    add("--csv", metavar="FILE", help=tr("write the table for Excel"))
    add(
        "--json",
        action="store_true",
        help=tr("print one JSON object for each solution"),
    )
    add(
        "--feedback",
        metavar="DIR",
        help=tr("write a page for each person here"),
    )
    add(
        "--sandbox",
        action="store_true",
        help=tr("keep programs from your files (the default)"),
    )
    add(
        "--no-sandbox",
        action="store_true",
        help=tr("run programs with your own rights; only for work that you trust"),
    )
    add(
        "--jobs",
        metavar="N",
        type=_count,
        help=tr("judge this many at once (default: all cores)"),
    )
    add(
        "--no-cache",
        action="store_true",
        help=tr("judge unchanged files again too"),
    )
    interpreter(add)
    limits(add)
    force(add)


def _count(word: str) -> int | Text:
    return int(word) if word.isdecimal() and int(word) else _NOT_A_COUNT


COMMANDS: Commands = {
    "judge": (tr("judge programs on the problem's suite"), _judge),
    "grade": (
        tr("judge a whole class into one table"),
        _grade,
    ),
    "check": (
        tr("report what a problem's author should mend"),
        nothing,
    ),
}
