"""The shrinking passes that a format gives.

A pass proposes cases near `shrinker.best`. It need not check them: the shrinker takes one only if
it is legal, is smaller and fails in the same way.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import Any

from gridwalk.kit.boards import Board, Cell
from gridwalk.kit.formats.blocks import Series, Table
from gridwalk.kit.formats.format import Case, Format, values_of
from gridwalk.kit.formats.items import Item, Permutation, String
from gridwalk.kit.inputs.editing import (
    all_simplest,
    carried,
    changed,
    dimensions,
    fair,
    fitted,
    keeping,
    started_later,
)
from gridwalk.kit.inputs.generating import draw
from gridwalk.kit.problem.shrinking import Shrinker
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import state_after

# Lowering values one by one costs several runs each, so it waits until few are left.
_FEW = 12


class _FairShrinker(Shrinker[Case]):
    """Keeps unclear cases from another shrinker, which would take any that is legal."""

    def __init__(self, format: Format, shrinker: Shrinker[Case]) -> None:
        self._format, self._shrinker, self.best = format, shrinker, shrinker.best

    @property
    def text(self) -> str:
        return self._shrinker.text

    def attempt(self, candidate: Case | str | None) -> bool:
        is_taken = self._shrinker.attempt(fair(self._format, candidate))
        self.best = self._shrinker.best
        return is_taken


class Passes:
    def __init__(self, rules: type[Simulation]) -> None:
        self._rules, self._format = rules, rules.format

    def all(self) -> list[Callable[[Shrinker[Case]], None]]:
        """Those that save the most come first."""
        passes: list[Callable[[Shrinker[Case]], None]] = [
            self.end_sooner,
            self.take_the_rules_own,
            self.concentrate,
            self.start_later,
            self.drop_indices,
            self.lower_header,
            self.lower_lists,
            self.lower_tables,
        ]
        return [partial(self._fairly, each) for each in passes] if self._format.unclear else passes

    def _fairly(self, shrink: Callable[[Shrinker[Case]], None], shrinker: Shrinker[Case]) -> None:
        shrink(_FairShrinker(self._format, shrinker))

    def end_sooner(self, shrinker: Shrinker[Case]) -> None:
        case = shrinker.best
        if turns := self._turns(case):
            shrinker.lower(turns, 0, lambda count: self._rules.cut_short(case, count))

    def take_the_rules_own(self, shrinker: Shrinker[Case]) -> None:
        if any(map(shrinker.attempt, self._rules.simpler(shrinker.best))):
            self.end_sooner(shrinker)

    def concentrate(self, shrinker: Shrinker[Case]) -> None:
        """A failure that needs a large total may also show on a tiny board of great values."""
        turns = str(self._format.turns)
        if turns in self._format.header and (self._turns(shrinker.best) or 0) > _FEW:
            pins = {**dict.fromkeys(chain(*dimensions(self._format)), 0), turns: -1}
            shrinker.attempt(draw(self._rules, Rng("concentrate"), 1, pins, "greatest"))

    def start_later(self, shrinker: Shrinker[Case]) -> None:
        case, rules = shrinker.best, self._rules
        if carried(rules, case):
            total = self._turns(case) or state_after(rules(case), None)[0]
            shrinker.lower(
                total, 1, lambda count: self._repaired(started_later(rules, case, total - count))
            )

    def drop_indices(self, shrinker: Shrinker[Case]) -> None:
        sides, counts = dimensions(self._format)
        for name in sides + counts:
            case = shrinker.best
            shrinker.drop(range(getattr(case, name)), partial(self._keeping, case, name))

    def lower_header(self, shrinker: Shrinker[Case]) -> None:
        for key, item in self._format.header.items():
            values = values_of(shrinker.best)
            _lower(shrinker, item, values[key], values, partial(self._with_header, values, key))

    def lower_lists(self, shrinker: Shrinker[Case]) -> None:
        for series in self._format.series.values():
            for at, item in enumerate(series.items.values()):
                simplest = all_simplest(self._format, shrinker.best, series, at)
                shrinker.attempt(self._repaired(simplest))
                for index in range(_FEW):
                    for with_the_rest in {True, False} if item.increasing else {False}:
                        self._lower_entry(shrinker, series, index, at, with_the_rest)

    def lower_tables(self, shrinker: Shrinker[Case]) -> None:
        for table in self._format.tables.values():
            self._clear_cells(shrinker, table)
            options = table.options(values_of(shrinker.best))
            cells = self._filled(shrinker.best, table)
            for cell in cells if len(cells) <= _FEW else ():
                case = shrinker.best
                if (value := getattr(case, table.name)[cell]) in options:
                    shrinker.lower(value, options[0], partial(self._with_cell, case, table, cell))

    def _turns(self, case: Case) -> int | None:
        given = getattr(case, self._format.turns) if self._format.turns else None
        return given if given is None or isinstance(given, int) else len(given)

    def _repaired(self, case: Case | None) -> Case | None:
        return case and self._rules.repair(case)

    def _changed(self, case: Case, **values: Any) -> Case | None:
        return self._repaired(changed(self._format, case, **values))

    def _keeping(self, case: Case, name: str, indices: Sequence[int]) -> Case | None:
        return self._repaired(keeping(self._format, case, name, indices))

    def _with_header(self, values: dict[str, Any], key: str, value: Any) -> Case | None:
        return self._repaired(fitted(self._format, {**values, key: value}))

    def _lower_entry(
        self, shrinker: Shrinker[Case], series: Series, index: int, at: int, with_the_rest: bool
    ) -> None:
        case = shrinker.best
        entries = getattr(case, series.name)
        if index >= len(entries) or len(entries) > _FEW**2:
            return
        fields = series.fields(entries[index])

        def rebuild(value: Any) -> Case | None:
            rows = [list(series.fields(entry)) for entry in entries]
            rows[index][at] = value
            for later in rows[index + 1 :] if with_the_rest else ():
                later[at] += value - fields[at]
            return self._changed(case, **{series.name: map(series.entry, rows)})

        known = {**values_of(case), **dict(zip(series.items, fields, strict=True))}
        _lower(shrinker, list(series.items.values())[at], fields[at], known, rebuild)

    def _filled(self, case: Case, table: Table) -> list[Cell]:
        board, options = getattr(case, table.name), table.options(values_of(case))
        free = (cell for cell in board if table.border is None or not board.is_border(cell))
        return [cell for cell in free if board[cell] in options[1:]]

    def _clear_cells(self, shrinker: Shrinker[Case], table: Table) -> None:
        case = shrinker.best
        filled, simplest = self._filled(case, table), table.options(values_of(case))[0]

        def rebuild(kept: Sequence[Cell]) -> Case | None:
            rows = [list(row) for row in getattr(case, table.name).rows]
            for row, column in set(filled).difference(kept):
                rows[row][column] = simplest
            return self._changed(case, **{table.name: Board(rows)})

        shrinker.drop(filled, rebuild)

    def _with_cell(self, case: Case, table: Table, cell: Cell, value: int) -> Case | None:
        return self._changed(case, **{table.name: getattr(case, table.name).with_cell(cell, value)})


def _lower(
    shrinker: Shrinker[Case],
    item: Item,
    value: Any,
    known: dict[str, Any],
    rebuild: Callable[[Any], Case | None],
) -> None:
    if isinstance(item, String):
        shrinker.drop(value, lambda kept: rebuild("".join(kept)))
    elif isinstance(item, Permutation):
        shrinker.attempt(rebuild(item.options(known)[0]))
    elif value not in getattr(item, "also", ()):
        options = item.options(known)
        shrinker.lower(options.index(value), 0, lambda index: rebuild(options[index]))
