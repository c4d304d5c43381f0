"""The two ways in which a language can have hundreds of small edits tried quickly."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Interpreted:
    """Edits to tokens, all tried in one process."""

    trial: Path
    """A source with a function `run` that tries the edits."""
    comment: str
    negation: str
    families: tuple[str, ...]
    """Each holds words that are easily written for each other."""
    seconds_for_rare: float = 0.5
    """The unlikelier edits are tried only until a trial has taken this long."""


@dataclass(frozen=True)
class Compiled:
    """Edits to a syntax tree, all in one build, behind a switch that reads the input's front."""

    grammar: object
    switch: str
    """An expression for the number of the chosen edit."""
    before: str = ""
    after: str = ""
    """The code that defines the switch goes before or after the source."""
    most_variants: int = 400
    least_wait: float = 0.05
    has_batches: bool = False
    """One process can be given many runs to make."""
    has_constant_globals: bool = False
    """A global's first value must be a constant."""
