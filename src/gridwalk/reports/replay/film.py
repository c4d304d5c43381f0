"""The steps that a page holds, as many as fit its room."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from gridwalk.kit.shapes.markup import Pool, stored_bytes
from gridwalk.kit.shapes.shapes import Frame, Grid
from gridwalk.kit.shapes.tiles import TILE
from gridwalk.reports.replay.boards import DIGITS, BoardWriter
from gridwalk.reports.replay.excerpts import shortened
from gridwalk.reports.replay.looks import LAYERS, Looks
from gridwalk.reports.replay.panels import facts_markup, figure_markup
from gridwalk.reports.replay.runs import Shot, ShownRun
from gridwalk.text import tr

# A board with few changes takes little room, but each of its cells takes time.
_MOST_CELLS = 12_000_000
_LONGEST_SENTENCE, _LONGEST_RESULT = 1000, 50_000
_TOO_LARGE = tr(" (too large to draw)")


@dataclass
class Film:
    first: int
    runs: list[list[dict[str, object]]]
    commands: list[int | None] = field(default_factory=list)
    """The command that the true run carries out in each step."""
    tables: dict[str, object] = field(default_factory=dict)
    is_full: bool = False
    goes_on: bool = False
    """Whether some run has a step after the last one here."""
    has_crowds: bool = False
    """Whether some cell has more to tell of its actors than their badges do."""

    @property
    def last(self) -> int:
        return self.first + len(self.commands) - 1


def film(runs: Sequence[ShownRun], window: range, language: str, room: int) -> Film:
    """At most `room` bytes of `window`. If not even one step fits, then its words alone."""
    made = _film(runs, window, language, room, is_drawn=True)
    if made.is_full and not made.commands:
        return _film(runs, window, language, room, is_drawn=False)
    return made


def _film(
    runs: Sequence[ShownRun], window: range, language: str, room: int, *, is_drawn: bool
) -> Film:
    pool, made = Pool(), Film(window.start, [[] for _ in runs])
    looks = Looks(pool, language)
    writers = [_RunWriter(pool, looks, language) for _ in runs]
    steps_bytes = kept_pieces = kept_looks = 0
    one_more = range(window.start, window.stop + 1)
    for number, shots in enumerate(zip_longest(*(run.shots(one_more) for run in runs)), made.first):
        if number not in window:
            made.goes_on = True
            break
        steps = [
            shot and writer.write(shot if is_drawn else _undrawn(shot))
            for writer, shot in zip(writers, shots, strict=True)
        ]
        command = shots[0] and shots[0].command
        steps_bytes += stored_bytes([*steps, command])
        is_slow = any(writer.cells_drawn > _MOST_CELLS for writer in writers)
        is_large = steps_bytes + pool.bytes + looks.bytes > room
        if (is_slow or is_large) and (is_drawn or made.commands):
            made.is_full = made.goes_on = True
            break
        for held, step in zip(made.runs, steps, strict=True):
            held += [step] if step else []
        made.commands.append(command)
        kept_pieces, kept_looks = len(pool.pieces), len(looks.entries)
    made.has_crowds = looks.has_crowds
    made.tables = {
        "pieces": pool.pieces[:kept_pieces],
        "looks": looks.entries[:kept_looks],
        "digits": DIGITS,
        "layers": LAYERS,
        "tileHeight": TILE,
    }
    return made


def _undrawn(shot: Shot) -> Shot:
    frame = shot.frame
    return shot._replace(
        frame=Frame(frame.sentence + _TOO_LARGE, result=frame.result, phase=frame.phase)
    )


class _RunWriter:
    def __init__(self, pool: Pool, looks: Looks, language: str) -> None:
        self.cells_drawn = 0
        self._pool, self._looks, self._language = pool, looks, language
        self._boards: dict[int, BoardWriter] = {}

    def write(self, shot: Shot) -> dict[str, object]:
        frame, language = shot.frame, self._language
        step = {
            "sentence": shortened(frame.sentence.say(language), _LONGEST_SENTENCE),
            "phase": frame.phase and shortened(frame.phase.say(language), _LONGEST_SENTENCE),
            "panels": self._panels(frame),
            "facts": self._pool.add(facts_markup(frame, language)),
            "result": frame.result and shortened(frame.result, _LONGEST_RESULT),
            "printed": list(shot.printed) or None,
        }
        return {key: value for key, value in step.items() if value is not None}

    def _panels(self, frame: Frame) -> list[object]:
        """A board is written against the one in its place in the step before, if there was one."""
        before, self._boards = self._boards, {}
        panels: list[object] = []
        for index, panel in enumerate(frame.panels):
            if isinstance(panel, Grid):
                writer = before.get(index) or BoardWriter(self._pool, self._looks, self._language)
                self._boards[index] = writer
                panels.append(writer.write(panel))
                self.cells_drawn += writer.cells
            else:
                panels.append(self._pool.add(figure_markup(panel, self._language)))
        return panels
