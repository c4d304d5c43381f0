"""A random snake hits a wall within seconds, so these are steered."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from gridwalk.lattice import Cell, Heading
from gridwalk.problem.rng import Rng
from gridwalk.problems.snake.reader import APPLES, HOME, SIZE, TIME, TURNS, Case
from gridwalk.problems.snake.rules import Snake, State

_HEADINGS = {heading.name[0]: heading for heading in Heading}


def generate(rng: Rng, size: int) -> Case:
    if size >= TIME.high:
        case = steer(rng, SIZE.high, 2000, hunger=0.06, restlessness=0.04)
        return _padded(rng, case, APPLES.high, TURNS.high)
    side = rng.integer(2, min(SIZE.high, 3 + size // 3))
    hunger = rng.choice([0, 0.3, 0.6, 1])
    case = steer(rng, side, size, hunger, restlessness=min(rng.choice([0.2, 0.7]), 60 / size))
    return _padded(rng, case, len(case.apples) + rng.integer(0, size // 8), max(1, len(case.turns)))


def sized(side: int, apples: int, turns: int) -> Case:
    laps = _follow(side, "".join("ESWN"[leg % 4] * (side - 1) for leg in range(turns + 1)))
    return _padded(Rng("sized"), laps, apples, turns)


def steer(rng: Rng, side: int, seconds: int, hunger: float, restlessness: float) -> Case:
    """Stay alive for `seconds`, laying apples in the way, then go for the body or the tail."""
    snake = Snake(Case(side, [], []))
    state = snake.start()
    seen = {HOME}
    apples: list[Cell] = []
    turns: list[tuple[int, str]] = []
    while snake.is_on_board(head := state.heading.step(state.body[0])) and head not in state.body:
        if head not in seen and len(apples) < APPLES.high and rng.chance(hunger):
            apples.append(head)
            state = state._replace(apples=frozenset([head]))
        seen.add(head)
        state = snake.enter(state._replace(time=state.time + 1), head)
        if len(turns) < TURNS.high and state.time < 2 * seconds + 4:
            # Turning the same way again curls the snake toward itself.
            sides = rng.shuffled("LD") if not turns or rng.chance(0.4) else _curl(turns[-1][1])
            ways = [*sides, ""] if rng.chance(restlessness) else ["", *sides]
            way = min(ways, key=lambda way: _reluctance(snake, state, way, state.time >= seconds))
            if way:
                turns.append((state.time, way))
                state = snake.turn(state, way)
    return Case(side, rng.shuffled(apples), turns)


def _curl(side: str) -> list[str]:
    return ["L", "D"] if side == "L" else ["D", "L"]


def _reluctance(snake: Snake, state: State, way: str, time_is_up: bool) -> int:
    head = (snake.turn(state, way) if way else state).heading.step(state.body[0])
    if head in state.body:
        return (-2 if head == state.body[-1] else -1) if time_is_up else 1
    return 0 if snake.is_on_board(head) or (time_is_up and len(state.body) < 4) else 2


def _padded(rng: Rng, case: Case, apples: int, turns: int) -> Case:
    """Add apples off the snake's path, and turns that come after its end."""
    steps = list(Snake(case).run())
    taken = {step.state.body[0] for step in steps} | set(case.apples)
    tries = ((rng.integer(1, case.size), rng.integer(1, case.size)) for _ in range(4 * apples))
    spare = [cell for cell in dict.fromkeys(tries) if cell not in taken]
    end = max([steps[-1].state.time, *(time for time, _ in case.turns)])
    late = [(time, rng.choice("LD")) for time in range(end + 1, min(end + turns, TIME.high) + 1)]
    return Case(
        case.size, [*case.apples, *spare][: min(apples, APPLES.high)], [*case.turns, *late][:turns]
    )


def _follow(side: int, route: str, meals: Iterable[int] = ()) -> Case:
    """Move by compass letters and then straight on, with an apple at each second of `meals`."""
    headings = [_HEADINGS[letter] for letter in route]
    cells: list[Cell] = list(accumulate(headings, lambda cell, way: way.step(cell), initial=HOME))
    turns = [
        (time, "L" if after is before.left else "D")
        for time, (before, after) in enumerate(pairwise(headings), 1)
        if after is not before
    ]
    return Case(side, [cells[time] for time in meals], turns or [(TIME.high, "D")])


