from __future__ import annotations

from collections.abc import Iterable

from gridwalk.problem.shrinking import Shrinker
from gridwalk.problems.zigzag.cases import inside
from gridwalk.problems.zigzag.reader import SIZE
from gridwalk.problems.zigzag.rules import Case


def prefix(case: Case, step: int) -> Case:
    return Case(case.size, case.moves[:step])


def _fitted(size: int, moves: Iterable[str]) -> Case:
    return Case(size, inside(size, moves))


def cut_moves(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    shrinker.lower(len(case.moves), 1, lambda count: prefix(case, count))


def straighten(shrinker: Shrinker[Case]) -> None:
    """A walk that never turns back reaches large numbers, and walls, the soonest."""
    for pattern in ("D", "R", "DR"):
        size, moves = shrinker.best
        # One move fewer, so that the walk is shorter whatever its letters.
        straight = (pattern * len(moves))[: len(moves) - 1]
        roomy = min(len(moves), SIZE.high)
        if any(shrinker.attempt(_fitted(side, straight)) for side in (size, roomy)):
            cut_moves(shrinker)


def fold_prefix(shrinker: Shrinker[Case]) -> None:
    """Go straight to where the last few moves begin."""
    size, moves = shrinker.best

    def keeping(count: int) -> Case:
        head, tail = "".join(moves[: len(moves) - count]), "".join(moves[len(moves) - count :])
        row, column = head.count("D") - head.count("U"), head.count("R") - head.count("L")
        return Case(size, "D" * row + "R" * column + tail)

    for count in (0, 1, 2, 4, len(moves) // 2):
        if count < len(moves) and shrinker.attempt(keeping(count)):
            return


def crop_matrix(shrinker: Shrinker[Case]) -> None:
    size, moves = shrinker.best
    shrinker.lower(size, 2, lambda side: _fitted(side, moves))


def drop_moves(shrinker: Shrinker[Case]) -> None:
    size, moves = shrinker.best
    shrinker.drop(moves, lambda kept: _fitted(size, kept))


def crop_with_moves(shrinker: Shrinker[Case]) -> None:
    """A failure at a set distance from a wall needs the wall to come in with the walk."""
    size, moves = shrinker.best
    for letters in ("D", "R", "DR"):

        def cropped(side: int, letters: str = letters) -> Case:
            walk = "".join(moves)
            for letter in letters:
                walk = walk.replace(letter, "", size - side)
            return _fitted(side, walk)

        shrinker.lower(size, 2, cropped)


PASSES = (cut_moves, straighten, fold_prefix, crop_matrix, drop_moves, crop_with_moves)
