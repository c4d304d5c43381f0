"""Runs that go on in one part of the board while the rest is still.

They catch a program that looks at only some rows or columns to decide that it can stop.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from math import isqrt, prod
from typing import Any

from gridwalk.kit.boards import Board, Cell
from gridwalk.kit.boards.area import Area
from gridwalk.kit.boards.draft import Draft
from gridwalk.kit.formats.format import Case, Format, values_of
from gridwalk.kit.formats.items import Item, Place, evaluate
from gridwalk.kit.inputs.editing import dimensions, fitted
from gridwalk.kit.inputs.generating import draw, generate
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation, frozen
from gridwalk.kit.rules.survey import survey
from gridwalk.kit.suites.climbing import Figure, Measured, improvements, outputs_by_turn

_STRIP_SEARCH, _STRIP_WORK, _MOST_STRIPS = 200_000, 800, 5
_FAR_SEARCH, _FAR_WORK, _MOST_FAR = 150_000, 4000, 3
_SIZES, _FAR_SIDES, _TURNS = (3, 6, 12, 24, 40), (1, 3, 9, 12, 16, 30), (4, 6, 12, 40)
# Listing this many cells costs about as much as a turn.
_CELLS_IN_A_TURN = 5
_DEPTHS = (1, 1, 2, 2, 3, 4, 6)
# With this many lines beside it, a strip of one line lies outside the other half of the board.
_CLEAR = 3

Shape = tuple[int, int]
Holding = set[tuple[Cell, Any]]
"""Each cell that has something on it, with what that is."""
Margins = tuple[int, int, int, int]
"""How many lines are clear at the top, the left, the bottom and the right."""
Goals = Callable[[Shape, Margins, Margins], Iterator[tuple[object, Figure]]]
"""Figures for a turn, from the margins in which nothing changed and those that are bare too."""


def uneven_cases(rules: type[Simulation], known: Sequence[Case], effort: int) -> list[Case]:
    if _shape(rules.format, known[0]) is None:
        return []
    rng, effort = Rng("stillness"), isqrt(effort)

    def small() -> Case | None:
        maker = generate if rng.chance(0.5) else draw
        case = maker(rules, rng, rng.choice(_SIZES))
        return _pushed_aside(rules, case, rng, far=0.5, corner=0.3)

    def large() -> Case | None:
        pins = {side: rng.choice(_FAR_SIDES) for side in dimensions(rules.format)[0]}
        size = rng.choice(_SIZES) if pins else _FAR_SIDES[-1] ** 2
        if rules.format.turns in rules.format.header:
            pins[str(rules.format.turns)] = _TURNS[-1]
        return _pushed_aside(rules, draw(rules, rng, size, pins), rng, far=1, corner=0.8)

    measure = partial(_measure, rules, _strips, _STRIP_WORK)
    strips = improvements(rules, measure, known, small, rng, effort * _STRIP_SEARCH)[:_MOST_STRIPS]
    measure = partial(_measure, rules, _far_ends, _FAR_WORK)
    far = improvements(rules, measure, [*known, *strips], large, rng, effort * _FAR_SEARCH)
    return strips + far[:_MOST_FAR]


def _strips(shape: Shape, still: Margins, bare: Margins) -> Iterator[tuple[object, Figure]]:
    """The narrowest strip at each side shows a scan that is one line short."""
    for side, margin in enumerate(still):
        if margin:
            yield side, (margin - shape[side % 2], bare[side] == margin, min(margin, _CLEAR))


def _far_ends(shape: Shape, still: Margins, bare: Margins) -> Iterator[tuple[object, Figure]]:
    """These show a scan of the first few lines, and one that takes one side for the other."""
    if corner := min(still[:2]):
        yield "corner", (min(bare[:2]).bit_length(), corner.bit_length())
    for axis in (0, 1):
        if still[axis] >= shape[1 - axis]:
            yield axis, (bare[axis] >= shape[1 - axis],)


def _shape(format: Format, case: Case) -> Shape | None:
    items = [item for block in format.blocks for item in block.items.values()]
    boards = [table.sides for table in format.tables.values()]
    boards += [item.sides for item in items if isinstance(item, Place)]
    if not boards:
        return None
    height, width = (evaluate(side, values_of(case)) for side in boards[0])
    return height, width


def _measure(rules: type[Simulation], goals: Goals, most_work: int, case: Case) -> Measured:
    """A turn counts only if it would be wrong to stop after it, and after the next too."""
    seen = survey(rules(case), most_work) if len(str(case)) <= most_work else None
    if seen is None or (shape := _shape(rules.format, case)) is None:
        return Measured(case, {}, most_work)
    simulation = rules(case)
    turns = [(output, _holdings(simulation, shape)) for output in outputs_by_turn(simulation)]
    figures: dict[Hashable, Figure] = {}
    for (_, before), (output, after), (following, _) in zip(
        turns, turns[1:], turns[2:], strict=False
    ):
        if turns[-1][0] in (output, following):
            continue
        for name, (sides, held) in after.items():
            if name not in before or before[name][0] != sides:
                continue
            if changed := held ^ before[name][1]:
                still, bare = _margins(sides, changed), _margins(sides, changed | held)
                for goal, figure in goals(sides, still, bare):
                    figures[name, goal] = max(figure, figures.get((name, goal), figure))
    return Measured(case, figures, 2 * seen.work + len(turns) * prod(shape) // _CELLS_IN_A_TURN)


def _margins(shape: Shape, holding: Holding) -> Margins:
    rows, columns = zip(*(cell for cell, _ in holding), strict=True)
    return min(rows), min(columns), shape[0] - 1 - max(rows), shape[1] - 1 - max(columns)


def _holdings(simulation: Simulation, shape: Shape) -> dict[str, tuple[Shape, Holding]]:
    """For each board of the state, and each collection of things that have a cell."""
    found: dict[str, tuple[Shape, Holding]] = {}
    area = Area(*shape)
    for name in simulation.State._fields:
        value = getattr(simulation, name)
        if isinstance(value, Draft | Board):
            rows = enumerate(value.rows)
            held = {((r, c), each) for r, row in rows for c, each in enumerate(row) if each > 0}
            found[name] = (value.height, value.width), held
        elif isinstance(things := frozen(value), tuple | frozenset) and not _is_cell(things):
            placed = ((_cell_of(each), repr(each)) for each in things)
            found[name] = shape, {each for each in placed if each[0] and each[0] in area}
    return found


def _is_cell(value: Any) -> bool:
    return type(value) is tuple and [type(each) for each in value] == [int, int]


def _cell_of(thing: Any) -> Any:
    options = [thing, getattr(thing, "cell", None), *(thing if isinstance(thing, tuple) else ())]
    return next(filter(_is_cell, options), None)


def _pushed_aside(
    rules: type[Simulation], case: Case | None, rng: Rng, *, far: float, corner: float
) -> Case | None:
    """The case with all that it has moved aside: by these chances to the far end, and a corner."""
    case = case and (rules.cut_short(case, rng.choice(_TURNS)) or case)
    if case is None or (shape := _shape(rules.format, case)) is None:
        return None
    window = [_strip(length, rng.choice(_DEPTHS), is_far=rng.chance(far)) for length in shape]
    if not rng.chance(corner):
        axis = rng.integer(0, 1)
        window[axis] = range(shape[axis])
    return _confined(rules.format, case, window, rng.choice([0, 0, 0, -1]))


def _strip(length: int, depth: int, *, is_far: bool) -> range:
    return range(length)[-depth:] if is_far else range(length)[:depth]


def _confined(format: Format, case: Case, window: Sequence[range], blank: int) -> Case | None:
    """Outside the window each table has its option `blank`, and there is no place."""

    def moved(item: Item, value: Any) -> Any:
        if not isinstance(item, Place):
            return value
        return tuple(strip[at % len(strip)] for at, strip in zip(value, window, strict=True))

    values = dict(values_of(case))
    for key, item in format.header.items():
        values[key] = moved(item, values[key])
    for name, series in format.series.items():
        items = list(series.items.values())
        values[name] = [
            series.entry(list(map(moved, items, series.fields(e)))) for e in values[name]
        ]
    for name, table in format.tables.items():
        draft, options = Draft(values[name]), table.options(values)
        for cell in draft:
            is_inside = cell[0] in window[0] and cell[1] in window[1]
            if not is_inside and draft[cell] in options and draft[cell] not in table.once:
                draft[cell] = options[blank]
        values[name] = Board(draft.rows)
    return fitted(format, values)
