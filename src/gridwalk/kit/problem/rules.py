"""A problem is a start state and a rule that takes one step. All else derives from the steps."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from gridwalk.kit.problem.mistake import EndlessError, Mistake

_ENDLESS = 500_000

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


class Rules(ABC, Generic[CaseT, StateT]):
    """The run of one input. Small methods let a mistake replace one part and keep the rest."""

    def __init__(self, case: CaseT) -> None:
        self.case = case

    @abstractmethod
    def run(self) -> Iterator[Step[StateT]]:
        """Yield the start as step 0, then every later step. States must be immutable."""

    def _lines(self) -> Iterator[str]:
        """What the run prints. The kit finds this without making any steps."""
        for number, step in enumerate(self.run()):
            if number > _ENDLESS and isinstance(self, Mistake):
                raise EndlessError
            if step.output is not None:
                yield step.output


def printed_lines(rules: Rules[Any, Any]) -> Iterator[str]:
    return rules._lines()
