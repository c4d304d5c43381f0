"""A gradebook as a CSV file that Excel opens as it was written."""

from __future__ import annotations

import csv
import re
from io import StringIO

from gridwalk.teaching.grading.gradebook import Entry, Gradebook
from gridwalk.teaching.grading.words import PERSON, SOLVED, notes, one_line, verdict_of
from gridwalk.text import join, tr

# Without this mark, Excel reads the file in the system's code page.
_UTF_8_MARK = "\ufeff"
_PASSED = tr("{problem} (of {total})")
_VERDICT = tr("{problem} verdict")
_NUMBER = tr("number", "a student's")
_FILE, _NOTES = tr("{problem} file"), tr("{problem} notes")
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Excel would turn `007` into 7, `3-2` into a date, and 12 digits into `1.23E+11`.
_NUMBER_LIKE = re.compile(r"[\d.(][\d\s.,:/%eE+)-]*")
_PLAIN_NUMBER = re.compile(r"[1-9][0-9]{0,10}")


def sheet(book: Gradebook, language: str) -> str:
    """A score is a plain number in a column of its own, since `12/31` would become a date."""
    has_numbers = any(person.number for person in book.people)
    header = [PERSON, _NUMBER] if has_numbers else [PERSON]
    for problem, total in book.totals.items():
        header += [_PASSED.format(problem=problem, total=total), _VERDICT.format(problem=problem)]
    header += [SOLVED, *(x.format(problem=name) for name in book.totals for x in (_FILE, _NOTES))]
    file = StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_as_text(title.say(language)) for title in header)
    for person in book.people:
        who = [person.name, person.number or ""] if has_numbers else [person.name]
        marks: list[str | int] = []
        details = []
        for problem in book.totals:
            cell = book.cell(person, problem)
            entry = cell if isinstance(cell, Entry) else None
            marks.append(entry.mark.passed if entry and entry.mark and entry.verdict else "")
            marks.append(verdict_of(cell).say(language))
            details.append("/".join(entry.submission.main.parts) if entry else "")
            details.append(join("; ", notes(book, person, problem)).say(language))
        writer.writerow([*map(_as_text, who), *marks, book.solved(person), *map(_as_text, details)])
    return _UTF_8_MARK + file.getvalue()


def _as_text(name: str) -> str:
    name = one_line(name)
    would_change = _NUMBER_LIKE.fullmatch(name) and not _PLAIN_NUMBER.fullmatch(name)
    return f"'{name}" if _FORMULA.match(name) or would_change else name
