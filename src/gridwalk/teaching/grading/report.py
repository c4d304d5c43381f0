"""A gradebook in the terminal."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from textwrap import indent

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text as Styled

from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.layout import wrap
from gridwalk.reports.screen import Screen
from gridwalk.teaching.grading.download import File, Kind
from gridwalk.teaching.grading.gradebook import Blank, Entry, Fate, Gradebook
from gridwalk.teaching.grading.roster import Person
from gridwalk.teaching.grading.words import (
    NOT_RUN,
    PERSON,
    SOLVED,
    one_line,
    score_without_obstacles,
    verdict_of,
    why_no_mark,
)
from gridwalk.text import Text, printable, tr

_ACCEPTED = tr("accepted", "a count of people")
_COMMONEST = tr("\nCommonest mistakes")
_COUNT = tr("{count} in {problem}: {id} ({people})")
_RARER = tr("Rarer mistakes, not shown: {count}.")
_UNEXPLAINED = tr(
    "Failing solutions with no known cause: {count}. The pages of --feedback look into each."
)
_SEVERAL = tr("\n* One of several solutions. The first listed counts, and the rest are superseded")
_OBSTACLES = tr("\nFailed outside their logic")
_NOT_JUDGED = tr("\nNot judged")
_UNPLACED, _NOT_A_PROGRAM = (
    tr("unplaced"),
    tr("not a program"),
)
_SUMMARY = tr(
    "Files: {total}. Judged: {judged}; superseded: {superseded}; not run: {not_run}; "
    "unplaced: {unplaced}; not a program: {not_a_program}."
)
_INCOMPLETE = tr(" The marks are incomplete.")
_MOST_MISTAKES, _MOST_DOCUMENTS = 10, 100
_GAP = 2


def show_gradebook(screen: Screen, book: Gradebook, root: Path) -> None:
    for problems in _pages(screen, book):
        screen.console().print(_table(screen, book, problems))
    _show_mistakes(screen, book)
    hindered = [
        _about(root, counted.submission.main, score)
        for counted, *_ in book.cells.values()
        if (score := score_without_obstacles(book, counted))
    ]
    several = [
        _about(root, entry.submission.main, _score(book, entry))
        for entries in book.cells.values()
        if len(entries) > 1
        for entry in entries
    ]
    lists = ((_OBSTACLES, hindered), (_SEVERAL, several), (_NOT_JUDGED, not_judged(book, root)))
    for heading, lines in lists:
        if lines:
            screen.line(heading)
        for line in lines:
            screen.line(indent(printable(line.say(screen.language)), "  "))
    screen.line(Text("\n") + summary(book))


def not_judged(book: Gradebook, root: Path) -> list[Text]:
    """A line for each such file, with those that may be someone's work first."""
    work = [
        _about(root, entry.submission.main, _state(book, entry) + Text(": ") + why_no_mark(entry))
        for entry in book.entries
        if entry.verdict is None
    ]
    others = [
        _about(root, file, _NOT_A_PROGRAM)
        for file, fate in book.fates.items()
        if fate is Fate.NOT_A_PROGRAM and file.kind is not Kind.TOOLS_OWN
    ]
    more = len(others[_MOST_DOCUMENTS:])
    return [*work, *others[:_MOST_DOCUMENTS], *([Text(f"... (+{more:,})")] if more else [])]


def summary(book: Gradebook) -> Text:
    counts = Counter(book.fates.values())
    said = _SUMMARY.format(
        total=counts.total(), **{fate.name.lower(): counts[fate] for fate in Fate}
    )
    is_incomplete = any(
        book.leaves_a_gap(each) or (each.mark and not each.verdict) for each in book.entries
    )
    return said + _INCOMPLETE if is_incomplete else said


def _state(book: Gradebook, entry: Entry) -> Text:
    is_unplaced = book.fate(entry) is Fate.UNPLACED and not entry.submission.main.reason
    return _UNPLACED if is_unplaced else NOT_RUN


def _about(root: Path, file: File, words: Text) -> Text:
    return Text(f"{one_line(root.joinpath(*file.parts))}: ") + words


def _pages(screen: Screen, book: Gradebook) -> list[list[str]]:
    """The problems, in groups that each fit the terminal's width."""
    language = screen.language
    names = [PERSON.say(language), _ACCEPTED.say(language), *map(one_line, book.people)]
    room = screen.console().width - max(map(cell_len, names)) - cell_len(SOLVED.say(language))
    pages: list[list[str]] = [[]]
    used = _GAP
    for problem in book.totals:
        cells = [_cell(screen, book, person, problem).cell_len for person in book.people]
        width = _GAP + max([cell_len(problem), *cells])
        if pages[-1] and used + width > room:
            pages.append([])
            used = _GAP
        pages[-1].append(problem)
        used += width
    return pages


def _table(screen: Screen, book: Gradebook, problems: list[str]) -> Table:
    language = screen.language
    table = Table(box=None, pad_edge=False)
    table.add_column(PERSON.say(language), overflow="fold")
    for problem in problems:
        table.add_column(one_line(problem), overflow="fold")
    table.add_column(SOLVED.say(language), justify="right")
    for person in book.people:
        cells = (_cell(screen, book, person, problem) for problem in problems)
        table.add_row(one_line(person), *cells, f"{book.solved(person)}/{len(book.totals)}")
    if len(book.people) > 1:
        counts = (f"{book.accepted(problem)}/{len(book.people)}" for problem in problems)
        table.add_row(_ACCEPTED.say(language), *counts, style="bold")
    return table


def _cell(screen: Screen, book: Gradebook, person: Person, problem: str) -> Styled:
    if isinstance(cell := book.cell(person, problem), Blank):
        said = verdict_of(cell).say(screen.language)
        return Styled(said, style="yellow") if said else Styled("-")
    star = "*" if len(book.cells[person, problem]) > 1 else ""
    colour = "green" if cell.verdict is Verdict.AC else "red" if cell.verdict else "yellow"
    return Styled(_score(book, cell).say(screen.language) + star, style=colour)


def _score(book: Gradebook, entry: Entry) -> Text:
    if not (entry.mark and entry.verdict and entry.problem):
        return verdict_of(entry)
    return Text(f"{entry.verdict:3} {entry.mark.passed:2}/{book.totals[entry.problem]}")


def _show_mistakes(screen: Screen, book: Gradebook) -> None:
    common = book.commonest()
    if common:
        screen.line(_COMMONEST)
    for problem, cause, people in common[:_MOST_MISTAKES]:
        heading = _COUNT.format(
            count=len(people), problem=problem, id=cause.id, people=", ".join(map(str, people))
        )
        screen.paragraph(heading)
        screen.line(indent(wrap(printable(cause.text.say(screen.language))), "  "))
    rarer, unexplained = len(common[_MOST_MISTAKES:]), book.unexplained()
    counts = ((_RARER, rarer), (_UNEXPLAINED, unexplained))
    if said := [text.format(count=count) for text, count in counts if count]:
        screen.paragraph(*said)
