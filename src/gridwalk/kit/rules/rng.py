from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Random choices that depend on the seed alone.

    Python promises a stable sequence only for `random()`, so everything is built on that.
    """

    def __init__(self, seed: int | str) -> None:
        self._fraction = random.Random(str(seed)).random

    def integer(self, low: int, high: int) -> int:
        """A number from `low` to `high`, both included."""
        return low + int(self._fraction() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self._fraction() < probability

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self._fraction() * len(options))]

    def choices(self, options: Sequence[T], count: int) -> list[T]:
        fraction, size = self._fraction, len(options)
        return [options[int(fraction() * size)] for _ in range(count)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._fraction())

    def increasing(self, low: int, high: int, count: int) -> list[int]:
        """`count` different numbers from `low` to `high`, in order."""
        draws = sorted(self.choices(range(low, high - count + 2), count))
        return [draw + index for index, draw in enumerate(draws)]
