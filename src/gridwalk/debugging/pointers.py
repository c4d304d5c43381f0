"""A line to look at, and why."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

MOST_LINES = 5


class Why(Enum):
    MENDS = auto()
    SET = auto()
    SEES = auto()
    CRASHED = auto()
    CALLED = auto()
    LOOPS = auto()
    REPEATS = auto()
    UNDEFINED = auto()


@dataclass(frozen=True)
class Pointer:
    line: int
    why: Why
    about: str = ""
    """The variable that it set."""
