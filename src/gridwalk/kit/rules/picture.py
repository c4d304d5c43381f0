from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic

from gridwalk.kit.rules.steps import CaseT, StateT, Step
from gridwalk.kit.shapes.shapes import Frame, Grid
from gridwalk.text import Text


class Picture(ABC, Generic[CaseT, StateT]):
    """What the run of one input looks like. It draws states, and never applies a rule."""

    words: ClassVar[Mapping[str, Text]] = {}
    """The "Words" of text.md."""

    def __init__(self, case: CaseT) -> None:
        self.case = case

    @abstractmethod
    def frame(self, before: StateT | None, step: Step[StateT]) -> Frame:
        """Describe `step`. `before` is the state that it began from, or None at step 0."""

    def position(self, state: StateT) -> tuple[int, int] | None:
        """Where the walker is, as (across, down), for the overview of the whole run."""
        return None

    def backdrop(self) -> Grid | None:
        """The board to draw the whole run on, if it is small enough to show."""
        return None
