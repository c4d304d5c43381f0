"""What a replay adds for a search, whose true run is only one of many plays."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from gridwalk.kit.rules.search import Search, reachable_moves
from gridwalk.kit.rules.steps import Step
from gridwalk.reports.replay.recording import Input
from gridwalk.reports.replay.runs import Shot, ShownRun
from gridwalk.text import Text, tr

_BEST = tr("This is a best play. Another may be just as good.")
_NO_GOAL = tr("No play of up to {most} moves succeeds, so the true run makes no move.")
_NO_GAIN = tr("No play of up to {most} moves improves on the start, so the true run makes no move.")
_TO_TRY = tr("Moves to try, each from the start")
_MOST_TRIED = 16


def remark(source: Input) -> Text | None:
    rules = source.problem.rules
    if not issubclass(rules, Search):
        return None
    if _has_moves(source):
        return _BEST
    search = rules(source.case)
    search.start()
    return (_NO_GOAL if search.score() is None else _NO_GAIN).format(most=search.most_moves)


def first_moves(source: Input) -> ShownRun | None:
    """For a search whose true run makes no move, what each move would have done."""
    rules = source.problem.rules
    if not issubclass(rules, Search) or _has_moves(source):
        return None
    start, picture = next(source.steps()), source.picture()
    moves = takewhile(lambda move: move[0] == start.state, reachable_moves(rules(source.case)))
    tried = [Step(state, events=events) for _, state, events in islice(moves, _MOST_TRIED)]

    def shots(window: range) -> Iterator[Shot]:
        frames = [picture.frame(None, start), *(picture.frame(start.state, each) for each in tried)]
        return (Shot(replace(each, result=None)) for each in frames[window.start : window.stop])

    return ShownRun(_TO_TRY, shots) if tried else None


def _has_moves(source: Input) -> bool:
    return len(list(islice(source.steps(), 2))) > 1
