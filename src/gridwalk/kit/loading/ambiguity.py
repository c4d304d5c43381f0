"""A word that is both a known problem and a problem's folder here."""

from __future__ import annotations

import os
import re
from pathlib import Path

from gridwalk.kit.loading import registry
from gridwalk.text import UserError, tr

_AMBIGUOUS = tr(
    "'{word}' is ambiguous: it is one of gridwalk's problems, and also a problem's folder here. "
    "Write ./{word} for the folder, or {other} for gridwalk's"
)


def refuse_if_ambiguous(word: object, *, tests_will_do: bool) -> None:
    """With `tests_will_do`, a folder that has only test pairs is a problem too."""
    if not (isinstance(word, str) and os.path.isdir(word)):
        return
    name = registry.resolve(word)
    if name not in registry.built_in():
        return
    # `new` writes the examples beside a starter, which does not make their folder a problem.
    example = re.compile(rf"{name}-\d+\.in")
    tests = (path for path in Path(word).rglob("*.[iI][nN]") if not example.fullmatch(path.name))
    has_pairs = tests_will_do and any(map(_has_an_answer, tests))
    if has_pairs or Path(word, "problem.py").is_file():
        other = name if word.isdecimal() else registry.front_matter(name).number
        raise UserError(_AMBIGUOUS.format(word=word, other=other))


def _has_an_answer(test: Path) -> bool:
    from gridwalk.kit.problem.pairs import ANSWER_SUFFIXES

    return any(test.with_suffix(suffix).is_file() for suffix in ANSWER_SUFFIXES)
