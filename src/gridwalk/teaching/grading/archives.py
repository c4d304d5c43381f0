"""Zip archives from people whom we need not trust."""

from __future__ import annotations

import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from shutil import copyfileobj
from unicodedata import normalize

from gridwalk.programs.folders import Skipped
from gridwalk.programs.languages import LANGUAGES
from gridwalk.text import Text, UserError

MOST_MEGABYTES, MOST_ENTRIES, DEEPEST = 256, 10_000, 3
"""For one archive: its unpacked size, its entries, and how many archives deep it may lie."""
_MOST_MEGABYTES_IN_ALL, _MOST_ENTRIES_IN_ALL = 1024, 100_000
_MOST_FOLDERS = 40
# Any other file is only listed, so it is unpacked as an empty one.
_NEEDED = (*LANGUAGES, ".h", ".hpp", ".zip")
# Python puts no bound on what one piece of a bzip2 or LZMA stream unpacks to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.[. ]*(/|$)")
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]')

_DAMAGED = Text("a damaged archive ({reason})", "손상된 압축 파일 ({reason})")
_TOO_LARGE = Text(
    "an archive that unpacks past {megabytes} MB or {entries} entries",
    "풀면 {megabytes} MB나 항목 {entries}개를 넘는 압축 파일",
)
_TOO_MANY = Text(
    "the archives together unpack past {megabytes} MB or {entries} entries",
    "압축 파일을 모두 풀면 {megabytes} MB나 항목 {entries}개를 넘음",
)
_TOO_DEEP = Text("an archive inside too many others", "너무 여러 겹으로 압축된 파일")
_ESCAPING = Text(
    "refused '{name}', whose path leads out of the archive",
    "압축 파일 밖을 가리키는 경로라서 거부함: '{name}'",
)
_LOCKED = Text("'{name}' needs a password", "암호가 걸린 파일: '{name}'")
_OTHER_METHOD = Text(
    "'{name}' is packed by an unusual method; unpack it first",
    "흔치 않은 방식으로 압축되어 먼저 풀어야 함: '{name}'",
)
_TWICE = Text("'{name}' is in the archive twice", "압축 파일에 같은 이름이 둘 있음: '{name}'")
_UNWRITTEN = Text("cannot unpack '{name}': {reason}", "풀 수 없음: '{name}': {reason}")
_TOO_DEEP_A_PATH = Text("it lies in too many folders", "폴더가 너무 깊음")


def decoded_name(raw: bytes) -> str:
    """macOS writes UTF-8 with Hangul in separate letters, and Korean Windows writes CP949."""
    for encoding in ("utf-8", "cp949"):
        with suppress(UnicodeDecodeError):
            return normalize("NFC", raw.decode(encoding))
    return raw.decode("cp437")


class Unpacker:
    """Each archive gets a new folder under `scratch`. No link is ever made."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._archives = self._bytes = self._entries = 0

    def unpack(self, path: Path, depth: int) -> tuple[Path, list[Skipped]]:
        """The folder, and the entries left out of it. Raises UserError to refuse the whole."""
        if depth > DEEPEST:
            raise UserError(_TOO_DEEP)
        self._archives += 1
        folder, refused = self._scratch / str(self._archives), []
        folder.mkdir()
        try:
            archive = zipfile.ZipFile(path)
        except (OSError, *_DAMAGE) as error:
            raise UserError(_DAMAGED.format(reason=error)) from error
        with archive:
            self._admit(archive.infolist())
            for entry in archive.infolist():
                if skipped := _extract(archive, entry, folder):
                    refused.append(skipped)
        return folder, refused

    def _admit(self, entries: list[zipfile.ZipInfo]) -> None:
        """The stated sizes can be trusted, because zipfile never reads past them."""
        if len(entries) > MOST_ENTRIES or sum(e.file_size for e in entries) > MOST_MEGABYTES << 20:
            raise UserError(_TOO_LARGE.format(megabytes=MOST_MEGABYTES, entries=MOST_ENTRIES))
        size = self._bytes + sum(entry.file_size for entry in entries if _is_needed(entry))
        count = self._entries + len(entries)
        if count > _MOST_ENTRIES_IN_ALL or size > _MOST_MEGABYTES_IN_ALL << 20:
            limits = {"megabytes": _MOST_MEGABYTES_IN_ALL, "entries": _MOST_ENTRIES_IN_ALL}
            raise UserError(_TOO_MANY.format(**limits))
        self._bytes, self._entries = size, count


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, folder: Path) -> Skipped | None:
    name = _name(entry)

    def refusal(path: Path, words: Text, **more: object) -> Skipped:
        return Skipped(path, words.format(name=name, **more), may_hold_work=True)

    if _ESCAPES.search(name):
        return refusal(folder, _ESCAPING)
    parts = _NOT_ON_WINDOWS.sub("_", name).split("/")
    if len(parts) > _MOST_FOLDERS:
        return refusal(folder, _UNWRITTEN, reason=_TOO_DEEP_A_PATH)
    path = folder.joinpath(*parts)
    if _is_needed(entry) and entry.flag_bits & _ENCRYPTED:
        return refusal(path, _LOCKED)
    if _is_needed(entry) and entry.compress_type not in _METHODS:
        return refusal(path, _OTHER_METHOD)
    try:
        if name.endswith("/"):
            path.mkdir(parents=True, exist_ok=True)
            return None
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as target:
            if _is_needed(entry):
                with archive.open(entry) as source:
                    copyfileobj(source, target)
    except FileExistsError:
        return refusal(path, _TWICE)
    except (OSError, *_DAMAGE) as error:
        with suppress(OSError, ValueError):
            path.unlink()
        return refusal(path, _UNWRITTEN, reason=getattr(error, "strerror", error))
    return None


def _name(entry: zipfile.ZipInfo) -> str:
    is_utf_8 = entry.flag_bits & _UTF_8
    raw = entry.orig_filename.encode("utf-8" if is_utf_8 else "cp437")
    return decoded_name(raw).replace("\\", "/")


def _is_needed(entry: zipfile.ZipInfo) -> bool:
    return entry.filename.lower().endswith(_NEEDED)
