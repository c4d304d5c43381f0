"""Guess which variables hold a heading, and what their values mean."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Any

from gridwalk.debugging.following.codings import Way
from gridwalk.debugging.following.readings import Fit, Reading
from gridwalk.debugging.following.signals import LENGTH, item
from gridwalk.debugging.following.watched import Signals, Watched
from gridwalk.kit.boards import Heading
from gridwalk.programs.trace import Dictionary, Items, Statement, Value

_STEPS = {heading.step((0, 0)): heading for heading in Heading}
_LONGEST_TABLE = 5
_UNITS = {-1, 0, 1}
_ENOUGH_MOVES, _ENOUGH_HEADINGS, _NEARLY_ALWAYS = 20, 3, 0.98

Table = dict[Any, Heading]


def candidates(runs: Sequence[Watched], signals: Signals) -> Iterator[Way]:
    units = []
    for signal in signals.scalars:
        values = {value for run in runs for _, value in run.changes(signal)} - {None}
        if len(values) > 1 and LENGTH not in signal.path:
            yield Way((signal,))
            if all(isinstance(value, int) for value in values) and len(values) > len(Heading):
                yield Way((signal,), wraps=True)
            units += [signal] if values <= _UNITS else []
    for at, down in enumerate(units):
        together = (each for each in units[at + 1 :] if each.variable.scope == down.variable.scope)
        yield from (
            Way((down, across)) for across in together if across.path[:-1] == down.path[:-1]
        )


def learned(reading: Reading, runs: Sequence[Watched], position: Fit | None) -> Reading:
    """Give each value the heading that it stands beside, where the run is known to be on track."""
    votes: Counter[tuple[Heading, Any]] = Counter()
    for index, run in enumerate(runs):
        true = run.truth.values[reading.aspect]
        marks = reading.marks(run)
        if position and not run.is_right:  # a heading shows only in the move after it
            marks = marks[: max(1, position.agreements[index].marks - 1)]
        votes.update((true[step], reading.coding.theirs(run, tick)) for tick, step in marks)
    codes: dict[Heading, Any] = {}
    for (heading, code), _ in votes.most_common():
        if code is not None and heading not in codes and code not in codes.values():
            codes[heading] = code
    assert isinstance(reading.coding, Way)
    return replace(reading, coding=replace(reading.coding, codes=tuple(codes.items())))


def by_its_table(
    reading: Reading, run: Watched, signals: Signals, outline: Mapping[int, Statement]
) -> Reading | None:
    """With all four codes, if it indexes a direction table that agrees with those seen."""
    way = reading.coding
    assert isinstance(way, Way)
    lines = [each for each in outline.values() if way.signals[0].name in each.reads]
    beside = {name for each in lines for name in each.reads}
    held = [run.value(signal, run.end) for signal in signals.containers if signal.name in beside]
    tables = [table for table in _tables(held) if all(table.get(c) is h for h, c in way.codes)]
    if not way.codes or not tables or any(table != tables[0] for table in tables):
        return None
    return replace(reading, coding=replace(way, codes=tuple((h, c) for c, h in tables[0].items())))


def by_its_moves(reading: Reading, runs: Sequence[Watched], position: Fit) -> Reading | None:
    """With the codes that the program's own moves give it, however wrong those moves are."""
    way, pair = reading.coding, position.reading.coding
    assert isinstance(way, Way)
    if (key := ("by its moves", way.signals, way.wraps, pair)) not in runs[0].memo:
        moves = Counter(
            (way.theirs(run, tick), heading)
            for run in runs
            for tick, heading in _moves(run, position)
        )
        table = {code: heading for (code, heading), _ in reversed(moves.most_common())}
        obeyed = sum(moves[each] for each in table.items())
        is_clear = (
            obeyed >= max(_ENOUGH_MOVES, _NEARLY_ALWAYS * moves.total()) and None not in table
        )
        is_clear = is_clear and _ENOUGH_HEADINGS <= len(table) == len(set(table.values()))
        runs[0].memo[key] = tuple((h, code) for code, h in table.items()) if is_clear else ()
    codes = runs[0].memo[key]
    return replace(reading, coding=replace(way, codes=codes)) if codes else None


def _moves(run: Watched, position: Fit) -> list[tuple[int, Heading]]:
    """Each tick at which the position takes one step, once the turns have begun."""
    pair, start = position.reading.coding, position.reading.clock.ticks(run)[:1]
    if (key := ("moves", pair)) not in run.memo:
        run.memo[key] = []
        for tick in pair.writes(run, range(start[0], run.end)) if start else ():
            before, after = pair.theirs(run, tick), pair.theirs(run, tick + 1)
            if before and after and all(isinstance(each, int) for each in (*before, *after)):
                heading = _STEPS.get((after[0] - before[0], after[1] - before[1]))
                run.memo[key] += [(tick, heading)] if heading else []
    moves: list[tuple[int, Heading]] = run.memo[key]
    return moves


def _tables(held: Sequence[Value]) -> Iterator[Table]:
    """From `dx` and `dy`, or from one table of pairs. Either number may be the row."""
    entries = [entries for value in held if (entries := _entries(value))]
    columns = [each for each in entries if set(each.values()) <= _UNITS]
    offsets = [
        {key: (one[key], other.get(key)) for key in one} for one, other in permutations(columns, 2)
    ]
    for each in entries:
        pairs = {key: (item(v, 0), item(v, 1)) for key, v in each.items() if isinstance(v, Items)}
        offsets += [pairs, {key: pair[::-1] for key, pair in pairs.items()}]
    for each in offsets:
        table = {key: _STEPS[pair] for key, pair in each.items() if pair in _STEPS}
        if len(table) == len(set(table.values())) == len(Heading):
            yield table


def _entries(value: Value) -> dict[Any, Any]:
    if isinstance(value, Items) and value.length <= _LONGEST_TABLE:
        return {index: item(value, index) for index in range(value.length)}
    return dict(value.items) if isinstance(value, Dictionary) else {}
