"""Whose a file is when there is no class list.

The person is the first part of the path that says more than a problem. That is believed only if
nothing in the download suggests another reading, since two people in one row is a wrong mark.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import PurePosixPath
from typing import NamedTuple, NoReturn

from gridwalk.kit.loading.file_names import SOURCE_FOLDERS, folded, words
from gridwalk.teaching.grading.assignment import Assignment, is_a_copy
from gridwalk.teaching.grading.download import File, is_zip
from gridwalk.teaching.grading.owners import Owner
from gridwalk.teaching.grading.roster import Person
from gridwalk.teaching.grading.sites import SiteName
from gridwalk.text import Text, UserError, tr

# Judges and editors ask for these names.
_ENTRY_POINTS = ("main", "solution", "index", "app")
# BaekjoonHub files each solution under the site's name and a difficulty.
_HUB, _HUB_LEVELS = "백준", ("bronze", "silver", "gold", "platinum", "diamond", "ruby", "unrated")
_TELLS_WHO = re.compile(r"[가-힣]{3,}|\d{4,}")

_NO_NAME = tr("its path names nobody; put its owner's name in it")
_PERSON_OR_GROUP = tr("in {path}, either '{outer}' or '{inner}' could be the person")
_ONE_OR_TWO = tr("{one} and {other} could be by one person or by two")
_AMBIGUOUS = tr(
    "the layout is ambiguous, so no mark was given: {cause}. Give the class list with "
    "--roster FILE (one name a line will do), or grade a folder that has one folder for each "
    "person"
)


class _Reading(NamedTuple):
    name: str
    """Empty if the path names nobody."""
    depth: int
    is_the_files_name: bool = False
    below: tuple[str, ...] = ()
    """What else the path says, further in."""
    rival: str | None = None
    """A folder further in that could as well be the person."""


class Layout:
    def __init__(
        self,
        files: Sequence[File],
        sites: Mapping[File, SiteName],
        assignment: Assignment,
        title: str,
        *,
        is_archive: bool,
    ) -> None:
        self._sites, self._assignment = sites, assignment
        work = [file for file in files if file.is_work]
        self._wrapping = _wrapping(work, is_archive=is_archive)
        self._readings = {file: self._read(file) for file in files if file not in sites}
        self._namesakes = {site.name for site in sites.values() if site.has_namesake}
        self._only_person = None
        if work and not sites and not any(self._readings[file].name for file in work):
            wrappers = reversed(work[0].names[: len(self._wrapping)])
            self._only_person = next(filter(None, map(assignment.remainder, wrappers)), title)

    def owner(self, file: File, site: SiteName | None) -> Owner:
        names = file.names
        if site:
            names[site.depth] = site.rest
            name = f"{site.name} ({site.id})" if site.name in self._namesakes else site.name
            return Owner(Person(name), names, site.depth)
        reading = self._readings[file]
        if reading.name and (file.is_work or not reading.is_the_files_name):
            for piece in reading.name.split():
                names[reading.depth] = _blanked(names[reading.depth], piece)
            return Owner(Person(reading.name), names, reading.depth)
        if self._only_person and file.is_work:
            return Owner(Person(self._only_person), names, len(self._wrapping))
        return Owner(None, names, reason=_NO_NAME)

    def check(self, programs: Sequence[File]) -> None:
        """Raises UserError unless the paths of these programs can be read in only one way."""
        people: dict[str, list[File]] = defaultdict(list)
        for file in programs:
            if file not in self._sites and (self._readings[file].name or self._only_person):
                people[self._readings[file].name].append(file)
        is_by_file = any(self._readings[files[0]].is_the_files_name for files in people.values())
        for name, files in people.items():
            self._check_it_is_one_person(name, files, people, is_by_file=is_by_file)
        for site_file in (file for file in programs if file in self._sites):
            people.setdefault(self._sites[site_file].name, []).append(site_file)
        shared = set.intersection(*map(_words, people)) if people else set()
        for one, other in combinations(people, 2):
            is_from_a_site = people[one][0] in self._sites and people[other][0] in self._sites
            if not is_from_a_site and _may_be_one(_words(one) - shared, _words(other) - shared):
                _refuse(
                    _ONE_OR_TWO.format(one=_path(people[one][0]), other=_path(people[other][0]))
                )

    def _check_it_is_one_person(
        self, name: str, files: Sequence[File], people: Mapping[str, object], *, is_by_file: bool
    ) -> None:
        further: dict[tuple[str, ...], File] = {}
        for file in files:
            reading = self._readings[file]
            # Where some files are named for people, so may this one be.
            stem = self._assignment.remainder(file.names[-1])
            others = (x for x in reading.below if x in people or (is_by_file and x == stem))
            if rival := reading.rival or next(others, None):
                _refuse(_PERSON_OR_GROUP.format(path=_path(file), outer=name, inner=rival))
            if reading.below or (not name and is_a_copy(file.names[-1])):
                further.setdefault(reading.below, file)
        if not name and further and len(files) > 1:  # a browser numbers each download of one name
            further = {(_path(file),): file for file in files}
        if len(further) > 1:
            one, other, *_ = map(_path, further.values())
            _refuse(_ONE_OR_TWO.format(one=one, other=other))

    def _read(self, file: File) -> _Reading:
        names, reading = file.names, _Reading("", len(file.parts))
        is_inside = file.parts[: len(self._wrapping)] == self._wrapping
        for depth in range(len(self._wrapping) if is_inside else len(names), len(names)):
            name, is_folder = names[depth], depth < len(names) - 1 or file.holds_files
            said = self._assignment.remainder(name)
            if not said or _is_a_tools(names, depth, is_folder=is_folder):
                continue
            if not reading.name:
                reading = _Reading(self._assignment.as_a_person(name), depth, not is_folder)
            elif folded(said) != folded(reading.name):
                # Packages lie under `src`, and zipping a project makes a folder in the archive.
                is_plain = is_folder and said == name and "src" not in names[:depth]
                is_rival = is_plain and not is_zip(file.parts[depth - 1])
                rival = reading.rival or (said if is_rival else None)
                reading = reading._replace(below=(*reading.below, said), rival=rival)
        return reading


def _wrapping(work: Sequence[File], *, is_archive: bool) -> tuple[str, ...]:
    """An archive that holds all of the work is the class's, and so is a lone folder inside it."""
    wrapping: list[str] = []
    for depth in range(1 if is_archive else 2):
        names = {file.parts[depth] for file in work}
        if len(names) != 1 or any(len(file.parts) == depth + 1 for file in work):
            break
        if not (is_archive or wrapping or is_zip(*names)):
            break
        wrapping += names
    return tuple(wrapping)


