"""The files among which a program's helpers are found: in memory, or on the disk."""

from __future__ import annotations

import os
import posixpath
import re
import unicodedata
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path, PurePosixPath

from gridwalk.programs.source import decoded, read_file
from gridwalk.text import UserError


class Files(ABC):
    def __init__(self) -> None:
        self._texts: dict[PurePosixPath, str] = {}

    @abstractmethod
    def names(self, folder: PurePosixPath) -> Collection[str]: ...

    @abstractmethod
    def data(self, path: PurePosixPath) -> bytes | None:
        """None unless it is a source or a header that can be read."""

    def text(self, path: PurePosixPath) -> str:
        if path not in self._texts:
            self._texts[path] = decoded(self.data(path) or b"")
        return self._texts[path]

    def inside(self, folder: PurePosixPath, suffixes: Collection[str]) -> list[PurePosixPath]:
        paths = (folder / name for name in sorted(self.names(folder)))
        return [path for path in paths if self._is_one(path, suffixes)]

    def find(
        self, folder: PurePosixPath, way: str, suffixes: Collection[str], *, any_case: bool = False
    ) -> PurePosixPath | None:
        """The file at a relative path, which may be spelt as on Windows."""
        path = self.follow(folder, way, any_case=any_case)
        return path if path is not None and self._is_one(path, suffixes) else None

    def follow(
        self, place: PurePosixPath, way: str, *, any_case: bool = False
    ) -> PurePosixPath | None:
        for step in re.split(r"[/\\]+", way):
            if step == ".." and place != place.parent:
                place = place.parent
            elif step in self.names(place):
                place /= step
            elif step != ".":
                alike = (name for name in self.names(place) if folded(name) == folded(step))
                if not (any_case and (name := min(alike, default=None))):
                    return None
                place /= name
        return place

    def _is_one(self, path: PurePosixPath, suffixes: Collection[str]) -> bool:
        return path.suffix.lower() in suffixes and self.data(path) is not None


class HeldFiles(Files):
    def __init__(self, files: Mapping[PurePosixPath, bytes]) -> None:
        super().__init__()
        self._files = files
        self._names: dict[PurePosixPath, set[str]] = defaultdict(set)
        for file in files:
            for path in (file, *file.parents[:-1]):
                self._names[path.parent].add(path.name)

    def names(self, folder: PurePosixPath) -> Collection[str]:
        return self._names.get(folder, ())

    def data(self, path: PurePosixPath) -> bytes | None:
        return self._files.get(path)


class DiskFiles(Files):
    """Paths are absolute. A link counts only if it leads to a file with one of `suffixes`."""

    def __init__(self, suffixes: Collection[str]) -> None:
        super().__init__()
        self._suffixes = suffixes
        self._names: dict[PurePosixPath, set[str]] = {}
        self._data: dict[PurePosixPath, bytes | None] = {}

    def add(self, file: Path) -> PurePosixPath:
        """Read a file that the user named, whatever it leads to. Raises UserError."""
        path = PurePosixPath(Path(os.path.abspath(file)).as_posix())
        self._data[path] = read_file(file)
        return path

    def names(self, folder: PurePosixPath) -> Collection[str]:
        if folder not in self._names:
            try:  # without the slash, `C:` is the present folder of that drive
                self._names[folder] = set(os.listdir(f"{folder}/"))
            except (OSError, ValueError):
                self._names[folder] = set()
        return self._names[folder]

    def data(self, path: PurePosixPath) -> bytes | None:
        if path not in self._data:
            real = Path(os.path.realpath(path))
            is_source = real.suffix.lower() in self._suffixes and os.path.isfile(real)
            try:
                self._data[path] = read_file(real) if is_source else None
            except UserError:
                self._data[path] = None
        return self._data[path]


def folded(name: str) -> str:
    """Windows ignores case, and macOS spells Hangul in separate letters."""
    return unicodedata.normalize("NFC", name).casefold()


def reached(
    start: Iterable[PurePosixPath], uses: Callable[[PurePosixPath], Iterable[PurePosixPath | None]]
) -> list[PurePosixPath]:
    """The files of `start`, and then all that they use, directly or not."""
    found = list(start)
    for path in found:
        for used in uses(path):
            if used is not None and used not in found:
                found.append(used)
    return found


def way_between(file: PurePosixPath, other: PurePosixPath) -> str:
    return posixpath.relpath("/" / other, "/" / file.parent)
