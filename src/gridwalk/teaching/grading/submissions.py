"""A class's files as programs, each with its person and its problem."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gridwalk.programs.projects import Project, projects
from gridwalk.teaching.grading.assignment import Assignment, Placement
from gridwalk.teaching.grading.download import File, Kind, read_download, title_of
from gridwalk.teaching.grading.layout import Layout
from gridwalk.teaching.grading.owners import Owner, Roll
from gridwalk.teaching.grading.roster import Person
from gridwalk.teaching.grading.sites import SiteName, site_names
from gridwalk.text import Text

# Canvas numbers a file that is handed in again, which would hide `util.py` from an import.
_HANDED_IN_AGAIN = re.compile(r"-\d+$")


@dataclass(frozen=True, eq=False)
class Submission:
    """One program, or one file that may hold some."""

    files: tuple[File, ...]
    """The main one first."""
    owner: Owner
    placement: Placement
    project: Project | None
    """None if it cannot be read or run."""

    @property
    def main(self) -> File:
        return self.files[0]

    @property
    def why_unplaced(self) -> Text | None:
        return self.owner.reason or self.placement.reason


@dataclass(frozen=True)
class HandIn:
    """Everything that a class handed in."""

    people: Sequence[Person]
    files: Mapping[File, Person | None]
    """Every file, with its owner."""
    submissions: Sequence[Submission]


def collect(
    root: Path,
    assignment: Assignment,
    roster: Sequence[Person] | None = None,
    left_out: Collection[Path] = (),
) -> HandIn:
    """Without a roster, this raises UserError if the layout can be read in several ways."""
    problems = [home for home in assignment.homes if not root.resolve().is_relative_to(home)]
    files, title = read_download(root, [*left_out, *problems]), title_of(root)
    sites = site_names(files)
    register = (
        Roll(roster)
        if roster
        else Layout(files, sites, assignment, title, is_archive=not root.is_dir())
    )
    owners = {f: register.owner(f, sites.get(f)) for f in files if f.kind is not Kind.TOOLS_OWN}
    submissions = []
    for used, project in _programs(owners, sites):
        owner = owners[used[0]]
        placement = assignment.place(title, owner.names, owner.depth)
        submissions.append(Submission(used, owner, placement, project))
    submissions.sort(key=lambda each: each.main.parts)
    if isinstance(register, Layout):
        register.check([each.main for each in submissions])
    people = {file: owner.person for file, owner in owners.items()}
    return HandIn(
        roster or sorted(filter(None, set(people.values())), key=_natural_order),
        {file: people.get(file) for file in files if file.kind is not Kind.FOLDER},
        submissions,
    )


def _programs(
    owners: Mapping[File, Owner], sites: Mapping[File, SiteName]
) -> Iterator[tuple[tuple[File, ...], Project | None]]:
    """A program is built only from its owner's files, so nobody can import a classmate's."""
    sources: dict[object, dict[PurePosixPath, File]] = defaultdict(dict)
    for file, owner in owners.items():
        if file.kind is Kind.UNREADABLE:
            yield (file,), None
        elif file.kind is Kind.SOURCE:
            own = sources[owner.person or file]
            own[_free_path(file, sites.get(file), own)] = file
    for own in sources.values():
        for project in projects({path: file.content for path, file in own.items()}):
            others = (own[path] for path, _ in project.files if path != project.main)
            yield (own[project.main], *others), project


def _free_path(
    file: File, site: SiteName | None, taken: Collection[PurePosixPath]
) -> PurePosixPath:
    """The path that its owner gave it. An archive can hold one name twice."""
    path = PurePosixPath(*file.parts[:-1], file.name)
    if site and site.depth == len(file.parts) - 1:
        path = path.with_stem(_HANDED_IN_AGAIN.sub("", site.rest) or "main")
    while path in taken:
        path = "again" / path
    return path


def _natural_order(person: Person) -> tuple[str, str]:
    """So that `student2` comes before `student10`."""
    return re.sub(
        r"[0-9]+", lambda digits: digits[0].zfill(20), person.name.casefold()
    ), person.name
