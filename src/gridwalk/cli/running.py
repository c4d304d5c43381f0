"""What commands that run programs share: options, a progress bar and an exit status."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from gridwalk.cli import streams
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from gridwalk.programs.sandbox import Sandbox, open_sandbox
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import printable, tr

if TYPE_CHECKING:
    from rich.progress import Progress

ACCEPTED, NOT_ACCEPTED, BAD_USAGE, NO_VERDICT = range(4)
INTERRUPTED = 130
NO_SOLUTION = tr("give a SOLUTION, or --run 'COMMAND'")

# Making the tests can take as long as compiling, and some languages are not compiled at all.
_PREPARING = tr("getting ready")
_STILL_PREPARING = tr("still getting the program and its tests ready")
_REDRAW_SECONDS, _LONG_WAIT_SECONDS = 0.1, 5


def options(arguments: Namespace) -> Options:
    return Options(
        arguments.python, arguments.run_with, arguments.time_limit, arguments.memory_limit
    )


def sandbox(problems: Iterable[str], folders: Iterable[Path]) -> Sandbox:
    """One that hides these problems' files, and these folders."""
    places = [registry.resolve(problem) for problem in problems]
    homes = [Path(place) for place in places if os.path.isabs(place)]
    homes += [problem.folder.path for problem in map(registry.load, places) if problem.folder]
    return open_sandbox([*homes, *folders])


def worst(statuses: Iterable[int]) -> int:
    order = (BAD_USAGE, NO_VERDICT, NOT_ACCEPTED, ACCEPTED)
    return min(statuses, key=order.index, default=ACCEPTED)


def exit_status(verdict: Verdict | None) -> int:
    return NO_VERDICT if verdict is None else ACCEPTED if verdict is Verdict.AC else NOT_ACCEPTED


class Meter:
    """A progress bar on a terminal. Elsewhere, one note if the first run is long in coming."""

    def __init__(self, bar: Progress | None, total: int | None, language: str) -> None:
        self._bar, self._language = bar, language
        self._task = bar.add_task(_PREPARING.say(language), total=total) if bar else None
        self._drawn = 0.0
        self._note_due: float | None = None if bar else monotonic() + _LONG_WAIT_SECONDS

    def update(self, done: int, label: str, total: int | None = None) -> None:
        self._note_due = None
        if self._bar and self._task is not None:
            self._bar.update(self._task, total=total, completed=done, description=printable(label))
        self.tick()

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """So that something else can be printed."""
        if self._bar:
            self._bar.stop()
        yield
        if self._bar:
            self._bar.start()

    def tick(self) -> None:
        now = monotonic()
        if self._bar and now - self._drawn > _REDRAW_SECONDS:
            self._bar.refresh()
            self._drawn = now
        if self._note_due and now > self._note_due:
            self._note_due = None
            streams.note(_STILL_PREPARING, self._language)


@contextmanager
def progress(total: int | None, language: str) -> Iterator[Meter]:
    if not sys.stderr.isatty():
        yield Meter(None, total, language)
        return
    from rich import progress as bars
    from rich.console import Console

    label = bars.TextColumn("{task.description}", markup=False)
    columns = bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeElapsedColumn(), label
    console = Console(stderr=True)
    with bars.Progress(*columns, console=console, transient=True, auto_refresh=False) as bar:
        yield Meter(bar, total, language)
