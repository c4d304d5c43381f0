"""What a language suspects in a failing program. Only a rerun makes a suspicion a hint."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gridwalk.programs.languages.shared.splices import Splice
from gridwalk.programs.runner import Run
from gridwalk.text import Text, tr

_LONGEST_CODE = 50
_USUAL_ENTRY = re.compile(r"sol(ution|ve)?|main", re.IGNORECASE)

_REPEATED = tr(
    "Line {line}: `{code}` puts one and the same object in every place, so a write to one row "
    "shows in all of them."
)
_SHALLOW = tr(
    "Line {line}: `{code}` does not copy the rows, so a write to a cell of the copy changes the "
    "original too."
)
_WRITE = tr("Write `{code}`.")
_NEVER_CALLED = tr(
    "Line {line} defines `{name}`, but nothing calls it, and the program prints nothing. A judge "
    "runs the file from the top: read standard input, call the function, and print the answer."
)


class Proof(Enum):
    """What must be seen of the corrected copy."""

    NONE = auto()
    """The failure shows the habit by itself."""
    CHANGES = auto()
    """Another result on some input. Nobody relies on this habit, so any effect of it is a bug."""
    IMPROVES = auto()
    """Right answers in place of wrong ones, since a program may do this on purpose."""


@dataclass(frozen=True)
class Site:
    """One place where a program may have a habit."""

    line: int
    words: Text
    correction: Sequence[Splice] = ()
    contrast: Sequence[Splice] = ()
    """What the correction is compared with, where the source as written behaves by chance."""


@dataclass(frozen=True)
class Habit:
    id: str
    proof: Proof
    sites: Sequence[Site]
    is_exact: bool = True
    """False if the correction only guesses what the learner meant."""


@dataclass(frozen=True)
class Print:
    """A call that writes to standard output."""

    line: int
    removal: Splice
    tagging: Sequence[Splice]
    """With these, what it prints stands between `opening` and CLOSING."""


CLOSING, TAG = "<@>", r"<@(\d*)>"


def opening(start: int) -> str:
    return f"<@{start}>"


def brief(code: str) -> str:
    code = " ".join(code.split())
    return code if len(code) <= _LONGEST_CODE else f"{code[:_LONGEST_CODE]}..."


def repeated_row(line: int, code: str, advice: str, correction: Sequence[Splice]) -> Site:
    return Site(line, _REPEATED.format(line=line, code=brief(code)) + _write(advice), correction)


def shallow_copy(line: int, code: str, advice: str, correction: Sequence[Splice]) -> Site:
    return Site(line, _SHALLOW.format(line=line, code=brief(code)) + _write(advice), correction)


def shared_rows(repeated: Sequence[Site], copies: Sequence[Site]) -> list[Habit]:
    return [
        Habit("shared-rows", Proof.CHANGES, repeated),
        Habit("shared-rows", Proof.IMPROVES, copies),
    ]


def is_silent(run: Run) -> bool:
    return not (run.stdout.strip() or run.status or run.exceeded)


def may_be_the_entry(name: str, run: Run) -> bool:
    """A function that is never called may also be a helper that is no longer needed."""
    return bool(_USUAL_ENTRY.fullmatch(name)) or run.read_input is False


def never_called(source: str, line: int, name: str, call: str | None) -> Habit:
    """`call` is None if the function needs arguments, which only its author can read."""
    words = _NEVER_CALLED.format(line=line, name=name)
    if call is None:
        return Habit("function-only", Proof.NONE, [Site(line, words)])
    end = len(source.encode())
    added = Splice(end, end, call if source.endswith("\n") else f"\n{call}")
    return Habit("function-only", Proof.CHANGES, [Site(line, words, [added])])


def _write(code: str) -> Text:
    return Text(" ") + _WRITE.format(code=" ".join(code.split()))
