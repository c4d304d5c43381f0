"""What a run is made of. All that the tools show derives from its steps."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

CaseT = TypeVar("CaseT")
StateT = TypeVar("StateT")


class Event(NamedTuple):
    """Something that the rules say has happened."""

    name: str
    cells: tuple[tuple[int, int], ...]
    values: Mapping[str, Any]


@dataclass
class Step(Generic[StateT]):
    """One moment of a run."""

    state: StateT
    output: str | None = None
    """The line that this step printed, without its line break."""
    command: int | None = None
    """Which of the input's commands this step carried out, counted from 0."""
    turn: int | None = field(default=None, compare=False)
    """The turn that it belongs to, counted from 1, for a problem that has turns."""
    phase: str | None = field(default=None, compare=False)
    events: tuple[Event, ...] = field(default=(), compare=False, repr=False)
    so_far: str | None = field(default=None, compare=False, repr=False)
    """What the answer would be if the run ended here."""
