"""Commands for a learner's day."""

from __future__ import annotations

from gridwalk.cli.arguments.shared import (
    Add,
    Commands,
    force,
    input_file,
    interpreter,
    limits,
    positive,
    running,
)
from gridwalk.text import Text, tr

_NOT_STEPS = tr("expected A:B with A <= B, such as 100:120, found {word}")


_LONGEST_STEP_NUMBER = 18


def _step_range(word: str) -> tuple[int, int | None] | Text:
    first, colon, last = word.partition(":")
    parts = [part for part in (first, last) if part]
    if word and all(part.isdecimal() and len(part) <= _LONGEST_STEP_NUMBER for part in parts):
        start = int(first or 0)
        stop = start if not colon else int(last) if last else None
        if stop is None or start <= stop:
            return start, stop
    return _NOT_STEPS


def _show(add: Add) -> None:
    add(
        "--html",
        metavar="FILE",
        help=tr("write a page to read or print, with a replay of each example"),
    )
    force(add)


def _new(add: Add) -> None:
    add(
        "file",
        metavar="FILE",
        help=tr("a new file; its extension chooses the language"),
    )


def _run(add: Add) -> None:
    add("solution", metavar="SOLUTION", nargs="?", help=tr("a source file"))
    add(
        "file",
        metavar="FILE",
        nargs="?",
        help=tr("your own input, or - for standard input (default: the examples)"),
    )
    add(
        "--watch",
        action="store_true",
        help=tr("run again on each save"),
    )
    running(add)


def _debug(add: Add) -> None:
    add("solution", metavar="SOLUTION", nargs="?", help=tr("a source file"))
    add(
        "--against",
        metavar=("RIGHT", "SAMPLE"),
        nargs="+",
        help=tr("for any problem: compare with a right program, on inputs like these samples"),
    )
    add(
        "--gen",
        metavar="COMMAND",
        help=tr("with --against: your own generator, which is given a seed and prints one input"),
    )
    add(
        "--input",
        metavar="FILE",
        help=tr("start from this input instead of searching"),
    )
    add(
        "--seed",
        metavar="N",
        type=int,
        default=0,
        help=tr("for the random inputs (default: 0)"),
    )
    add(
        "--budget",
        metavar="SECONDS",
        type=positive,
        default=60,
        help=tr("in all (default: 60)"),
    )
    add(
        "--save",
        metavar="FILE",
        help=tr("write the failing input here"),
    )
    add(
        "--html",
        metavar="FILE",
        help=tr("write a page that opens at the first wrong step"),
    )
    add("--json", action="store_true", help=tr("print one JSON object"))
    force(add)
    running(add)


def _replay(add: Add) -> None:
    input_file(add)
    add(
        "--with",
        metavar="SOLUTION",
        dest="solution",
        help=tr("show this program's run beside the true one"),
    )
    add(
        "--steps",
        metavar="A:B",
        type=_step_range,
        help=tr("show steps A to B, both included"),
    )
    add(
        "--html",
        metavar="FILE",
        help=tr("write a page to step through"),
    )
    add(
        "--svg",
        metavar="FILE",
        help=tr("write the whole run as one picture"),
    )
    add(
        "--json",
        action="store_true",
        help=tr("print one JSON object for each step"),
    )
    force(add)
    add(
        "--budget",
        metavar="SECONDS",
        type=positive,
        help=tr("for following SOLUTION (default: 60)"),
    )
    interpreter(add)
    limits(add)


COMMANDS: Commands = {
    "show": (tr("print a problem's statement"), _show),
    "new": (
        tr("write a starter that reads the input"),
        _new,
    ),
    "run": (
        tr("run a program on the examples, and show what it prints"),
        _run,
    ),
    "debug": (
        tr("find a small input on which a program fails, and why"),
        _debug,
    ),
    "replay": (tr("show a run step by step"), _replay),
}
