"""Changing a case while keeping it in its format."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from gridwalk.kit.boards import Board
from gridwalk.kit.boards.draft import Draft
from gridwalk.kit.formats.blocks import Line, Series, Table
from gridwalk.kit.formats.format import Case, Format, values_of
from gridwalk.kit.formats.items import Int, Item, Place, evaluate
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.reading.reader import Reader
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import state_after


@cache
def dimensions(format: Format) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The numbers of the input that are a side of a board, and those that count a list."""
    places = [
        item for block in format.blocks for item in block.items.values() if isinstance(item, Place)
    ]
    sides: set[int | str] = {side for place in places for side in place.sides}
    sides.update(side for table in format.tables.values() for side in table.sides)
    counts = {series.count for series in format.series.values()}
    counts = counts.union(table.numbered for table in format.tables.values()) - sides
    return (
        tuple(key for key in format.header if key in sides),
        tuple(key for key in format.header if key in counts),
    )


def legal(rules: type[Simulation], case: Case | None) -> Case | None:
    """The case after the rules' own repair, if `fair` takes it."""
    return case and fair(rules.format, rules.repair(case))


def fair(format: Format, given: Case | str | None) -> Case | None:
    """The case, if the format's reader takes it and it is not an unclear one."""
    if given is None:
        return None
    try:
        case = reread(format, given)
    except InputError:
        return None
    return case if format.is_fair(case) else None


def reread(format: Format, given: Case | str) -> Case:
    """The case as a program would be given it. Raises InputError if it is not a legal one."""
    reader = Reader([str(given).encode()], within_limits=True)
    case = format.read(reader)
    reader.finish()
    return case


def fitted(format: Format, values: Mapping[str, Any]) -> Case | None:
    """The case nearest to `values` that keeps every range. Guarantees are not looked at."""
    known: dict[str, Any] = {}
    for block in format.blocks:
        if isinstance(block, Line):
            for key, item in block.items.items():
                known[key] = item.nearest(values[key], known)
        elif isinstance(block, Series):
            known[block.name] = _fitted_entries(block, values[block.name], dict(known))
        elif isinstance(block, Table):
            if (board := _fitted_board(block, values[block.name], known)) is None:
                return None
            known[block.name] = board
    return format.case(**known)


def changed(format: Format, case: Case, **changes: Any) -> Case | None:
    return fitted(format, values_of(case.replace(**changes)))


def all_simplest(format: Format, case: Case, series: Series, at: int) -> Case | None:
    """The case with item number `at` as simple as it can be, in every entry of the series."""
    item = list(series.items.values())[at]
    rows = [list(series.fields(entry)) for entry in getattr(case, series.name)]
    for index, row in enumerate(rows):
        options = item.options({**values_of(case), **dict(zip(series.items, row, strict=True))})
        row[at] = options[min(index, len(options) - 1) if item.distinct or item.increasing else 0]
    return changed(format, case, **{series.name: map(series.entry, rows)})


def carried(rules: type[Simulation], case: Case) -> list[str]:
    """The parts of the state for which the input has a value of the same name."""
    return [field for field in rules.State._fields if field in values_of(case)]


def started_later(rules: type[Simulation], case: Case, turns: int) -> Case | None:
    """The case that begins in the state after this many turns, as far as an input can say so."""
    done, state = state_after(rules(case), turns)
    values = {field: getattr(state, field) for field in carried(rules, case)}
    if any(type(value) is not type(getattr(case, field)) for field, value in values.items()):
        return None
    if name := rules.format.turns:
        given = getattr(case, name)
        values[name] = given - done if isinstance(given, int) else given[done:]
    return changed(rules.format, case, **values)


