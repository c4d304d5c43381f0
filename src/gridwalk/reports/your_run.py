"""A program's run as frames and as JSON, from its own variables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isfinite
from typing import Any

from gridwalk.debugging.following.codings import Cells, Marked, NoneOf, Way
from gridwalk.debugging.following.comparison import Comparison
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.signals import Signal
from gridwalk.debugging.following.truth import Kind
from gridwalk.debugging.observe import Observation
from gridwalk.kit.boards.tiles import word_for
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.shapes.shapes import Frame, Grid
from gridwalk.programs.source import Source
from gridwalk.programs.trace import Dictionary, Items, Record
from gridwalk.reports.replay.recording import Tail
from gridwalk.reports.replay.runs import ENDED, Listing, Shot, ShownRun
from gridwalk.reports.samples import Sample, Samples
from gridwalk.reports.values import spelt
from gridwalk.reports.your_board import PLACED, YourBoard, die_panels
from gridwalk.text import Text, join, printable

YOUR_RUN = Text("Your run", "내 프로그램의 실행")

_OUTPUT = Text("All that it printed", "프로그램의 전체 출력")
_UNFOLLOWED = Text("Your run was not followed this far.", "여기까지는 추적하지 못했습니다.")
_BEFORE = Text("your variables, just before line {line}", "{line}번째 줄 직전의 변수")
_HELD = Text("your variables as last read, at step {step}", "{step}단계에서 마지막으로 읽은 변수")
_NOT_YET = Text("your variables have not been read yet", "아직 읽은 변수가 없음")
_STOPPED = Text("your variables when the program stopped", "프로그램이 멈췄을 때의 변수")
_DEPARTS = {
    How.DIFFERS: Text("here it leaves the true run", "여기서 올바른 실행과 달라짐"),
    How.STOPS_EARLY: Text(
        "it stops, but the true run goes on", "프로그램은 멈추지만 올바른 실행은 계속됨"
    ),
    How.GOES_ON: Text(
        "the true run ends here, but yours goes on", "올바른 실행은 끝나지만 프로그램은 계속됨"
    ),
    How.RIGHT_TO_THE_END: Text(
        "these variables follow to the end, but the output is wrong",
        "이 변수들은 끝까지 따라가지만 출력이 틀림",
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
    if seen and seen.comparison and seen.comparison.readings:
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
        legend, shape = self._truth.rules.legend, self._truth.shape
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
        by_aspect = {each.reading.aspect: each for each in ranked}
        facts = [self._fact(each, is_drawn=by_aspect[each.reading.aspect] is each) for each in seen]
        panels: list[Grid] = []
        if self._board and any(each.aspect.kind in PLACED for each in self._comparison.readings):
            panels.append(self._board.grid(by_aspect))
            views = {aspect.view for aspect in self._truth.values if aspect.kind in PLACED}
            if unread := sorted(views - {a.view for a in by_aspect if a.kind in PLACED}):
                words = [self._truth.prose.word("Views", view) for view in unread]
                facts.append((_NOT_DRAWN, join(", ", words)))
        panels += die_panels(self._truth, by_aspect, self._source.language)
        line = self._line(step, seen)
        return Shot(Frame(self._sentence(step, seen, line), panels, facts), line=line)

    def to_json(self, step: int) -> dict[str, Any] | None:
        if step not in self.steps:
            return None
        seen = self._samples.at(step)
        views: dict[str, dict[str, Any]] = {}
        for each in seen:
            variables = views.setdefault(each.reading.aspect.view, {})
            for signal in each.reading.coding.signals:
                variables[signal.spelt(self._source.language)] = _plain(self._raw(each, signal))
        return {"line": self._line(step, seen), "views": views}

    def _line(self, step: int, seen: Sequence[Sample]) -> int | None:
        found = self._comparison.departure_json() if step == self.departure else None
        if found and found["line"]:
            return int(found["line"])
        lines = self._run.trace.lines
        tick = next((each.tick for each in seen if each.step == step), None)
        return None if tick is None or not lines else lines[min(tick, len(lines) - 1)]

    def _sentence(self, step: int, seen: Sequence[Sample], line: int | None) -> Text:
        if step == self.departure and self._comparison.departure:
            return _DEPARTS[self._comparison.departure.how]
        if not seen:
            return _NOT_YET
        if line is None:
            return _HELD.format(step=max(each.step for each in seen))
        first = next(each for each in seen if each.step == step)
        return _STOPPED if first.tick >= self._run.end else _BEFORE.format(line=line)

    def _fact(self, seen: Sample, *, is_drawn: bool) -> tuple[Text, Text]:
        aspect, coding = seen.reading.aspect, seen.reading.coding
        names = ", ".join(signal.spelt(self._source.language) for signal in coding.signals)
        view = self._truth.prose.word("Views", aspect.view)
        raw = [self._raw(seen, signal) for signal in coding.signals]
        value = Text(printable(", ".join(map(spelt, raw))))
        if isinstance(coding, Marked):
            cells = tuple(cell[::-1] if coding.transposed else cell for cell in seen.value)
            value = (_MARKED if cells else _NOWHERE).format(
                mark=printable(spelt(coding.mark)), cells=spelt(Items(cells, len(cells)))
            )
        elif isinstance(coding, Cells) and is_drawn and self._board:
            value = _DRAWN
        elif isinstance(coding, Way) and (meaning := coding.meaning(seen.value)):
            value += Text(" ({way})").format(way=word_for(meaning))
        elif aspect.part and aspect.kind is not Kind.FACE:
            view, value = view + Text(f", {aspect.part}"), Text(printable(spelt(seen.value)))
        if seen.expected is not None:
            is_plain = aspect.kind in (Kind.CELL, Kind.COUNT, Kind.FACE, Kind.HEADING)
            is_plain = is_plain and not isinstance(seen.expected, NoneOf)
            expected = seen.expected if isinstance(seen.expected, tuple) else [seen.expected]
            true = printable(", ".join(map(spelt, expected))) if is_plain else None
            value += Text(f" ≠ {true}") if true else _DIFFERS
        label = Text(printable(names))
        if names != view.en:
            label += Text(" ({view})").format(view=view)
        return label, value + _EARLIER if seen.is_old else value

    def _raw(self, seen: Sample, signal: Signal) -> Any:
        """Of an array that holds a board, only the board's part."""
        coding = seen.reading.coding
        if not isinstance(coding, Cells):
            return self._run.value(signal, seen.tick)
        rows = Cells.theirs(coding, self._run, seen.tick)
        return tuple(zip(*rows, strict=True)) if coding.transposed else rows


def _plain(value: Any) -> Any:
    if isinstance(value, Items):
        return _plain(value.values)
    if isinstance(value, Record):
        return {name: _plain(each) for name, each in value.fields}
    if isinstance(value, Dictionary):
        return _plain(value.items)
    if isinstance(value, frozenset):
        return sorted(map(_plain, value), key=repr)
    if isinstance(value, float) and not isfinite(value):
        return str(value)
    return list(map(_plain, value)) if isinstance(value, tuple) else value
