"""A frame as lines of text."""

from __future__ import annotations

from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from gridwalk.kit.shapes.shapes import Frame, Gauge, Grid
from gridwalk.reports.replay.differences import differences
from gridwalk.reports.replay.recording import Moment
from gridwalk.reports.replay.runs import TRUE_RUN, Shot
from gridwalk.reports.replay.text_grid import grid_lines
from gridwalk.text import Text, printable, say, tr

WINDOWED = tr("these are {part}; choose others with --steps A:B")

_WIDEST = 78
_INDENT, _BETWEEN_GRIDS = "  ", "    "
_ROOM = _WIDEST - len(_INDENT)
_STEP = tr("step {number}: {sentence}")
_PHASED_STEP = tr("step {number} ({phase}): {sentence}")
_ENDED = tr("it has already ended")
_TRUE_RUN_ENDED = Frame(tr("the true run has already ended"))
_BETWEEN_RUNS = "  │ "


class Beside(NamedTuple):
    """A program's run at one step."""

    label: Text
    file: str
    shot: Shot | None
    ending: Text
    """What to say if there is no shot."""


def show(moment: Moment, language: str) -> str:
    lines = [_headline(moment.number, moment.frame, language), *_body(moment.frame, language)]
    return printable(f"\n{_INDENT}".join(lines))


def show_pair(
    number: int, moment: Moment | None, beside: Beside, language: str, columns: int
) -> str:
    """The two runs side by side if they fit in `columns`, and else one below the other."""
    frame, shot = moment.frame if moment else _TRUE_RUN_ENDED, beside.shot
    place = f"{beside.file}:{shot.line}" if shot and shot.line else beside.file
    said = f"{place}: {(shot.frame.sentence if shot else beside.ending).say(language)}"
    left = [TRUE_RUN.say(language), *_body(frame, language)] if moment else []
    right = [beside.label.say(language), *_body(shot.frame, language)] if shot else []
    taken = _width(left)
    lines = left + right
    if left and right and len(_INDENT + _BETWEEN_RUNS) + taken + _width(right) <= columns:
        pairs = zip_longest(left, right, fillvalue="")
        lines = [(set_cell_size(a, taken) + _BETWEEN_RUNS + b).rstrip() for a, b in pairs]
    return printable(f"\n{_INDENT}".join([_headline(number, frame, language), said, *lines]))


def contrast(moments: list[Moment | None], language: str) -> list[str]:
    """A line for each of two moments. Where their sentences agree, what differs."""
    one, other = moments
    lines = [moment.frame.sentence if moment else _ENDED for moment in moments]
    if one and other and lines[0].say(language) == lines[1].say(language):
        lines = differences(one, other)
    return [printable(line.say(language)) for line in lines]


def _headline(number: int, frame: Frame, language: str) -> str:
    words = _PHASED_STEP if frame.phase else _STEP
    return words.format(number=number, phase=frame.phase, sentence=frame.sentence).say(language)


def _body(frame: Frame, language: str) -> list[str]:
    return [*_grids(frame, language), *_facts(frame, language)]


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
