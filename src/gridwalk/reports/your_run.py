"""A program's run as frames and as JSON, from its own variables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
from gridwalk.reports.replay.recording import Tail
from gridwalk.reports.replay.runs import ENDED, Listing, Shot, ShownRun
from gridwalk.reports.samples import Sample, Samples
from gridwalk.reports.values import spelt
from gridwalk.reports.your_board import YourBoard, die_panels, is_placed
from gridwalk.text import Text, join, printable

YOUR_RUN = Text("Your run", "내 프로그램의 실행")

_OUTPUT = Text("All that it printed", "프로그램의 전체 출력")
_UNFOLLOWED = Text("Your run was not followed this far.", "여기까지는 추적하지 못했습니다.")
_SET = Text("your variables, last set at line {line}", "{line}번째 줄에서 마지막으로 바뀐 변수")
_HELD = Text("your variables as last read, at step {step}", "{step}단계에서 마지막으로 읽은 변수")
_NOT_YET = Text("your variables have not been read yet", "아직 읽은 변수가 없음")
_DEPARTS = {
    How.DIFFERS: Text("here it leaves the true run", "여기서 올바른 실행과 달라짐"),
    How.STOPS_EARLY: Text(
        "it stops, but the true run goes on", "프로그램은 멈추지만 올바른 실행은 계속됨"
    ),
    How.GOES_ON: Text(
        "the true run ends here, but yours goes on", "올바른 실행은 끝나지만 프로그램은 계속됨"
    ),
    How.RIGHT_TO_THE_END: Text(
        "the true run ends here, and the output is wrong",
        "올바른 실행은 여기서 끝나며, 출력이 틀림",
    ),
}
_DRAWN = Text("drawn above", "위 그림")
_MARKED = Text("{mark} at {cells}", "값이 {mark}인 칸 {cells}")
_NOWHERE = Text("no {mark}", "값이 {mark}인 칸 없음")
_EARLIER = Text(" (read earlier)", " (앞서 읽은 값)")
_DIFFERS = Text(" (differs)", " (다름)")
_NOT_DRAWN = Text("not read, so not drawn", "읽지 못해 그리지 않음")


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

    def shown(self, output: str) -> ShownRun:
        """A trace does not say when each line of `output` was printed, so it is shown whole."""
        printed = Tail()
        for line in output.splitlines():
            printed.add(printable(line))

        def shots(window: range) -> Iterator[Shot]:
            for step in self.steps[window.start : window.stop]:
                yield self.shot(step)._replace(
                    printed=() if step > window.start else printed.lines()
                )

        lines = "\n".join(self._source.lines).rstrip("\n").split("\n")
        return ShownRun(YOUR_RUN, shots, Listing(self._source.name, lines), self.ending, _OUTPUT)

    def shot(self, step: int) -> Shot:
        seen = self._samples.at(step)
        ranked = sorted(reversed(seen), key=lambda each: each.precedence)
        by_view = {each.reading.view: each for each in ranked}
        facts = [self._fact(each, is_drawn=by_view[each.reading.view] is each) for each in seen]
        panels: list[Grid] = []
        if self._board and any(is_placed(t.reading.view) for t in self._comparison.tracks):
            panels.append(self._board.grid(by_view))
            views = {view.name for view in self._truth.tables[0] if is_placed(view)}
            if unread := sorted(views - {view.name for view in by_view}):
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
