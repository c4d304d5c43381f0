"""What each language makes of a source."""

from __future__ import annotations

import re
from collections.abc import Mapping
from importlib.resources import files
from typing import Protocol

from gridwalk.programs.trace import Statement
from gridwalk.programs.tracing.wire import BOUNDS


class Copy(Protocol):
    @property
    def outline(self) -> Mapping[int, Statement]: ...

    def text(self, trace_path: str) -> str:
        """A program that does what the source does, and writes its trace at the path."""

    def retreat(self, message: str) -> bool:
        """Leave out what the compiler's message finds fault with. False if nothing is left to."""


def runtime(name: str) -> str:
    """A file of runtimes/, with the bounds of a trace in place of its zeros."""
    text = (files("gridwalk.programs.tracing.runtimes") / name).read_text(encoding="utf-8")
    return re.sub(rf"({'|'.join(BOUNDS)}) = 0\b", lambda m: f"{m[1]} = {BOUNDS[m[1]]}", text)
