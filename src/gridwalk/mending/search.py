from __future__ import annotations

from contextlib import suppress
from itertools import islice

from gridwalk.mending import python
from gridwalk.mending.edits import Edit
from gridwalk.mending.patient import MOST_MENDS, Patient
from gridwalk.running.budget import OutOfTimeError
from gridwalk.running.runner import CompileError, UnfinishedBuildError

# A change could put a few inputs right by luck.
_ENOUGH_TESTS = 10


def find_mends(patient: Patient) -> list[Edit]:
    """Edits to different lines. With any one of them, every run at hand comes out right."""
    language = patient.source.language
    if len(patient.outcomes) < _ENOUGH_TESTS or language not in ("Python", "C", "C++", "Java"):
        return []
    found: list[Edit] = []
    with suppress(CompileError, UnfinishedBuildError, OutOfTimeError):
        if language == "Python":
            mends = python.mends(patient)
        else:
            from gridwalk.mending import compiled  # the grammars take time to load

            mends = compiled.mends(patient)
        for edit in islice(mends, MOST_MENDS):
            found.append(edit)
    return found
