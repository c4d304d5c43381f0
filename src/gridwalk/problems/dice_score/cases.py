"""On a random board the die circles near its corner, so values are laid in its way to steer it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from gridwalk.lattice import Board, Cell
from gridwalk.problem.rng import Rng
from gridwalk.problems.dice_score.reader import COUNT, HEIGHT, WIDTH, Case
from gridwalk.problems.dice_score.rules import DiceScore, State

TALLEST, WIDEST, MOST = HEIGHT.high, WIDTH.high, COUNT.high


def generate(rng: Rng, size: int) -> Case:
    if size >= MOST:
        return steered(rng, TALLEST, WIDEST, MOST)
    side = min(TALLEST, 3 + size // 6)
    return steered(rng, rng.integer(2, side), rng.integer(2, side), rng.integer(1, size))


def sized(height: int, width: int, rolls: int) -> Case:
    return _painted(height, width, rolls, lambda row, column: 9)


def steered(rng: Rng, height: int, width: int, rolls: int, goal: Cell | None = None) -> Case:
    """Give each cell, when first reached, a value that sends the die to new ground or to `goal`."""
    dice = DiceScore(sized(height, width, rolls))
    palette = rng.shuffled(range(1, 10))[: rng.choice([2, 3, 9])]
    values: dict[Cell, int] = {}
    visits: Counter[Cell] = Counter()

    def reluctance(state: State, value: int) -> int:
        row, column = cell = dice.roll(dice.steer(state, value)).cell
        return visits[cell] * 100 + (abs(row - goal[0]) + abs(column - goal[1]) if goal else 0)

    state = dice.start()
    for _ in range(rolls):
        state = dice.roll(state)
        visits[state.cell] += 1
        if state.cell not in values:
            bottom = state.die.bottom.value
            options = rng.shuffled([*palette[:3], bottom, *([1, 9] if goal else [])])
            values[state.cell] = min(options, key=lambda value: reluctance(state, value))
        state = dice.steer(state, values[state.cell])
    return _painted(height, width, rolls, lambda r, c: values.get((r, c)) or rng.choice(palette))


def _painted(height: int, width: int, rolls: int, value: Callable[[int, int], int]) -> Case:
    return Case(Board([value(r, c) for c in range(width)] for r in range(height)), rolls)


def suite() -> Iterator[tuple[str, Case]]:
    rng = Rng("dice-score")
    yield "one-roll", Case(Board([[1, 2], [3, 4]]), 1)
    yield "bottom-greater-turns-clockwise", Case(Board([[5, 2, 7], [8, 9, 6]]), 2)
    yield "bottom-smaller-bounces-off-north", Case(Board([[5, 4, 7], [8, 9, 6]]), 3)
    yield "bottom-equal-goes-straight", Case(Board([[5, 3, 7], [8, 9, 6]]), 2)
    yield "bounces-off-east", Case(Board([[5, 3], [8, 9]]), 4)
    yield "region-includes-start", Case(Board([[2, 2], [2, 7]]), 1)
    yield "region-bends", Case(Board([[1, 4, 9, 4], [9, 4, 9, 4], [9, 4, 4, 4]]), 1)
    yield "diagonal-is-no-neighbour", _painted(3, 3, 5, lambda r, c: 2 + (r + c) % 2)
    yield "edges-do-not-wrap", Case(Board([[6, 7, 6], [1, 2, 1], [6, 7, 6]]), 9)
    for value in range(1, 10):
        yield f"all-{value}", Case(Board([[value] * 5] * 3), 30)
    shapes = [
        (2, 2),
        (2, 5),
        (5, 2),
        (3, 3),
        (3, 7),
        (4, 4),
        (4, 6),
        (5, 5),
        (7, 3),
        (6, 9),
        (11, 8),
    ]
    for height, width in shapes:
        yield f"steered-{height}x{width}", steered(rng, height, width, 4 * height * width)
    yield "most-rolls-smallest-board", steered(rng, 2, 2, MOST)
    yield "widest", steered(rng, 2, WIDEST, MOST, goal=(1, WIDEST - 1))
    yield "tallest", steered(rng, TALLEST, 2, MOST, goal=(TALLEST - 1, 1))
    corners = {"ne": (0, WIDEST - 1), "se": (TALLEST - 1, WIDEST - 1), "sw": (TALLEST - 1, 0)}
    for name, corner in corners.items():
        tries = (steered(rng, TALLEST, WIDEST, 200, corner) for _ in range(100))
        reaching = (c for c in tries if any(s.state.cell == corner for s in DiceScore(c).run()))
        yield f"largest-reaches-{name}", next(reaching)

    def winding(row: int, column: int) -> int:
        return 8 if row % 2 == 0 or column == (WIDEST - 1 if row % 4 == 1 else 0) else 1

    yield "largest-winding-region", _painted(TALLEST, WIDEST, MOST, winding)
    yield "largest-no-regions", _painted(TALLEST, WIDEST, MOST, lambda r, c: 1 + (r * 2 + c) % 9)
    yield "largest-one-roll", sized(TALLEST, WIDEST, 1)
    yield "largest-total", sized(TALLEST, WIDEST, MOST)
    yield "largest-steered", generate(rng, MOST)
