"""What `debug` found, as the page shows it. reports/page.py words it."""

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

    @property
    def opening(self) -> int:
        return self.step or self.parting or 0
