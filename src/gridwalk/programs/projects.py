"""A program as its main file and the files that it uses."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gridwalk.programs.languages import LANGUAGES
from gridwalk.programs.languages.shared.files import DiskFiles, Files, HeldFiles
from gridwalk.text import UserError

SUFFIXES = frozenset(LANGUAGES).union(*(each.headers for each in LANGUAGES.values()))
"""Of every source and header, in lower case."""


@dataclass(frozen=True)
class Project:
    main: PurePosixPath
    files: tuple[tuple[PurePosixPath, bytes], ...]
    """The main file and exactly what it uses."""

    def rooted(self) -> Project:
        """The same, with paths that start from the deepest folder that holds every file."""
        root = posixpath.commonpath([path.parent for path, _ in self.files])
        depth = len(PurePosixPath(root).parts)
        files = tuple((PurePosixPath(*path.parts[depth:]), data) for path, data in self.files)
        return Project(PurePosixPath(*self.main.parts[depth:]), files)


def projects(files: Mapping[PurePosixPath, bytes]) -> list[Project]:
    """Every program among one person's files, in the order of their paths."""
    held = HeldFiles(files)
    return [_project(main, used, held) for main, used in sorted(_programs(files, held).items())]


def project_at(file: Path) -> Project:
    """Raises UserError if the file cannot be read."""
    disk = DiskFiles(SUFFIXES)
    main = disk.add(file)
    return _project(main, _helpers(main, disk), disk).rooted()


def helpers_among(files: Iterable[Path]) -> set[Path]:
    """Those that are only a part of a program that another of them starts."""
    disk, paths = DiskFiles(SUFFIXES), {}
    for file in files:
        if file.suffix.lower() in SUFFIXES:
            with suppress(UserError):
                paths[file] = disk.add(file)
    programs = _programs(paths.values(), disk)
    used = {path for each in programs.values() for path in each}
    return {file for file, path in paths.items() if path in used and path not in programs}


def _programs(
    paths: Iterable[PurePosixPath], files: Files
) -> dict[PurePosixPath, Sequence[PurePosixPath]]:
    uses = {path: _helpers(path, files) for path in paths if path.suffix.lower() in LANGUAGES}
    used = {path for each in uses.values() for path in each}
    programs = {
        path: each
        for path, each in uses.items()
        if path not in used or LANGUAGES[path.suffix.lower()].can_run_alone(files.text(path))
    }
    # Files that only use each other must not all vanish.
    for path in sorted(uses, key=lambda path: (-len(uses[path]), path)):
        if path not in programs and not any(path in each for each in programs.values()):
            programs[path] = uses[path]
    return programs


def _helpers(main: PurePosixPath, files: Files) -> Sequence[PurePosixPath]:
    language = LANGUAGES.get(main.suffix.lower())
    return language.helpers(main, files) if language else ()


def _project(main: PurePosixPath, helpers: Sequence[PurePosixPath], files: Files) -> Project:
    paths = (main, *sorted(helpers))
    return Project(main, tuple((path, files.data(path) or b"") for path in paths))
