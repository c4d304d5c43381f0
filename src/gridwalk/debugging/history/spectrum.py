"""Which way each line went where runs went wrong, and which way where they were still right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import lgamma, sqrt


class Spectrum:
    """It counts stretches of runs. An arc is a line with the one that ran next."""

    def __init__(self) -> None:
        self._failures = self._successes = 0
        self._failing: Counter[tuple[int, int]] = Counter()
        self._passing: Counter[tuple[int, int]] = Counter()
        self.visited: set[int] = set()

    def add(self, lines: Sequence[int], *, is_right: bool) -> None:
        self._failures += not is_right
        self._successes += is_right
        arcs = {*pairwise(lines), *((line, 0) for line in set(lines))}
        (self._passing if is_right else self._failing).update(arcs)
        self.visited.update(line for line, _ in arcs)

    def suspicion(self, line: int, following: int = 0) -> float:
        """Ochiai's measure: high for what happens in every wrong stretch, and in few others."""
        failing, passing = self._failing[line, following], self._passing[line, following]
        return failing / sqrt(max(1, self._failures * (failing + passing)))

    def evidence(self, line: int, following: int = 0) -> float:
        """The log of how much likelier the failures are if this causes them, than by chance."""
        failing, passing = self._failing[line, following], self._passing[line, following]
        others = self._failures - failing, self._successes - passing
        return _log_beta(failing, passing) + _log_beta(*others) - _log_beta(self._failures, self._successes)

    def coverage(self, line: int) -> float:
        """The share of the wrong stretches that ran it."""
        return self._failing[line, 0] / max(1, self._failures)


def _log_beta(one: int, other: int) -> float:
    return lgamma(one + 1) + lgamma(other + 1) - lgamma(one + other + 2)
