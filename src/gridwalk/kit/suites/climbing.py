"""Raising figures that the rest of a suite leaves low, with as few new tests as will do."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gridwalk.kit.formats.format import Case
from gridwalk.kit.inputs.editing import legal
from gridwalk.kit.inputs.mutation import mutated
from gridwalk.kit.rules.rng import Rng
from gridwalk.kit.rules.simulation import Simulation

Figure = tuple[int, ...]
"""How well a case serves a goal. More is better."""

_FRESH_SHARE = 0.4
# Drawing and reading a case cost about as much as this many turns of running it.
_OVERHEAD = 60


class Measured(NamedTuple):
    case: Case
    figures: Mapping[Hashable, Figure]
    work: int

    @property
    def cost(self) -> int:
        return self.work + len(str(self.case))


def improvements(
    rules: type[Simulation],
    measure: Callable[[Case], Measured],
    known: Sequence[Case],
    fresh: Callable[[], Case | None],
    rng: Rng,
    budget: int,
    least: Figure = (),
) -> list[Case]:
    """Cases that beat all the `known` ones at some goal, with a figure above `least`."""
    best: dict[Hashable, Measured] = {}

    def consider(case: Case) -> int:
        new = measure(case)
        for goal, figure in new.figures.items():
            old = best.setdefault(goal, new)
            if (figure, -new.cost) >= (old.figures[goal], -old.cost):  # a tie lets the search drift
                best[goal] = new
        return new.cost

    for each in known:
        consider(each)
    before = {goal: max(holder.figures[goal], least) for goal, holder in best.items()}
    while budget > 0:
        if best and not rng.chance(_FRESH_SHARE):
            case = mutated(rules.format, rng.choice(list(best.values())).case, rng)
        else:
            case = fresh()
        case = legal(rules, case)
        budget -= _OVERHEAD + (consider(case) if case else 0)
    raised = {goal: it for goal, it in best.items() if it.figures[goal] > before.get(goal, least)}
    return list(_fewest(raised))


def _fewest(holders: dict[Hashable, Measured]) -> Iterator[Case]:
    """One case often serves several goals as well as their own holders do."""

    def served(one: Measured) -> list[Hashable]:
        return [
            goal for goal, it in holders.items() if one.figures.get(goal, ()) >= it.figures[goal]
        ]

    while holders:
        widest = max(holders.values(), key=lambda one: len(served(one)))
        for goal in served(widest):
            del holders[goal]
        yield widest.case


def outputs_by_turn(simulation: Simulation) -> Iterator[object]:
    """What the output would be if the run ended now: at the start, and after each turn."""
    for phase in simulation._play():
        if simulation._is_over or phase in (None, simulation.phases[-1]):
            answer = simulation.answer()
            # At the end, the answer is among the printed lines too.
            yield (
                str(answer),
                len(simulation._printed) - (simulation._is_over and answer is not None),
            )
