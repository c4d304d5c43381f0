"""Where a program's variables leave the true run, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from gridwalk.debugging.following.comparison import Comparison
from gridwalk.debugging.following.departure import Departure, How
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.selections import differing_cells
from gridwalk.debugging.following.truth import Truth
from gridwalk.debugging.following.values import Row
from gridwalk.debugging.following.views import Kind, View
from gridwalk.kit.loading.pictures import describe
from gridwalk.kit.rules.steps import Event
from gridwalk.reports.readings import listed, name_of, read_as, readings_words, value_words
from gridwalk.reports.values import spelt
from gridwalk.text import Text, printable, tr

_MOST_LISTED = 4

_RIGHT_AT_THE_START = tr("Your {name}, read as the {view}, is correct at the start.")
_RIGHT_AFTER = tr("Your {name}, read as the {view}, is correct after {moment}.")
_READ_AS = tr("On other inputs, your {name} holds the {view}.")
_IN_PHASE = tr("{turn} ({phase})")
_TRUE_RUN = tr("This is what should happen in {moment}: {events}.")
_THEN = tr("Then")
_AFTER = tr("After {moment}")
_BECOMES = tr("{when} {name} should be {expected}, but line {line} makes it {actual}.")
_STAYS = tr("{when} {name} should be {expected}, but it stays {actual}.")
_CHANGES_WRONGLY = tr("{when}, once line {line} has run, {name} {faults}.")
_DOES_NOT_CHANGE = tr("{when} {name} should have changed, but it stays as it was, and so {faults}.")
_NEAREST = tr(
    "{when} {name} never takes the true value. It comes nearest at line {line}, where it {faults}."
)
_NO_NEARER = tr(
    "{when} {name} never takes the true value. It is nearest before it changes, when it {faults}."
)
_ONE_CELL = tr("is wrong in 1 cell")
_SOME_CELLS = tr("is wrong in {count} cells")
_LACKS = tr("lacks {values}")
_HAS = tr("should not have {values}")
_STOPS = tr("Your program ends without changing it again.")
_ENDS = tr("The true run ends in {moment}.")
_ENDS_WITH = tr("The true run ends in {moment}: {events}.")
_GOES_ON = tr(
    "Your program goes on: {name}, read as the {view}, takes its last true value, and then line "
    "{line} changes it again."
)
_TO_THE_END = tr(
    "These take the true values, up to the last: {readings}. That says nothing of the rest of "
    "your state, or of how the output is worked out."
)
_THE_START = tr("the start")


def departure_words(comparison: Comparison, language: str | None) -> Iterator[Text]:
    """`language` is the program's."""
    if (found := comparison.departure) is None:
        return
    truth = found.run.truth
    if found.how is How.RIGHT_TO_THE_END:
        yield _TO_THE_END.format(readings=readings_words(_whole(comparison), truth, language))
        return
    name, view = name_of([found.reading], language), read_as(found.reading, truth)
    when, events = _moment(found), _events(found)
    if found.how is How.GOES_ON:
        yield _ENDS_WITH.format(moment=when, events=events) if events else _ENDS.format(moment=when)
        yield _GOES_ON.format(name=name, view=view, line=found.run.line(found.tick or 0))
        return
    agreed = _RIGHT_AFTER if found.agreed else _RIGHT_AT_THE_START
    agreed = _READ_AS if found.since < 0 else agreed
    yield agreed.format(name=name, view=view, moment=moment(truth, found.agreed))
    if events:
        yield _TRUE_RUN.format(moment=when, events=events)
    yield _difference(found).format(
        when=_THEN if events else _AFTER.format(moment=when),
        name=name,
        line=found.run.line(found.tick or 0),
        **_values(found),
    )
    if found.how is How.STOPS_EARLY:
        yield _STOPS


def _whole(comparison: Comparison) -> list[Reading]:
    """The best reading of each view that changes, and is followed to the end."""
    best: dict[View, Reading] = {}
    for track in comparison.tracks:
        if track.follows_to_the_end and track.due:
            best.setdefault(track.reading.view, track.reading)
    return list(best.values())


def moment(truth: Truth, step: int, *, with_phase: bool = True) -> Text:
    turn, phase = truth.prose.moment(truth.turn(step), None), truth.steps[step].phase
    if turn and phase and with_phase and len(truth.rules.phases) > 1:
        return _IN_PHASE.format(turn=turn, phase=truth.prose.word("Phases", phase))
    return turn or _THE_START


def events_of(truth: Truth, events: Sequence[Event]) -> Text:
    return describe(truth.prose, events, truth.first_index)


def _moment(found: Departure) -> Text:
    """Without its phase it must be a whole turn, or the value would be said to be due too late."""
    truth = found.run.truth
    is_one_turn = truth.turn(found.agreed) == truth.turn(found.step)
    ends_turn = truth.ends_turn(found.step)
    with_phase = found.how is not How.GOES_ON and (
        found.is_phase_known or is_one_turn or not ends_turn
    )
    return moment(truth, found.step, with_phase=with_phase)


def _events(found: Departure) -> Text | None:
    truth, step = found.run.truth, found.step
    is_one = found.is_phase_known and found.how is not How.GOES_ON
    since = 0 if found.how is How.GOES_ON else found.agreed + 1
    steps = (
        [step]
        if is_one
        else [at for at in range(since, step + 1) if truth.turn(at) == truth.turn(step)]
    )
    events = [event for at in steps for event in truth.steps[at].events]
    return events_of(truth, events) if events else None


def _difference(found: Departure) -> Text:
    if found.reading.view.kind is Kind.ONE:
        return _BECOMES if found.is_written else _STAYS
    if found.is_nearest:
        return _NEAREST if found.is_written else _NO_NEARER
    return _CHANGES_WRONGLY if found.is_written else _DOES_NOT_CHANGE


def _values(found: Departure) -> dict[str, Text]:
    reading, expected, actual = found.reading, found.expected, found.actual
    if reading.view.kind is Kind.ONE:
        return {"expected": value_words(reading, expected), "actual": value_words(reading, actual)}
    if reading.view.kind is Kind.BOARD:
        count = len(differing_cells(expected, actual))
        return {"faults": _ONE_CELL if count == 1 else _SOME_CELLS.format(count=count)}
    ours, theirs = Counter(expected), Counter(actual)
    faults = ((_LACKS, ours - theirs), (_HAS, theirs - ours))
    return {"faults": listed([w.format(values=_some([*v.elements()])) for w, v in faults if v])}


def _some(rows: Sequence[Row]) -> str:
    more = ["..."] if len(rows) > _MOST_LISTED else []
    shown = (spelt(row if len(row) > 1 else row[0]) for row in rows[:_MOST_LISTED])
    return printable(", ".join([*shown, *more]))
