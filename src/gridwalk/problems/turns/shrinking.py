from __future__ import annotations

from collections.abc import Sequence

from gridwalk.problem.shrinking import Shrinker
from gridwalk.problems.turns.rules import Case


def prefix(case: Case, step: int) -> Case:
    """The walk up to the second of a turn."""
    return Case(case.turns[step - 1][0], case.turns[:step]) if step <= len(case.turns) else case


def _paced(turns: Sequence[tuple[int, str]], first: int, last_leg: int) -> Case:
    """The same turns, a second apart."""
    paced = [(first + index, side) for index, (_, side) in enumerate(turns)]
    return Case(first + len(turns) - 1 + last_leg, paced)


def close_up_times(shrinker: Shrinker[Case]) -> None:
    for first, last_leg in ((0, 1), (1, 1), (1, 0), (2, 3)):
        shrinker.attempt(_paced(shrinker.best.turns, first, last_leg))


def drop_turns(shrinker: Shrinker[Case]) -> None:
    total, turns = shrinker.best
    shrinker.lower(len(turns), 0, lambda count: Case(total, turns[:count]))
    shrinker.drop(shrinker.best.turns, lambda kept: Case(total, kept))


def cut_time(shrinker: Shrinker[Case]) -> None:
    total, turns = shrinker.best
    shrinker.lower(total, 1, lambda end: Case(end, [turn for turn in turns if turn[0] <= end]))


def shorten_legs(shrinker: Shrinker[Case]) -> None:
    """Bring each turn forward: with all that follows it, then alone."""
    for index in range(min(len(shrinker.best.turns), 12)):
        _bring_forward(shrinker, index, with_the_rest=True)
        _bring_forward(shrinker, index, with_the_rest=False)


def _bring_forward(shrinker: Shrinker[Case], index: int, *, with_the_rest: bool) -> None:
    total, turns = shrinker.best
    then, side = turns[index]

    def at(time: int) -> Case:
        saved = then - time if with_the_rest else 0
        rest = [(later - saved, later_side) for later, later_side in turns[index + 1 :]]
        return Case(total - saved, [*turns[:index], (time, side), *rest])

    shrinker.lower(then, turns[index - 1][0] + 1 if index else 0, at)


def turn_left(shrinker: Shrinker[Case]) -> None:
    """`left` is a byte shorter."""
    total, turns = shrinker.best
    if shrinker.attempt(Case(total, [(time, "left") for time, _ in turns])):
        return
    for index in range(min(len(turns), 12)):
        turns = shrinker.best.turns
        shrinker.attempt(
            Case(total, [*turns[:index], (turns[index][0], "left"), *turns[index + 1 :]])
        )


PASSES = (drop_turns, close_up_times, cut_time, turn_left, shorten_legs)
