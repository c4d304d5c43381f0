"""A report as HTML. All text is escaped, and no path is shown but the solution's own name."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, assert_never
from urllib.parse import urlencode

from markupsafe import Markup, escape

from gridwalk.programs.verdicts import Verdict, first_difference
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
from gridwalk.reports.screen import ACTUAL, COMPILER, ERRORS, EXPECTED, NO_VERDICT, NOTHING
from gridwalk.reports.web.templates import render
from gridwalk.text import Text, join, printable, say, tr

_THEN = tr("{first}, and then {then}")
_END = tr("(end)")
_LONGEST_TEXT, _LONGEST_LEAD = 10_000, 300
_LONGEST_INPUT = 200_000
_CODE = re.compile("`([^`\n]+)`")
_TOKEN = re.compile(r"\S+", re.ASCII)
_ERROR_LINE = re.compile(
    r"^(?:[\w.]*(?:Error|Exception)\b|terminate called|thread .* panic).*", re.M
)
# The folders of an absolute path, in quotes or not.
_FOLDERS = re.compile(
    r"""(?<=File ")[^"\n]*[/\\]|(?<![\w.)\]<*/\\])(?:file://)?(?:[A-Za-z]:\\|/)(?:[\w.+@~-]+[/\\])+"""
)


class Links(NamedTuple):
    """Addresses within the page, for what a report speaks of."""

    events: Sequence[tuple[Text, str]] = ()
    of_line: Callable[[int], str | None] = lambda line: None
    of_name: Callable[[str], str | None] = lambda name: None
    problem: str = ""
    """Its name, on a page that may have several."""

    def href(self, address: str) -> str:
        problem = urlencode({"problem": self.problem}) if self.problem else ""
        return "#" + "&".join(filter(None, [problem, address]))


def report_html(
    blocks: Sequence[Block], language: str, links: Links | None = None, *, has_advice: bool = False
) -> Markup:
    """A crash leads, then come the words, and then what bears them out. It has no ids."""
    html = _Html(blocks, language, links or Links(), has_advice)
    given = next((block for block in html.blocks if isinstance(block, InputText)), None)
    words: list[Shown] = []
    details: list[Shown] = []
    outputs: list[Shown] = []
    for block in html.blocks:
        if isinstance(block, Errors) and block.has_crashed and error_line(block.text):
            words.insert(0, block)
        elif isinstance(block, Paragraph | Quote) or (
            isinstance(block, Drawing) and not block.heading
        ):
            words.append(block)
        elif isinstance(block, Outputs):
            outputs.append(block)
        elif block is not given and not isinstance(block, Title):
            # A page with links has the true run itself.
            details += [] if links and isinstance(block, TrueStep) else [block]
    is_undecided = html.title.label is not None and html.title.verdict is None
    if not (html.title.verdict or words or details or outputs):
        return Markup()
    return Markup(
        render(
            "finding.html.jinja",
            language,
            verdict=html.verdict if html.title.verdict or outputs or is_undecided else None,
            is_undecided=is_undecided,
            is_right=html.title.verdict is Verdict.AC,
            words=html.of(words),
            details=html.of(details),
            links=[(text, html.links.href(address)) for text, address in html.links.events],
            given=given,
            input=given and shortened(given.text, _LONGEST_INPUT),
            outputs=html.of(outputs),
        )
    )


class _Html:
    def __init__(self, blocks: Sequence[Block], language: str, links: Links, has_advice: bool):
        self.blocks, self.links = list(on_a_page(blocks)), links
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

    def _outputs(self, block: Outputs) -> Markup:
        difference = block.is_wrong_answer and first_difference(block.expected, block.actual)
        left, right = block.headings or (EXPECTED, ACTUAL)
        sides = ("expected", left, block.expected), ("actual", right, block.actual)
        return Markup("").join(
            Markup(
                '<div><h3>{}</h3><pre class="{}" tabindex="0" data-nothing="{}">\n{}</pre></div>'
            ).format(
                heading.say(self._language),
                side,
                NOTHING.say(self._language),
                self._marked(text, difference.index) if difference else _both_ends(text),
            )
            for side, heading, text in sides
        )

    def _block(self, block: Shown) -> Markup:
        language = self._language
        match block:
            case Title():
                return Markup()
            case Paragraph(sentences, advice):
                said = join(" ", [*sentences, *(advice if self._has_advice else ())]).say(language)
                said = printable(self._without_own_folder(said))
                return Markup("<p>{}</p>").format(self._prose(said)) if said else Markup()
            case InputText() | Quote():
                return self._pre(block.heading, _both_ends(say(block.text, language)))
            case Outputs():
                return self._outputs(block)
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
                return self._lines(block)
            case _:
                assert_never(block)

    def _prose(self, text: str) -> Markup:
        """What stands in backticks is code, and a link if it is a variable."""
        parts = _CODE.split(text)
        for at in range(1, len(parts), 2):
            code = Markup("<code>{}</code>").format(parts[at])
            parts[at] = self._linked(code, self.links.of_name(parts[at]))
        return Markup("").join(parts)

    def _linked(self, inner: Markup, address: str | None) -> Markup:
        link = Markup('<a href="{}">{}</a>')
        return link.format(self.links.href(address), inner) if address else inner

    def _lines(self, block: Lines) -> Markup:
        rows = (
            Markup("<li>{} <code>{}</code><span>{}</span></li>").format(
                self._linked(escape(f"{printable(self.name)}:{line}"), self.links.of_line(line)),
                printable(code),
                self._prose(printable(note.say(self._language))) if note else "",
            )
            for line, code, note in block.lines
        )
        return Markup('<div class="block"><h3>{}</h3><ul class="lines">{}</ul></div>').format(
            block.heading.say(self._language), Markup("").join(rows)
        )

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
