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
from gridwalk.text import Text, join, tr

_LONGEST_CODE = 60

_LINES = tr("Lines to look at, likeliest first, each at one moment of this run")
_BUSIEST = tr("Where most of the work went, in the first {count} statements that it ran")
_FIX = tr("With this change, it passes all the small tests")
_FIXES = tr("With either of these changes, it passes all the small tests")
_NOTE = tr("Note: {reason}.")
_NOTHING_FOLLOWS = tr(
    "None of its variables could be shown to follow the true run, so gridwalk cannot say where "
    "it goes wrong."
)
_NOT_PLACED = tr(
    "Some of its variables were followed, but gridwalk cannot say where it goes wrong."
)
_WHY = {
    Why.FIXES: tr("see below"),
    Why.CRASHED: tr("crashed here"),
    Why.CALLED: tr("was calling"),
    Why.LOOPS: tr("the loop"),
    Why.UNDEFINED: tr("undefined behaviour"),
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
