"""A statement as one self-contained HTML file, with a picture of each example."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.kit import solving
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.problem.statement import Example
from gridwalk.kit.shapes.svg import stylesheet
from gridwalk.reports.replay.markdown import as_html, line_as_html
from gridwalk.reports.replay.page import Replay, page
from gridwalk.reports.replay.recording import WINDOW, Input
from gridwalk.reports.replay.still import still_picture
from gridwalk.reports.web.templates import part, render
from gridwalk.text import Text, tr

_THE_RUN = tr("The run")


class _Shown(NamedTuple):
    input: str
    answer: str
    note: Text
    picture: str
    replay: str | None


def statement_page(
    problem: RuledProblem,
    language: str,
    *,
    facts: Sequence[Text] = (),
    has_replays: bool = False,
    more_styles: str = "",
) -> str:
    """`facts` stand under the title. Without replays, the page has no script."""
    assert problem.statement

    def shown(example: Example) -> _Shown:
        source = Input.read(problem, [example.input.encode()])
        replay = None
        if has_replays:
            replay = page(Replay(source, range(WINDOW + 1), is_embedded=True), "", language)
        answer = solving.answer(problem, example.input)
        picture = still_picture(source, language, _THE_RUN)
        return _Shown(example.input, answer, example.note, picture, replay)

    return render(
        "statement.html.jinja",
        language,
        problem=problem,
        facts=facts,
        statement=problem.statement,
        examples=map(shown, problem.statement.examples),
        has_replays=has_replays,
        prose=lambda text: as_html(text.say(language)),
        marked=lambda text: line_as_html(text.say(language)),
        styles=stylesheet() + part("statement.css") + more_styles,
    )
