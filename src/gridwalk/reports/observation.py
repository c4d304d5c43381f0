"""What was seen inside a program, as blocks."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.observe import Observation
from gridwalk.debugging.pointers import Why
from gridwalk.reports.blocks import Block, Line, Lines, Paragraph
from gridwalk.reports.departure import departure_words
from gridwalk.reports.history import NotedLines, fact_words, loop_words
from gridwalk.reports.wrong_board import wrong_board
from gridwalk.reports.wrong_move import wrong_move_words
from gridwalk.text import Text, join

_LONGEST_CODE = 60

_LINES = Text(
    "Lines to look at, likeliest first, each at one moment of this run",
    "살펴볼 줄 (가능성이 높은 순서, 값은 이 실행의 한 시점 기준)",
)
_BUSIEST = Text(
    "Where most of the work went, in the first {count} statements that it ran",
    "처음 실행한 문장 {count}개에서 작업이 가장 많았던 줄",
)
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
_WHY = {
    Why.MENDS: Text("see below", "아래 참고"),
    Why.CRASHED: Text("crashed here", "여기서 오류 발생"),
    Why.CALLED: Text("was calling", "호출한 곳"),
    Why.LOOPS: Text("the loop", "반복문"),
    Why.UNDEFINED: Text("undefined behaviour", "정의되지 않은 동작"),
}


def observation_blocks(seen: Observation, *, is_explained: bool) -> Iterator[Block]:
    """`is_explained`: a cause is given elsewhere, so there is no need to say that none was seen."""
    yield from (Paragraph([each]) for each in _paragraphs(seen, is_explained))
    if seen.comparison and seen.comparison.departure:
        yield from wrong_board(seen.comparison.departure)
    if seen.pointers:
        count = seen.explanation.ticks_counted
        yield NotedLines(
            _BUSIEST.format(count=f"{count:,}") if count else _LINES, list(_lines(seen))
        )
    if seen.fixes:
        changed = [Line(at, " ".join(text.split())) for at, text in seen.fixes]
        yield Lines(_FIX if len(changed) == 1 else _FIXES, changed)


def _paragraphs(seen: Observation, is_explained: bool) -> list[Text]:
    said = [seen.crash.text] if seen.crash else []
    if loop := seen.explanation.loop:
        said.append(join(" ", list(loop_words(loop))))
    if seen.comparison and (words := [*departure_words(seen.comparison, seen.source.language)]):
        said.append(join(" ", words))
    if seen.wrong_move:
        said.append(join(" ", [*wrong_move_words(seen.wrong_move, seen.source.language)]))
    if said or is_explained:
        return said
    if seen.comparison:
        return [_NOT_PLACED if seen.comparison.tracks else _NOTHING_FOLLOWS]
    return [_NOTE.format(reason=seen.unwatched)] if seen.unwatched else []


def _lines(seen: Observation) -> Iterator[Line]:
    source = seen.source.lines
    for pointer in seen.pointers:
        code = " ".join("".join(source[pointer.line - 1 : pointer.line]).split())
        code = code if len(code) <= _LONGEST_CODE else f"{code[:_LONGEST_CODE]}..."
        why = pointer.why
        yield Line(pointer.line, code, _WHY[why] if isinstance(why, Why) else fact_words(why))
