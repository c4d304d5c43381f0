"""What was seen inside a program, as blocks."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.loops import Loop
from gridwalk.debugging.observe import Observation
from gridwalk.debugging.pointers import Why
from gridwalk.reports.blocks import Block, Line, Lines, Paragraph
from gridwalk.reports.departure import departure_words
from gridwalk.reports.values import spelt
from gridwalk.reports.wrong_board import wrong_board
from gridwalk.reports.wrong_move import wrong_move_words
from gridwalk.text import Text, join

_LONGEST_CODE, _MOST_VALUES = 60, 8

_LINES = Text("Lines to look at, likeliest first", "살펴볼 줄 (가능성이 높은 순서)")
_FIX = Text(
    "With this change, it passes all the small tests",
    "이렇게 바꾸면 작은 테스트를 모두 통과합니다",
)
_FIXES = Text(
    "With either of these changes, it passes all the small tests",
    "둘 중 하나만 이렇게 바꾸면 작은 테스트를 모두 통과합니다",
)
_NOTE = Text("Note: {reason}.", "참고: {reason}.")
_NOTHING_FOLLOWS = Text(
    "None of its variables could be shown to follow the true run, so gridwalk cannot say where "
    "it goes wrong.",
    "올바른 실행을 따라가는 변수를 찾지 못해, 어디서 틀리는지 말할 수 없습니다.",
)
_NOT_PLACED = Text(
    "Some of its variables were followed, but gridwalk cannot say where it goes wrong.",
    "변수 몇 개를 추적했지만, 어디서 틀리는지는 말할 수 없습니다.",
)
_GOING_ROUND = Text(
    "When it was stopped, it was going round the loop at line {line}.",
    "중단했을 때 프로그램은 {line}번째 줄의 반복문을 돌고 있었습니다.",
)
_EVERY_ROUND = Text("Every round has {state}.", "매 바퀴의 상태가 같습니다: {state}.")
_SOME_ROUNDS = Text(
    "Every {period} rounds it is back at {state}.",
    "{period}바퀴마다 같은 상태로 돌아옵니다: {state}.",
)
_COUNTERS = Text("Only this moves on: {names}.", "계속 바뀌는 것은 {names}뿐입니다.")
_WHY = {
    Why.MENDS: Text("see below", "아래 참고"),
    Why.SET: Text("set {about}", "{about}의 값을 바꿈"),
    Why.SEES: Text("uses the states of the search", "탐색의 상태를 사용"),
    Why.CRASHED: Text("crashed here", "여기서 오류 발생"),
    Why.CALLED: Text("was calling", "호출한 곳"),
    Why.LOOPS: Text("the loop", "반복문"),
    Why.REPEATS: Text("runs in the loop", "반복문 안에서 실행됨"),
    Why.UNDEFINED: Text("undefined behaviour", "정의되지 않은 동작"),
}


def observation_blocks(seen: Observation, *, is_explained: bool) -> Iterator[Block]:
    """`is_explained`: a cause is given elsewhere, so there is no need to say that none was seen."""
    yield from (Paragraph([each]) for each in _paragraphs(seen, is_explained))
    if seen.comparison and seen.comparison.departure:
        yield from wrong_board(seen.comparison.departure)
    if seen.pointers:
        yield Lines(_LINES, list(_lines(seen)))
    if seen.fixes:
        changed = [Line(at, " ".join(text.split())) for at, text in seen.fixes]
        yield Lines(_FIX if len(changed) == 1 else _FIXES, changed)


def _paragraphs(seen: Observation, is_explained: bool) -> list[Text]:
    said = [seen.crash.text] if seen.crash else []
    if seen.loop:
        said.append(join(" ", list(_loop(seen.loop))))
    if seen.comparison and (words := [*departure_words(seen.comparison, seen.source.language)]):
        said.append(join(" ", words))
    if seen.wrong_move:
        said.append(join(" ", [*wrong_move_words(seen.wrong_move, seen.source.language)]))
    if said or is_explained:
        return said
    if seen.comparison:
        return [_NOT_PLACED if seen.comparison.tracks else _NOTHING_FOLLOWS]
    return [_NOTE.format(reason=seen.unwatched)] if seen.unwatched else []


def _loop(loop: Loop) -> Iterator[Text]:
    yield _GOING_ROUND.format(line=loop.line)
    numbers = [(variable, value) for variable, value in loop.state if isinstance(value, int | str)]
    if loop.period and numbers:
        state = ", ".join(f"{each.name} = {spelt(value)}" for each, value in numbers[:_MOST_VALUES])
        words = _EVERY_ROUND if loop.period == 1 else _SOME_ROUNDS
        yield words.format(state=state, period=loop.period)
        if loop.counters:
            yield _COUNTERS.format(names=", ".join(each.name for each in loop.counters))


def _lines(seen: Observation) -> Iterator[Line]:
    source = seen.source.lines
    for pointer in seen.pointers:
        code = " ".join("".join(source[pointer.line - 1 : pointer.line]).split())
        code = code if len(code) <= _LONGEST_CODE else f"{code[:_LONGEST_CODE]}..."
        yield Line(pointer.line, code, _WHY[pointer.why].format(about=pointer.about))
