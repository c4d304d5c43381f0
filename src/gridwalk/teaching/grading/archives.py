"""Zip archives from people whom we need not trust. They are read in memory, never unpacked."""

from __future__ import annotations

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO

from gridwalk.teaching.grading.entries import Entry, decoded_name
from gridwalk.text import UserError, tr

# Python puts no bound on what one piece of a bzip2 or LZMA stream unpacks to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGE = (OSError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.[. ]*(/|$)")
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]')
_MOST_FOLDERS = 40

_DAMAGED = tr("a damaged archive ({reason})")
_ESCAPING = tr("refused '{name}', whose path leads out of the archive")
_LOCKED = tr("it needs a password")
_OTHER_METHOD = tr("it is packed by an unusual method; unpack it first")
_TOO_DEEP = tr("it lies in too many folders")


@contextmanager
def archive_entries(file: BinaryIO) -> Iterator[list[Entry]]:
    """They can be read while the block lasts. Raises UserError if it is no zip archive."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE as error:
        raise UserError(_DAMAGED.format(reason=error)) from error
    with archive:
        yield [each for info in archive.infolist() if (each := _entry(archive, info)).parts]


def _entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Entry:
    raw = info.orig_filename.encode("utf-8" if info.flag_bits & _UTF_8 else "cp437")
    name = decoded_name(raw).replace("\\", "/")
    parts = [part for part in _NOT_ON_WINDOWS.sub("_", name).split("/") if part.strip(". ")]
    refusal = None
    if _ESCAPES.search(name):
        refusal = _ESCAPING.format(name=name)
    elif len(parts) > _MOST_FOLDERS:
        parts, refusal = [*parts[:_MOST_FOLDERS], parts[-1]], _TOO_DEEP
    elif info.flag_bits & _ENCRYPTED:
        refusal = _LOCKED
    elif info.compress_type not in _METHODS:
        refusal = _OTHER_METHOD
    read = None if name.endswith("/") else partial(_read, archive, info)
    return Entry(tuple(parts), read, info.file_size, refusal)


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    """Asking for the stated size keeps an entry that understates it from filling the memory."""
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)
    except _DAMAGE as error:
        raise UserError(_DAMAGED.format(reason=error)) from error
