"""Which way each line went where runs went wrong, and which way where they were still right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt


class Tally:
    """In how many stretches each line ran, and each arc: a line with the one that ran next."""

    def __init__(self) -> None:
        self.total = 0
        self.counts: Counter[int | tuple[int, int]] = Counter()

    def add(self, lines: Sequence[int]) -> None:
        self.total += 1
        self.counts.update({*lines, *pairwise(lines)})

    def share(self, line: int) -> float:
        """1 if there is no stretch to say otherwise."""
        return self.counts[line] / self.total if self.total else 1


class Spectrum:
    def __init__(self) -> None:
        self.wrong_stretches, self.right_stretches = Tally(), Tally()
        self.wrong_runs, self.right_runs = Tally(), Tally()

    def suspicion(self, line_or_arc: int | tuple[int, int]) -> float:
        """Ochiai's measure: high for what happens in every wrong stretch, and in few others."""
        wrong = self.wrong_stretches.counts[line_or_arc]
        both = wrong + self.right_stretches.counts[line_or_arc]
        return wrong / sqrt(max(1, self.wrong_stretches.total * both))

    def has_run(self, line: int) -> bool:
        return line in self.wrong_runs.counts or line in self.right_runs.counts
