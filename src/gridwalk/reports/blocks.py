"""The parts that a report is made of. The terminal, JSON and HTML each render every kind."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rich.cells import cell_len, set_cell_size

from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, printable

_GAP = "    "


@dataclass(frozen=True)
class Title:
    """The first block of every report."""

    solution: str
    verdict: Verdict | None
    then: Verdict | None = None
    """The verdict of the run that is shown, which may have had obstacles removed."""
    label: Text | None = None
    """What to say in place of the verdicts."""


@dataclass(frozen=True)
class Paragraph:
    sentences: Sequence[Text]
    advice: Sequence[Text] = ()
    """On using gridwalk, so only for a reader who ran the command."""


@dataclass(frozen=True)
class InputText:
    heading: Text
    text: str


@dataclass(frozen=True)
class Outputs:
    expected: str
    actual: str
    is_wrong_answer: bool
    headings: tuple[Text, Text] | None = None
    """In place of "Expected" and "Actual"."""


@dataclass(frozen=True)
class Quote:
    """Text that may be of any length, under a heading."""

    heading: Text
    text: str | Text


@dataclass(frozen=True)
class Errors:
    """What the program wrote to standard error."""

    text: str
    has_crashed: bool


@dataclass(frozen=True)
class CompilerMessage:
    text: str
    is_explained: bool


@dataclass(frozen=True)
class Drawing:
    """Lines that must keep their columns, such as boards."""

    heading: Text | None
    draw: Callable[[str], str]
    """From the reader's language to the lines."""


@dataclass(frozen=True)
class TrueStep:
    """One step of the true run, drawn. A page with a replay leaves it out."""

    draw: Callable[[str], str]


class Line(NamedTuple):
    number: int
    code: str
    note: Text | None = None


@dataclass(frozen=True)
class Lines:
    """Lines of the solution's source."""

    heading: Text
    lines: Sequence[Line]

    def table(self, name: str, language: str) -> str:
        rows = [
            [f"{name}:{number}", code, note.say(language) if note else ""]
            for number, code, note in self.lines
        ]
        return columns([[printable(cell) for cell in row] for row in rows])


@dataclass(frozen=True)
class Data:
    """Keys of the JSON object. They are given even where there is nothing to say in words."""

    values: Mapping[str, Any]


Shown = (
    Title
    | Paragraph
    | InputText
    | Outputs
    | Quote
    | Errors
    | CompilerMessage
    | Drawing
    | TrueStep
    | Lines
)


@dataclass(frozen=True)
class Detail:
    """A block that a page has room for, and a terminal has not."""

    block: Shown


Block = Shown | Data | Detail


def on_a_page(blocks: Sequence[Block]) -> Iterator[Shown]:
    for block in blocks:
        if not isinstance(block, Data):
            yield block.block if isinstance(block, Detail) else block


def columns(rows: list[list[str]]) -> str:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(_GAP.join(map(set_cell_size, row, widths)).rstrip() for row in rows)
