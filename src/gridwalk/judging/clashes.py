"""A global whose name the standard library has taken, such as `int time`."""

from __future__ import annotations

import re

from gridwalk.judging.hints import Hint
from gridwalk.programs.languages import language_of
from gridwalk.programs.runner import Change, CompileError, Program, Solution
from gridwalk.text import Text, join, tr

_MOST_NAMES = 5

_TAKEN = tr(
    "The standard library already uses the name {names}, so with this compiler a global cannot "
    "have it. Rename yours, to `my_{first}` for example."
)


def without_clashes(solution: Solution, message: str) -> tuple[Hint, Change, Program] | None:
    """The program with those names changed, if that alone makes it compile.

    A name that the learner declared twice is renamed twice, and so is never blamed on the library.
    """
    language = language_of(solution.source)
    names = language.clashing_names(message) if language else []
    if not 0 < len(names) <= _MOST_NAMES:
        return None
    # `.size` may be the learner's own field, or the library's method.
    for kept in (r"(?:std::|\.|->)\s*\w+", r"std::\s*\w+|(?:\.|->)\s*\w+(?=\s*\()"):
        change = Change(text=_renamed(solution.source.text, names, kept))
        try:
            program = solution.build(change)
        except CompileError:
            continue
        listed = join(", ", [Text(f"`{name}`") for name in names])
        return Hint("name-clash", _TAKEN.format(names=listed, first=names[0])), change, program
    return None


def _renamed(text: str, names: list[str], kept: str) -> str:
    pattern = rf"""#\s*include.*|"(?:\\.|[^"\\\n])*"|{kept}|\b({"|".join(names)})\b"""
    return re.sub(pattern, lambda match: f"my_{match[1]}_" if match[1] else match[0], text)
