"""Small random changes to a case, by which the suite's search climbs toward its goals."""

from __future__ import annotations

from typing import Any

from gridwalk.kit.boards import Board
from gridwalk.kit.boards.draft import Draft
from gridwalk.kit.formats.blocks import Series, Table
from gridwalk.kit.formats.format import Case, Format, values_of
from gridwalk.kit.formats.items import Int, Item
from gridwalk.kit.inputs.editing import changed, dimensions, fitted, keeping
from gridwalk.kit.inputs.generating import DISTRIBUTIONS, draw_item, picker
from gridwalk.kit.rules.rng import Rng

_NUDGES = (-2, -1, -1, 1, 1, 2)


def mutated(format: Format, case: Case, rng: Rng) -> Case | None:
    """One change, and sometimes a few more on top of it."""
    sides, counts = dimensions(format)
    parts = [*format.header, *[*format.series, *format.tables] * 3]
    name = rng.choice(parts)
    if name in format.tables:
        result = changed(format, case, **{name: _repainted(format.tables[name], case, rng)})
    elif name in format.series:
        result = changed(format, case, **{name: _rewritten(format.series[name], case, rng)})
    elif name in sides + counts:
        result = keeping(format, case, name, _resized(getattr(case, name), rng))
    else:
        values = values_of(case)
        result = fitted(
            format, {**values, name: _other(format.header[name], values[name], values, rng)}
        )
    return mutated(format, result, rng) if result and rng.chance(0.4) else result


def _resized(length: int, rng: Rng) -> list[int]:
    """Some neighbouring indices left out, or repeated."""
    indices = list(range(length))
    start, span = rng.integer(0, max(0, length - 1)), rng.choice([1, 1, 2, 1 + length // 2])
    if rng.chance(0.6):
        return indices[:start] + indices[start + span :]
    return sorted(indices + indices[start : start + 1] * span)


def _other(item: Item, value: Any, known: dict[str, Any], rng: Rng) -> Any:
    if isinstance(item, Int) and rng.chance(0.6):
        return rng.choice([value + rng.choice(_NUDGES)] * 3 + [value // 2, value * 2])
    drawn = draw_item(item, known, rng, picker(rng, rng.choice(DISTRIBUTIONS)))
    return value if drawn is None else drawn


def _rewritten(series: Series, case: Case, rng: Rng) -> list[Any]:
    rows = [list(series.fields(entry)) for entry in getattr(case, series.name)]
    items, known = list(series.items.values()), dict(values_of(case))
    index = rng.integer(0, len(rows))
    if index == len(rows) or rng.chance(0.2):
        for item in items:
            known[item.key] = draw_item(item, known, rng, picker(rng, rng.choice(DISTRIBUTIONS)))
        rows.insert(index, [known[item.key] for item in items])
    else:
        at = rng.integer(0, len(items) - 1)
        known.update(zip(series.items, rows[index], strict=True))
        old = rows[index][at]
        new = rows[index][at] = _other(items[at], old, known, rng)
        if items[at].increasing and rng.chance(0.5):  # all that follows keeps its distance
            for later in rows[index + 1 :]:
                later[at] += new - old
    return [series.entry(row) for row in rows]


def _repainted(table: Table, case: Case, rng: Rng) -> Board:
    draft, options = Draft(getattr(case, table.name)), table.options(values_of(case))
    once = table.singles(values_of(case))
    one, other = ((rng.integer(0, draft.height - 1), rng.integer(0, draft.width - 1)) for _ in "12")
    if rng.chance(0.3) and (singles := [cell for cell in draft if draft[cell] in once]):
        one = rng.choice(singles)
    if draft[one] in once or rng.chance(0.1):
        draft[one], draft[other] = draft[other], draft[one]
        return Board(draft.rows)
    value = options[picker(rng, rng.choice(DISTRIBUTIONS))(len(options))]
    other = other if rng.chance(0.15) else one
    for row in range(min(one[0], other[0]), max(one[0], other[0]) + 1):
        for column in range(min(one[1], other[1]), max(one[1], other[1]) + 1):
            if draft[row, column] in options:
                draft[row, column] = value
    return Board(draft.rows)
