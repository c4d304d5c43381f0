from __future__ import annotations

from collections.abc import Iterable, Iterator

from gridwalk.authoring import Case, Rng

from .format import FORMAT, LARGEST, MOST, SHIFTS

_OPPOSITES = dict(zip("UDLR", "DURL"))


def walk(side: int, moves: Iterable[str]) -> Case:
    return FORMAT.case(N=side, moves=moves)


def generate(rng: Rng, size: int) -> Case:
    if size >= MOST:
        return walk(LARGEST, _wander(rng, LARGEST, MOST, "UDDDLRRR"))
    count = rng.integer((size + 1) // 2, size)
    side = rng.integer(2, min(LARGEST, rng.choice([3, count // 2 + 2, count + 3])))
    return walk(side, _wander(rng, side, count, rng.choice(["UDLR", "UDDDLRRR", "DR", "DRRRR"])))


def inside(side: int, moves: Iterable[str], *, reflecting: bool = False) -> str:
    """The walk without the moves that would leave the matrix, or with their opposites."""
    row = column = 0
    kept = []
    for move in moves:
        down, across = SHIFTS[move]
        if 0 <= row + down < side and 0 <= column + across < side:
            row, column = row + down, column + across
            kept.append(move)
        elif reflecting:
            row, column = row - down, column - across
            kept.append(_OPPOSITES[move])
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


def tests() -> Iterator[tuple[str, Case]]:
    yield "one-move-largest-matrix", walk(LARGEST, "R")
    for side in (2, 3, 4, 5, 10, 31):
        yield f"every-cell-size-{side}", walk(side, _sweep(side))
    for side in (8, 101):
        yield f"lap-size-{side}", walk(side, _lap(side))
    yield "sum-just-under-2-to-31", walk(2400, "R" * 2342)
    yield "sum-just-over-2-to-31", walk(2400, "R" * 2346)
    yield "sum-over-2-to-31-past-middle", walk(1500, "DR" * 1250)
    for side, moves in ((2500, "RD" * 1300), (2600, "DDR" * 900), (2700, "RRRD" * 700)):
        yield f"sum-over-2-to-31-size-{side}", walk(side, moves)
    yield "sum-over-2-to-32", walk(3200, "D" * 3100)
    yield "sum-over-2-to-33-with-revisits", walk(2000, _lap(2000))
    edge = LARGEST - 1
    yield "long-diagonals-revisited", walk(10_000, "R" * 9999 + "DU" * 2500)
    yield "cell-over-2-to-31", walk(46_342, "RD" * 46_341)
    yield "largest-first-column", walk(LARGEST, "D" * edge + "R")
    yield "largest-odd-far-corner", walk(edge, "D" * (edge - 1) + "R" * (edge - 1))
    yield "most-moves-size-2", walk(2, _lap(2) * (MOST // 4))
    yield "largest-three-edges", walk(LARGEST, _lap(LARGEST)[:MOST])
    yield "largest-along-longest-diagonal", walk(LARGEST, ("D" * edge + "UR" * edge + "DLD")[:MOST])
    yield "largest-sum", walk(LARGEST, ("DR" * edge + "LR" * MOST)[:MOST])
