"""Put a package on disk whole, or not at all."""

from __future__ import annotations

import os
import shutil
import zipfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from gridwalk.programs import interrupts
from gridwalk.text import UserError, tr

_NOT_EMPTY = tr("{path} exists and is not an empty folder; nothing was written")
_EXISTS = tr("{path} exists; nothing was written")


def check_free(folder: Path, archive: Path | None) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(_NOT_EMPTY.format(path=folder))
    if archive and os.path.lexists(archive):
        raise UserError(_EXISTS.format(path=archive))


def write_package(files: Mapping[str, str], folder: Path, archive: Path | None) -> None:
    """Write a draft out of sight, then move it into place. `undo` takes back every step."""
    with interrupts.like_ctrl_c(), interrupts.deferred(), ExitStack() as undo:
        check_free(folder, archive)
        for parent in reversed(folder.parents):
            if not parent.exists():
                parent.mkdir()
                undo.callback(parent.rmdir)
        # A folder that exists is filled, not replaced: it may be someone's working folder.
        existed = folder.exists()
        draft = (folder if existed else folder.parent) / f".gridwalk-{os.getpid()}.part"
        draft.mkdir()
        undo.callback(_remove, draft)
        for name, text in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(text.encode())
        if archive:
            with archive.open("xb") as file:
                undo.callback(_remove, archive)
                _write_archive(files, file)
        if existed:
            for part in list(draft.iterdir()):
                undo.callback(_remove, part.rename(folder / part.name))
            draft.rmdir()
        else:
            draft.rename(folder)
        undo.pop_all()


def _write_archive(files: Mapping[str, str], file: BinaryIO) -> None:
    with zipfile.ZipFile(file, "w") as archive:
        for name in sorted(files):
            # A fixed date, system and mode keep the bytes the same.
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
