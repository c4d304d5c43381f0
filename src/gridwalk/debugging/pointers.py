"""A line to look at, and why."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from gridwalk.debugging.history.facts import Fact


class Why(Enum):
    FIXES = auto()
    CRASHED = auto()
    CALLED = auto()
    LOOPS = auto()
    UNDEFINED = auto()


class Pointer(NamedTuple):
    line: int
    why: Why | Fact
