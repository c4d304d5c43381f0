"""A program's run for the terminal and as JSON, step by true step, from its own variables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gridwalk.debugging.following.comparison import Comparison
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.selections import Marked, Window
from gridwalk.debugging.following.values import plain
from gridwalk.debugging.following.views import Kind
from gridwalk.debugging.observe import Observation
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.shapes.shapes import Frame, Grid
from gridwalk.programs.source import Source
from gridwalk.reports.readings import value_words, view_words
from gridwalk.reports.replay.runs import ENDED, Shot
from gridwalk.reports.samples import Sample, Samples
from gridwalk.reports.values import spelt
from gridwalk.reports.your_board import YourBoard, die_panels, is_placed
from gridwalk.text import Text, join, printable, tr

YOUR_RUN = tr("Your run")

_UNFOLLOWED = tr("Your run was not followed this far.")
_SET = tr("your variables, last set at line {line}")
_HELD = tr("your variables as last read, at step {step}")
_NOT_YET = tr("your variables have not been read yet")
_DEPARTS = {
    How.DIFFERS: tr("here it leaves the true run"),
    How.STOPS_EARLY: tr("it stops, but the true run goes on"),
    How.GOES_ON: tr("the true run ends here, but yours goes on"),
    How.RIGHT_TO_THE_END: tr("the true run ends here, and the output is wrong"),
}
_DRAWN = tr("drawn above")
_MARKED = tr("{mark} at {cells}")
_NOWHERE = tr("no {mark}")
_EARLIER = tr(" (read earlier)")
_DIFFERS = tr(" (differs)")
_NOT_DRAWN = tr("not read, so not drawn")


def your_run(seen: Observation | None) -> YourRun | None:
    """None if no variable follows the true run."""
    if seen and seen.comparison and seen.comparison.tracks:
        return YourRun(seen.comparison, seen.source)
    return None


class YourRun:
    def __init__(self, comparison: Comparison, source: Source) -> None:
        self._comparison, self._source = comparison, source
        self._run, self._truth = comparison.run, comparison.run.truth
        self._samples = Samples(comparison)
        self.departure = self._samples.departure
        self.steps = range(self._samples.last_step + 1)
        self.ending = ENDED if self._samples.sees_the_end else _UNFOLLOWED
        self._board = None
        legend, shape = self._truth.rules.legend, self._truth.drawn_shape
        if isinstance(legend, Legend) and shape:
            self._board = YourBoard(self._truth, legend, shape)

    def shot(self, step: int) -> Shot:
        seen = self._samples.at(step)
        ranked = sorted(reversed(seen), key=lambda each: each.precedence)
        by_view = {each.reading.view: each for each in ranked}
        # What stood somewhere in an earlier step may not stand there now.
        current = {
            v: each for v, each in by_view.items() if v.kind is Kind.BOARD or not each.is_old
        }
        facts = [self._fact(each, is_drawn=by_view[each.reading.view] is each) for each in seen]
        panels: list[Grid] = []
        if self._board and any(is_placed(t.reading.view) for t in self._comparison.tracks):
            panels.append(self._board.grid(current))
            views = {view.name for view in self._truth.tables[0] if is_placed(view)}
            if unread := sorted(views - {view.name for view in current}):
                words = [self._truth.prose.word("Views", view) for view in unread]
                facts.append((_NOT_DRAWN, join(", ", words)))
        panels += die_panels(self._truth, by_view, self._source.language)
        line = self._line(step, seen)
        return Shot(Frame(self._sentence(step, seen, line), panels, facts), line=line)

    def to_json(self, step: int) -> dict[str, Any] | None:
        if step not in self.steps:
            return None
        seen = self._samples.at(step)
        views: dict[str, dict[str, Any]] = {}
        for each in seen:
            names = (source.spelt(self._source.language) for source in each.reading.sources)
            values = zip(names, map(plain, self._raw(each)), strict=True)
            views.setdefault(each.reading.view.name, {}).update(values)
        return {"line": self._line(step, seen), "views": views}

    def _line(self, step: int, seen: Sequence[Sample]) -> int | None:
        found = self._comparison.departure
        if found and step == self.departure and found.how is How.DIFFERS:
            return found.line
        ticks = [each.tick for each in seen if each.step == step and each.expected is None]
        return self._run.line(max(ticks)) if ticks else None

    def _sentence(self, step: int, seen: Sequence[Sample], line: int | None) -> Text:
        if step == self.departure and self._comparison.departure:
            return _DEPARTS[self._comparison.departure.how]
        if not seen:
            return _NOT_YET
        return _SET.format(line=line) if line else _HELD.format(step=max(s.step for s in seen))

    def _fact(self, seen: Sample, *, is_drawn: bool) -> tuple[Text, Text]:
        reading, selection = seen.reading, seen.reading.selection
        names = ", ".join(source.spelt(self._source.language) for source in reading.sources)
        view = view_words(self._truth, reading.view)
        is_one = reading.view.kind is Kind.ONE
        value = Text(printable(", ".join(map(spelt, self._raw(seen)))))
        if isinstance(selection, Marked):
            cells = tuple(c[::-1] if selection.window.is_transposed else c for c in seen.value)
            value = (_MARKED if cells else _NOWHERE).format(
                mark=printable(spelt(selection.mark)), cells=spelt(cells)
            )
        elif is_drawn and self._board and self._board.is_ground(reading.view):
            value = _DRAWN
        elif is_one and reading.view.columns[0].labels:
            value = value_words(reading, seen.value)
        if seen.expected is not None:
            value += Text(" ≠ ") + value_words(reading, seen.expected) if is_one else _DIFFERS
        label = Text(printable(names))
        if names != view.en:
            label += Text(" ({view})").format(view=view)
        return label, value + _EARLIER if seen.is_old else value

    def _raw(self, seen: Sample) -> Sequence[Any]:
        """What each source holds. Of an array that holds a board, only the board's part."""
        if not isinstance(window := seen.reading.selection, Window):
            return seen.reading.held(self._run, seen.tick)
        return [tuple(zip(*seen.value, strict=True)) if window.is_transposed else seen.value]
