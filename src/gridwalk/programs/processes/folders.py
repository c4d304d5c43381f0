"""Clearing up after a program, without following any link that it has left."""

from __future__ import annotations

import os
import shutil
import stat
from contextlib import suppress


def disarm(folder: str) -> None:
    """Leave only plain files and folders, and make the folders ours to read and change."""
    waiting = [folder]
    for parent in waiting:
        os.chmod(parent, stat.S_IRWXU)
        for entry in list(os.scandir(parent)):
            if entry.is_symlink() or not (entry.is_dir() or entry.is_file()):
                os.unlink(entry)
            elif entry.is_dir():
                waiting.append(entry.path)
            elif os.name == "nt":  # where a read-only file cannot be removed
                os.chmod(entry, stat.S_IWRITE)


def remove(path: str) -> None:
    """As much as can be."""
    with suppress(OSError):
        os.unlink(path)
        return
    shutil.rmtree(path, ignore_errors=True)
    if os.path.isdir(path) and not os.path.islink(path):
        with suppress(OSError):
            disarm(path)
        shutil.rmtree(path, ignore_errors=True)
