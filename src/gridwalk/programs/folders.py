"""The solutions in a folder, with every other entry accounted for."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gridwalk.programs.file_kinds import ARCHIVES, OTHER_LANGUAGES, tools_own
from gridwalk.programs.languages import LANGUAGES
from gridwalk.text import Text, tr

_NEEDS_RUN = tr("its language needs --run")
_ARCHIVE = tr("an archive; unpack it first")
_NOT_SOURCE = tr("not a source file")
_EMPTY = tr("a folder with nothing to judge")
_CLOSED = tr("a folder that cannot be read")
_LINK = tr("a link to a folder")


@dataclass(frozen=True)
class Skipped:
    path: Path
    reason: Text
    may_hold_work: bool = False
    """It is probably someone's solution, so the folder has not been judged in full."""


def entries(folder: Path, *, any_suffix: bool) -> Iterator[Path | Skipped]:
    """Study groups often keep a folder for each member, so this looks inside folders too."""
    paths = sorted(folder.iterdir())
    is_tools_own = tools_own((path.name,) for path in paths)
    for path in paths:
        suffix = path.suffix.lower()
        if is_tools_own((path.name,)) or path.name == "__init__.py":
            continue
        if path.is_dir() and path.is_symlink():
            yield Skipped(path, _LINK)
        elif path.is_dir() and not os.access(path, os.R_OK | os.X_OK):
            yield Skipped(path, _CLOSED, may_hold_work=True)
        elif path.is_dir():
            yield from list(entries(path, any_suffix=any_suffix)) or [Skipped(path, _EMPTY)]
        elif any_suffix or suffix in LANGUAGES:
            yield path
        elif suffix in OTHER_LANGUAGES + ARCHIVES:
            yield Skipped(path, _ARCHIVE if suffix in ARCHIVES else _NEEDS_RUN, may_hold_work=True)
        else:
            yield Skipped(path, _NOT_SOURCE)
