"""What was seen inside a program, as blocks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from gridwalk.debugging.following.departure import Departure, How
from gridwalk.debugging.following.views import Kind
from gridwalk.debugging.observe import Observation
from gridwalk.debugging.pointers import Why
from gridwalk.reports.blocks import Block, Detail, Line, Paragraph
from gridwalk.reports.departure import departure_words
from gridwalk.reports.history import NotedLines, fact_words, loop_words
from gridwalk.reports.wrong_board import wrong_board
from gridwalk.reports.wrong_move import wrong_move_words
from gridwalk.text import Text, join, tr

_LONGEST_CODE = 90

_LINES = tr("Lines to look at, each at one moment of this run (their order is a guess)")
_GUESSES = tr("Lines that may have a part in it, each at one moment of this run (only a guess)")
_CRASH = tr("Where it crashed, and what led there")
_BUSIEST = tr("Where most of the work went, in the first {count} statements that it ran")
_FIX = tr("With this change, it passes all the small tests")
_FIXES = tr("With either of these changes, it passes all the small tests")
_IN_PLACE_OF = tr("in place of `{code}`")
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


class ChangedLines(NotedLines):
    """Lines as a suggested change would leave them."""


def observation_blocks(
    seen: Observation, *, is_explained: bool, is_named: bool = False
) -> Iterator[Block]:
    """`is_explained`: a cause is given elsewhere, so there is no need to say that none was seen."""
    yield from (Paragraph([each]) for each in _paragraphs(seen, is_explained))
    if seen.comparison and (found := seen.comparison.departure) and _shows_on_a_board(found):
        yield from wrong_board(found)
    if seen.pointers:
        lines = NotedLines(_heading(seen), list(_lines(seen)))
        # Beside a change that is known to work, or a named mistake, guesses only lead away.
        yield Detail(lines) if seen.fixes or (is_named and lines.heading == _GUESSES) else lines
    if seen.fixes:
        changed = [
            Line(at, " ".join(text.split()), _IN_PLACE_OF.format(code=_code(seen, at)))
            for at, text in seen.fixes
        ]
        yield ChangedLines(_FIX if len(changed) == 1 else _FIXES, changed)


def _shows_on_a_board(found: Departure) -> bool:
    """Actors that are on the right cells, with some other field wrong, would look the same."""
    if found.reading.view.kind is not Kind.MANY:
        return True
    expected, actual = (Counter(map(found.reading.cell, v)) for v in (found.expected, found.actual))
    return expected != actual


def _heading(seen: Observation) -> Text:
    if count := seen.explanation.ticks_counted:
        return _BUSIEST.format(count=f"{count:,}")
    if seen.crash:
        return _CRASH
    is_placed = seen.departure and seen.departure.how is not How.RIGHT_TO_THE_END
    is_seen = is_placed or seen.fixes or seen.undefined or seen.explanation.loop
    return _LINES if is_seen else _GUESSES


def _paragraphs(seen: Observation, is_explained: bool) -> list[Text]:
    said = [seen.crash.text] if seen.crash else []
    if loop := seen.explanation.loop:
        said.append(join(" ", list(loop_words(loop))))
    if seen.comparison and (words := [*departure_words(seen.comparison, seen.source.language)]):
        said.append(join(" ", words))
    if seen.wrong_move:
        said.append(join(" ", [*wrong_move_words(seen.wrong_move, seen.source.language)]))
    if said or is_explained or seen.fixes:
        return said
    if seen.comparison:
        return [_NOT_PLACED if seen.comparison.tracks else _NOTHING_FOLLOWS]
    return [_NOTE.format(reason=seen.unwatched)] if seen.unwatched else []


def _lines(seen: Observation) -> Iterator[Line]:
    for line, why in seen.pointers:
        yield Line(line, _code(seen, line), _WHY[why] if isinstance(why, Why) else fact_words(why))


def _code(seen: Observation, line: int) -> str:
    code = " ".join("".join(seen.source.lines[line - 1 : line]).split())
    return code if len(code) <= _LONGEST_CODE else f"{code[:_LONGEST_CODE]}..."
