"""What `judge` and `debug` share: their options, their progress bar, and showing a failure."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from textwrap import indent
from time import monotonic

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text as Styled

from gridwalk.cli.layout import clip
from gridwalk.judging.toolchains import Options
from gridwalk.judging.verdicts import Verdict
from gridwalk.text import Text, printable

NO_SOLUTION = Text("give a SOLUTION, or --run 'COMMAND'", "SOLUTION이나 --run 'COMMAND'를 주세요")
ERRORS = Text("Standard error", "표준 오류")
COMPILER = Text("Compiler's message", "컴파일러 메시지")
_EXPECTED = Text("Expected", "정답")
_ACTUAL = Text("Actual", "프로그램의 출력")
_NOTHING = Text("(nothing)", "(없음)")


def options(arguments: Namespace) -> Options:
    return Options(
        arguments.python, arguments.run_with, arguments.time_limit, arguments.memory_limit
    )


def console() -> Console:
    """Markup and highlighting are off, so that a learner's text stays text."""
    on_terminal = sys.stdout.isatty()
    return Console(
        force_terminal=on_terminal,
        width=None if on_terminal else 10_000,
        markup=False,
        highlight=False,
        emoji=False,
    )


def badge(verdict: Verdict, language: str) -> Styled:
    colour = "green" if verdict is Verdict.AC else "red"
    return Styled(f"{verdict} ({verdict.text.say(language)})", style=f"bold {colour}")


@contextmanager
def progress(total: int | None) -> Iterator[Callable[[int, str], None]]:
    if not sys.stderr.isatty():
        yield lambda done, label: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    # It redraws only between runs, since writes of ours would be counted as the program's.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task("", total=total)
        drawn = 0.0

        def update(done: int, label: str) -> None:
            nonlocal drawn
            if total or monotonic() - drawn > 0.1:
                bar.update(task, completed=done, description=printable(label), refresh=True)
                drawn = monotonic()

        yield update


def print_block(heading: Text, body: str, language: str, most_lines: int = 12) -> None:
    shown = _shown(body, language, most_lines)
    print(f"\n{heading.say(language)}\n{indent(shown, '  ')}")


def print_title(name: str, verdict: Verdict, language: str) -> None:
    console().print(Styled(f"{printable(name)}: ") + badge(verdict, language), soft_wrap=True)


def print_outputs(expected: str, actual: str, language: str) -> None:
    """The two outputs side by side."""
    left, right = (
        [heading.say(language), *indent(_shown(body, language), "  ").split("\n")]
        for heading, body in ((_EXPECTED, expected), (_ACTUAL, actual))
    )
    width = max(map(cell_len, left)) + 4
    print()
    for one, other in zip_longest(left, right, fillvalue=""):
        print((set_cell_size(one, width) + other).rstrip())


def _shown(body: str, language: str, most_lines: int = 12) -> str:
    return clip(body, most_lines) if body.strip() else _NOTHING.say(language)
