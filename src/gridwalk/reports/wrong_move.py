"""Where a program's search differs from the true one, in words."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.following.searches import Miss, State, WrongMove
from gridwalk.debugging.following.views import Kind
from gridwalk.reports.departure import events_of, moment
from gridwalk.reports.readings import listed, name_of, read_as
from gridwalk.reports.values import spelt
from gridwalk.text import Text, printable, tr

_LONGEST_STATE = 300

_IMPOSSIBLE = tr(
    "At line {line}, your {name}, read as the {view}, comes to be {state}, which no play can reach."
)
_NEAREST = tr(
    "Of the true moves from the states that it held earlier, the nearest starts from {before} and "
    "gives {after}."
)
_IN_THAT_MOVE = tr("This happens in that move: {events}.")
_NEVER_REACHED = tr(
    "After {moment} of a best play, your {name}, read as the {view}, would be {state}. It never is."
)
_HOLDS_BEFORE = tr("It does hold the state just before, {before}.")


def wrong_move_words(found: WrongMove, language: str | None) -> Iterator[Text]:
    """`language` is the program's."""
    truth, move = found.run.truth, found.move
    name, state = name_of(found.readings, language), _spelt(found, found.state)
    view = listed([read_as(each, truth) for each in found.readings])
    if found.how is Miss.IMPOSSIBLE:
        yield _IMPOSSIBLE.format(line=found.line, name=name, view=view, state=state)
        if move:
            yield _NEAREST.format(
                before=_spelt(found, move.before), after=_spelt(found, move.after)
            )
    else:
        when = moment(truth, found.step or 0)
        yield _NEVER_REACHED.format(moment=when, name=name, view=view, state=state)
    if move and move.events:
        yield _IN_THAT_MOVE.format(events=events_of(truth, move.events))
    if move and found.how is Miss.NEVER_REACHED and found.since >= 0:
        yield _HOLDS_BEFORE.format(before=_spelt(found, move.before))


def _spelt(found: WrongMove, state: State) -> str:
    is_cells = found.readings[0].view.kind is Kind.ONE
    value = tuple(leaf for rows in state for leaf in rows[0]) if is_cells else state[0]
    return printable(spelt(value, _LONGEST_STATE))
