"""The runs that a page shows: the true one, and perhaps another beside it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gridwalk.kit.rules.steps import Step
from gridwalk.kit.shapes.shapes import Frame
from gridwalk.reports.replay.recording import Input, moments
from gridwalk.text import Text, tr

TRUE_RUN = tr("The true run")
ENDED = tr("This run has already ended.")


class Shot(NamedTuple):
    """One step of a run."""

    frame: Frame
    printed: Sequence[str] = ()
    """The lines printed since the shot before, or since the start for a window's first."""
    line: int | None = None
    """The current line of a program's source, counted from 1."""
    command: int | None = None


@dataclass(frozen=True)
class ShownRun:
    label: Text
    """Whose run it is."""
    shots: Callable[[range], Iterable[Shot]]
    """Its steps within a window. A page may ask more than once."""
    is_wrong: bool = False


def true_run(source: Input) -> ShownRun:
    def shots(window: range) -> Iterator[Shot]:
        for moment in moments(source, window):
            yield Shot(moment.frame, moment.printed, command=moment.step.command)

    return ShownRun(TRUE_RUN, shots)


def run_of_steps(label: Text, source: Input, steps: Callable[[], Iterable[Step[Any]]]) -> ShownRun:
    """A run under other rules, drawn by the problem's own picture."""

    def shots(window: range) -> Iterator[Shot]:
        for moment in moments(source, window, steps()):
            # The picture works its result out from the state, which a wrong print does not touch.
            has_printed = moment.step.output is not None
            frame = replace(moment.frame, result=None) if has_printed else moment.frame
            yield Shot(frame, moment.printed)

    return ShownRun(label, shots, is_wrong=True)
