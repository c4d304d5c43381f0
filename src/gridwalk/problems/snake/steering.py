"""A random snake hits a wall within seconds, so these are steered."""

from __future__ import annotations

from gridwalk.authoring import Case, Cell, Heading, Rng, Simulation

HOME = (1, 1)
LARGEST_SIDE, MOST, LATEST = 100, 100, 10_000
SHORTEST_THAT_BITES = 4

Turns = list[tuple[int, str]]


def steered(rules: type[Simulation], rng: Rng, size: int) -> Case:
    if size >= LATEST:
        side = LARGEST_SIDE
        apples, turns = _steer(rng, side, 2000, hunger=0.06, restlessness=0.04)
        apple_count = turn_count = MOST
    else:
        side = rng.integer(2, min(LARGEST_SIDE, 3 + size // 3))
        hunger = rng.choice([0, 0.3, 0.6, 1])
        apples, turns = _steer(rng, side, size, hunger, min(rng.choice([0.2, 0.7]), 60 / size))
        apple_count, turn_count = len(apples) + rng.integer(0, size // 8), max(1, len(turns))

    def case(apples: list[Cell], turns: Turns) -> Case:
        return rules.format.case(N=side, apples=[(r - 1, c - 1) for r, c in apples], turns=turns)

    # The rest are apples off the snake's path, and turns that come after its end.
    states = [step.state for step in rules(case(apples, turns)).run()]
    taken = {state.body[0] for state in states} | set(apples)
    tries = ((rng.integer(1, side), rng.integer(1, side)) for _ in range(4 * apple_count))
    spare = [cell for cell in dict.fromkeys(tries) if cell not in taken]
    end = max([states[-1].time, *(time for time, _ in turns)])
    late = [(time, rng.choice("LD")) for time in range(end + 1, min(end + turn_count, LATEST) + 1)]
    return case([*apples, *spare][: min(apple_count, MOST)], [*turns, *late][:turn_count])


def _steer(
    rng: Rng, side: int, seconds: int, hunger: float, restlessness: float
) -> tuple[list[Cell], Turns]:
    """Stay alive for `seconds`, laying apples in the way, then go for the body or the tail."""
    body, heading, seen, time = [HOME], Heading.EAST, {HOME}, 0
    apples: list[Cell] = []
    turns: Turns = []

    def is_on_board(cell: Cell) -> bool:
        return min(cell) >= 1 and max(cell) <= side

    def facing(way: str) -> Heading:
        return {"L": heading.left, "D": heading.right, "": heading}[way]

    def reluctance(way: str) -> int:
        head, time_is_up = facing(way).step(body[0]), time >= seconds
        if head in body:
            return (-2 if head == body[-1] else -1) if time_is_up else 1
        return 0 if is_on_board(head) or (time_is_up and len(body) < SHORTEST_THAT_BITES) else 2

    while is_on_board(head := heading.step(body[0])) and head not in body:
        if head not in seen and len(apples) < MOST and rng.chance(hunger):
            apples.append(head)
        else:
            body.pop()
        body.insert(0, head)
        seen.add(head)
        time += 1
        if len(turns) < MOST and time < 2 * seconds + 4:
            # Turning the same way again curls the snake toward itself.
            curl = ["L", "D"] if turns and turns[-1][1] == "L" else ["D", "L"]
            sides = rng.shuffled("LD") if not turns or rng.chance(0.4) else curl
            if way := min(
                [*sides, ""] if rng.chance(restlessness) else ["", *sides], key=reluctance
            ):
                turns.append((time, way))
                heading = facing(way)
    return rng.shuffled(apples), turns
