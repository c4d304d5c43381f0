"""Check a finding against the trace and a new true run, with none of the code that sought it."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.following.departure import Departure, How
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.searches import Miss, WrongMove, encoded, true_moves
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.truth import Truth, truth_of
from gridwalk.debugging.following.values import part_of
from gridwalk.debugging.following.watched import Watched
from gridwalk.programs.trace import Value, Variable


def is_true(found: Departure | WrongMove) -> bool:
    old = found.run.truth
    truth = truth_of(old.problem, old.rules(old.case))
    return _departs(found, truth) if isinstance(found, Departure) else _moves_wrongly(found, truth)


def _departs(found: Departure, truth: Truth) -> bool:
    reading = found.reading
    true = [each if each is None else reading.encode(each) for each in truth.values(reading.view)]
    held = dict(_replay(reading, found.run))
    later = [value for tick, value in held.items() if tick > found.since]
    if found.since >= 0 and held.get(found.since) != true[found.agreed]:
        return False
    if found.how is How.RIGHT_TO_THE_END:
        return found.run.has_finished and all(
            each == true[-1] for each in [true[found.agreed], *later]
        )
    if found.tick is None or found.tick < found.since or found.step < found.agreed:
        return False
    until = [value for tick, value in held.items() if found.since <= tick <= found.tick]
    return (
        found.expected == true[found.step] != found.actual == until[-1]
        and (found.is_written or all(each == found.actual for each in until))
        and not (found.is_nearest and found.expected in later)
        and (found.how is not How.STOPS_EARLY or all(each == found.actual for each in later))
        and (found.how is not How.GOES_ON or (truth.is_whole and found.step == truth.last))
    )


def _moves_wrongly(found: WrongMove, truth: Truth) -> bool:
    readings, moves = found.readings, true_moves(found.readings, truth)
    parts = [dict(_replay(each, found.run)) for each in readings]
    held: dict[int, object] = {}
    now: list[Rows | None] = [None] * len(parts)
    for tick in sorted({tick for part in parts for tick in part}):
        now = [part.get(tick, before) for part, before in zip(parts, now, strict=True)]
        held[tick] = tuple(now)
    if found.move and found.since >= 0 and held.get(found.since) != found.move.before:
        return False
    if found.how is Miss.NEVER_REACHED:
        is_due = encoded(readings, truth.tables[found.step or 0]) == found.state
        return is_due and found.run.has_finished and found.state not in held.values()
    possible = {encoded(readings, truth.tables[0]), *(move.after for move in moves)}
    is_held = found.tick is not None and held.get(found.tick) == found.state
    return is_held and truth.moves is not None and found.state not in possible


def _replay(reading: Reading, run: Watched) -> Iterator[tuple[int, Rows | None]]:
    """What the reading gives after each write to one of its variables."""
    variables: dict[Variable, Value] = dict.fromkeys(reading.variables)
    shape = run.truth.shape(reading.view)
    for tick, variable, value in run.trace.writes:
        if variable in variables:
            variables[variable] = value
            parts = [part_of(variables[each.variable], each.path) for each in reading.sources]
            yield tick, reading.selection.rows(parts, shape)
