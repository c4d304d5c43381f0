"""Arguments that several commands take."""

from __future__ import annotations

import math
from collections.abc import Callable

from gridwalk.text import Text, tr

Add = Callable[..., object]
"""Like `add_argument`, but takes a Text for `help`."""
Commands = dict[str, tuple[Text, Callable[[Add], None]]]
"""For each name, a summary and what adds its arguments."""

_NOT_POSITIVE = tr("expected a number above 0, found {word}")


def positive(word: str) -> float | Text:
    try:
        number = float(word)
    except ValueError:
        return _NOT_POSITIVE
    return number if math.isfinite(number) and number > 0 else _NOT_POSITIVE


def nothing(add: Add) -> None:
    pass


def input_file(add: Add) -> None:
    add(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        help=tr("the input (default: standard input)"),
    )


def interpreter(add: Add) -> None:
    add(
        "--python",
        metavar="PATH",
        help=tr("the interpreter for .py files, such as pypy3"),
    )


def running(add: Add) -> None:
    interpreter(add)
    add(
        "--run",
        metavar="COMMAND",
        dest="run_with",
        help=tr("run this; {} stands for SOLUTION"),
    )
    limits(add)


def limits(add: Add) -> None:
    add(
        "--time-limit",
        metavar="SECONDS",
        type=positive,
        help=tr("CPU time, with no allowance"),
    )
    add(
        "--memory-limit",
        metavar="MB",
        type=positive,
        help=tr("peak memory, with no allowance"),
    )


def force(add: Add) -> None:
    add(
        "--force",
        action="store_true",
        help=tr("replace any file that is in the way"),
    )
