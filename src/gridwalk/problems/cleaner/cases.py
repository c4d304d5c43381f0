"""In a random room the robot soon backs into a wall, so the rooms are reshaped around its run."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from math import isqrt

from gridwalk.lattice import Board, Cell, Heading
from gridwalk.problem.rng import Rng
from gridwalk.problems.cleaner.reader import DIRTY, HEADINGS, HEIGHT, WALL, WIDTH, Case
from gridwalk.problems.cleaner.rules import Cleaner

TALLEST, WIDEST = HEIGHT.high, WIDTH.high


def generate(rng: Rng, size: int) -> Case:
    if size >= TALLEST * WIDEST:
        return steered(rng, TALLEST, WIDEST, walls=0.08, rounds=6)
    side = min(TALLEST, 3 + isqrt(2 * size))
    height, width = (rng.integer(max(3, side - 4), side) for _ in range(2))
    return steered(rng, height, width, rng.choice([0, 0.15, 0.3]), rounds=min(size // 8, 3))


def sized(height: int, width: int) -> Case:
    return _room(height, width, (height // 2, width // 2), Heading.NORTH)


def steered(rng: Rng, height: int, width: int, walls: float, rounds: int) -> Case:
    """Open the wall that stops the robot, so that it backs up further and finds more dirt."""
    start = rng.integer(1, height - 2), rng.integer(1, width - 2)
    case = _room(height, width, start, rng.choice(HEADINGS), lambda r, c: rng.chance(walls))
    for _ in range(rounds):
        cleaner = Cleaner(case)
        row, column = cleaner.behind(deque(cleaner.run(), maxlen=1)[0].state)
        if row in (0, height - 1) or column in (0, width - 1):
            break
        case = case._replace(room=case.room.with_cell((row, column), DIRTY))
    return case


def _room(
    height: int,
    width: int,
    start: Cell,
    heading: Heading,
    is_wall: Callable[[int, int], bool] = lambda row, column: False,
) -> Case:
    def value(row: int, column: int) -> int:
        on_border = row in (0, height - 1) or column in (0, width - 1)
        return WALL if on_border or ((row, column) != start and is_wall(row, column)) else DIRTY

    return Case(Board([value(r, c) for c in range(width)] for r in range(height)), start, heading)


def suite() -> Iterator[tuple[str, Case]]:
    rng = Rng("cleaner")
    yield "smallest-room", _room(3, 3, (1, 1), Heading.NORTH)
    yield "walled-in", _room(5, 5, (2, 2), Heading.EAST, lambda r, c: (r + c) % 2 == 1)
    for heading in HEADINGS:
        yield f"corridor-across-facing-{heading}", _room(3, 8, (1, 3), heading)
        yield f"corridor-down-facing-{heading}", _room(8, 3, (3, 1), heading)
        yield (
            f"crossroads-facing-{heading}",
            _room(9, 10, (3, 4), heading, lambda r, c: r != 3 and c != 4),
        )
        yield f"open-room-facing-{heading}", _room(6, 7, (2, 2), heading)
    yield "ring", _room(6, 6, (1, 2), Heading.SOUTH, lambda r, c: 1 < r < 4 and 1 < c < 4)
    yield "unreachable-half", _room(5, 9, (2, 2), Heading.WEST, lambda r, c: c == 4)
    yield "comb", _room(6, 11, (1, 5), Heading.EAST, lambda r, c: r > 1 and c % 2 == 0)
    yield "pillars", _room(11, 11, (5, 5), Heading.NORTH, lambda r, c: r % 2 == c % 2 == 0)
    for height, width in [
        (5, 6),
        (6, 5),
        (7, 7),
        (6, 12),
        (12, 6),
        (9, 9),
        (10, 14),
        (16, 11),
        (22, 22),
    ]:
        yield f"steered-{height}x{width}", steered(rng, height, width, walls=0.18, rounds=8)
    yield "widest-corridor", _room(3, WIDEST, (1, WIDEST - 2), Heading.EAST)
    yield "tallest-corridor", _room(TALLEST, 3, (TALLEST - 2, 1), Heading.SOUTH)
    yield "widest-steered", steered(rng, 7, WIDEST, walls=0.1, rounds=8)
    yield "tallest-steered", steered(rng, TALLEST, 7, walls=0.1, rounds=8)


def large_suite() -> Iterator[tuple[str, Case]]:
    bottom, right = TALLEST - 2, WIDEST - 2
    corners = {"nw": (1, 1), "ne": (1, right), "se": (bottom, right), "sw": (bottom, 1)}
    for (name, corner), heading in zip(corners.items(), HEADINGS, strict=True):
        yield f"largest-open-from-{name}", _room(TALLEST, WIDEST, corner, heading)
    yield "largest-open-from-centre", sized(TALLEST, WIDEST)

    def maze(row: int, column: int) -> bool:
        return row % 2 == 0 and column != (right if row % 4 == 2 else 1)

    yield "largest-winding-corridor", _room(TALLEST, WIDEST, (1, 1), Heading.SOUTH, maze)
    yield "largest-steered", generate(Rng("cleaner large"), TALLEST * WIDEST)
