"""What each language makes of a source."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from gridwalk.programs.languages.shared.tracing.sites import Site
from gridwalk.programs.languages.shared.tracing.wire import BOUNDS
from gridwalk.programs.trace import Statement


class Copy(Protocol):
    @property
    def outline(self) -> Mapping[int, Statement]: ...

    @property
    def sites(self) -> Sequence[Site]:
        """Those of the latest text, by number."""

    def text(self, trace_path: str) -> str:
        """A program that does what the source does, and writes its trace at the path."""

    def retreat(self, message: str) -> bool:
        """Leave out what the compiler's message finds fault with. False if nothing is left to."""


def runtime(beside: str, name: str) -> str:
    """The text of a file near a module, with the bounds of a trace in place of its zeros."""
    text = (Path(beside).parent / name).read_text(encoding="utf-8")
    return re.sub(rf"({'|'.join(BOUNDS)}) = 0\b", lambda m: f"{m[1]} = {BOUNDS[m[1]]}", text)
