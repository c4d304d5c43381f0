"""Source files as learners have them."""

from __future__ import annotations

import re
from pathlib import Path

from gridwalk.reading.decoding import detect_encoding
from gridwalk.text import unreadable

_LARGEST = 16 << 20
_CODING = re.compile(rb"(?:[^\n]*\n)?[ \t]*#[^\n]*coding[:=][ \t]*([-\w.]+)")
_STRING = r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''


def read_source(path: Path) -> str:
    """The file's text, whether it is UTF-8 with or without a BOM, UTF-16 or CP949."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST)
    except OSError as error:
        raise unreadable(path, error) from error
    text = data.decode(detect_encoding(data), "replace").removeprefix("\ufeff")
    if path.suffix.lower() == ".py" and _CODING.match(text.encode()):
        # The copy that runs is UTF-8, whatever the original declares.
        text = re.sub(r"(coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text, count=1)
    return text


def without_comments(source: str, suffix: str, *, keep_strings: bool) -> str:
    comment = r"#.*" if suffix == ".py" else r"//.*|/\*[\s\S]*?\*/"
    return re.sub(
        f"({_STRING})|{comment}", lambda match: (keep_strings and match[1]) or " ", source
    )
