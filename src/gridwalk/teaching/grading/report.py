"""A gradebook in the terminal."""

from __future__ import annotations

from textwrap import indent

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text as Styled

from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.endings import BUILD_STOPPED
from gridwalk.reports.layout import wrap
from gridwalk.reports.screen import NO_VERDICT, Screen
from gridwalk.teaching.grading.gradebook import Entry, Gradebook
from gridwalk.text import Text, printable

PERSON, SOLVED = Text("person", "이름"), Text("solved", "맞힌 문제")
_NOT_RUN, _SKIPPED = Text("not run", "실행하지 못함"), Text("skipped", "건너뜀")
_ACCEPTED = Text("accepted", "맞힌 사람")
_COMMONEST = Text("\nCommonest mistakes", "\n자주 나온 실수")
_COUNT = Text("{count} in {problem}: {id} ({people})", "{problem}에서 {count}명: {id} ({people})")
_RARER = Text("Rarer mistakes, not shown: {count}.", "이보다 드문 실수 {count}가지는 생략했습니다.")
_UNEXPLAINED = Text(
    "Failing solutions with no known cause: {count}. `gridwalk debug` looks further into one, "
    "with no sandbox.",
    "원인을 알아내지 못한 풀이는 {count}개입니다. `gridwalk debug`로 하나씩 더 살펴볼 수 "
    "있지만, 샌드박스 없이 실행됩니다.",
)
_SEVERAL = Text(
    "\n* The best of several solutions, which is listed first",
    "\n* 여러 풀이 중 가장 높은 점수입니다. 그 풀이가 맨 앞에 있습니다",
)
_NOT_JUDGED = Text("\nNot judged", "\n채점하지 않은 파일")
_MOST_MISTAKES = 10
_GAP = 2


def show_gradebook(screen: Screen, book: Gradebook) -> None:
    for problems in _pages(screen, book):
        screen.console().print(_table(screen, book, problems))
    _show_mistakes(screen, book)
    if several := [entries for entries in book.cells.values() if len(entries) > 1]:
        screen.line(_SEVERAL)
        for entry in (entry for entries in several for entry in entries):
            score = _score(book, entry).say(screen.language)
            screen.line(f"  {one_line(entry.submission.label)}: {score}")
    if lines := not_judged(book):
        screen.line(_NOT_JUDGED)
        for line in lines:
            screen.line(indent(printable(line.say(screen.language)), "  "))


def not_judged(book: Gradebook) -> list[Text]:
    """A line for each such file, with those that may be someone's work first."""
    entries = [entry for entry in book.entries if entry.verdict is None]
    entries.sort(key=lambda entry: not entry.submission.is_work)
    return [
        Text(f"{one_line(entry.submission.label)}: ")
        + (verdict_of(entry) + Text(": ") + (entry.submission.reason or BUILD_STOPPED))
        for entry in entries
    ]


def verdict_of(entry: Entry) -> Text:
    if entry.mark:
        return Text(entry.verdict.value) if entry.verdict else NO_VERDICT
    return _NOT_RUN if entry.submission.is_work else _SKIPPED


def one_line(name: str) -> str:
    return printable(name).replace("\n", r"\n")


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


def _cell(screen: Screen, book: Gradebook, person: str, problem: str) -> Styled:
    if (best := book.best(person, problem)) is None:
        return Styled("?", style="yellow") if person in book.in_doubt else Styled("-")
    star = "*" if len(book.cells[person, problem]) > 1 else ""
    colour = "green" if best.verdict is Verdict.AC else "red" if best.verdict else "yellow"
    return Styled(_score(book, best).say(screen.language) + star, style=colour)


def _score(book: Gradebook, entry: Entry) -> Text:
    if not (entry.mark and entry.verdict and entry.submission.problem):
        return verdict_of(entry)
    return Text(f"{entry.verdict:3} {entry.mark.passed:2}/{book.totals[entry.submission.problem]}")


def _show_mistakes(screen: Screen, book: Gradebook) -> None:
    common = book.commonest()
    if common:
        screen.line(_COMMONEST)
    for problem, cause, people in common[:_MOST_MISTAKES]:
        heading = _COUNT.format(
            count=len(people), problem=problem, id=cause.id, people=", ".join(people)
        )
        screen.paragraph(heading)
        screen.line(indent(wrap(printable(cause.text.say(screen.language))), "  "))
    rarer, unexplained = len(common[_MOST_MISTAKES:]), book.unexplained()
    counts = ((_RARER, rarer), (_UNEXPLAINED, unexplained))
    if said := [text.format(count=count) for text, count in counts if count]:
        screen.paragraph(*said)
