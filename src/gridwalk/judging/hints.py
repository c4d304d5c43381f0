"""Causes of a failure that lie outside the algorithm. Each is given only on evidence."""

from __future__ import annotations

import math
import signal
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gridwalk.judging.outcomes import Outcome, Results
from gridwalk.judging.suite import Test
from gridwalk.programs.runner import Change, Limits, Run, Runner
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, tr

_LARGEST_UNIX_STATUS = 255

_IDLE = tr(
    "The program was stopped by the clock, not for its CPU time: it was sleeping or waiting."
)
_UNREAD = tr(
    "The program read nothing from standard input, which is where a judge gives the input."
)
_OVER_USUAL = tr(
    "It took {seconds} s, which is over the usual allowance of {usual} s for this language. This "
    "problem allows {limit} s here, but another judge may not."
)
_STATUS = tr("It exited with status {status}.")
_SIGNAL = tr("It was ended by {name} ({meaning}).")


@dataclass(frozen=True)
class Hint:
    id: str
    text: Text
    lines: tuple[int, ...] = ()
    is_exact: bool = True
    """False if a failure that remains without this cause may still be the same bug."""


@dataclass(frozen=True)
class Remedy:
    """A suspected cause, and the one change that would remove it."""

    hint: Hint
    confirms: Callable[[Outcome], bool]
    """Whether a rerun of the failing test, with the change, bears the suspicion out."""
    change: Change | None = None
    adapt: Callable[[Runner], Runner] | None = None
    """A change to what the program reads and prints, not to the program."""
    is_a_guess: bool = False
    """Nothing pointed to this cause, so it stands only if the change passes every test."""
    proof: Callable[[Callable[[str], Run], Test], bool] | None = None
    """Runs of the unchanged program that let a guess stand, though its logic fails some test."""


def passes(again: Outcome) -> bool:
    return not again.failed


def hint_ids(hints: Iterable[Hint]) -> list[str]:
    return list(dict.fromkeys(hint.id for hint in hints))


def observed_hints(failure: Outcome, change: Change) -> tuple[Hint, ...]:
    """What the failing run shows by itself."""
    if failure.run.idle:
        return (Hint("idle", _IDLE),)
    if failure.verdict is Verdict.WA and failure.run.read_input is False and not change.files:
        return (Hint("input-not-read", _UNREAD),)
    return ()


def over_usual_time(results: Results, limits: Limits) -> tuple[Hint, ...]:
    """For a program that passes only because the problem raises its language's limit."""
    seconds = max((outcome.run.seconds for outcome in results.outcomes), default=0)
    if results.verdict is not Verdict.AC or seconds <= (limits.usual_seconds or math.inf):
        return ()
    figures = {"usual": f"{limits.usual_seconds:g}", "limit": f"{limits.seconds:g}"}
    return (Hint("over-usual-time", _OVER_USUAL.format(seconds=f"{seconds:.2f}", **figures)),)


def ending(status: int) -> Text:
    """How a program that crashed came to its end."""
    if -status in list(signal.Signals):
        return _SIGNAL.format(name=signal.Signals(-status).name, meaning=signal.strsignal(-status))
    return _STATUS.format(status=hex(status) if status > _LARGEST_UNIX_STATUS else status)
