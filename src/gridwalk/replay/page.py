"""One self-contained HTML file. It holds finished pictures, and no rule of any problem."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import accumulate
from typing import Any

from jinja2 import Environment, StrictUndefined

from gridwalk.problem.rules import Step
from gridwalk.replay.panels import frame_markup
from gridwalk.replay.recording import WINDOW, Input, Recording, past_end, record
from gridwalk.scene.markup import Pool
from gridwalk.scene.svg import stylesheet
from gridwalk.text import Text, printable, say

WIDEST_WINDOW = 3000
_ALL_COMMANDS_UP_TO = 2000
_LONGEST_EXCERPT = 6000


@dataclass(frozen=True)
class Finding:
    """What `debug` found, for a page that opens on it."""

    verdict: Text
    step: int | None
    expected: str
    actual: str
    paragraphs: Sequence[Text]
    parting: int | None = None
    mistaken_steps: Iterable[Step[Any]] | None = None

    @property
    def opening(self) -> int:
        return self.step or self.parting or 0


def page(
    source: Input, name: str, language: str, window: range, finding: Finding | None = None
) -> str:
    window = window[: WIDEST_WINDOW + 1]
    true = record(source, window)
    if not true.moments:
        raise past_end(window.start, true.last_step)
    recordings = [true]
    if finding and finding.mistaken_steps is not None:
        mistaken = record(source, window, finding.mistaken_steps)
        recordings += [mistaken] if mistaken.moments else []

    pool = Pool()
    first, last = window.start, max(each.moments[-1].number for each in recordings)
    data = {
        "first": first,
        "last": last,
        "opening": finding.opening if finding else first,
        "runs": [_run_data(recording, pool, language) for recording in recordings],
        "pieces": pool.pieces,
        "commands": [moment.step.command for moment in true.moments],
        "trail": _trail_data(true),
    }
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: say(value, language) if isinstance(value, Text) else value,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_part("page.html.jinja")).render(
        t=Text,
        language=language,
        problem=source.problem,
        name=printable(name),
        data=data,
        recording=true,
        finding=finding,
        printable=printable,
        excerpt=_excerpt(source, true),
        styles=stylesheet() + _part("page.css"),
        script=_part("map.js") + _part("page.js"),
    )


def window_around(step: int) -> range:
    first = max(0, step - WINDOW + 50)
    return range(first, first + WINDOW + 1)


def _part(name: str) -> str:
    return files("gridwalk.replay").joinpath("page_parts", name).read_text(encoding="utf-8")


def _run_data(recording: Recording, pool: Pool, language: str) -> dict[str, object]:
    moments = recording.moments
    lines = [moment.step.output for moment in moments]
    before = len(recording.printed_before)
    return {
        "sentences": [moment.frame.sentence.say(language) for moment in moments],
        "frames": [pool.add(frame_markup(moment.frame, language)) for moment in moments],
        "results": [moment.frame.result for moment in moments],
        "lines": recording.printed_before + [line for line in lines if line is not None],
        "lineCounts": [before + n for n in accumulate(int(line is not None) for line in lines)],
    }


def _trail_data(recording: Recording) -> list[tuple[int, str, str]]:
    """Exact inside the window. Coordinates are strings, which JavaScript does not round."""
    exact = [(moment.number, *moment.position) for moment in recording.moments if moment.position]
    return [(step, str(x), str(y)) for step, x, y in sorted({*exact, *recording.trail.points()})]


def _excerpt(source: Input, recording: Recording) -> list[tuple[int | None, str]]:
    """The input in pieces, each with the number of the command that it is, if any."""
    text, bounds = source.text, source.command_bounds
    count = len(bounds) - 1
    if count < 1:
        return [(None, _clip(text))]
    used = [moment.step.command for moment in recording.moments if moment.step.command is not None]
    shown = range(count)
    if count > _ALL_COMMANDS_UP_TO:
        shown = range(min(used), max(used) + 1) if used else range(0)
    pieces: list[tuple[int | None, str]] = [(None, _clip(text[: bounds[0]]))]
    pieces += [(None, "…\n")] if shown.start else []
    for index in shown:
        spaced = text[bounds[index] : bounds[index + 1]]
        lead, command, trail = spaced.partition(spaced.strip() or " ")
        pieces += [(None, lead), (index, command), (None, trail)]
    pieces += [(None, "…")] if shown.stop < count else []
    return [*pieces, (None, _clip(text[bounds[-1] :]))]


def _clip(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "…\n"
