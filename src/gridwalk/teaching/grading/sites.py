"""The names that Moodle and Canvas give to what they hand the teacher."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.kit.loading.file_names import known_spellings
from gridwalk.teaching.grading.download import File

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)")
# A name or a group's, which anonymous marking leaves out; the submitter's id; the file's id.
_CANVAS = re.compile(
    r"(?:(?!(?:LATE|late|anon)_)(?P<name>.+?)_)??(?:(?:LATE|late)_)?"
    r"(?P<id>\d+|anon_[A-Za-z0-9]+)_(?P<file>\d+)_(?P<rest>.+)"
)


class SiteName(NamedTuple):
    """A site puts the submitter, and its own id for them, before the name that they gave."""

    depth: int
    """Which part of the file's path this is."""
    name: str
    id: str
    rest: str
    has_namesake: bool = False
    """Another submitter in the same download has this name."""


def site_names(files: Sequence[File]) -> dict[File, SiteName]:
    """For each file that lies under such a name."""
    folders: dict[tuple[str, ...], dict[File, str]] = defaultdict(dict)
    for file in files:
        for depth, name in enumerate(file.names):
            folders[file.parts[:depth]][file] = name
    found: dict[File, SiteName] = {}
    for folder in sorted(folders, key=len):
        inside = {file: name for file, name in folders[folder].items() if file not in found}
        found |= _of_one_download(len(folder), _moodle(inside) or _canvas(inside))
    return found


def _moodle(names: dict[File, str]) -> dict[File, re.Match[str]]:
    return {file: match for file, name in names.items() if (match := _MOODLE.fullmatch(name))}


def _canvas(names: dict[File, str]) -> dict[File, re.Match[str]]:
    """People write names such as `cs_101_20231002_kim` too, so the whole folder must fit."""
    found = {
        file: match
        for file, name in names.items()
        if (match := _CANVAS.fullmatch(name)) and (match["name"] or "anon" in match["id"])
    }
    matches = {match[0]: match for match in found.values()}.values()
    file_ids = {match["file"] for match in matches}
    submitters = {(match["name"], match["id"]) for match in matches}
    has_many_names = len({match["name"] or match["id"] for match in matches}) > 1
    is_a_problems_number = len(file_ids) == 1 and file_ids <= known_spellings().keys()
    fits = (
        all(file in found for file in names if file.is_work)
        and len(file_ids) == len(matches)
        and len({id for _, id in submitters}) == len(submitters)
        and (has_many_names or len(matches) == 1)
        and not is_a_problems_number
    )
    return found if fits else {}


def _of_one_download(depth: int, matches: dict[File, re.Match[str]]) -> dict[File, SiteName]:
    """Moodle numbers a person anew in each download, so only ids within one are compared."""
    ids = defaultdict(set)
    for match in matches.values():
        ids[match["name"]].add(match["id"])
    return {
        file: SiteName(
            depth,
            match["name"] or match["id"],
            match["id"],
            match["rest"],
            bool(match["name"]) and len(ids[match["name"]]) > 1,
        )
        for file, match in matches.items()
    }
