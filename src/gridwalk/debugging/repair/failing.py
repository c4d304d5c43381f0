"""A wrong program, with all that is needed to try edits to it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from gridwalk.debugging.repair.edits import Odds
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.judging.versions import PatchedProgram
from gridwalk.programs.budget import Budget
from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.runner import Program, Runner, Solution
from gridwalk.programs.source import Source

MOST_FIXES = 2
# A line's rank counts for less than the kind of edit until it is this far down the list.
_RANK_OFFSET = 3

Tried = TypeVar("Tried")


@dataclass(frozen=True)
class FailingProgram:
    solution: Solution
    version: PatchedProgram
    outcomes: Sequence[Outcome]
    """Short runs, the failing ones first."""
    suite: Sequence[Test]
    """The small tests and some random ones, which a fixed program must pass too."""
    suspects: Sequence[int]
    """The lines to edit, likeliest first."""
    names: Set[str]
    """Its variables."""
    budget: Budget

    @cached_property
    def source(self) -> Source:
        return source_of(self.solution, self.version.change)

    @cached_property
    def letters(self) -> set[str]:
        words = (word for each in self.outcomes for word in each.test.input.split())
        quoted = re.findall(r"""(?<=["'])[A-Za-z](?=["'])""", self.source.text)
        return {word for word in (*words, *quoted) if word.isalpha() and len(word) == 1}

    def build(self, text: str, *, is_instrumented: bool = False) -> Program:
        """Without the version's adapters."""
        self.budget.check()
        change = replace(self.version.change, text=text, is_instrumented=is_instrumented)
        return self.solution.build(change)

    def adapted(self, runner: Runner) -> Runner:
        for adapt in self.version.adapters:
            runner = adapt(runner)
        return runner

    def likeliest_first(self, edits: Iterable[tuple[Odds, int, Tried]]) -> list[Tried]:
        """Each edit comes with its odds and its line."""
        ranks = {line: rank + _RANK_OFFSET for rank, line in enumerate(self.suspects)}
        ordered = sorted(edits, key=lambda edit: edit[0] * ranks[edit[1]])
        return list(dict.fromkeys(edit for _, _, edit in ordered))
