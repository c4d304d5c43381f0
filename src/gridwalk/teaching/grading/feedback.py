"""One page for each person: their verdicts, and why their wrong programs are wrong."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from markupsafe import Markup

from gridwalk.debugging.inspection import record_outcome
from gridwalk.debugging.pipeline import debug
from gridwalk.kit.cache import digest
from gridwalk.kit.loading import registry
from gridwalk.programs.budget import Budget
from gridwalk.programs.solution import open_solution
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.inspector.sections import Section, page_of
from gridwalk.reports.page import feedback_section
from gridwalk.reports.web.templates import render
from gridwalk.teaching.grading import cache
from gridwalk.teaching.grading.gradebook import Blank, Entry, Gradebook
from gridwalk.teaching.grading.marks import Task
from gridwalk.teaching.grading.pool import NeedsQuietError, do_all
from gridwalk.teaching.grading.roster import Person
from gridwalk.teaching.grading.words import NOT_RUN, one_line, score_without_obstacles
from gridwalk.text import Text, UserError, tr

_DEBUG_SECONDS = 60
_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|[. ]$')
_DEVICES_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_LONGEST_NAME = 60

_BLANKS = {
    Blank.NOTHING: tr("Nothing was handed in."),
    Blank.NO_PROGRAM: tr("No program was found among your files."),
    Blank.IN_DOUBT: tr(
        "No program of yours was found for this problem. If you handed one in, ask your teacher."
    ),
}
_TITLE = tr("Feedback for {person}")
_NO_MARK = tr("This program could not be run, so it has no mark yet. Ask your teacher.")
_NOT_EXPLAINED = tr("gridwalk could not look into this failure.")
_NOT_AGAIN = tr(
    "it did not fail when it was run again, so it may answer differently from run to run"
)


class Request(NamedTuple):
    """A failing program to explain."""

    task: Task
    verdict: Verdict
    language: str


class Page(NamedTuple):
    person: Person
    html: str
    gaps: Sequence[Text]
    """Why some explanations are missing."""


class _Section(NamedTuple):
    problem: str
    title: Text | None
    verdict: Text | None = None
    is_accepted: bool = False
    file: str = ""
    score: str = ""
    notes: Sequence[Text] = ()
    explanation: Section = Section()
    others: Sequence[tuple[str, Text]] = ()
    """The person's other programs for the problem, each with its verdict."""


def page_names(people: Sequence[Person]) -> dict[Person, str]:
    """Different for each, even where the file system ignores case."""
    counts = Counter(_file_name(person.name).casefold() for person in people)
    names: dict[Person, str] = {}
    for person in people:
        is_shared = counts[_file_name(person.name).casefold()] > 1
        name = _file_name(str(person) if is_shared else person.name)
        while f"{name}.html".casefold() in map(str.casefold, names.values()):
            name += "_"
        names[person] = f"{name}.html"
    return names


def basis(book: Gradebook, person: Person, language: str) -> str:
    """A digest of all that their page is made from. A page that holds it is up to date."""
    entries = [entry for entry in book.entries if entry.person == person]
    marks = [
        (each.submission.main.name, each.verdict, each.mark.passed, cache.key(each.task))
        if each.mark and each.task
        else each.submission.main.name
        for each in entries
    ]
    blanks = [cell for name in book.totals if isinstance(cell := book.cell(person, name), Blank)]
    return digest(ascii((str(person), dict(book.totals), marks, blanks, language)))


def pages(
    book: Gradebook,
    people: Sequence[Person],
    places: Mapping[str, str],
    language: str,
    *,
    jobs: int,
    waiting: Callable[[], None],
) -> Generator[Page, None, None]:
    """Each as soon as it is ready, so that an interruption loses little."""
    wanted = {
        person: [
            request
            for problem in book.totals
            if (request := _request(book.cell(person, problem), language))
        ]
        for person in people
    }
    explained: dict[Request, Section | Text] = {}

    def ready() -> Generator[Page, None, None]:
        for person in [each for each in wanted if all(r in explained for r in wanted[each])]:
            gaps = [gap for each in wanted.pop(person) if isinstance(gap := explained[each], Text)]
            sections = [
                _section(book, person, problem, places.get(problem, problem), explained, language)
                for problem in book.totals
            ]
            stamp = "" if gaps else basis(book, person, language)
            yield Page(person, _render(person, sections, stamp, language), gaps)

    requests = list(dict.fromkeys(request for own in wanted.values() for request in own))
    yield from ready()
    with closing(do_all(explain, requests, jobs, waiting)) as results:
        for request, result in results:
            explained[request] = result
            yield from ready()


def explain(request: Request, waiting: Callable[[], None], *, is_alone: bool) -> Section:
    place, project, options = request.task
    problem = registry.load(place)
    with open_solution(problem, project, options, waiting) as solution:
        diagnosis = debug(problem, project.main.name, solution, Budget().share(_DEBUG_SECONDS))
        if diagnosis.verdict is Verdict.TLE and request.verdict is not Verdict.TLE and not is_alone:
            raise NeedsQuietError
        if diagnosis.verdict is Verdict.AC:
            raise UserError(_NOT_AGAIN)
        failure = diagnosis.failure
        recorded = record_outcome(solution, diagnosis.version, failure) if failure else None
    return feedback_section(diagnosis, request.language, recorded, problem.name)


def _request(cell: Entry | Blank, language: str) -> Request | None:
    if isinstance(cell, Entry) and cell.task and cell.verdict and cell.verdict is not Verdict.AC:
        return Request(cell.task, cell.verdict, language)
    return None


def _section(
    book: Gradebook,
    person: Person,
    problem: str,
    place: str,
    explained: Mapping[Request, Section | Text],
    language: str,
) -> _Section:
    section, cell = _Section(problem, registry.load(place).title), book.cell(person, problem)
    if isinstance(cell, Blank):
        return section._replace(notes=[_BLANKS[cell]])
    others = [(_own_name(each), _verdict(each)) for each in book.cells[person, problem][1:]]
    section = section._replace(verdict=_verdict(cell), file=_own_name(cell), others=others)
    if not (cell.mark and cell.verdict):
        return section._replace(notes=[_NO_MARK])
    section = section._replace(score=f"{cell.mark.passed}/{book.totals[problem]}")
    if (request := _request(cell, language)) is None:
        return section._replace(is_accepted=True, notes=[each.text for each in cell.mark.causes])
    notes = list(filter(None, [score_without_obstacles(book, cell)]))
    if isinstance(explanation := explained[request], Text):
        return section._replace(notes=[*notes, _NOT_EXPLAINED])
    return section._replace(notes=notes, explanation=explanation)


def _verdict(entry: Entry) -> Text:
    return Text(f"{entry.verdict}: ") + entry.verdict.text if entry.verdict else NOT_RUN


def _own_name(entry: Entry) -> str:
    """Without its folders, which may be named for others."""
    return one_line(entry.submission.main.parts[-1])


def _render(person: Person, sections: Sequence[_Section], stamp: str, language: str) -> str:
    parts = [
        each.explanation._replace(
            preface=Markup(render("marks.html.jinja", language, section=each))
        )
        for each in sections
    ]
    return page_of(parts, language, _TITLE.format(person=one_line(person)), basis=stamp)


def _file_name(name: str) -> str:
    name = _NOT_IN_A_FILE_NAME.sub("_", name[:_LONGEST_NAME])
    return f"_{name}" if _DEVICES_ON_WINDOWS.fullmatch(name) else name
