"""What `grade` found."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gridwalk.programs.verdicts import Verdict
from gridwalk.teaching.grading.marks import Cause, Mark
from gridwalk.teaching.grading.submissions import Submission

_JSON_KEYS = ("person", "problem", "solution", "verdict", "passed", "total")


class Entry(NamedTuple):
    submission: Submission
    mark: Mark | None
    """None if it was not judged. The submission then has a reason."""

    @property
    def verdict(self) -> Verdict | None:
        return self.mark.verdict if self.mark else None


class Common(NamedTuple):
    problem: str
    cause: Cause
    people: list[str]


@dataclass(frozen=True)
class Gradebook:
    totals: Mapping[str, int]
    """For each problem, how many tests it has."""
    entries: tuple[Entry, ...]
    reused: int = 0
    """How many marks came from the cache."""

    @cached_property
    def people(self) -> list[str]:
        people = {entry.submission.person for entry in self.entries}
        return sorted(filter(None, people), key=_natural_order)

    @cached_property
    def cells(self) -> dict[tuple[str, str], list[Entry]]:
        """For each person and problem, their solutions, with the best first."""
        cells = defaultdict(list)
        for entry in sorted(self.entries, key=_best_first):
            if entry.submission.person and entry.submission.problem:
                cells[entry.submission.person, entry.submission.problem].append(entry)
        return dict(cells)

    @cached_property
    def in_doubt(self) -> set[str | None]:
        """Those who handed in something whose problem is not known."""
        handed_in = (entry.submission for entry in self.entries if entry.submission.is_work)
        return {each.person for each in handed_in if each.problem is None}

    def best(self, person: str, problem: str) -> Entry | None:
        return next(iter(self.cells.get((person, problem), ())), None)

    def solved(self, person: str) -> int:
        best = (self.best(person, problem) for problem in self.totals)
        return sum(entry is not None and entry.verdict is Verdict.AC for entry in best)

    def accepted(self, problem: str) -> int:
        best = (self.best(person, problem) for person in self.people)
        return sum(entry is not None and entry.verdict is Verdict.AC for entry in best)

    def commonest(self) -> list[Common]:
        """The causes behind the marks in the table, with those of the most people first."""
        found: dict[tuple[str, str, str], Common] = {}
        for (person, problem), (best, *_) in self.cells.items():
            for cause in best.mark.causes if best.mark else ():
                key = problem, cause.id, cause.text.en
                found.setdefault(key, Common(problem, cause, [])).people.append(person)
        for each in found.values():
            each.people.sort(key=_natural_order)
        return sorted(found.values(), key=lambda c: (-len(c.people), c.problem, c.cause.id))

    def unexplained(self) -> int:
        """How many marks in the table are failures with no known cause."""
        marks = (best.mark for best, *_ in self.cells.values() if best.mark)
        plain = (None, Verdict.AC, Verdict.CE)
        return sum(mark.verdict not in plain and not mark.causes for mark in marks)

    def to_json(self) -> Iterator[dict[str, Any]]:
        """The objects that `gridwalk grade --json` prints."""
        work = defaultdict(list)
        for entry in self.entries:
            if entry.submission.is_work:
                work[entry.submission.person].append(entry)
        for person in [*self.people, *([None] if None in work else [])]:
            if not work[person]:
                yield {**dict.fromkeys(_JSON_KEYS), "person": person}
            for entry in work[person]:
                problem, label = entry.submission.problem, entry.submission.label
                verdict = entry.verdict and entry.verdict.value
                passed = entry.mark.passed if entry.mark and verdict else None
                values = (person, problem, label, verdict, passed, self.totals.get(problem or ""))
                yield dict(zip(_JSON_KEYS, values, strict=True))


def _best_first(entry: Entry) -> tuple[bool, int]:
    return entry.verdict is None, -entry.mark.passed if entry.mark else 0


def _natural_order(name: str) -> tuple[str, str]:
    """So that `student2` comes before `student10`."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name.casefold()), name
