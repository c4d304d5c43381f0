from __future__ import annotations

from contextlib import suppress
from itertools import islice

from gridwalk.debugging.repair import interpreted
from gridwalk.debugging.repair.edits import Edit
from gridwalk.debugging.repair.patient import MOST_MENDS, Patient
from gridwalk.programs.budget import OutOfTimeError
from gridwalk.programs.runner import CompileError, UnfinishedBuildError

# A change could put a few inputs right by luck.
_ENOUGH_TESTS = 10
_COMPILED = ("C", "C++", "Java")


def find_mends(patient: Patient) -> list[Edit]:
    """Edits to different lines. With any one of them, every run at hand comes out right."""
    language = patient.source.language
    if len(patient.suite) < _ENOUGH_TESTS or language not in (
        *interpreted.LANGUAGES,
        *_COMPILED,
    ):
        return []
    found: list[Edit] = []
    with suppress(CompileError, UnfinishedBuildError, OutOfTimeError):
        if language in interpreted.LANGUAGES:
            mends = interpreted.mends(patient)
        else:
            from gridwalk.debugging.repair import compiled  # the grammars take time to load

            mends = compiled.mends(patient)
        for edit in islice(mends, MOST_MENDS):
            found.append(edit)
    return found
