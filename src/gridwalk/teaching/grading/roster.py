"""The class list, as a spreadsheet saves it."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from gridwalk.kit.loading.file_names import folded
from gridwalk.kit.reading.decoding import decode
from gridwalk.text import Text, UserError, tr, unreadable

MOST_MEGABYTES = 8
# Headings as `folded` gives them. Where a sheet has several of one kind, the first listed is used.
_NAME = (
    *("성명", "이름", "학생명", "학생이름", "학생성명", "한글이름", "한글성명", "성명한글"),
    *("fullname", "studentname", "name", "names", "person", "student", "students", "학생"),
)
_GIVEN, _FAMILY = ("firstname", "givenname", "이름"), ("lastname", "surname", "familyname", "성")
_OTHER_NAME = ("영문이름", "영문명", "영문성명", "성명영문", "englishname")
_NUMBER = (
    *("학번", "학생번호", "studentnumber", "studentno", "studentid", "sisuserid", "idnumber"),
    *("id", "number", "번호", "no"),
)
# Rows that spreadsheets and schools' sites add, and that are no person.
_NOT_PEOPLE = ("total", "합계", "총계", "총원", "pointspossible")
_DELIMITER_LINE = "sep"  # as in `sep=;`, which Excel reads
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Excel's ways to keep a number as text, and what it adds to one that it took for a decimal.
_DRESSED_NUMBER = re.compile(r"""^="(.*)"$|^'(.*)$|^(\d+)[.,]0+$""")
_IN_THOUSANDS = re.compile(r"\d{1,3}([ ,.]\d{3})+")
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_LIKE_A_NUMBER = re.compile(r"\D{0,3}\d[\d .,+E-]*\D?")

_A_WORKBOOK = tr("it is not a text file; save it from the spreadsheet as CSV")
_TOO_LARGE = tr("it is larger than {megabytes} MB")
_NOBODY = tr("it lists nobody")
_NO_HEADING = tr(
    "cannot tell which column holds the names; put `name` above it, and `number` above any "
    "student numbers"
)
_NO_NAME = tr("line {line} has a number, but no name")
_TOO_MANY_CELLS = tr(
    "line {line} has more cells than the heading; put a name that has a comma in quotes"
)
_ROUNDED = tr(
    "line {line}: the spreadsheet has rounded a student number to {number}; format that column as "
    "text, and save it again"
)
_TWICE = tr("lines {first} and {line} both have {name}; give each a student number of their own")


@dataclass(frozen=True)
class Person:
    name: str
    number: str | None = None
    other_name: str | None = field(default=None, compare=False)
    """Such as their name in Latin letters."""

    def __str__(self) -> str:
        return f"{self.name} ({self.number})" if self.number else self.name


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class _Columns(NamedTuple):
    name: tuple[int, ...]
    """Two if the given and the family name stand apart."""
    number: int | None = None
    other_name: int | None = None


def read_roster(path: Path) -> list[Person]:
    """In the order of the file."""
    try:
        with path.open("rb") as file:
            data = file.read((MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    try:
        if data.startswith(_WORKBOOKS):
            raise UserError(_A_WORKBOOK)
        if len(data) > MOST_MEGABYTES << 20:
            raise UserError(_TOO_LARGE.format(megabytes=MOST_MEGABYTES))
        return _people(*_table(normalize("NFC", decode(data))))
    except (UserError, csv.Error) as error:
        reason = error.text if isinstance(error, UserError) else Text(str(error))
        raise UserError(Text(f"{path}: ") + reason) from error


def _table(text: str) -> tuple[_Columns, list[_Row]]:
    """The rows below the heading. Titles may stand above it, and any common mark may part cells."""
    readings = [_rows(text, delimiter) for delimiter in ",;\t|"]
    readings.sort(key=lambda rows: -sum(len(row.cells) > 1 for row in rows))
    for rows in readings:
        for index, heading in enumerate(rows):
            if columns := _headed_columns(heading.cells):
                for row in rows[index + 1 :]:
                    if any(row.cells[len(heading.cells) :]):
                        raise UserError(_TOO_MANY_CELLS.format(line=row.line))
                body = rows[index + 1 :]
                return columns, [row for row in body if row.cells != heading.cells]
    return _unheaded_columns(readings[0]), readings[0]


def _rows(text: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = (_Row(reader.line_num, [_tidy(cell) for cell in cells]) for cells in reader)
    return [row for row in rows if folded("".join(row.cells)) not in ("", _DELIMITER_LINE)]


def _tidy(cell: str) -> str:
    return " ".join(re.sub("[\u200b\ufeff]", "", cell).split())


def _headed_columns(cells: Sequence[str]) -> _Columns | None:
    headings = list(map(folded, cells))

    def column(names: Sequence[str]) -> int | None:
        return next((headings.index(name) for name in names if name in headings), None)

    given, family, whole = column(_GIVEN), column(_FAMILY), column(_NAME)
    name: tuple[int, ...]
    if given is not None and family is not None and whole in (None, given):
        name = tuple(sorted((given, family)))
    elif whole is not None:
        name = (whole,)
    else:
        return None
    return _Columns(name, column(_NUMBER), column(_OTHER_NAME))


def _unheaded_columns(rows: Sequence[_Row]) -> _Columns:
    """With no heading, there may be only names, or only names and numbers."""
    if not rows:
        raise UserError(_NOBODY)
    width = max(len(row.cells) for row in rows)
    used = [column for column in range(width) if any(row.at(column) for row in rows)]
    numbers = [
        column
        for column in used
        if all(_LIKE_A_NUMBER.fullmatch(_bare_number(row.at(column))) for row in rows)
    ]
    names = [column for column in used if column not in numbers]
    if len(used) == 1:
        return _Columns((used[0],))
    if len(names) != 1 or len(numbers) != 1:
        raise UserError(_NO_HEADING)
    return _Columns((names[0],), numbers[0])


def _people(columns: _Columns, rows: Sequence[_Row]) -> list[Person]:
    lines: dict[Person, _Row] = {}
    for row in rows:
        name = " ".join(filter(None, map(row.at, columns.name)))
        number = _bare_number(row.at(columns.number))
        if folded(next(filter(None, row.cells))) in _NOT_PEOPLE or not (name or number):
            continue
        if not name:
            raise UserError(_NO_NAME.format(line=row.line))
        if _ROUNDED_NUMBER.fullmatch(number):
            raise UserError(_ROUNDED.format(line=row.line, number=number))
        person = Person(name, number or None, row.at(columns.other_name) or None)
        first = lines.setdefault(person, row)
        is_a_repeat = number and first.cells == row.cells
        if first is not row and not is_a_repeat:
            raise UserError(_TWICE.format(first=first.line, line=row.line, name=name))
    if not lines:
        raise UserError(_NOBODY)
    return list(lines)


def _bare_number(cell: str) -> str:
    cell = normalize("NFKC", cell)
    if _IN_THOUSANDS.fullmatch(cell):
        return re.sub(r"\D", "", cell)
    return _DRESSED_NUMBER.sub(lambda match: match[match.lastindex or 0], cell)
