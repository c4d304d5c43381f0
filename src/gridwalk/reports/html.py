"""A report as HTML. All text is escaped, and no path is shown but the solution's own name."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import assert_never

from markupsafe import Markup

from gridwalk.programs.verdicts import first_difference
from gridwalk.reports.blocks import (
    Block,
    CompilerMessage,
    Drawing,
    Errors,
    InputText,
    Lines,
    Outputs,
    Paragraph,
    Quote,
    Shown,
    Title,
    TrueStep,
    on_a_page,
)
from gridwalk.reports.replay.excerpts import shortened
from gridwalk.reports.replay.templates import part
from gridwalk.reports.screen import ACTUAL, COMPILER, ERRORS, EXPECTED, NO_VERDICT, NOTHING
from gridwalk.text import Text, join, printable, say, tr

_THEN = tr("{first}, and then {then}")
_END = tr("(end)")
_LONGEST_TEXT, _LONGEST_LEAD = 10_000, 300
_TOKEN = re.compile(r"\S+", re.ASCII)
_ERROR_LINE = re.compile(
    r"^(?:[\w.]*(?:Error|Exception)\b|terminate called|thread .* panic).*", re.M
)
# The folders of an absolute path, in quotes or not.
_FOLDERS = re.compile(
    r"""(?<=File ")[^"\n]*[/\\]|(?<![\w.)\]<*/\\])(?:file://)?(?:[A-Za-z]:\\|/)(?:[\w.+@~-]+[/\\])+"""
)


def report_html(blocks: Sequence[Block], language: str) -> Markup:
    """With no script and no ids, so that several can stand in one page. It needs `report_css`."""
    html = Html(blocks, language, has_advice=False)
    return Markup('<div class="report">{}</div>').format(html.of(html.blocks))


def report_css() -> Markup:
    return Markup(part("report.css"))


class Html:
    def __init__(self, blocks: Sequence[Block], language: str, *, has_advice: bool = True) -> None:
        self.blocks = list(on_a_page(blocks))
        self.title = next(block for block in self.blocks if isinstance(block, Title))
        self.name = Path(self.title.solution).name
        self._language, self._has_advice = language, has_advice

    @property
    def verdict(self) -> Text:
        """Both verdicts, where the program fails in another way once its obstacles are gone."""
        if self.title.label:
            return self.title.label
        verdicts = dict.fromkeys(filter(None, [self.title.verdict, self.title.then]))
        first, *then = [Text(f"{each}: ") + each.text for each in verdicts] or [NO_VERDICT]
        return _THEN.format(first=first, then=then[0]) if then else first

    def of(self, blocks: Sequence[Shown]) -> Markup:
        return Markup("\n").join(map(self._block, blocks))

    def outputs(self, block: Outputs, *, has_ids: bool = False) -> Markup:
        difference = block.is_wrong_answer and first_difference(block.expected, block.actual)
        left, right = block.headings or (EXPECTED, ACTUAL)
        sides = ("expected", left, block.expected), ("actual", right, block.actual)
        return Markup("").join(
            Markup('<div><h3>{}</h3><pre{} tabindex="0" data-nothing="{}">\n{}</pre></div>').format(
                heading.say(self._language),
                Markup(' id="{}"').format(id) if has_ids else "",
                NOTHING.say(self._language),
                self._marked(text, difference.index) if difference else _both_ends(text),
            )
            for id, heading, text in sides
        )

    def _block(self, block: Shown) -> Markup:
        language = self._language
        match block:
            case Title():
                verdict = self.verdict.say(language)
                return Markup("<h3>{} · {}</h3>").format(printable(self.name), verdict)
            case Paragraph(sentences, advice):
                said = join(" ", [*sentences, *(advice if self._has_advice else ())]).say(language)
                said = printable(self._without_own_folder(said))
                return Markup("<p>{}</p>").format(said) if said else Markup()
            case InputText() | Quote():
                return self._pre(block.heading, _both_ends(say(block.text, language)))
            case Outputs():
                return Markup('<div class="outputs">{}</div>').format(self.outputs(block))
            case Errors(text, has_crashed):
                text = _both_ends(self._without_folders(text))
                return self._pre(ERRORS, text, lead=error_line(text) if has_crashed else "")
            case CompilerMessage(text):
                return self._pre(COMPILER, _both_ends(self._without_folders(text)))
            case Drawing():
                return self._pre(block.heading, _both_ends(block.draw(language)), is_table=True)
            case TrueStep(draw):
                return self._pre(None, _both_ends(draw(language)), is_table=True)
            case Lines():
                return self._pre(block.heading, block.table(self.name, language), is_table=True)
            case _:
                assert_never(block)

    def _pre(
        self, heading: Text | None, text: str, *, lead: str = "", is_table: bool = False
    ) -> Markup:
        # A browser drops the line break that follows <pre>, and so keeps the text's own.
        return Markup('<div class="block">{}{}<pre{} tabindex="0">\n{}</pre></div>').format(
            Markup("<h3>{}</h3>").format(heading.say(self._language)) if heading else "",
            Markup('<p class="lead">{}</p>').format(lead) if lead else "",
            Markup(' class="table"') if is_table else "",
            text or NOTHING.say(self._language),
        )

    def _marked(self, output: str, wrong: int) -> Markup:
        """The output round its token number `wrong`. The mark is empty if it ends before that."""
        output = output.rstrip("\r\n")
        token = next(islice(_TOKEN.finditer(output), wrong, None), None)
        start, end = token.span() if token else (len(output), len(output))
        before = "…" * (start > _LONGEST_TEXT) + output[max(0, start - _LONGEST_TEXT) : start]
        rest = (shortened(text, _LONGEST_TEXT) for text in (output[start:end], output[end:]))
        return Markup('{}<mark data-end="{end}">{}</mark>{}').format(
            *map(_visible, (before, *rest)), end=_END.say(self._language)
        )

    def _without_own_folder(self, text: str) -> str:
        for path in (os.path.abspath(self.title.solution), self.title.solution):
            text = text.replace(path, self.name)
            if len(folder := os.path.dirname(path)) > 1:
                text = text.replace(folder + os.sep, "")
        return text

    def _without_folders(self, text: str) -> str:
        return _FOLDERS.sub("", self._without_own_folder(text))


def error_line(errors: str) -> str:
    """Python names its error last, and Java and Node first, so it is looked for by its form."""
    lines = _ERROR_LINE.findall(errors)
    return shortened(lines[-1], _LONGEST_LEAD) if lines else ""


def _both_ends(text: str) -> str:
    text = text.rstrip("\r\n")
    if len(text) > 2 * _LONGEST_TEXT:
        text = f"{text[:_LONGEST_TEXT]}\n…\n{text[-_LONGEST_TEXT:]}"
    return _visible(text)


def _visible(text: str) -> str:
    return printable(text.replace("\r\n", "\n").expandtabs(4))
