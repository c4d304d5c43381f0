"""Fitting prose and users' text onto a terminal."""

from __future__ import annotations

import os
import re
import sys
from shutil import get_terminal_size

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
    """A command to copy. Single quotes keep a name as text in PowerShell as well as in sh."""
    quote = "''" if os.name == "nt" else "'\\''"
    return " ".join(
        word if re.fullmatch(r"[\w./:-]+", word) else "'" + word.replace("'", quote) + "'"
        for word in map(printable, words)
    )
