from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from gridwalk.problem.rng import Rng
from gridwalk.problems.zigzag.reader import COUNT, SHIFTS, SIZE
from gridwalk.problems.zigzag.rules import Case

LARGEST, MOST = SIZE.high, COUNT.high
_MIRROR = str.maketrans("UDLR", "LRUD")


def generate(rng: Rng, size: int) -> Case:
    if size >= MOST:
        return Case(LARGEST, _wander(rng, LARGEST, MOST, "UDDDLRRR"))
    count = rng.integer((size + 1) // 2, size)
    side = rng.integer(2, min(LARGEST, rng.choice([3, count // 2 + 2, count + 3])))
    return Case(side, _wander(rng, side, count, rng.choice(["UDLR", "UDDDLRRR", "DR", "DRRRR"])))


def sized(side: int, count: int) -> Case:
    """A walk that spends its time on the longest diagonals it can reach."""
    side = max(side, 2)
    return Case(side, ("R" * (side - 1) + "DU" * count)[:count])


def inside(side: int, moves: Iterable[str]) -> str:
    """The walk without the moves that would leave the matrix."""
    row = column = 0
    kept = []
    for move in moves:
        down, across = SHIFTS[move]
        if 0 <= row + down < side and 0 <= column + across < side:
            row, column = row + down, column + across
            kept.append(move)
    return "".join(kept)


def _wander(rng: Rng, side: int, count: int, letters: str) -> str:
    moves = inside(side, rng.choices(letters, count))
    while len(moves) < count:
        moves = inside(side, moves + "".join(rng.choices("UDLR", 2 * (count - len(moves)) + 4)))
    return moves[:count]


def _sweep(side: int) -> str:
    """Every cell, row by row."""
    return "D".join("RL"[row % 2] * (side - 1) for row in range(side))


def _lap(side: int) -> str:
    return "".join(letter * (side - 1) for letter in "RDLU")


def suite() -> Iterator[tuple[str, Case]]:
    rng = Rng("zigzag")
    for first, side in product("RD", (2, 10_000, LARGEST)):
        yield f"one-move-{first.lower()}-size-{side}", Case(side, first)
    yield "back-to-start", Case(2, "RL")
    yield "same-two-cells", Case(3, "DUDUDUD")
    yield "first-row", Case(8, "R" * 7)
    yield "first-column", Case(7, "D" * 6)
    yield "longest-diagonal-odd", Case(5, "RRRR" + "LD" * 4)
    yield "longest-diagonal-even", Case(6, "DDDDD" + "UR" * 5)
    yield "just-past-longest-diagonal", Case(7, "RRRRRR" + "DL" * 6)
    for side in (2, 3, 4, 5, 10, 31):
        yield f"every-cell-size-{side}", Case(side, _sweep(side))
    for side in (3, 8, 101):
        yield f"lap-size-{side}", Case(side, _lap(side))
        yield f"far-corner-size-{side}", Case(side, "DR" * (side - 1))
    yield "lap-anticlockwise", Case(6, _lap(6).translate(_MIRROR))
    for side, count in [(4, 30), (9, 100), (50, 500), (300, 2000), (LARGEST, 1000)]:
        yield f"random-size-{side}", Case(side, _wander(rng, side, count, "UDDLRR"))
    yield "sum-just-under-2-to-31", Case(2400, "R" * 2342)
    yield "sum-just-over-2-to-31", Case(2400, "R" * 2346)
    yield "sum-over-2-to-31-past-middle", Case(1500, "DR" * 1250)
    yield "sum-over-2-to-32", Case(3200, "D" * 3100)
    yield "sum-over-2-to-33-with-revisits", Case(2000, _lap(2000))


def large_suite() -> Iterator[tuple[str, Case]]:
    rng = Rng("zigzag large")
    edge = LARGEST - 1
    yield "long-diagonals-revisited", sized(10_000, 15_000)
    yield "cell-over-2-to-31", Case(46_342, "RD" * 46_341)
    yield "largest-first-column", Case(LARGEST, "D" * edge + "R")
    yield "largest-odd-far-corner", Case(edge, "D" * (edge - 1) + "R" * (edge - 1))
    yield "most-moves-size-2", Case(2, _lap(2) * (MOST // 4))
    yield "largest-three-edges", Case(LARGEST, _lap(LARGEST)[:MOST])
    yield "largest-along-longest-diagonal", Case(LARGEST, ("D" * edge + "UR" * edge + "DLD")[:MOST])
    yield "largest-sum", Case(LARGEST, ("DR" * edge + "LR" * MOST)[:MOST])
    yield "largest-random", generate(rng, MOST)
