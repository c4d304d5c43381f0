"""One program's run, as a part of a page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from gridwalk.kit.shapes.markup import script_json
from gridwalk.programs.recording import Recording
from gridwalk.reports.inspector.packing import MOST_BYTES, packed
from gridwalk.reports.replay.excerpts import shortened
from gridwalk.reports.web.templates import render
from gridwalk.text import Text, printable, say

Named = Sequence[str | int]
"""A place: its variable's scope and name, and then its keys."""

_MOST_LINES, _LONGEST_LINE, _LONGEST_INPUT = 3000, 300, 20_000


@dataclass(frozen=True)
class Marks:
    """What a report has found in a run."""

    notes: Mapping[int, Text] = field(default_factory=dict)
    """By line."""
    wrong_step: int | None = None
    wrong_places: Sequence[Named] = ()


class Pane:
    def __init__(self, recording: Recording, most_bytes: int = MOST_BYTES) -> None:
        self.recording, self._events = packed(recording, most_bytes)

    def html(self, label: str | Text, marks: Marks, language: str) -> Markup:
        source = self.recording.source
        lines = "\n".join(source.lines).rstrip().split("\n")[:_MOST_LINES]
        wrong = {"step": marks.wrong_step, "places": marks.wrong_places}
        given = {
            "notes": {line: printable(note.say(language)) for line, note in marks.notes.items()},
            "wrong": wrong if marks.wrong_places else None,
            "isPython": source.language == "Python",
        }
        return Markup(
            render(
                "run/pane.html.jinja",
                language,
                label=printable(say(label, language)),
                lines=[printable(shortened(each.expandtabs(4), _LONGEST_LINE)) for each in lines],
                input=printable(shortened(self.recording.input.expandtabs(4), _LONGEST_INPUT)),
                last=len(self.recording.steps) - 1,
                is_whole=self.recording.is_whole,
                has_wrong=bool(marks.wrong_places),
                marks=Markup(script_json(given)),
                events=self._events,
            )
        )
