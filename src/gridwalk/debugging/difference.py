"""What comparing a program with a right one finds, beyond what `debug` always does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gridwalk.debugging.parting import Parting
from gridwalk.programs.trace import Trace
from gridwalk.text import Text


class Origin(Enum):
    """Where an input came from, which says how far it can be trusted."""

    SAMPLE = auto()
    GENERATOR = auto()
    SHAPE = auto()


@dataclass(frozen=True)
class TwoRuns:
    """Both programs, watched on the input that is shown."""

    yours: Trace
    right: Trace | None = None
    parting: Parting | None = None
    agreeing: int = 0
    """On how many inputs a suggested change makes the programs agree."""


@dataclass(frozen=True)
class Difference:
    right: str
    """The right program's path."""
    made: int
    """New inputs on which both programs were run."""
    discarded: int
    has_generator: bool
    shape: Sequence[Text] = ()
    """In a few lines. Empty if none was learnt."""
    origin: Origin | None = None
    """Of the input that is shown."""
    beyond: Sequence[Text] = ()
    """What that input has, and no sample has."""
    failed_sample: str | None = None
    """The name of a sample on which the programs differ."""
