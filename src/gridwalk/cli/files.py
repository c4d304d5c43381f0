"""Writing the files that options name, without losing anything of the user's."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from gridwalk.cli import streams
from gridwalk.text import Text, UserError

_IN_THE_WAY = Text(
    "{path} exists and is not what gridwalk would write there; choose another name, or add --force",
    "{path}에 다른 종류의 파일이 이미 있습니다. 다른 이름을 고르거나 --force를 쓰세요",
)
_TWICE = Text(
    "{path} is named twice; writing it would overwrite the other",
    "{path}을(를) 두 번 지정했습니다. 쓰면 다른 쪽을 덮어쓰게 됩니다",
)
_NO_PLACE = Text(
    "cannot write {path}: it is a folder, or its folder does not exist",
    "{path}에 쓸 수 없습니다. 폴더이거나, 들어갈 폴더가 없습니다",
)
_WROTE = Text("wrote {path}", "{path}에 썼습니다")

Recogniser = Callable[[bytes], bool]


def is_our_picture(content: bytes) -> bool:
    return b'class="gridwalk"' in content[:200]


def check_targets(
    targets: Iterable[tuple[str | None, Recogniser]], sources: Iterable[str | None], *, force: bool
) -> None:
    """Refuse before any work is done. A file of the kind that we write may be replaced."""
    taken = {os.path.normcase(os.path.realpath(name)) for name in sources if name and name != "-"}
    for name, is_ours in targets:
        if name is None or name == "-":
            continue
        path, real = Path(name), os.path.normcase(os.path.realpath(name))
        if real in taken:
            raise UserError(_TWICE.format(path=name))
        taken.add(real)
        if path.is_dir() or not path.parent.is_dir():
            raise UserError(_NO_PLACE.format(path=name))
        if not force and path.is_file() and (old := path.read_bytes()) and not is_ours(old):
            raise UserError(_IN_THE_WAY.format(path=name))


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
