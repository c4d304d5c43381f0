"""Source files as learners have them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from gridwalk.kit.reading.decoding import decode
from gridwalk.kit.reading.hangul_twins import as_meant
from gridwalk.text import UserError, tr, unreadable

SLASH_COMMENT, HASH_COMMENT = r"//.*|/\*[\s\S]*?\*/", r"#.*"
_LARGEST = 16 << 20
_CODING = re.compile(rb"(?:[^\n]*\n)?[ \t]*#[^\n]*coding[:=][ \t]*([-\w.]+)")
_A_PIPE = tr("{path} is a pipe, not a source file")
_STRING = r'"""[\s\S]*?"""|\'{3}[\s\S]*?\'{3}|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''


@dataclass(frozen=True)
class Source:
    name: str = ""
    """What the learner calls the file."""
    text: str = ""
    language: str | None = None
    comment: str = SLASH_COMMENT
    """The pattern of its language's comments."""

    @property
    def lines(self) -> list[str]:
        return re.split(r"\r\n?|\n", self.text)

    def code(self, *, keep_strings: bool) -> str:
        """The text without its comments."""
        return self._tokens().sub(lambda match: (keep_strings and match[1]) or " ", self.text)

    def outermost(self) -> str:
        """The code without its strings, and with a semicolon for each block in braces."""
        code = self.code(keep_strings=False)
        while (outer := re.sub(r"\{[^{}]*\}", ";", code)) != code:
            code = outer
        return code

    def strings(self) -> list[str]:
        """Each string literal as it is spelt, quotes included."""
        return [match[1] for match in self._tokens().finditer(self.text) if match[1]]

    def _tokens(self) -> re.Pattern[str]:
        return re.compile(f"({_STRING})|{self.comment}")


def read_source(path: Path, language: str | None) -> Source:
    return Source(path.name, decoded(read_file(path)), language)


def read_file(path: Path) -> bytes:
    try:
        if path.is_fifo():  # opening one waits for a writer, perhaps for ever
            raise UserError(_A_PIPE.format(path=path))
        with path.open("rb") as file:
            return file.read(_LARGEST)
    except OSError as error:
        raise unreadable(path, error) from error


def decoded(data: bytes) -> str:
    """A source's text, whether it is UTF-8 with or without a BOM, UTF-16 or CP949."""
    text = as_meant(decode(data))
    if _CODING.match(text.encode()):
        # The copy that runs is UTF-8, whatever the original declares.
        text = re.sub(r"(coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text, count=1)
    return text
