"""The places in a source that report a detail. A runtime names each by its number alone."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from gridwalk.programs.trace import Variable

SiteKind = Literal["read", "write", "test", "operand", "index"]


class Index(NamedTuple):
    """A step whose value another site has reported."""

    site: int | None
    """None if it cannot be shown."""
    is_number: bool = False
    """A char stands for its code."""


PathStep = str | int | Index | None
"""A field's name, a literal index, an Index, or None for an index that comes with the event."""


class Site(NamedTuple):
    kind: SiteKind
    statement: int
    """The line that its statement ticks."""
    line: int
    text: str
    variable: Variable | None = None
    steps: tuple[PathStep, ...] = ()
    is_early: bool = False
    """It runs just before its tick, as the start and the step of a `for` do."""
    shares_indices: bool = False
    """A write of the same place follows, and needs the same indices."""


def on_one_line(text: str) -> str:
    return re.sub(r"\s*\n\s*", " ", text)
