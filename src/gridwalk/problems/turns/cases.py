from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import cycle, product

from gridwalk.problem.rng import Rng
from gridwalk.problems.turns.reader import COUNT, SIDES, TOTAL
from gridwalk.problems.turns.rules import Case

MOST, LONGEST = COUNT.high, TOTAL.high


def generate(rng: Rng, size: int) -> Case:
    if size >= MOST:
        return _random(rng, MOST, LONGEST)
    count = rng.integer(size // 2, size)
    latest = rng.choice([count + 2, max(9, count + 4), 10 * size + 9, min(size**4 + 9, LONGEST)])
    case = _random(rng, count, rng.integer(max(count, 1), latest))
    if rng.chance(0.2):  # room to spare, so that times mistaken for durations still fit
        total = case.total + sum(time for time, _ in case.turns)
        return case._replace(total=min(total, LONGEST))
    return case


def sized(count: int, total: int) -> Case:
    return _random(Rng("sized"), count, max(count, total))


def _random(rng: Rng, count: int, total: int) -> Case:
    times = rng.increasing(0, total, count)
    return Case(total, list(zip(times, rng.choices(SIDES, count), strict=True)))


def _pattern(total: int, times: Iterable[int], sides: str) -> Case:
    """Turn at `times`, repeating the letters of `sides`."""
    words = ["left" if letter == "L" else "right" for letter in sides]
    return Case(total, list(zip(times, cycle(words))))


def suite() -> Iterator[tuple[str, Case]]:
    rng = Rng("turns")
    yield "shortest-walk", Case(1, [])
    yield "no-turns", Case(9, [])
    yield "no-turns-longest-time", Case(LONGEST, [])
    for side in SIDES:
        letter = side[0].upper()
        yield f"{side}-at-start", Case(5, [(0, side)])
        yield f"{side}-midway", Case(7, [(3, side)])
        yield f"{side}-at-end", Case(6, [(6, side)])
        yield f"{side}-one-second-before-end", Case(8, [(7, side)])
        yield f"{side}-full-circle", _pattern(21, [1, 3, 6, 10, 15], letter)
        yield f"{side}-300-times", _pattern(10**5, [i * i for i in range(1, 301)], letter)
        yield f"{side}-then-farthest", Case(LONGEST, [(0, side)])
        yield f"{side}-at-longest-time", Case(LONGEST, [(LONGEST, side)])
    for count in (2, 3):
        for letters in map("".join, product("LR", repeat=count)):
            yield f"order-{letters.lower()}", _pattern(40, [2, 7, 18][:count], letters)
    yield "turn-at-both-ends", _pattern(1, [0, 1], "LR")
    yield "turn-every-second", _pattern(9, range(10), "LLR")
    yield "back-to-origin", _pattern(12, [3, 6, 9], "L")
    yield "times-of-different-lengths", _pattern(2000, [9, 10, 99, 100, 1000], "RLL")
    yield "farthest-west", _pattern(LONGEST, [0, 1], "L")
    yield "too-long-for-float", _pattern(LONGEST - 1, [333_333_331, 777_777_778], "RR")
    yield "long-legs-cancel", _pattern(LONGEST, [LONGEST // 2 - 1, LONGEST // 2], "L")
    yield "last-seconds-of-longest", _pattern(LONGEST, range(LONGEST - 6, LONGEST + 1), "RRL")
    for count, total in [(5, 30), (12, 100), (30, 70_000), (100, 10**7), (1000, LONGEST)]:
        yield f"random-{count}-turns", _random(rng, count, total)


def large_suite() -> Iterator[tuple[str, Case]]:
    gap = LONGEST // MOST
    yield "most-turns-every-second", _pattern(MOST - 1, range(MOST), "LRRLL")
    yield "most-turns-all-left", _pattern(LONGEST, [i + i * i // 11 for i in range(MOST)], "L")
    yield "most-turns-all-right", _pattern(LONGEST, [i + i * i // 11 for i in range(MOST)], "R")
    yield "most-turns-staircase", _pattern(LONGEST, range(gap, LONGEST + 1, gap), "RL")
    yield "most-turns-random", generate(Rng("turns large"), MOST)
