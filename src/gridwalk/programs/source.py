"""Source files as learners have them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from gridwalk.kit.reading.decoding import detect_encoding
from gridwalk.text import Text, UserError, unreadable

_LARGEST = 16 << 20
_CODING = re.compile(rb"(?:[^\n]*\n)?[ \t]*#[^\n]*coding[:=][ \t]*([-\w.]+)")
_A_PIPE = Text("{path} is a pipe, not a source file", "소스 파일이 아니라 파이프입니다: {path}")
_STRING = r'"""[\s\S]*?"""|\'{3}[\s\S]*?\'{3}|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''


@dataclass(frozen=True)
class Source:
    name: str = ""
    """What the learner calls the file."""
    text: str = ""
    language: str | None = None

    @property
    def lines(self) -> list[str]:
        return re.split(r"\r\n?|\n", self.text)

    def code(self, *, keep_strings: bool) -> str:
        """The text without its comments."""
        return self._tokens().sub(lambda match: (keep_strings and match[1]) or " ", self.text)

    def strings(self) -> list[str]:
        """Each string literal as it is spelt, quotes included."""
        return [match[1] for match in self._tokens().finditer(self.text) if match[1]]

    def _tokens(self) -> re.Pattern[str]:
        comment = r"#.*" if self.language == "Python" else r"//.*|/\*[\s\S]*?\*/"
        return re.compile(f"({_STRING})|{comment}")


def read_source(path: Path, language: str | None) -> Source:
    """The file's text, whether it is UTF-8 with or without a BOM, UTF-16 or CP949."""
    try:
        if path.is_fifo():  # opening one waits for a writer, perhaps for ever
            raise UserError(_A_PIPE.format(path=path))
        with path.open("rb") as file:
            data = file.read(_LARGEST)
    except OSError as error:
        raise unreadable(path, error) from error
    text = data.decode(detect_encoding(data), "replace").removeprefix("\ufeff")
    if language == "Python" and _CODING.match(text.encode()):
        # The copy that runs is UTF-8, whatever the original declares.
        text = re.sub(r"(coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text, count=1)
    return Source(path.name, text, language)