def _is_a_tools(names: Sequence[str], depth: int, *, is_folder: bool) -> bool:
    name, above = names[depth].lower(), [each.lower() for each in names[:depth]]
    if not is_folder:
        return name in _ENTRY_POINTS
    is_the_hubs = name == _HUB or (name in _HUB_LEVELS and above[-1:] == [_HUB])
    return is_the_hubs or name == "src" or (name in SOURCE_FOLDERS and "src" in above)


def _may_be_one(one: set[str], other: set[str]) -> bool:
    """As `이서연` and `이서연(20231002)` may be, and `윤서준 최종` and `윤서준 재제출`."""
    if one <= other or other <= one:
        return True
    if all(any(word.isdecimal() for word in each) for each in (one - other, other - one)):
        return False
    is_joined = any(
        _TELLS_WHO.fullmatch(short) and not short.isdecimal() and short in long
        for pair in ((one, other), (other, one))
        for short in pair[0]
        for long in pair[1]
    )
    return is_joined or any(map(_TELLS_WHO.fullmatch, one & other))


def _words(name: str) -> set[str]:
    return {word.text for word in words(name)}


def _blanked(text: str, piece: str) -> str:
    """Only as whole words, so that the person `a` takes nothing from `snake`."""
    return re.sub(rf"(?<![a-z]){re.escape(piece)}(?![a-z])|{re.escape(piece)}$", " ", text, count=1)


def _path(file: File) -> str:
    return str(PurePosixPath(*file.parts))


def _refuse(cause: Text) -> NoReturn:
    raise UserError(_AMBIGUOUS.format(cause=cause))
