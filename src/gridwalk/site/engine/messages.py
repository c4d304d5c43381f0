"""What the page asks and is told. Both travel as JSON, and link.js has their types too."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup

from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.blocks import Block
from gridwalk.reports.html import report_html
from gridwalk.text import Text, printable

SOLUTION, RIGHT = Path("solution.py"), Path("right.py")


@dataclass(frozen=True)
class Request:
    action: str
    language: str
    problem: str
    """Empty for a problem that the site does not have."""
    source: str
    input: str
    right: str
    samples: Sequence[str]


@dataclass(frozen=True)
class Reply:
    summary: Text
    cards: Iterable[Sequence[Block]] = ()
    verdict: Verdict | None = None
    marks: Mapping[int, Text] = field(default_factory=dict)
    """What to say at lines of the editor."""
    page: str | None = None
    """The page for questioning the run."""
    progress: tuple[int, int] | None = None
    """How many tests have been run, and how many there are."""

    def to_json(self, language: str) -> dict[str, object]:
        cards = (report_html(blocks, language) for blocks in self.cards)
        return {
            "summary": printable(self.summary.say(language)),
            "html": Markup("\n").join(cards),
            "verdict": self.verdict,
            "marks": [[line, printable(note.say(language))] for line, note in self.marks.items()],
            "page": self.page,
            "progress": self.progress,
        }


Tell = Callable[[Reply], None]
"""Shows what is known while the work goes on."""
