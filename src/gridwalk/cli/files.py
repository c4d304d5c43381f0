"""Writing the files that options name, without losing anything of the user's."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from gridwalk.cli import streams
from gridwalk.text import Text, UserError

_IN_THE_WAY = Text(
    "{path} exists and is not what gridwalk would write there; choose another name, or add --force",
    "{path}에 다른 종류의 파일이 이미 있습니다. 다른 이름을 고르거나 --force를 쓰세요",
)
_TWICE = Text(
    "this command also reads or writes {path}, so it cannot be written; choose another name",
    "이 명령이 이미 읽거나 쓰는 파일입니다. 다른 이름을 고르세요: {path}",
)
_NO_PLACE = Text(
    "cannot write {path}: it is a folder, or its folder does not exist",
    "{path}에 쓸 수 없습니다. 폴더이거나, 들어갈 폴더가 없습니다",
)
_WROTE = Text("wrote {path}", "{path}에 썼습니다")

_HEADER_BYTES = 200

Recogniser = Callable[[bytes], bool]


def is_our_picture(content: bytes) -> bool:
    return b'class="gridwalk"' in content[:_HEADER_BYTES]


def check_targets(
    targets: Iterable[tuple[str | None, Recogniser]], sources: Iterable[str | None], *, force: bool
) -> None:
    """Refuse before any work is done. A file of the kind that we write may be replaced."""
    taken = {_identity(name) for name in sources if name}
    for name, is_ours in targets:
        if name is None or name == "-":
            continue
        path, identity = Path(name), _identity(name)
        if identity in taken:
            raise UserError(_TWICE.format(path=name))
        taken.add(identity)
        if path.is_dir() or not path.parent.is_dir():
            raise UserError(_NO_PLACE.format(path=name))
        if not force and path.is_file() and (old := path.read_bytes()) and not is_ours(old):
            raise UserError(_IN_THE_WAY.format(path=name))


def _identity(name: str) -> object:
    """The same for every way of naming one file, standard input's `-` included."""
    with suppress(OSError, ValueError):
        status = os.stat(0 if name == "-" else name)
        if stat.S_ISREG(status.st_mode) and status.st_ino:
            return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(name))


def write(name: str, text: str, language: str) -> None:
    """All of the text or none of it."""
    content, path = text.encode(errors="replace"), Path(name)
    if name == "-":
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        return
    if path.exists() and not path.is_file():  # a device or a pipe
        path.write_bytes(content)
        return
    path = path.resolve()
    draft = path.with_name(f".gridwalk-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    streams.tell(_WROTE.format(path=name), language)
