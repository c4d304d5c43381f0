"""A problem is a start state and a rule that takes one step. All else derives from the steps."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

CaseT = TypeVar("CaseT")
StateT = TypeVar("StateT")


@dataclass
class Step(Generic[StateT]):
    """One moment of a run."""

    state: StateT
    output: str | None = None
    """The line that this step printed, without its line break."""
    command: int | None = None
    """Which of the input's commands this step carried out, counted from 0."""


class Rules(ABC, Generic[CaseT, StateT]):
    """The run of one input. Small methods let a mistake replace one part and keep the rest."""

    def __init__(self, case: CaseT) -> None:
        self.case = case

    @abstractmethod
    def run(self) -> Iterator[Step[StateT]]:
        """Yield the start as step 0, then every later step. States must be immutable."""


def printed(steps: Iterable[Step[StateT]]) -> str:
    return "".join(f"{step.output}\n" for step in steps if step.output is not None)
