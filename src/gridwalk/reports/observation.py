"""What was seen inside a program, as blocks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from rich.cells import cell_len

from gridwalk.debugging.following.codings import Cells
from gridwalk.debugging.following.departure import Departure
from gridwalk.debugging.following.loops import Loop
from gridwalk.debugging.following.pointers import Why
from gridwalk.debugging.observe import Observation
from gridwalk.kit.boards.tiles import around
from gridwalk.reports.blocks import Block, Drawing, Line, Lines, Paragraph, columns
from gridwalk.reports.departure import departure_words, differing_cells
from gridwalk.reports.detour import detour_words
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join, printable

_ROWS, _COLUMNS = 10, 7
_LONGEST_CODE, _MOST_VALUES = 60, 8

_LINES = Text("Lines to look at, likeliest first", "살펴볼 줄 (가능성이 높은 순서)")
_BOARDS = Text("The cells that differ are in [ ]", "값이 다른 칸은 [ ]로 표시했습니다")
_FIX = Text(
    "With this change, it passes all the small tests",
    "이렇게 바꾸면 작은 테스트를 모두 통과합니다",
)
_FIXES = Text(
    "With either of these changes, it passes all the small tests",
    "둘 중 하나만 이렇게 바꾸면 작은 테스트를 모두 통과합니다",
)
_TRUE, _YOURS = Text("should be", "올바른 값"), Text("is", "실제 값")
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
    Why.SET: Text("set {about}", "{about} 설정"),
    Why.SKIPPED: Text("could set {about}, but did not run", "{about} 설정, 이때는 실행되지 않음"),
    Why.GUARDS: Text("decides whether line {about} runs", "{about}번째 줄의 실행 여부를 결정"),
    Why.NEVER_TRUE: Text("never true in any watched run", "추적한 실행에서 한 번도 참이 아님"),
    Why.ENDS: Text("decides when to stop", "멈출 때를 결정"),
    Why.PRINTS: Text("prints", "출력"),
    Why.RAN: Text("ran on the way", "그 사이에 실행됨"),
    Why.ONLY_THERE: Text("ran only where runs went wrong", "틀리는 곳에서만 실행됨"),
    Why.CRASHED: Text("crashed here", "여기서 오류 발생"),
    Why.CALLED: Text("was calling", "호출한 곳"),
    Why.LOOPS: Text("the loop", "반복문"),
    Why.REPEATS: Text("runs in the loop", "반복문 안에서 실행됨"),
    Why.UNDEFINED: Text("undefined behaviour", "정의되지 않은 동작"),
}


def observation_blocks(seen: Observation, *, is_explained: bool) -> Iterator[Block]:
    """`is_explained`: a cause is given elsewhere, so there is no need to say that none was seen."""
    yield from (Paragraph([each]) for each in _paragraphs(seen, is_explained))
    departure = seen.comparison and seen.comparison.departure
    if departure and (cells := differing_cells(departure)):
        yield Drawing(_BOARDS, partial(_boards, departure, cells))
    if seen.pointers:
        yield Lines(_LINES, list(_lines(seen)))
    if seen.fixes:
        changed = [Line(at, " ".join(text.split())) for at, text in seen.fixes]
        yield Lines(_FIX if len(changed) == 1 else _FIXES, changed)


def _paragraphs(seen: Observation, is_explained: bool) -> list[Text]:
    said = [seen.crash.text] if seen.crash else []
    if seen.loop:
        said.append(join(" ", list(_loop(seen.loop))))
    if seen.comparison and (words := departure_words(seen.comparison, seen.source.language)):
        said.append(join(" ", words))
    if seen.detour:
        said.append(detour_words(seen.detour, seen.source.language))
    if said or is_explained:
        return said
    if seen.comparison:
        return [_NOT_PLACED if seen.comparison.readings else _NOTHING_FOLLOWS]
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


def _boards(departure: Departure, cells: list[tuple[int, int]], language: str) -> str:
    """Both boards round the first difference, with the indices that the program uses."""
    coding = departure.reading.coding
    assert isinstance(coding, Cells)
    boards = [departure.expected, departure.actual]
    if coding.transposed:
        boards = [list(zip(*board, strict=True)) for board in boards]
        cells = sorted((column, row) for row, column in cells)
    rows = around(cells[0][0], len(boards[0]), _ROWS)
    across = around(cells[0][1], len(boards[0][0]), _COLUMNS)
    drawn = []
    for label, board in zip((_TRUE, _YOURS), boards, strict=True):
        table = [["", *(f"{column + coding.corner[1]} " for column in across)]]
        for row in rows:
            shown = {column: printable(spelt(board[row][column])) for column in across}
            marked = (f"[{v}]" if (row, c) in cells else f" {v} " for c, v in shown.items())
            table.append([f"{row + coding.offset}:", *marked])
        width = max(cell_len(each) for line in table for each in line[1:])
        lines = (
            line[0].rjust(3) + "".join(each.rjust(width) for each in line[1:]) for line in table
        )
        drawn.append([label.say(language), *lines])
    return columns([list(pair) for pair in zip(*drawn, strict=True)])
