"""A gradebook as a CSV file that Excel opens as it was written."""

from __future__ import annotations

import csv
import re
from io import StringIO

from gridwalk.teaching.grading.gradebook import Gradebook
from gridwalk.teaching.grading.report import PERSON, SOLVED, one_line, verdict_of
from gridwalk.text import LANGUAGES, Text

# Without this mark, Excel reads the file in the system's code page.
_UTF_8_MARK = "\ufeff"
_PASSED = Text("{problem} (of {total})", "{problem} ({total}개 중)")
_VERDICT = Text("{problem} verdict", "{problem} 결과")
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Excel would turn `007` into 7, `3-2` into a date, and 12 digits into `1.23E+11`.
_NUMBER_LIKE = re.compile(r"[\d.(][\d\s.,:/%eE+)-]*")
_PLAIN_NUMBER = re.compile(r"[1-9][0-9]{0,10}")


def sheet(book: Gradebook, language: str) -> str:
    """A score is a plain number in a column of its own, since `12/31` would become a date."""
    header = [PERSON]
    for problem, total in book.totals.items():
        header += [_PASSED.format(problem=problem, total=total), _VERDICT.format(problem=problem)]
    file = StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_as_text(title.say(language)) for title in [*header, SOLVED])
    for person in book.people:
        row: list[str | int] = [_as_text(person)]
        missing = "?" if person in book.in_doubt else ""
        for best in (book.best(person, problem) for problem in book.totals):
            row.append(best.mark.passed if best and best.mark and best.verdict else "")
            row.append(verdict_of(best).say(language) if best else missing)
        writer.writerow([*row, book.solved(person)])
    return _UTF_8_MARK + file.getvalue()


def is_our_sheet(content: bytes) -> bool:
    """Excel drops these quotes when it saves, so a sheet that was edited there is not ours."""
    return content.startswith(tuple(f'{_UTF_8_MARK}"{PERSON.say(x)}",'.encode() for x in LANGUAGES))


def _as_text(name: str) -> str:
    name = one_line(name)
    would_change = _NUMBER_LIKE.fullmatch(name) and not _PLAIN_NUMBER.fullmatch(name)
    return f"'{name}" if _FORMULA.match(name) or would_change else name
