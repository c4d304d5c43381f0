from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice, zip_longest

from gridwalk.text import Text, printable, tr


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"

    @property
    def text(self) -> Text:
        return _NAMES[self]


COSTLY = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
"""The verdicts of a run that was stopped at a limit."""

_NAMES = {
    Verdict.AC: tr("accepted"),
    Verdict.WA: tr("wrong answer"),
    Verdict.TLE: tr("time limit exceeded"),
    Verdict.MLE: tr("memory limit exceeded"),
    Verdict.OLE: tr("output limit exceeded"),
    Verdict.RE: tr("runtime error"),
    Verdict.CE: tr("compile error"),
}

_NO_MORE = tr("no more output")
_DIFFERENCE = tr("On line {line} of the output: expected {expected}, got {actual}.")
_TOKEN = re.compile(r"\S+", re.ASCII)


@dataclass(frozen=True)
class Difference:
    """The first token that is wrong. None stands for the end of an output."""

    index: int
    line: int
    expected: str | None
    actual: str | None

    @property
    def text(self) -> Text:
        expected, actual = (
            _NO_MORE if token is None else f"'{printable(token[:40])}'"
            for token in (self.expected, self.actual)
        )
        return _DIFFERENCE.format(line=self.line, expected=expected, actual=actual)


def tokens(output: str, most: int | None = None) -> list[str]:
    return [match[0] for match in islice(_TOKEN.finditer(output), most)]


def first_difference(expected: str, actual: str) -> Difference | None:
    pairs = zip_longest(_TOKEN.finditer(expected), _TOKEN.finditer(actual))
    for index, (right, given) in enumerate(pairs):
        if right is None or given is None or right[0] != given[0]:
            place = given or right
            line = place.string.count("\n", 0, place.start()) + 1
            return Difference(index, line, right and right[0], given and given[0])
    return None
