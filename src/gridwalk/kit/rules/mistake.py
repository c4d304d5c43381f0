from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from gridwalk.text import Text

T = TypeVar("T")


class UndefinedError(Exception):
    """Programs that share this mistake differ from here on, so the rule predicts nothing."""


class EndlessError(Exception):
    """A mistaken run has gone on far longer than the true one."""


class UndecidedError(Exception):
    """The mistake has several forms, and the run has come to where they differ."""

    def __init__(self, name: str, options: Sequence[object]) -> None:
        self.name = name
        self.options = options


class Mistake:
    """Mix into a problem's rules, and override the one part that a learner gets wrong.

    Call `super()` where possible: two mistakes are combined by inheriting from both.
    """

    id: ClassVar[str]
    explanation: ClassVar[Text]
    """What the program does and what to look for. `{name}` stands for a chosen form."""

    is_generic: ClassVar[bool] = False
    """It comes free with the problem's phases, and may make no difference at all."""

    choices: Mapping[str, Any] = {}
    guessing = False

    def choose(self, name: str, options: Sequence[T]) -> T:
        """Which form of the mistake this is. The debugger tries each option."""
        if name not in self.choices:
            raise UndecidedError(name, options)
        chosen: T = self.choices[name]
        return chosen

    def undefined(self) -> None:
        """Say that this input is no fair test, as when the program would read off the board."""
        if not self.guessing:
            raise UndefinedError
