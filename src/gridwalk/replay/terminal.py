"""A frame as lines of text."""

from __future__ import annotations

from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from gridwalk.replay.differences import differences
from gridwalk.replay.recording import Moment
from gridwalk.replay.text_grid import grid_lines
from gridwalk.scene.shapes import Frame, Gauge, Grid
from gridwalk.text import Text, printable, say

_WIDEST = 78
_INDENT, _BETWEEN_GRIDS = "  ", "    "
_ROOM = _WIDEST - len(_INDENT)
_STEP = Text("step {number}: {sentence}", "{number}단계: {sentence}")
_PHASED_STEP = Text("step {number} ({phase}): {sentence}", "{number}단계 ({phase}): {sentence}")
_ENDED = Text("it has already ended", "이미 끝남")


def show(moment: Moment, language: str) -> str:
    frame = moment.frame
    words = _PHASED_STEP if frame.phase else _STEP
    headline = words.format(number=moment.number, phase=frame.phase, sentence=frame.sentence)
    lines = [headline.say(language), *_grids(frame, language), *_facts(frame, language)]
    return printable(f"\n{_INDENT}".join(lines))


def contrast(moments: list[Moment | None], language: str) -> list[str]:
    """A line for each of two moments. Where their sentences agree, what differs."""
    one, other = moments
    lines = [moment.frame.sentence if moment else _ENDED for moment in moments]
    if one and other and lines[0].say(language) == lines[1].say(language):
        lines = differences(one, other)
    return [printable(line.say(language)) for line in lines]


def _grids(frame: Frame, language: str) -> list[str]:
    """Side by side while they fit, and then below."""
    above: list[str] = []
    beside: list[str] = []
    for grid in (panel for panel in frame.panels if isinstance(panel, Grid)):
        lines = grid_lines(grid, language, _ROOM)
        taken = _width(beside)
        if not beside or taken + len(_BETWEEN_GRIDS) + _width(lines) > _ROOM:
            above, beside = above + beside, lines
        else:
            pairs = zip_longest(beside, lines, fillvalue="")
            beside = [set_cell_size(left, taken) + _BETWEEN_GRIDS + right for left, right in pairs]
    return [line.rstrip() for line in above + beside]


def _width(lines: list[str]) -> int:
    return max(map(cell_len, lines), default=0)


def _facts(frame: Frame, language: str) -> list[str]:
    gauges = [(p.title, f"{p.value} / {p.total}") for p in frame.panels if isinstance(p, Gauge)]
    return [
        f"{say(name, language)}: {say(value, language)}" for name, value in [*frame.facts, *gauges]
    ]
