"""What a problem's shrinking passes are written with."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from gridwalk.kit.rules.steps import CaseT

T = TypeVar("T")


class Shrinker(ABC, Generic[CaseT]):
    best: CaseT
    """The smallest case so far on which the program fails."""

    @property
    @abstractmethod
    def text(self) -> str:
        """The input of `best`."""

    @abstractmethod
    def attempt(self, candidate: CaseT | str | None) -> bool:
        """Make `candidate` the best if it is valid, smaller, and fails in the same way.

        Only the last of these costs a run, so passes may propose freely.
        """

    def lower(self, value: int, floor: int, rebuild: Callable[[int], CaseT | str | None]) -> None:
        """Bring a number down toward `floor`, in O(log value) attempts."""
        if value <= floor or self.attempt(rebuild(floor)):
            return
        # Most numbers either stand at a threshold already, or can be tiny.
        if not (self.attempt(rebuild(floor + 1)) or self.attempt(rebuild(value - 1))):
            return
        passes, fails = floor, value - 1
        stride = 1
        while passes + 1 < fails:
            middle = min(passes + stride, (passes + fails) // 2)
            if self.attempt(rebuild(middle)) or str(rebuild(middle)) == self.text:
                fails = middle
            else:
                passes, stride = middle, stride * 4
            if passes > 10_000 and len(str(passes)) == len(str(fails)):
                return  # the exact threshold would cost many runs and save no byte

    def drop(
        self, items: Sequence[T], rebuild: Callable[[tuple[T, ...]], CaseT | str | None]
    ) -> tuple[T, ...]:
        """Delete runs of items: halves first, single items last. Returns what is left."""
        kept = tuple(items)
        span = max(1, len(kept) // 2)
        while span and kept:
            end, progress = len(kept), False
            while end > 0:
                start = max(0, end - span)
                if self.attempt(rebuild(kept[:start] + kept[end:])):
                    kept, progress = kept[:start] + kept[end:], True
                # A move and its undoing can stand at any offset, so short spans slide.
                end = end - 1 if span <= 4 and len(kept) <= 12 else start
                end = min(end, len(kept))
            if not progress and len(kept) > 24 * span:
                break  # the failure needs the length itself, and finer cuts would cost hundreds
            span = 2 if span == 3 else span // 2
        return kept
