from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from gridwalk.text import Text


@dataclass(frozen=True)
class Crash:
    lines: tuple[int, ...]
    """The learner's own lines, innermost first. There is at least one, and none is repeated."""
    text: Text
    """What went wrong on the first of them."""


def own_lines(numbers: Iterable[str]) -> tuple[int, ...]:
    """A recursion names the same lines over and over."""
    return tuple(dict.fromkeys(line for line in map(int, numbers) if line))