def keeping(format: Format, case: Case, dimension: str, indices: Sequence[int]) -> Case | None:
    """Keep these indices of a dimension, in all that it sizes. One may repeat, to grow the case.

    A place moves with its row or column, or to the nearest one that is left.
    """

    def moved(item: Item, value: Any) -> Any:
        if not isinstance(item, Place):
            return value
        return tuple(
            bisect_left(indices, at) if side == dimension else at
            for at, side in zip(value, item.sides, strict=True)
        )

    values = {**values_of(case), dimension: len(indices)}
    for key, item in format.header.items():
        values[key] = moved(item, values[key])
    for name, series in format.series.items():
        entries, items = values[name], list(series.items.values())
        if series.count == dimension:
            entries = [entries[index] for index in indices]
        if any(isinstance(item, Place) for item in items):
            entries = [series.entry(list(map(moved, items, series.fields(e)))) for e in entries]
        values[name] = entries
    for name, table in format.tables.items():
        rows = values[name].rows
        if dimension in table.sides and not indices:
            return None
        if table.sides[0] == dimension:
            rows = [rows[index] for index in indices]
        if table.sides[1] == dimension:
            rows = [[row[index] for index in indices] for row in rows]
        if table.numbered == dimension:
            blank = table.options(values_of(case))[0]
            numbers = dict.fromkeys(range(1, getattr(case, dimension) + 1), blank)
            numbers.update((old + 1, new) for new, old in enumerate(indices, 1))
            rows = [[numbers.get(value, value) for value in row] for row in rows]
        values[name] = Board(rows)
    return fitted(format, values)


def _fitted_entries(series: Series, entries: Sequence[Any], known: dict[str, Any]) -> list[Any]:
    items = list(series.items.values())
    count = evaluate(series.count, known)
    if len(items) == 1 and not isinstance(items[0], Int | Place):
        return list(entries[:count])  # words need no fitting, and there may be very many
    unique = [at for at, item in enumerate(items) if item.distinct or item.increasing]
    taken = {(at, cell) for at in unique for cell in getattr(items[at], "besides", ())}
    kept = []
    for entry in entries:
        for item, value in zip(items, series.fields(entry), strict=True):
            known[item.key] = item.nearest(value, known)
        fields = [known[item.key] for item in items]
        if taken.isdisjoint(marks := [(at, fields[at]) for at in unique]):
            taken.update(marks)
            kept.append(fields)
    for at in (at for at in unique if items[at].increasing):
        kept.sort(key=lambda fields: fields[at])
    return [series.entry(fields) for fields in kept[:count]]


def _fitted_board(table: Table, board: Board, known: dict[str, Any]) -> Board | None:
    height, width = (evaluate(side, known) for side in table.sides)
    if board.height < height or board.width < width:
        return None
    draft, item = Draft(row[:width] for row in board.rows[:height]), table.item
    if isinstance(item, Int):
        nearest = {value: item.nearest(value, known) for row in draft.rows for value in set(row)}
        draft.rows = [[nearest[value] for value in row] for row in draft.rows]
    if table.border is not None:
        for cell in filter(draft.is_border, draft):
            draft[cell] = table.border
    if table.start and known[table.start[0]] in draft:
        draft[known[table.start[0]]] = table.start[1]
    for value in table.once:
        for copy in Board(draft.rows).find(value)[1:]:
            draft[copy] = table.options(known)[0]
    if table.numbered:
        _number(table, draft, known)
    return Board(draft.rows)


def _number(table: Table, draft: Draft, known: dict[str, Any]) -> None:
    """Leave each of the table's numbers on one cell. A missing one takes the first free cell."""
    numbers = range(1, evaluate(table.numbered, known) + 1)
    missing, blank, free = set(numbers), table.options(known)[0], []
    for cell in draft:
        if draft[cell] in missing:
            missing.remove(draft[cell])
        elif draft[cell] not in table.once and not (
            table.border is not None and draft.is_border(cell)
        ):
            draft[cell] = blank if draft[cell] in numbers else draft[cell]
            free.append(cell)
    for number, cell in zip(sorted(missing), free, strict=False):
        draft[cell] = number
