"""The places in a source that report a detail. A runtime names each by its number alone."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from gridwalk.programs.trace import Variable

SiteKind = Literal["read", "write", "test", "operand"]


class Site(NamedTuple):
    kind: SiteKind
    statement: int
    """The line that its statement ticks."""
    line: int
    text: str
    variable: Variable | None = None
    steps: tuple[str | None, ...] = ()
    """The name of each field on its path, and None for each index."""


def on_one_line(text: str) -> str:
    return re.sub(r"\s*\n\s*", " ", text)
