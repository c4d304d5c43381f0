"""What a folder or an archive holds, listed in one way for both."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from gridwalk.kit.reading.decoding import decode
from gridwalk.text import Text, UserError, tr

_LINK = tr("a link, which could lead to anyone's work")
_CLOSED = tr("a folder that cannot be read")
_SPECIAL = tr("not an ordinary file")
_UNREADABLE = tr("it cannot be read: {reason}")


class Entry(NamedTuple):
    parts: tuple[str, ...]
    read: Callable[[], bytes] | None
    """None for a folder. It may raise UserError."""
    size: int = 0
    refusal: Text | None = None
    """Why it must not be read."""


def decoded_name(raw: bytes) -> str:
    """macOS writes UTF-8 with Hangul in separate letters, and Korean Windows writes CP949."""
    return normalize("NFC", decode(raw))


def folder_entries(
    folder: Path, left_out: Collection[Path], above: tuple[str, ...] = ()
) -> Iterator[Entry]:
    """`folder` and `left_out` are resolved paths. No link is followed."""
    for path in sorted(set(folder.iterdir()).difference(left_out)):
        parts = (*above, decoded_name(os.fsencode(path.name)))
        read = None if os.path.isdir(path) else partial(_read, path)
        if path.is_symlink():
            yield Entry(parts, read, refusal=_LINK)
        elif path.is_file():
            yield Entry(parts, read, path.stat().st_size)
        elif read:
            yield Entry(parts, read, refusal=_SPECIAL)
        elif os.access(path, os.R_OK | os.X_OK):
            yield Entry(parts, None)
            yield from folder_entries(path, left_out, parts)
        else:
            yield Entry(parts, None, refusal=_CLOSED)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(_UNREADABLE.format(reason=error.strerror)) from error
