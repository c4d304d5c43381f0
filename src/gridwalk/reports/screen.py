"""Titles, paragraphs and blocks of users' text, written to a terminal."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import zip_longest
from textwrap import indent
from typing import TextIO

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text as Styled

from gridwalk.programs.verdicts import Verdict, first_difference
from gridwalk.reports.layout import clip, excerpt_at, wrap
from gridwalk.text import Text, join, printable, tr

ERRORS = tr("Standard error")
NO_VERDICT = tr("no verdict")
COMPILER = tr("Compiler's message")
EXPECTED = tr("Expected")
ACTUAL = tr("Actual")
NOTHING = tr("(nothing)")
_BLOCK_LINES, _COMPILER_LINES, _LINES_BESIDE_A_HINT = 12, 40, 6
_UNLIMITED_WIDTH = 10_000


@dataclass(frozen=True)
class Screen:
    stream: TextIO
    language: str

    def console(self) -> Console:
        """Markup and highlighting are off, so that a learner's text stays text."""
        on_terminal = self.stream.isatty()
        return Console(
            file=self.stream,
            force_terminal=on_terminal,
            width=None if on_terminal else _UNLIMITED_WIDTH,
            markup=False,
            highlight=False,
            emoji=False,
        )

    def line(self, text: str | Text = "") -> None:
        print(text.say(self.language) if isinstance(text, Text) else text, file=self.stream)

    def badge(self, verdict: Verdict | None) -> Styled:
        if verdict is None:
            return Styled(NO_VERDICT.say(self.language), style="bold yellow")
        colour = "green" if verdict is Verdict.AC else "red"
        return Styled(f"{verdict} ({verdict.text.say(self.language)})", style=f"bold {colour}")

    def title(self, name: str, verdict: Verdict | None, label: Text | None = None) -> None:
        badge = Styled(label.say(self.language), style="bold") if label else self.badge(verdict)
        self.console().print(Styled(f"{printable(name)}: ") + badge, soft_wrap=True)

    def paragraph(self, *sentences: Text) -> None:
        self.line(f"\n{wrap(printable(join(' ', list(sentences)).say(self.language)))}")

    def block(self, heading: Text, body: str, most_lines: int = _BLOCK_LINES) -> None:
        self.line(f"\n{heading.say(self.language)}\n{indent(self._shown(body, most_lines), '  ')}")

    def compiler_message(self, message: str, *, is_explained: bool) -> None:
        if is_explained:
            message = "\n".join(message.splitlines()[:_LINES_BESIDE_A_HINT])
        self.block(COMPILER, message, _COMPILER_LINES)

    def outputs(
        self, expected: str, actual: str, headings: tuple[Text, Text] | None = None
    ) -> None:
        """The two outputs side by side, from a little above where they first differ."""
        difference = first_difference(expected, actual)
        line = min(difference.line if difference else 1, expected.count("\n"))
        columns = []
        for heading, body in zip(headings or (EXPECTED, ACTUAL), (expected, actual), strict=True):
            skipped, rest = excerpt_at(body, line, _BLOCK_LINES)
            above = [f"  ... (+{skipped:,})"] if skipped else []
            shown = indent(self._shown(rest, _BLOCK_LINES), "  ").split("\n")
            columns.append([heading.say(self.language), *above, *shown])
        width = max(map(cell_len, columns[0])) + 4
        self.line()
        for one, other in zip_longest(*columns, fillvalue=""):
            self.line((set_cell_size(one, width) + other).rstrip())

    def _shown(self, body: str, most_lines: int) -> str:
        return clip(body, most_lines) if body.strip() else NOTHING.say(self.language)
