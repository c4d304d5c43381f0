"""A report in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import indent
from typing import assert_never

from gridwalk.reports.blocks import (
    Block,
    CompilerMessage,
    Data,
    Detail,
    Drawing,
    Errors,
    InputText,
    Lines,
    Outputs,
    Paragraph,
    Quote,
    Title,
    TrueStep,
)
from gridwalk.reports.screen import ERRORS, Screen
from gridwalk.text import Text, say

_INPUT_LINES, _ERROR_LINES = 24, 20
_OF_A_RUN = (InputText, Outputs, Errors)


def show_opening(screen: Screen, blocks: Sequence[Block]) -> int:
    """Show a report as far as its failing run, which no later finding changes.

    Returns how many blocks that is.
    """
    count = max(at for at, each in enumerate(blocks, 1) if isinstance(each, _OF_A_RUN))
    show_report(screen, blocks[:count])
    screen.stream.flush()
    return count


def show_report(screen: Screen, blocks: Sequence[Block], shown: int = 0) -> None:
    """The first `shown` blocks are left out."""
    name = next((each.solution for each in blocks if isinstance(each, Title)), "")
    language = screen.language
    for block in blocks[shown:]:
        match block:
            case Title(name, verdict):
                screen.title(name, verdict, block.label)
            case Paragraph(sentences, advice):
                screen.paragraph(*sentences, *advice)
            case InputText(heading, text):
                screen.block(heading, text, _INPUT_LINES)
            case Outputs(expected, actual):
                screen.outputs(expected, actual, block.headings)
            case Quote():
                screen.block(block.heading, say(block.text, language))
            case Errors(text):
                screen.block(ERRORS, text, _ERROR_LINES)
            case CompilerMessage(text, is_explained):
                screen.compiler_message(text, is_explained=is_explained)
            case Drawing():
                _show_table(screen, block.heading, block.draw(language))
            case TrueStep(draw):
                screen.line(f"\n{draw(language)}")
            case Lines():
                _show_table(screen, block.heading, block.table(name, language))
            case Data() | Detail():
                pass
            case _:
                assert_never(block)


def _show_table(screen: Screen, heading: Text | None, lines: str) -> None:
    if heading:
        screen.line(Text("\n") + heading)
    screen.line(indent(lines, "  "))
