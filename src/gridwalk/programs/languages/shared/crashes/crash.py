from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gridwalk.programs.runner import Change, Run
from gridwalk.programs.source import Source
from gridwalk.text import Text


@dataclass(frozen=True)
class Crash:
    lines: tuple[int, ...]
    """The learner's own lines, innermost first. There is at least one, and none is repeated."""
    text: Text
    """What went wrong on the first of them."""


@dataclass(frozen=True)
class Crashed:
    source: Source
    change: Change
    run: Run
    stderr_of: Callable[[Change], str]
    """What another build says on the same input. Empty if it cannot be had in time."""

    @property
    def stderr(self) -> str:
        return self.run.stderr.replace("\r\n", "\n")


def own_lines(numbers: Iterable[str]) -> tuple[int, ...]:
    """A recursion names the same lines over and over."""
    return tuple(dict.fromkeys(line for line in map(int, numbers) if line))
