from __future__ import annotations

from collections.abc import Sequence

from gridwalk.lattice import Cell
from gridwalk.problem.shrinking import Shrinker
from gridwalk.problems.snake.reader import Case
from gridwalk.problems.snake.rules import Snake


def _path(case: Case) -> list[Cell]:
    """Where the head is at each second."""
    return [step.state.body[0] for step in Snake(case).run()]


def drop_turns(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    shrinker.lower(len(case.turns), 1, lambda count: case._replace(turns=case.turns[:count]))
    shrinker.drop(shrinker.best.turns, lambda kept: case._replace(turns=kept))


def drop_apples(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    shrinker.drop(case.apples, lambda kept: case._replace(apples=kept))


def crop_board(shrinker: Shrinker[Case]) -> None:
    size, apples, turns = shrinker.best
    shrinker.lower(size, 2, lambda n: Case(n, [cell for cell in apples if max(cell) <= n], turns))


def _rerouted(case: Case, turns: Sequence[tuple[int, str]], meals: Sequence[int]) -> Case:
    """Other turns, with apples wherever the head then is at the seconds of `meals`."""
    path = _path(Case(case.size, [], turns))
    cells = dict.fromkeys(path[time] for time in meals if time < len(path))
    return Case(case.size, [cell for cell in cells if cell != path[0]], turns)


def shorten_route(shrinker: Shrinker[Case]) -> None:
    """Keep the last turns, and reach them quickly with the snake already grown."""
    case = shrinker.best
    meals = range(1, len(case.apples) + 1)
    for count in range(1, min(len(case.turns), 6) + 1):
        ending = case.turns[-count:]
        for lead in ([], [(1, "D")], [(2, "D")], [(3, "D")]):
            for first in range(1 + len(lead), 6):
                turns = [(time - ending[0][0] + first, side) for time, side in ending]
                if shrinker.attempt(_rerouted(case, [*lead, *turns], meals)):
                    return


def shorten_legs(shrinker: Shrinker[Case]) -> None:
    for index in range(min(len(shrinker.best.turns), 12)):
        _shorten_leg(shrinker, index)


def _shorten_leg(shrinker: Shrinker[Case], index: int) -> None:
    case = shrinker.best
    path, then = _path(case), case.turns[index][0]
    meals = [path.index(apple) for apple in case.apples if apple in path]

    def at(time: int) -> Case:
        later = [(when - then + time, side) for when, side in case.turns[index:]]
        moved = [meal if meal <= time else meal - then + time for meal in meals]
        return _rerouted(case, [*case.turns[:index], *later], [max(meal, 0) for meal in moved])

    shrinker.lower(then, case.turns[index - 1][0] + 1 if index else 1, at)


PASSES = (drop_turns, drop_apples, crop_board, shorten_route, shorten_legs)
