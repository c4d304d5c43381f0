"""What `debug` or `replay --with` found, as the page shows it. reports/page.py fills it in."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from gridwalk.text import Text


@dataclass(frozen=True)
class Finding:
    verdict: Text
    words: Markup
    details: Markup
    input_heading: Text
    input: str
    is_input_whole: bool
    outputs: Markup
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