def suite() -> Iterator[tuple[str, Case]]:
    rng = Rng("snake")
    for side in (2, 7, SIZE.high):
        edge = side - 1
        yield f"east-wall-size-{side}", _follow(side, "E")
        yield f"north-wall-size-{side}", _follow(side, "E" * edge + "N")
        yield f"south-wall-size-{side}", _follow(side, "E" * edge + "S")
        yield f"west-wall-size-{side}", _follow(side, "E" * edge + "S" * edge + "W")
        yield f"lap-size-{side}", _follow(side, "".join(way * edge for way in "ESWN"))
    yield "left-turn-at-first-second", _follow(5, "EN")
    yield "right-turn-at-first-second", _follow(5, "ES")
    yield "left-turn-survives", _follow(6, "ESSE")
    yield "turn-too-late-for-wall", Case(4, [], [(4, "D")])
    yield "goes-on-after-last-turn", _follow(30, "EES", [1])
    yield "length-3-circles-safely", _follow(5, "EEESWNESWNES", [1, 2])
    yield "length-4-meets-its-tail", _follow(6, "EEESSWNE", [1, 2, 3])
    yield "length-4-meets-its-tail-leftward", _follow(7, "ESSSEENWS", [1, 2, 3])
    yield "length-5-meets-its-body", _follow(7, "EEEESSWNE", [1, 2, 3, 4])
    yield "length-5-misses-its-tail", _follow(8, "EEEESSSWNNE", [1, 2, 3, 4])
    yield "length-6-meets-its-tail", _follow(8, "EEEEESSSWNNE", [1, 2, 3, 4, 5])
    yield "fills-smallest-board", _follow(2, "ESWN", [1, 2, 3])
    yield "fills-size-4", _follow(4, "EEESSSWWWNEENWWN", range(1, 16))
    yield "grows-just-before-tail", _follow(6, "EEESSWNE", [1, 2, 7])
    yield "eaten-apple-is-gone", _follow(4, "ESWN" * 4, [1, 2])
    yield "start-cell-revisited", _follow(3, "EESWWNEESSWWN", [2, 3])
    yield (
        "apples-off-the-path",
        _follow(6, "EEESWNE")._replace(apples=[(2, 1), (3, 1), (4, 1), (4, 2)]),
    )
    yield "apples-on-last-row-and-column", _follow(5, "EEEESSSSWWNES", [6, 8, 9])
    for side, seconds in [(3, 15), (5, 30), (6, 40), (10, 60), (12, 100), (20, 200), (50, 600)]:
        hunger = min(0.5, 30 / seconds)
        yield f"steered-size-{side}", steer(rng, side, seconds, hunger, min(0.5, 50 / seconds))

    edge = SIZE.high - 1
    yield (
        "largest-far-corner-apple",
        _follow(SIZE.high, "E" * edge + "S" * edge + "WWNES", [196, 198, 199]),
    )
    yield "most-turns-staircase", _follow(SIZE.high, "ES" * 50 + "E")
    yield "most-turns-last-one-matters", _follow(SIZE.high, "ES" * 49 + "ESW", range(1, 4))
    for name, loop in (("meets-its-tail", 100), ("misses-its-tail", 102)):
        ring = "E" * 60 + "S" * (loop // 2) + "W" + "N" * (loop // 2 - 1) + "E"
        meals = range(1, min(loop - 1, APPLES.high) + 1)
        yield f"length-{len(meals) + 1}-{name}", _follow(SIZE.high, ring, meals)
    yield "longest-game", sized(SIZE.high, APPLES.high, TURNS.high)
    laps = "".join("ESWN"[leg % 4] * edge for leg in range(TURNS.high + 1))
    yield "longest-game-longest-snake", _follow(SIZE.high, laps, range(1, APPLES.high + 1))
    yield "largest-steered", generate(rng, TIME.high)
