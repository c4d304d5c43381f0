"""Where a program's variables leave the true run, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from gridwalk.debugging.following.clocks import MoveClock
from gridwalk.debugging.following.codings import Coding, Listed, Marked, NoneOf, Way
from gridwalk.debugging.following.comparison import Comparison
from gridwalk.debugging.following.departure import Departure, How
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.truth import WALKER, Kind, Truth
from gridwalk.kit.boards.tiles import word_for
from gridwalk.kit.loading.pictures import describe
from gridwalk.kit.prose import Prose
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.rules.steps import Event
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join

_MOST_LISTED = 6

_UNTIL = Text(
    "Your program follows the true run until {turn}, with {names}.",
    "프로그램은 {turn} 전까지 올바른 실행을 따라갑니다(변수 {names}).",
)
_TO_THE_END = Text(
    "Your program follows the true run to its end, with {names}.",
    "프로그램은 끝까지 올바른 실행을 따라갑니다(변수 {names}).",
)
_THE_START = Text("the start", "시작")
_TRUE_RUN = Text("The true run, {moment}: {events}.", "올바른 실행({moment}): {events}.")
_QUIET = Text("Look at {moment}.", "살펴볼 시점: {moment}.")
_STOPS = Text(
    "Your program stops without getting that far.", "프로그램은 거기까지 가지 않고 멈춥니다."
)
_GOES_ON = Text(
    "The true run ends there, but your program goes on.",
    "올바른 실행은 거기서 끝나지만 프로그램은 계속 진행합니다.",
)
_PRINTING = Text(
    "So look at how it stops and what it prints, and at any state that is not in that list.",
    "그러니 멈추는 방식과 출력하는 값, 그리고 이 변수들 밖의 상태를 살펴보세요.",
)
_NEXT_CELL = Text(
    "So {name} should go next to {expected}, but it goes to {actual}.",
    "따라서 {name}의 다음 값은 {expected}이어야 하는데, 실제 값은 {actual}입니다.",
)
_SHOULD_BE = Text(
    "So {name} ({view}) should be {expected}, but it is {actual}.",
    "따라서 {name}({view})의 값은 {expected}이어야 하는데, 실제 값은 {actual}입니다.",
)
_SHOULD_MEAN = Text(
    "So {name} should mean {expected}, but it is {actual}.",
    "따라서 {name}의 방향은 {expected}이어야 하는데, 실제 값은 {actual}입니다.",
)
_MEANS = Text("{code}, which means {heading}", "{code}({heading})")
_CELLS_DIFFER = Text(
    "After that, {name} ({view}) is wrong in {count}.",
    "그 뒤 {name}({view})에서 값이 다른 칸은 {count}입니다.",
)
_ONE_CELL, _SOME_CELLS = Text("1 cell", "1개"), Text("{count} cells", "{count}개")
_COLLECTION = Text(
    "After that, {name} ({view}) {faults}.", "그 뒤 {name}({view})의 상태: {faults}."
)
_LACKS = Text("lacks {values}", "빠진 것 {values}")
_HAS = Text("should not have {values}", "없어야 할 것 {values}")
MARKED = Text("the set of cells where {name} is {mark}", "{name}의 값이 {mark}인 칸들")
_AND = Text("{most} and {last}", "{most}, {last}")
_SIDES = {
    "top": Text("top face", "윗면"),
    "bottom": Text("bottom face", "아랫면"),
    "north": Text("north face", "북쪽 면"),
    "south": Text("south face", "남쪽 면"),
    "east": Text("east face", "동쪽 면"),
    "west": Text("west face", "서쪽 면"),
}


def departure_words(comparison: Comparison, language: str | None) -> list[Text]:
    """`language` is the program's."""
    if comparison.departure is None:
        return []
    prose = comparison.run.truth.prose
    return list(_Telling(prose, comparison, comparison.departure, language).sentences())


def followed_names(readings: Sequence[Reading], language: str | None) -> Text:
    """A variable whose parts follow one by one, such as a die's faces, is named once."""
    counts = Counter(each.coding.signals[0].variable for each in readings)
    names = (
        each.coding.signals[0].name
        if each.aspect != WALKER and counts[each.coding.signals[0].variable] > 1
        else _name(each.coding, language)
        for each in readings
    )
    return _listed([Text(name) for name in dict.fromkeys(names)])


def events_of(truth: Truth, events: Sequence[Event]) -> Text:
    first = truth.rules.legend.first if isinstance(truth.rules.legend, Legend) else 0
    return describe(truth.prose, events, first)


def differing_cells(departure: Departure) -> list[tuple[int, int]]:
    if departure.how is not How.DIFFERS or departure.reading.aspect.kind is not Kind.BOARD:
        return []
    return [
        (row, column)
        for row, rows in enumerate(zip(departure.expected, departure.actual, strict=True))
        for column, (expected, actual) in enumerate(zip(*rows, strict=True))
        if expected != actual
    ]


