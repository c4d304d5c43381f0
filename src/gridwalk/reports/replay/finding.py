"""What `debug` or `replay --with` found, as the page shows it. reports/page.py words it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridwalk.text import Text


class Block(NamedTuple):
    """Users' text under a heading."""

    heading: Text
    text: str
    lead: str = ""
    """The line that matters most, to show above the rest."""
    is_table: bool = False
    """Its lines keep their columns, and do not wrap."""


class Marked(NamedTuple):
    """An output, split round its first wrong token. That is empty if the output ends too soon."""

    before: str
    token: str | None = None
    after: str = ""


@dataclass(frozen=True)
class Finding:
    verdict: Text
    paragraphs: Sequence[Text]
    input: Block
    is_input_whole: bool
    expected: Marked
    actual: Marked
    blocks: Sequence[Block] = ()
    step: int | None = None
    """The first step whose output is wrong."""
    parting: int | None = None
    """The step at which the two runs part."""
    opens_at_parting: bool = False
    is_right: bool = False
    command: str | None = None
    """A command that replays the input from failing.txt, where a search found it."""

    @property
    def opening(self) -> int:
        return (None if self.opens_at_parting else self.step) or self.parting or 0
