"""Find what a line of C, Java, JavaScript or Rust indexes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gridwalk.programs.languages.shared.crashes.words import quoted
from gridwalk.programs.source import Source
from gridwalk.text import Text

_DEEPEST_BRACKETS = 4
_BRACKETS = r"\[[^][]*\]"
for _ in range(_DEEPEST_BRACKETS):
    _BRACKETS = rf"\[(?:[^][]|{_BRACKETS})*\]"

STEP = re.compile(rf"(?:\.|->)[\w$]+|{_BRACKETS}")
CHAIN = re.compile(rf"(?<![\w$.#])(?<!->)(?<!::)(?!\d)([\w$]+)((?:{STEP.pattern})+)")
"""A name and the steps from it, as in `game.board[x][y]`."""
_MACRO_THAT_INDEXES = re.compile(r"^\s*#\s*define\b(.|\\\n)*\[|\bmacro_rules\b", re.M)


def line_of(source: Source, number: int) -> str:
    lines = source.text.split("\n")
    return lines[number - 1] if number <= len(lines) else ""


def indexed(source: Source, line: int, index: int, otherwise: Text) -> Text:
    """The name of what was given `index` on this line, if only one thing can have been."""
    code = Source(text=line_of(source, line)).code(keep_strings=False).strip()
    found = list(_subscripts(code))
    before = Source(text="\n".join(source.text.split("\n")[: line - 1])).code(keep_strings=False)
    # A compiler may give the first or the last line of a statement for any part of it.
    is_whole = code.endswith((";", "{", "}")) and before.rstrip().endswith((*";{}:)", "else"))
    if not is_whole or len(found) != code.count("[") or _MACRO_THAT_INDEXES.search(source.text):
        return otherwise
    names = {
        name for name, key in found if not re.fullmatch(r"0|[1-9]\d*", key) or int(key) == index
    }
    return quoted(names.pop()) if len(names) == 1 else otherwise


def _subscripts(code: str) -> Iterator[tuple[str, str]]:
    for chain in CHAIN.finditer(code):
        name = chain[1]
        for step in STEP.findall(chain[2]):
            if step.startswith("["):
                yield name, step[1:-1].strip()
                yield from _subscripts(step[1:-1])
            name += step
