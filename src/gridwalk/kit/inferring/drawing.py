"""New inputs of a shape. Each value is drawn afresh, or copied from one of two earlier cases."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gridwalk.kit.boards import Board
from gridwalk.kit.formats.blocks import Line, Series, Table
from gridwalk.kit.formats.format import Case, values_of
from gridwalk.kit.formats.items import Item, evaluate
from gridwalk.kit.inferring.ranges import Reach
from gridwalk.kit.inferring.shape import Input, Shape
from gridwalk.kit.inputs.generating import Picker, draw_item, picker
from gridwalk.kit.rules.rng import Rng

if TYPE_CHECKING:
    from gridwalk.kit.formats.items import Known

_SHARES_AFRESH = (0.15, 0.4, 1, 1, 1)
_DISTRIBUTIONS = ("any", "any", "any", "small", "few", "ends")
_TRIES, _DRAWS_FOR_A_ROW = 60, 40
_MOST_CASES = 2
_FEW_SYMBOLS = 6
# However large the samples are, a size is drawn from no more options than this.
_WIDEST_SIDE, _LONGEST_LIST = 8, 100


def draw(
    shape: Shape, rng: Rng, reach: Reach, growth: float, parents: Sequence[Case] = ()
) -> Input | None:
    """`growth` is the share of each size's range to use. `parents` are cases to start from."""
    count = rng.integer(1, _MOST_CASES) if shape.layout.has_several_cases else 1
    cases = []
    for _ in range(_TRIES):
        sampler = _Sampler(shape, rng, reach, growth, [*shape.cases, *parents])
        if (case := sampler.case()) and not any(shape.excesses(case, reach)):
            cases.append(case)
        if len(cases) == count:
            return Input(shape.layout, tuple(cases))
    return None


class _Sampler:
    def __init__(
        self, shape: Shape, rng: Rng, reach: Reach, growth: float, parents: Sequence[Case]
    ) -> None:
        self._format, self._traits = shape.formats[reach], shape.kept(reach)
        self._samples, self._rng, self._growth = shape.samples, rng, growth
        self._parents = [values_of(each) for each in rng.choices(parents, 2)]
        self._afresh = rng.choice(_SHARES_AFRESH)
        self._known: Known = {}

    def case(self) -> Case | None:
        known = self._known
        for block in self._format.blocks:
            if isinstance(block, Line):
                known.update((key, self._named(key, item)) for key, item in block.items.items())
            elif isinstance(block, Series):
                known[block.name] = self._entries(block)
            elif isinstance(block, Table):
                known[block.name] = self._board(block)
            if None in known.values():
                return None
        for trait in self._traits:
            if trait.mend and not trait.holds(known):
                trait.mend(known, self._rng)
        return Case(self._format, known)

    def _named(self, key: str, item: Item) -> Any:
        rng, known = self._rng, self._known
        if key not in self._samples.sizes:
            is_drawn = rng.chance(max(self._afresh, 1 / 2))
            return self._value(item, self._picker(), None if is_drawn else self._parents[0][key])
        options = item.options(known)[
            : _WIDEST_SIDE if key in self._samples.sides else _LONGEST_LIST
        ]
        if not rng.chance(self._afresh) and self._parents[0][key] in options:
            return self._parents[0][key]
        return options[rng.integer(0, round(self._growth * (len(options) - 1)))]

    def _value(self, item: Item, pick: Picker, copied: Any) -> Any:
        if not len(item.options(self._known)):
            return None
        if copied is None:
            return draw_item(item, self._known, self._rng, pick)
        return item.nearest(copied, self._known)

    def _picker(self) -> Picker:
        return picker(self._rng, self._rng.choice(_DISTRIBUTIONS))

    def _entries(self, series: Series) -> tuple[Any, ...] | None:
        rng, count = self._rng, evaluate(series.count, self._known)
        head, tail = (parent[series.name] for parent in self._parents)
        spliced = [*head[: rng.integer(0, len(head))], *tail[rng.integer(0, len(tail)) :]] or head
        traits = [trait for trait in self._traits if trait.rows == series.name]
        pickers, items = [self._picker() for _ in series.items], list(series.items.values())
        entries: list[Any] = []
        for index in range(count):
            for attempt in range(_DRAWS_FOR_A_ROW):
                copied = series.fields(spliced[index]) if spliced[index:] and not attempt else None
                fields = [
                    self._value(item, pick, copied[at] if copied and self._copies() else None)
                    for at, (item, pick) in enumerate(zip(items, pickers, strict=True))
                ]
                if None in fields:
                    return None
                for at in (trait.unique for trait in traits if trait.unique is not None):
                    fields[at] = self._unused(items[at], fields[at], series, entries, at)
                longer = {**self._known, series.name: [*entries, series.entry(fields)]}
                if all(trait.holds(longer) for trait in traits):
                    break
                if attempt == 2:  # a narrow distribution may have run out of new values
                    pickers = [picker(rng, "any")] * len(pickers)
            else:
                return None
            entries = longer[series.name]
        return tuple(entries)

    def _unused(self, item: Item, value: Any, series: Series, entries: list[Any], at: int) -> Any:
        """Chance would take long to find the last few values of a permutation."""
        taken = {series.fields(entry)[at] for entry in entries}
        if value not in taken:
            return value
        free = [each for each in item.options(self._known)[: 4 * len(taken)] if each not in taken]
        return self._rng.choice(free or [value])

    def _copies(self) -> bool:
        return not self._rng.chance(self._afresh)

    def _board(self, table: Table) -> Board | None:
        rng, options = self._rng, table.options(self._known)
        height, width = (evaluate(side, self._known) for side in table.sides)
        if not (height and width and len(options)):
            return None
        pick, cut = self._cell_picker(options), rng.integer(1, height)
        clumping = rng.choice([0, 0, 0.4])
        rows: list[list[int]] = []
        for r in range(height):
            source, row = self._parents[r >= cut][table.name], []
            for c in range(width):
                copied = source[r % source.height, c % source.width]
                if table.border is not None and (r in (0, height - 1) or c in (0, width - 1)):
                    row.append(table.border)
                elif copied in options and self._copies():
                    row.append(copied)
                elif r > 1 and c > 1 and rng.chance(clumping):
                    row.append(rng.choice([rows[-1][c], row[-1]]))
                else:
                    row.append(options[pick(len(options))])
            rows.append(row)
        return Board(rows)

    def _cell_picker(self, options: Sequence[int]) -> Picker:
        """Few symbols come in any proportions. Among many, some cells may be empty."""
        rng = self._rng
        if len(options) <= _FEW_SYMBOLS:
            bag = [at for at in range(len(options)) for _ in range(rng.choice([1, 2, 4, 8]))]
            return lambda count: rng.choice(bag)
        pick, empty = self._picker(), rng.choice([0, 0, 0.3, 0.7]) if 0 in options else 0
        return lambda count: options.index(0) if rng.chance(empty) else pick(count)
