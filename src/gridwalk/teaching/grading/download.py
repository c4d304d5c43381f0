"""Every file that a class handed in. Sources are kept in memory, so none can be left behind."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import BinaryIO
from unicodedata import normalize

from gridwalk.kit.reading.decoding import decode
from gridwalk.programs.file_kinds import ARCHIVES, OTHER_LANGUAGES, tools_own
from gridwalk.programs.projects import SUFFIXES
from gridwalk.teaching.grading.archives import archive_entries
from gridwalk.teaching.grading.entries import Entry, decoded_name, folder_entries
from gridwalk.text import Text, UserError, tr

SOURCE_MEGABYTES, ARCHIVE_MEGABYTES, DEEPEST = 16, 512, 3
"""For one source, for one archive inside the download, and how many archives deep one may lie."""
KEPT_MEGABYTES, READ_MEGABYTES, MOST_ENTRIES = 512, 8192, 500_000
"""For the whole download: its sources, all that is read of it, and the entries of its archives."""

_TEXT_SUFFIXES = ("", ".txt")
_CODE = re.compile(
    r"^\s*(#\s*include\b|import\s+[\w{]|def \w+\(|fn main\()|\b(print|input|require|main)\(", re.M
)

_NOT_A_CLASS = tr("{path} is neither a folder nor a zip archive")
_OTHER_LANGUAGE = tr("its language needs `judge --run`")
_OTHER_ARCHIVE = tr("an archive; unpack it first")
_UNNAMED_CODE = tr("it looks like a program; end its name with its language's suffix, such as .py")
_TOO_LARGE = tr("it is larger than {megabytes} MB")
_TOO_MUCH = tr("the download is too large to read whole; grade it in parts")
_TOO_DEEP = tr("an archive inside too many others")


class Kind(Enum):
    SOURCE = auto()
    UNREADABLE = auto()
    """It may be someone's work, but it cannot be run."""
    DOCUMENT = auto()
    TOOLS_OWN = auto()
    """An editor, a system or a package manager put it there."""
    FOLDER = auto()


@dataclass(frozen=True, eq=False)
class File:
    parts: tuple[str, ...]
    """Its path from the top of the download, going on through archives."""
    kind: Kind
    content: bytes = b""
    reason: Text | None = None
    """Why it is unreadable."""
    holds_files: bool = False
    """It is a folder or an archive."""

    @property
    def is_work(self) -> bool:
        return self.kind in (Kind.SOURCE, Kind.UNREADABLE)

    @property
    def name(self) -> str:
        """Notepad adds `.txt` to a name such as `sum.py`."""
        path = PurePosixPath(self.parts[-1])
        is_hidden = path.suffix.lower() == ".txt" and _suffix(path.stem) in SUFFIXES
        return path.stem if is_hidden else path.name

    @property
    def names(self) -> list[str]:
        """Each part of its path without a suffix, in the form in which names are compared."""
        last = self.parts[-1] if self.holds_files else PurePosixPath(self.name).stem
        return [plain_name(part) for part in (*self.parts[:-1], last)]


def plain_name(part: str) -> str:
    while _suffix(part) in ARCHIVES:
        part = PurePosixPath(part).stem
    return normalize("NFKC", part)


def is_zip(name: str) -> bool:
    return _suffix(name) == ".zip"


def title_of(root: Path) -> str:
    return plain_name(decoded_name(os.fsencode(Path(os.path.abspath(root)).name)))


def read_download(root: Path, left_out: Collection[Path] = ()) -> list[File]:
    """`left_out` are the teacher's own files and folders, which may lie among the students'."""
    reader = _Reader()
    if root.is_dir():
        entries = folder_entries(root.resolve(), {path.resolve() for path in left_out})
        files = list(reader.files(list(entries), (), 1))
    elif root.is_file() and is_zip(root.name):
        with root.open("rb") as archive:
            try:
                files = reader.archive(archive, (), 1)
            except UserError as error:
                raise UserError(Text(f"{root}: ") + error.text) from error
    else:
        raise UserError(_NOT_A_CLASS.format(path=root))
    return sorted(files, key=lambda file: file.parts)


class _Reader:
    """Only what is read counts toward the limits, so documents of any size cost nothing."""

    def __init__(self) -> None:
        self._kept = self._read = self._entries = 0

    def archive(self, archive: BinaryIO, above: tuple[str, ...], depth: int) -> list[File]:
        if depth > DEEPEST:
            raise UserError(_TOO_DEEP)
        with archive_entries(archive) as entries:
            self._entries += len(entries)
            if self._entries > MOST_ENTRIES:
                raise UserError(_TOO_MUCH)
            return list(self.files(entries, above, depth + 1))

    def files(self, entries: Sequence[Entry], above: tuple[str, ...], depth: int) -> Iterator[File]:
        is_tools = tools_own([entry.parts for entry in entries])
        for entry in entries:
            file = File((*above, *entry.parts), Kind.DOCUMENT, holds_files=entry.read is None)
            if is_tools(entry.parts):
                yield from () if file.holds_files else [replace(file, kind=Kind.TOOLS_OWN)]
                continue
            if _suffix(file.name) in ARCHIVES:
                file = replace(file, holds_files=True)
            try:
                yield from self._sorted(file, entry, depth)
            except UserError as error:
                yield replace(file, kind=Kind.UNREADABLE, reason=error.text)

    def _sorted(self, file: File, entry: Entry, depth: int) -> list[File]:
        """The file with its kind, or those inside it. Raises UserError if it cannot be run."""
        suffix = _suffix(file.name)
        if entry.read is None:
            if entry.refusal:
                raise UserError(entry.refusal)
            return [replace(file, kind=Kind.FOLDER)]
        if suffix == ".zip":
            content = BytesIO(self._content(entry, ARCHIVE_MEGABYTES))
            return self.archive(content, file.parts, depth) or [replace(file, kind=Kind.FOLDER)]
        if suffix in SUFFIXES:
            source = self._content(entry, SOURCE_MEGABYTES)
            if self._kept + len(source) > KEPT_MEGABYTES << 20:
                raise UserError(_TOO_MUCH)
            self._kept += len(source)
            return [replace(file, kind=Kind.SOURCE, content=source)]
        if suffix in (*ARCHIVES, *OTHER_LANGUAGES):
            raise UserError(_OTHER_ARCHIVE if suffix in ARCHIVES else _OTHER_LANGUAGE)
        if self._looks_like_code(entry, suffix):
            raise UserError(_UNNAMED_CODE)
        return [file]

    def _looks_like_code(self, entry: Entry, suffix: str) -> bool:
        if suffix not in _TEXT_SUFFIXES or entry.refusal or entry.size > SOURCE_MEGABYTES << 20:
            return False
        text = decode(self._content(entry, SOURCE_MEGABYTES))
        return "\0" not in text and bool(_CODE.search(text))

    def _content(self, entry: Entry, most_megabytes: int) -> bytes:
        assert entry.read
        if entry.refusal:
            raise UserError(entry.refusal)
        if entry.size > most_megabytes << 20:
            raise UserError(_TOO_LARGE.format(megabytes=most_megabytes))
        if self._read + entry.size > READ_MEGABYTES << 20:
            raise UserError(_TOO_MUCH)
        self._read += entry.size
        return entry.read()


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()