@dataclass(frozen=True)
class _Telling:
    prose: Prose
    comparison: Comparison
    departure: Departure
    language: str | None

    def sentences(self) -> Iterator[Text]:
        departure = self.departure
        if departure.how is How.RIGHT_TO_THE_END:
            names = followed_names(self.comparison.readings, self.language)
            yield from (_TO_THE_END.format(names=names), _PRINTING)
        elif departure.how is How.GOES_ON:
            names = self._right_at(departure.agreed or 0)
            yield from (_TO_THE_END.format(names=names), self._true_run(), _GOES_ON)
        else:
            steps = self.comparison.run.truth.steps
            turn = steps[min((departure.agreed or 0) + 1, departure.step)].turn
            if departure.agreed is not None and turn and turn > 1:
                names = self._right_at([each.turn for each in steps].index(turn) - 1)
                yield _UNTIL.format(names=names, turn=self.prose.moment(turn, None))
            yield self._true_run()
            yield self._difference() if departure.how is How.DIFFERS else _STOPS

    def _right_at(self, step: int) -> Text:
        """A variable that lags behind may not have shown that step, and so is not vouched for."""
        run, own, ticks = self.comparison.run, self.departure.reading, self.departure.ticks
        readings = self.comparison.readings
        seen = [each for each in readings if each == own or each.is_seen_right(run, step, ticks)]
        return followed_names(seen, self.language)

    def _true_run(self) -> Text:
        truth, departure = self.comparison.run.truth, self.departure
        step, is_one_phase = truth.steps[departure.step], departure.is_phase_known
        so_far = (each for each in truth.steps[: departure.step + 1] if each.turn == step.turn)
        events = step.events if is_one_phase else [e for each in so_far for e in each.events]
        moment = self.prose.moment(step.turn, step.phase if is_one_phase else None) or _THE_START
        if not events:
            return _QUIET.format(moment=moment)
        return _TRUE_RUN.format(moment=moment, events=events_of(truth, events))

    def _difference(self) -> Text:
        departure = self.departure
        reading, coding = departure.reading, departure.reading.coding
        aspect, name = reading.aspect, _name(coding, self.language)
        view = self.prose.word("Views", aspect.view)
        if aspect.part:
            view = _SIDES.get(aspect.part) or view + Text(f", {aspect.part}")
        if isinstance(coding, Way):
            return self._heading(coding, name)
        if aspect.kind is Kind.BOARD:
            count = len(differing_cells(departure))
            cells = _ONE_CELL if count == 1 else _SOME_CELLS.format(count=count)
            return _CELLS_DIFFER.format(name=name, view=view, count=cells)
        if isinstance(coding, Listed | Marked):
            where: object = name
            if isinstance(coding, Marked):
                where = MARKED.format(mark=spelt(coding.mark), name=name)
            return _COLLECTION.format(name=where, view=view, faults=_faults(departure))
        is_by_moves = aspect == WALKER and isinstance(reading.clock, MoveClock)
        words = _NEXT_CELL if is_by_moves and departure.agreed is not None else _SHOULD_BE
        expected, actual = spelt(departure.expected), spelt(departure.actual)
        return words.format(name=name, view=view, expected=expected, actual=actual)

    def _heading(self, way: Way, name: str) -> Text:
        departure = self.departure
        true = word_for(self.comparison.run.truth.values[departure.reading.aspect][departure.step])
        if not isinstance(departure.expected, NoneOf):
            true += Text(f" ({spelt(departure.expected)})")
        actual = Text(spelt(departure.actual))
        if meaning := way.meaning(departure.actual):
            actual = _MEANS.format(code=actual, heading=word_for(meaning))
        return _SHOULD_MEAN.format(name=name, expected=true, actual=actual)


def _name(coding: Coding, language: str | None) -> str:
    names = [signal.spelt(language) for signal in coding.signals]
    return names[0] if len(names) == 1 else f"({', '.join(names)})"


def _faults(departure: Departure) -> Text:
    expected, actual = Counter(departure.expected), Counter(departure.actual)
    faults = ((_LACKS, expected - actual), (_HAS, actual - expected))
    return _listed([words.format(values=_some(list(v.elements()))) for words, v in faults if v])


def _some(values: Sequence[Any]) -> str:
    more = ["..."] if len(values) > _MOST_LISTED else []
    return ", ".join([*map(spelt, values[:_MOST_LISTED]), *more])


def _listed(parts: list[Text]) -> Text:
    *most, last = parts
    return _AND.format(most=join(", ", most), last=last) if most else last
