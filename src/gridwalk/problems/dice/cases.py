from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from gridwalk.lattice import Board, Cell
from gridwalk.problem.rng import Rng
from gridwalk.problems.dice.reader import COUNT, HEIGHT, WIDTH
from gridwalk.problems.dice.rules import HEADINGS, Case

EAST, WEST, NORTH, SOUTH = CODES = tuple(HEADINGS)
TALLEST, WIDEST, MOST = HEIGHT.high, WIDTH.high, COUNT.high


def generate(rng: Rng, size: int) -> Case:
    if size >= MOST:
        return sized(TALLEST, WIDEST, MOST, rng)
    side = min(TALLEST, 3 + size // 6)
    height, width = rng.integer(1, side), rng.integer(1, side)
    start = rng.integer(0, height - 1), rng.integer(0, width - 1)
    board = _board(rng, height, width, start, zeros=rng.choice([0, 0, 0.3]))
    count = rng.integer((size + 1) // 2, size)
    return Case(board, start, _wander(rng, board, start, count, bumps=rng.choice([0, 0, 0.3, 1])))


def sized(height: int, width: int, count: int, rng: Rng | None = None) -> Case:
    rng = rng or Rng("sized")
    start = rng.integer(0, height - 1), rng.integer(0, width - 1)
    return Case(_board(rng, height, width, start), start, rng.choices(CODES, count))


def _board(rng: Rng, height: int, width: int, start: Cell, zeros: float = 0.2) -> Board:
    """Nearby cells get different values, so that a value in the wrong place shows."""
    values = cycle(rng.shuffled(range(1, 10)))
    rows = [[0 if rng.chance(zeros) else next(values) for _ in range(width)] for _ in range(height)]
    return Board(rows).with_cell(start, 0)


def _wander(rng: Rng, board: Board, cell: Cell, count: int, bumps: float) -> list[int]:
    """Random commands. One that would be ignored is kept with probability `bumps`."""
    commands: list[int] = []
    while len(commands) < count:
        command = rng.choice(CODES)
        target = HEADINGS[command].step(cell)
        if target in board:
            cell = target
        elif board.height * board.width > 1 and not rng.chance(bumps):
            continue
        commands.append(command)
    return commands


def suite() -> Iterator[tuple[str, Case]]:
    rng = Rng("dice")

    def case(height: int, width: int, start: Cell, commands: Sequence[int]) -> Case:
        return Case(_board(rng, height, width, start, zeros=0), start, commands)

    def repeat(pattern: Sequence[int], count: int = MOST) -> list[int]:
        return list(islice(cycle(pattern), count))

    yield "one-cell-prints-nothing", case(1, 1, (0, 0), [EAST])
    yield "one-cell-every-wall", case(1, 1, (0, 0), CODES)
    yield "one-cell-most-commands", sized(1, 1, MOST, rng)
    for command, shape, start in [
        (EAST, (1, 7), (0, 0)),
        (WEST, (1, 7), (0, 6)),
        (NORTH, (7, 1), (6, 0)),
        (SOUTH, (7, 1), (0, 0)),
    ]:
        name = HEADINGS[command].value
        yield f"one-roll-{name}", case(3, 3, (1, 1), [command])
        yield f"full-turn-{name}", case(*shape, start, [command] * 6)
        stir = repeat([EAST, SOUTH, WEST, NORTH], 8)
        yield f"bump-{name}-wall", case(3, 4, (1, 1), [*stir, *[command] * 4, *stir])
    yield "start-above-diagonal", case(3, 3, (0, 2), [WEST, WEST, SOUTH, SOUTH, EAST, NORTH])
    yield "start-below-diagonal", case(3, 3, (2, 1), [NORTH, NORTH, EAST, SOUTH, WEST, WEST])
    yield "first-command-ignored", case(2, 3, (0, 0), [NORTH, EAST, EAST, SOUTH, WEST, WEST])
    yield "last-command-ignored", case(1, 4, (0, 0), [EAST] * 4)
    yield "back-and-forth", case(1, 4, (0, 0), repeat([EAST] * 3 + [WEST] * 3, 24))
    yield "start-cell-revisited", case(2, 2, (1, 0), repeat([NORTH, EAST, SOUTH, WEST], 24))
    for name, value in [("zeros", 0), ("ones", 1), ("nines", 9)]:
        board = Board([[value] * 4] * 3).with_cell((1, 2), 0)
        yield f"all-{name}", Case(board, (1, 2), _wander(rng, board, (1, 2), 40, bumps=0.2))
    lone = Board([[0, 0, 0], [0, 0, 7]])
    yield "one-value-spreads", Case(lone, (0, 1), _wander(rng, lone, (0, 1), 60, bumps=0))
    for height, width in [(2, 5), (5, 2), (3, 4), (4, 3), (2, 2), (7, 11), (12, 10)]:
        yield f"random-{height}x{width}", sized(height, width, 10 * height * width // 2, rng)
    for height, width in [(1, WIDEST), (TALLEST, 1), (2, WIDEST), (TALLEST, 3), (4, 4)]:
        yield f"most-commands-{height}x{width}", sized(height, width, MOST, rng)

    bottom, right = TALLEST - 1, WIDEST - 1
    lap = [EAST] * WIDEST + [SOUTH] * TALLEST + [WEST] * WIDEST + [NORTH] * TALLEST
    corners = {"nw": (0, 0), "ne": (0, right), "se": (bottom, right), "sw": (bottom, 0)}
    for index, (name, corner) in enumerate(corners.items()):
        commands = lap[index * WIDEST :] + lap
        yield f"largest-lap-from-{name}", case(TALLEST, WIDEST, corner, commands)
    rows = [EAST] * right + [SOUTH] + [WEST] * right + [SOUTH]
    columns = [NORTH] * bottom + [EAST] + [SOUTH] * bottom + [EAST]
    sweep = repeat(rows, TALLEST * WIDEST - 1) + repeat(columns, TALLEST * WIDEST - 1)
    yield "largest-every-cell-twice", case(TALLEST, WIDEST, (0, 0), sweep)
    yield "largest-one-command", case(TALLEST, WIDEST, (bottom, right), [NORTH])
    board = _board(rng, TALLEST, WIDEST, (13, 6))
    yield "largest-output", Case(board, (13, 6), _wander(rng, board, (13, 6), MOST, bumps=0))
    yield "largest-random", generate(rng, MOST)
