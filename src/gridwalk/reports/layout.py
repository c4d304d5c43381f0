"""Fitting prose and users' text onto a terminal."""

from __future__ import annotations

import os
import re
import sys
from shutil import get_terminal_size
from unicodedata import category

from rich.cells import cell_len

from gridwalk.text import printable

_WIDEST = 78
_LONGEST_LINE = 100


def wrap(paragraph: str) -> str:
    """Break at spaces. textwrap would not do: it takes Hangul for one column wide."""
    width = min(_WIDEST, get_terminal_size().columns - 2) if sys.stdout.isatty() else _WIDEST
    lines = [""]
    for word in paragraph.split():
        if lines[-1] and cell_len(f"{lines[-1]} {word}") > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return "\n".join(lines)


def clip(text: str, most_lines: int = 12) -> str:
    """The start and the end of a long text, made safe to print."""
    lines = text.replace("\r\n", "\n").rstrip("\n").split("\n")
    if len(lines) > most_lines:
        head, tail = most_lines - most_lines // 2 - 1, most_lines // 2
        lines = [*lines[:head], f"... (+{len(lines) - head - tail:,})", *lines[-tail:]]
    return "\n".join(printable(_clip_line(line).expandtabs(4)) for line in lines)


def _clip_line(line: str) -> str:
    extra = len(line) - _LONGEST_LINE
    return line if extra <= 60 else f"{line[:_LONGEST_LINE]}... (+{extra:,})"


def excerpt_at(text: str, line: int, most_lines: int) -> tuple[int, str]:
    """A long text from shortly before `line`, and how many lines were left out above it."""
    lines = text.split("\n")
    skipped = 0 if len(lines) <= most_lines + 1 else max(0, line - most_lines // 3)
    return skipped, "\n".join(lines[skipped:])


def shell_words(words: list[str]) -> str:
    """A command to copy, into PowerShell on Windows and into sh elsewhere."""
    return " ".join(word if re.fullmatch(r"[\w./:-]+", word) else _quoted(word) for word in words)


def _quoted(word: str) -> str:
    """An odd space can be copied as it is. What a terminal would obey or hide needs an escape."""
    hidden = {char for char in word if not char.isprintable() and category(char) != "Zs"}
    if os.name == "nt":
        # PowerShell takes curly quotes for straight ones.
        if not hidden:
            return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
        escapes = {ord(char): f"`{char}" for char in '`$"\u201c\u201d\u201e'}
        escapes |= {ord(char): f"$([char]::ConvertFromUtf32({ord(char)}))" for char in hidden}
        return f'"{word.translate(escapes)}"'
    if not hidden:
        return "'" + word.replace("'", "'\\''") + "'"
    escapes = {
        ord(c): "".join(f"\\{byte:03o}" for byte in os.fsencode(c)) for c in {*hidden, *"'\\"}
    }
    return f"$'{word.translate(escapes)}'"
