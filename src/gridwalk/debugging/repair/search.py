from __future__ import annotations

from contextlib import suppress
from itertools import islice

from gridwalk.debugging.repair import interpreted
from gridwalk.debugging.repair.edits import Edit
from gridwalk.debugging.repair.failing import MOST_FIXES, FailingProgram
from gridwalk.programs.budget import OutOfTimeError
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.edits import Interpreted
from gridwalk.programs.runner import CompileError, UnfinishedBuildError

# A change could put a few inputs right by luck.
_ENOUGH_TESTS = 10


def find_fixes(failing: FailingProgram) -> list[Edit]:
    """Edits to different lines. With any one of them, every run at hand comes out right."""
    language = language_of(failing.source)
    if len(failing.suite) < _ENOUGH_TESTS or not (edits := language and language.edits()):
        return []
    found: list[Edit] = []
    with suppress(CompileError, UnfinishedBuildError, OutOfTimeError):
        if isinstance(edits, Interpreted):
            fixes = interpreted.fixes(failing, edits)
        else:
            from gridwalk.debugging.repair import compiled  # tree-sitter takes time to load

            fixes = compiled.fixes(failing, edits)
        for edit in islice(fixes, MOST_FIXES):
            found.append(edit)
    return found
