"""A statement as one self-contained HTML file, with a picture of each example."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from textwrap import dedent
from typing import NamedTuple

from markupsafe import Markup

from gridwalk.kit import solving
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.statement import Example
from gridwalk.kit.shapes.svg import stylesheet
from gridwalk.reports.replay.page import page
from gridwalk.reports.replay.recording import WINDOW, Input
from gridwalk.reports.replay.still import still_picture
from gridwalk.reports.replay.templates import part, render
from gridwalk.text import Text

_THE_RUN = Text("The run", "실행 과정")


class _Shown(NamedTuple):
    input: str
    answer: str
    note: Text
    picture: str
    replay: str | None


def statement_page(
    problem: AnyProblem, language: str, *, facts: Sequence[Text] = (), has_replays: bool = False
) -> str:
    """`facts` stand under the title. Without replays, the page has no script."""
    assert problem.statement

    def shown(example: Example) -> _Shown:
        source = Input.read(problem, [example.input.encode()])
        replay = None
        if has_replays:
            replay = page(source, "", language, range(WINDOW + 1), is_embedded=True)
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
        paragraphs=partial(_paragraphs, language),
        marked=lambda text: _marked(text.say(language)),
        styles=stylesheet() + part("statement.css"),
    )


def _paragraphs(language: str, text: Text) -> Iterator[tuple[bool, str]]:
    """Each with whether it is a figure, whose spacing must be kept."""
    for paragraph in filter(None, text.say(language).split("\n\n")):
        is_figure = paragraph.startswith("    ")
        yield is_figure, dedent(paragraph) if is_figure else _marked(paragraph)


def _marked(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(text)))
