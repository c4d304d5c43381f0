"""Writing the files that a command makes, without losing anything of the user's.

A file is replaced only with --force, or if it bears a seal: a digest of its own text and of what it
is about. An edit breaks the seal, and so does a different subject, such as another class.
"""

from __future__ import annotations

import os
import re
import stat
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gridwalk.cli import streams
from gridwalk.kit.cache import digest
from gridwalk.text import UserError, tr

_IN_THE_WAY = tr(
    "{path} exists, and may hold work of yours; choose another name, or add --force to replace it"
)
_TWICE = tr(
    "this command also reads or writes {path}, so it cannot be written; choose another name"
)
_NO_PLACE = tr("cannot write {path}: it is a folder, or its folder does not exist")
_WROTE = tr("wrote {path}")
_SEAL = re.compile(r"gridwalk:([0-9a-f]{16})")
_BLANK_SEAL = f"gridwalk:{'0' * 16}"
_LARGEST_SEALED = 64 << 20

AddSeal = Callable[[str, str], str]
"""Puts a seal into a text, where it does no harm."""


def in_a_comment(page: str, seal: str) -> str:
    return f"{page}<!-- {seal} -->\n"


def in_the_heading(sheet: str, seal: str) -> str:
    return sheet.replace("\r\n", f',"{seal}"\r\n', 1)


@dataclass(frozen=True)
class Output:
    """A file to write, or `-` for standard output."""

    name: str
    force: bool
    add_seal: AddSeal | None = in_a_comment
    """None for a file that has no room for a seal, such as an input."""
    subject: str = ""

    def check(self) -> None:
        """Raises UserError if writing would fail, or lose something."""
        path = Path(self.name)
        if path.is_dir() or not path.parent.is_dir():
            raise UserError(_NO_PLACE.format(path=self.name))
        if not self.force and path.is_file() and path.stat().st_size and self.own_text() is None:
            raise UserError(_IN_THE_WAY.format(path=self.name))

    def own_text(self) -> str | None:
        """What the file holds, if gridwalk wrote all of that on this subject."""
        with suppress(OSError, UnicodeDecodeError), open(self.name, "rb") as file:
            text = file.read(_LARGEST_SEALED).decode()
            seals = [match[0] for match in _SEAL.finditer(text)]
            for seal in seals[:1] + seals[-1:]:
                if self._seal(text.replace(seal, _BLANK_SEAL)) == seal:
                    return text
        return None

    def write(self, text: str, language: str) -> None:
        if self.name == "-":
            sys.stdout.flush()
            sys.stdout.buffer.write(text.encode(errors="replace"))
            return
        self.save(text)
        streams.tell(_WROTE.format(path=self.name), language)

    def save(self, text: str) -> None:
        """All of the text or none of it."""
        text, path = text.encode(errors="replace").decode(), Path(self.name)
        if path.exists() and not path.is_file():  # a device or a pipe
            path.write_bytes(text.encode())
            return
        self.check()  # again, since someone may have saved the file during the work
        if self.add_seal:
            text = self.add_seal(text, self._seal(self.add_seal(text, _BLANK_SEAL)))
        path = path.resolve()
        draft = path.with_name(f".gridwalk-{os.getpid()}.part")
        try:
            draft.write_bytes(text.encode())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _seal(self, text: str) -> str:
        return f"gridwalk:{digest(ascii(self.subject) + text)}"


def page(name: str | None, *, force: bool) -> Output | None:
    """The page or picture that an option names, if it was given."""
    return Output(name, force) if name else None


def check_all(outputs: Iterable[Output | None], sources: Iterable[str | None]) -> None:
    """Refuse before any work is done. What the command reads is never replaced."""
    taken = {_identity(name) for name in sources if name}
    for output in outputs:
        if output and output.name != "-":
            if (identity := _identity(output.name)) in taken:
                raise UserError(_TWICE.format(path=output.name))
            taken.add(identity)
            output.check()


def _identity(name: str) -> object:
    """The same for every way of naming one file, standard input's `-` included."""
    with suppress(OSError, ValueError):
        status = os.stat(0 if name == "-" else name)
        if stat.S_ISREG(status.st_mode) and status.st_ino:
            return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(name))
