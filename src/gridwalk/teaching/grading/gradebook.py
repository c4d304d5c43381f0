"""What `grade` found: a cell for each person and problem, and what became of each file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from gridwalk.programs.verdicts import Verdict
from gridwalk.teaching.grading.download import File
from gridwalk.teaching.grading.marks import Cause, Mark, Task
from gridwalk.teaching.grading.roster import Person
from gridwalk.teaching.grading.submissions import HandIn, Submission
from gridwalk.text import Text


class Fate(StrEnum):
    """What became of a file. One that several programs use has the first of their fates."""

    JUDGED = "judged"
    SUPERSEDED = "superseded"
    NOT_RUN = "not-run"
    UNPLACED = "unplaced"
    NOT_A_PROGRAM = "not-a-program"


class Blank(Enum):
    """Why a person has no program for a problem."""

    NOTHING = auto()
    NO_PROGRAM = auto()
    """They handed in files, but no program at all."""
    IN_DOUBT = auto()
    """An unplaced file may be it."""


class Entry(NamedTuple):
    submission: Submission
    mark: Mark | None = None
    reason: Text | None = None
    """Why it has no mark."""
    task: Task | None = None

    @property
    def person(self) -> Person | None:
        return self.submission.owner.person

    @property
    def problem(self) -> str | None:
        return self.submission.placement.problem

    @property
    def verdict(self) -> Verdict | None:
        return self.mark.verdict if self.mark else None

    def may_be(self, person: Person, problem: str) -> bool:
        candidates = {self.person} if self.person else self.submission.owner.candidates
        return (not candidates or person in candidates) and self.problem in (None, problem)


class Common(NamedTuple):
    problem: str
    cause: Cause
    people: list[Person]


@dataclass(frozen=True)
class Gradebook:
    hand_in: HandIn
    totals: Mapping[str, int]
    """For each problem, how many tests it has."""
    entries: Sequence[Entry]
    reused: int = 0
    """How many marks came from the cache."""

    @property
    def people(self) -> Sequence[Person]:
        return self.hand_in.people

    @cached_property
    def cells(self) -> dict[tuple[Person, str], list[Entry]]:
        """For each person and problem, their programs, with the one that counts first."""
        cells = defaultdict(list)
        for entry in sorted(self.entries, key=_counts_first):
            if entry.person and entry.problem:
                cells[entry.person, entry.problem].append(entry)
        return dict(cells)

    def cell(self, person: Person, problem: str) -> Entry | Blank:
        if entries := self.cells.get((person, problem)):
            return entries[0]
        if any(entry.may_be(person, problem) for entry in self._unplaced):
            return Blank.IN_DOUBT
        return Blank.NO_PROGRAM if person in self._without_a_program else Blank.NOTHING

    def may_be_better(self, person: Person, problem: str) -> bool:
        """Whether an unplaced file may deserve more than the cell says."""
        is_open = not self._is_solved(person, problem)
        return is_open and any(entry.may_be(person, problem) for entry in self._unplaced)

    def fate(self, entry: Entry) -> Fate:
        if not (entry.person and entry.problem):
            return Fate.UNPLACED
        if entry.verdict is None:
            return Fate.NOT_RUN
        is_counted = self.cells[entry.person, entry.problem][0] is entry
        return Fate.JUDGED if is_counted else Fate.SUPERSEDED

    @cached_property
    def fates(self) -> dict[File, Fate]:
        fates = dict.fromkeys(self.hand_in.files, Fate.NOT_A_PROGRAM)
        for entry in self.entries:
            for file in entry.submission.files:
                fates[file] = min(fates[file], self.fate(entry), key=list(Fate).index)
        return fates

    def leaves_a_gap(self, entry: Entry) -> bool:
        """Whether the sheet is incomplete for want of its mark."""
        if entry.submission.placement.is_for_another and (person := entry.person):
            return any((person, problem) not in self.cells for problem in self.totals)
        return entry.mark is None

    def solved(self, person: Person) -> int:
        return sum(self._is_solved(person, problem) for problem in self.totals)

    def accepted(self, problem: str) -> int:
        return sum(self._is_solved(person, problem) for person in self.people)

    def commonest(self) -> list[Common]:
        """The causes behind the failures in the table, with those of the most people first."""
        found: dict[tuple[str, str, str], Common] = {}
        for person in self.people:
            for problem in self.totals:
                for cause in mark.causes if (mark := self._failure(person, problem)) else ():
                    key = problem, cause.id, cause.text.en
                    found.setdefault(key, Common(problem, cause, [])).people.append(person)
        return sorted(found.values(), key=lambda c: (-len(c.people), c.problem, c.cause.id))

    def unexplained(self) -> int:
        """How many marks in the table are failures with no known cause."""
        marks = filter(None, (self._failure(*place) for place in self.cells))
        return sum(mark.verdict is not Verdict.CE and not mark.causes for mark in marks)

    def _failure(self, person: Person, problem: str) -> Mark | None:
        cell = self.cell(person, problem)
        has_failed = isinstance(cell, Entry) and cell.verdict not in (None, Verdict.AC)
        return cell.mark if isinstance(cell, Entry) and has_failed else None

    def _is_solved(self, person: Person, problem: str) -> bool:
        return any(entry.verdict is Verdict.AC for entry in self.cells.get((person, problem), ()))

    @cached_property
    def _unplaced(self) -> list[Entry]:
        unplaced = (entry for entry in self.entries if self.fate(entry) is Fate.UNPLACED)
        return [entry for entry in unplaced if self.leaves_a_gap(entry)]

    @cached_property
    def _without_a_program(self) -> set[Person | None]:
        return set(self.hand_in.files.values()) - {entry.person for entry in self.entries}


def _counts_first(entry: Entry) -> tuple[bool, bool, int]:
    """The best counts. While one was not run, only a full mark is known to be the best."""
    passed = entry.mark.passed if entry.mark else 0
    return entry.verdict is not Verdict.AC, entry.verdict is not None, -passed
