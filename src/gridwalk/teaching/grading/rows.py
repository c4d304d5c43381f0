"""A gradebook as the objects that `grade --json` prints."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gridwalk.teaching.grading.gradebook import Entry, Gradebook
from gridwalk.teaching.grading.roster import Person

_KEYS = ("person", "problem", "solution", "verdict", "passed", "total", "number", "status")


def json_rows(book: Gradebook, root: Path) -> Iterator[dict[str, Any]]:
    entries: dict[Person | None, list[Entry]] = defaultdict(list)
    for entry in book.entries:
        entries[entry.person].append(entry)
    for person in [*book.people, None]:
        row = dict.fromkeys(_KEYS)
        if person:
            row |= {"person": person.name, "number": person.number}
        if person and not entries[person]:
            yield row
        for entry in entries[person]:
            yield row | {
                "problem": entry.problem,
                "solution": str(root.joinpath(*entry.submission.main.parts)),
                "verdict": entry.verdict and entry.verdict.value,
                "passed": entry.mark.passed if entry.mark and entry.verdict else None,
                "total": book.totals.get(entry.problem or ""),
                "status": book.fate(entry).value,
            }
