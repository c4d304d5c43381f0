"""The problems that were set, and which of them a path speaks of."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gridwalk.kit.loading import registry
from gridwalk.kit.loading.ambiguity import refuse_if_ambiguous
from gridwalk.kit.loading.file_names import (
    Mention,
    folded,
    has_anothers_number,
    known_spellings,
    mentions,
    spellings_of,
)
from gridwalk.text import Text, UserError, tr

# What browsers, sites and people add to a file's name when they hand it in again.
_ANOTHER_COPY = re.compile(r"\(\d{1,2}\)\s*$|(?<![A-Za-z])[vV]\d+\s*$")
_NUMBERED = re.compile(r"[\s_-]*\d{1,2}(?!\d)")
_EDGES = " _-.,"

_SAME_NAME = tr("two problems are named '{name}'; rename one of their folders")
_UNKNOWN = tr(
    "its path names no problem; give one --problem, or say what a word means: --problem 1번=dice"
)
_AMBIGUOUS = tr("its path names several problems: {names}")
_NOT_ASKED = tr("it is for {name}, which was not asked for")
_NOT_OURS = tr(
    "its path has a number that may be another problem's; say which it is with --problem"
)


class Choice(NamedTuple):
    """One `--problem`."""

    problem: str
    word: str | None = None
    """What the class calls it."""

    @classmethod
    def parse(cls, text: str) -> Choice:
        word, mark, problem = text.partition("=")
        return cls(problem, word) if mark and not os.path.isdir(text) else cls(text)


class Placement(NamedTuple):
    problem: str | None
    reason: Text | None = None
    """Why there is no problem."""
    is_a_guess: bool = False
    """Only one word among others points to it, as `merge` does in `merge_sort.py`."""
    is_for_another: bool = False
    """It names a problem that was not set."""


class Assignment:
    """With no choices, any problem that gridwalk knows may have been set."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.places: dict[str, str] = {}
        """From each chosen problem's name to where the registry finds it."""
        ways, words = [], []
        for choice in choices:
            refuse_if_ambiguous(choice.problem, tests_will_do=True)
            place = registry.resolve(choice.problem)
            name = registry.load(place).name
            if self.places.setdefault(name, place) != place:
                raise UserError(_SAME_NAME.format(name=name))
            ways += [(way, name) for way in _ways_to_write(place)]
            words += [(choice.word, name)] if choice.word else []
        self._words = spellings_of(words)
        self._spellings = {**known_spellings(), **spellings_of(ways), **self._words}

    @property
    def homes(self) -> list[Path]:
        """The folders of the teacher's own problems, whose code is nobody's work."""
        folders = (Path(place) for place in self.places.values() if os.path.isabs(place))
        return [folder.resolve() for folder in folders if (folder / "problem.py").exists()]

    def place(self, title: str, names: Sequence[str], own_from: int) -> Placement:
        """`names` are the parts of a path. Those from `own_from` on were chosen by its owner."""
        if len(self.places) == 1:
            return Placement(next(iter(self.places)))
        sure: set[str] = set()
        guessed: set[str] = set()
        is_doubtful = not self.places
        for depth, name in reversed(list(enumerate(names))):
            found, is_own = self._mentions(name), depth >= own_from
            has_a_number = (bool(found) or is_own) and has_anothers_number(name)
            if not self.places and (has_a_number or not all(each.problems for each in found)):
                return Placement(None, _NOT_OURS)
            if any(each.is_a_number for each in found) or mentions(name, self._words):
                return self._placement(sure | guessed | self._problems(name), is_a_guess=False)
            if not _without(name, found):
                sure |= self._problems(name)
            elif found and is_own and not (sure or guessed):
                guessed = self._problems(name)
                is_doubtful |= has_a_number or any(_is_numbered(name, each) for each in found)
        if sure or guessed:
            return self._placement(sure | guessed, is_a_guess=is_doubtful and not sure)
        found = self._mentions(title)
        is_named = not _without(title, found) or any(each.is_a_number for each in found)
        return self._placement(self._problems(title) if is_named else set(), is_a_guess=True)

    def remainder(self, name: str) -> str:
        """What a name says besides a problem."""
        return _without(name, self._mentions(name))

    def as_a_person(self, name: str) -> str:
        """The remainder, but `3101` and `lab3` stay unless they speak of a problem that was set."""
        found = self._mentions(name)
        if self.places and _without(name, found):
            found = [
                each
                for each in found
                if each.problems & self.places.keys()
                or not (each.is_a_number or _is_numbered(name, each))
            ]
        return _without(name, found)

    def _mentions(self, name: str) -> list[Mention]:
        return mentions(name, self._spellings, may_be_others=not self.places)

    def _problems(self, name: str) -> set[str]:
        """`주사위 굴리기 (2)` may be one problem's title, or a second copy of another's."""
        readings = [
            {problem for each in self._mentions(reading) for problem in each.problems}
            for reading in (name, _ANOTHER_COPY.sub("", name))
        ]
        were_set = [problems for problems in readings if problems & self.places.keys()]
        return set().union(*were_set or readings)

    def _placement(self, problems: set[str], *, is_a_guess: bool) -> Placement:
        if len(problems) != 1:
            names = ", ".join(sorted(problems))
            return Placement(None, _AMBIGUOUS.format(names=names) if problems else _UNKNOWN)
        (problem,) = problems
        if self.places and problem not in self.places:
            return Placement(None, _NOT_ASKED.format(name=problem), is_for_another=True)
        return Placement(problem, is_a_guess=is_a_guess)


def is_a_copy(name: str) -> bool:
    return bool(_ANOTHER_COPY.search(name))


def _ways_to_write(place: str) -> Iterator[str]:
    problem = registry.load(place)
    yield problem.name
    yield from (problem.title.en, problem.title.ko) if problem.title else ()
    yield from [str(problem.number)] if problem.number else ()


def _is_numbered(name: str, mention: Mention) -> bool:
    """As `Lab 3` is a course's third lab, whatever problem is called `lab`."""
    return bool(_NUMBERED.match(name, mention.stop))


def _without(name: str, found: Sequence[Mention]) -> str:
    if not found:
        return _ANOTHER_COPY.sub("", name).strip(_EDGES)
    starts, stops = [each.start for each in found], [each.stop for each in found]
    pieces = (name[a:b] for a, b in zip([0, *stops], [*starts, len(name)], strict=True))
    bare = (
        _ANOTHER_COPY.sub("", each).lstrip(_EDGES + ")]!").rstrip(_EDGES + "([") for each in pieces
    )
    return " ".join(filter(folded, bare))
