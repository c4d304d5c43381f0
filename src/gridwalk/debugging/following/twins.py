"""Variables that go together as a row and a column do."""

from __future__ import annotations

from gridwalk.debugging.following.signals import Signal
from gridwalk.programs.twin_names import are_twin_names


def are_twins(one: Signal, other: Signal) -> bool:
    """Such as `x` and `y`, `curRow` and `curCol`, or `head[0]` and `head[1]`."""
    return one.variable == other.variable or are_twin_names(one.variable.name, other.variable.name)
