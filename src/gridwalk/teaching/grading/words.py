"""A gradebook's cells in words, for the table, the sheet and the feedback alike."""

from __future__ import annotations

from gridwalk.reports.endings import BUILD_STOPPED
from gridwalk.reports.screen import NO_VERDICT
from gridwalk.teaching.grading.gradebook import Blank, Entry, Gradebook
from gridwalk.teaching.grading.roster import Person
from gridwalk.text import Text, printable, tr

PERSON, SOLVED = tr("person"), tr("solved")
NOT_RUN = tr("not run")
_BLANKS = {
    Blank.NOTHING: Text(""),
    Blank.NO_PROGRAM: tr("no program"),
    Blank.IN_DOUBT: Text("?"),
}
_WITHOUT = tr("{passed}/{total} without {ids}")
_MAY_BE_BETTER = tr("an unplaced file may be theirs")


def verdict_of(cell: Entry | Blank) -> Text:
    if isinstance(cell, Blank):
        return _BLANKS[cell]
    if cell.mark:
        return Text(cell.verdict.value) if cell.verdict else NO_VERDICT
    return NOT_RUN


def why_no_mark(entry: Entry) -> Text:
    return entry.reason or BUILD_STOPPED


def score_without_obstacles(book: Gradebook, entry: Entry) -> Text | None:
    if not (entry.mark and entry.problem) or entry.mark.passed_without is None:
        return None
    ids, total = ", ".join(dict.fromkeys(entry.mark.obstacles)), book.totals[entry.problem]
    return _WITHOUT.format(passed=entry.mark.passed_without, total=total, ids=ids)


def notes(book: Gradebook, person: Person, problem: str) -> list[Text]:
    """What the teacher should know beside the mark."""
    said: list[Text] = []
    if isinstance(cell := book.cell(person, problem), Entry):
        if cell.mark and cell.verdict:
            said += filter(None, [score_without_obstacles(book, cell)])
            said += [
                Text(each.id) for each in cell.mark.causes if each.id not in cell.mark.obstacles
            ]
        else:
            said.append(why_no_mark(cell))
    return [*said, _MAY_BE_BETTER] if book.may_be_better(person, problem) else said


def one_line(name: object) -> str:
    return printable(str(name)).replace("\n", r"\n")
