"""The kit's shrinking passes, for an input of a learnt shape."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gridwalk.kit.boards import Board
from gridwalk.kit.formats.blocks import Block, Series, Table
from gridwalk.kit.formats.format import Case, values_of
from gridwalk.kit.inferring.ranges import Reach
from gridwalk.kit.inferring.shape import Input, Shape
from gridwalk.kit.inferring.traits import Trait
from gridwalk.kit.inputs.passes import Passes
from gridwalk.kit.problem.shrinking import Shrinker
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation

if TYPE_CHECKING:
    from gridwalk.kit.formats.items import Known


class ShapePasses:
    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self._passes = {
            reach: Passes(type("Learnt", (Simulation,), {"format": format}))
            for reach, format in shape.formats.items()
        }

    def all(self) -> list[Callable[[Shrinker[Any]], None]]:
        """They leave alone an input that is not of the shape, whose case is None."""
        return [self.drop_cases, self.shrink_cases]

    def drop_cases(self, shrinker: Shrinker[Input | None]) -> None:
        if (best := shrinker.best) and len(best.cases) > 1:
            shrinker.drop(best.cases, lambda kept: replace(best, cases=kept) if kept else None)

    def shrink_cases(self, shrinker: Shrinker[Input | None]) -> None:
        for index in range(len(shrinker.best.cases) if shrinker.best else 0):
            one = _OneCase(self._shape, shrinker, index)
            for shrink in (
                *(Passes.drop_indices, Passes.lower_header),
                *(Passes.lower_lists, Passes.lower_tables),
            ):
                shrink(self._passes[one.reach], one)


def assuming_least(shape: Shape, made: Input, differs: Callable[[str], bool]) -> Input:
    """The input without those of its excesses that a difference does not need."""
    for index, case in enumerate(made.cases):
        for excess in list(shape.excesses(case, Reach.SAMPLES)):
            if (less := _without(shape, made, index, excess)) and differs(str(less)):
                made = less
    return made


def _without(shape: Shape, made: Input, index: int, excess: object) -> Input | None:
    """The input with one excess of one case undone, if that needs no change of size."""
    case, narrow = made.cases[index], shape.formats[Reach.SAMPLES]
    known = dict(values_of(case))
    if isinstance(excess, Trait) and excess.mend:
        excess.mend(known, Rng("less"))
    if isinstance(excess, tuple) and (key := excess[0]) not in shape.samples.sizes:
        known |= _nearest(next(each for each in narrow.blocks if key in each.items), key, known)
    less = Case(narrow, known)
    assumed = set(shape.excesses(less, Reach.SAMPLES))
    if assumed < set(shape.excesses(case, Reach.SAMPLES)) and shape.reach_of(less) is not None:
        return replace(made, cases=(*made.cases[:index], less, *made.cases[index + 1 :]))
    return None


def _nearest(block: Block, key: str, known: Known) -> Known:
    item = block.items[key]
    if isinstance(block, Table):
        rows = known[block.name].rows
        return {block.name: Board([item.nearest(v, known) for v in row] for row in rows)}
    if not isinstance(block, Series):
        return {key: item.nearest(known[key], known)}
    at, rows = list(block.items).index(key), [list(block.fields(e)) for e in known[block.name]]
    for row in rows:
        row[at] = item.nearest(row[at], known)
    return {block.name: tuple(map(block.entry, rows))}


class _OneCase(Shrinker[Case]):
    """One case of an input. It takes no candidate that assumes something new."""

    def __init__(self, shape: Shape, whole: Shrinker[Input | None], index: int) -> None:
        assert whole.best
        self._shape, self._whole, self._input, self._index = shape, whole, whole.best, index
        self._become(whole.best.cases[index])

    @property
    def text(self) -> str:
        return str(self.best)

    def attempt(self, candidate: Case | str | None) -> bool:
        if not isinstance(candidate, Case) or any(self._shape.excesses(candidate, self.reach)):
            return False
        if not self._assumed.issuperset(self._shape.excesses(candidate, Reach.SAMPLES)):
            return False
        cases = list(self._input.cases)
        cases[self._index] = candidate
        if is_taken := self._whole.attempt(replace(self._input, cases=tuple(cases))):
            self._become(candidate)
        return is_taken

    def _become(self, case: Case) -> None:
        reach = self._shape.reach_of(case)
        assert reach is not None
        self.best, self.reach = case, reach
        self._assumed = set(self._shape.excesses(case, Reach.SAMPLES))
