from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import cycle

from gridwalk.authoring import Case, Rng

from .format import FORMAT, LONGEST, MOST, SIDES


def generate(rng: Rng, size: int) -> Case:
    if size >= MOST:
        return _random(rng, MOST, LONGEST)
    count = rng.integer(size // 2, size)
    latest = rng.choice([count + 2, max(9, count + 4), 10 * size + 9, min(size**4 + 9, LONGEST)])
    case = _random(rng, count, rng.integer(max(count, 1), latest))
    if rng.chance(0.2):  # room to spare, so that times mistaken for durations still fit
        return case.replace(T=min(case.T + sum(time for time, _ in case.turns), LONGEST))
    return case


def walk(total: int, turns: Iterable[tuple[int, str]]) -> Case:
    return FORMAT.case(T=total, turns=turns)


def _random(rng: Rng, count: int, total: int) -> Case:
    times = rng.increasing(0, total, count)
    return walk(total, list(zip(times, rng.choices(SIDES, count), strict=True)))


def _pattern(total: int, times: Iterable[int], sides: str) -> Case:
    """Turn at `times`, repeating the letters of `sides`."""
    words = ["left" if letter == "L" else "right" for letter in sides]
    return walk(total, list(zip(times, cycle(words))))


def tests() -> Iterator[tuple[str, Case]]:
    yield "shortest-walk", walk(1, [])
    yield "no-turns", walk(9, [])
    yield "no-turns-longest-time", walk(LONGEST, [])
    for side in SIDES:
        yield f"{side}-full-circle", _pattern(21, [1, 3, 6, 10, 15], side[0].upper())
        yield f"{side}-then-farthest", walk(LONGEST, [(0, side)])
    yield "times-of-different-lengths", _pattern(2000, [9, 10, 99, 100, 1000], "RLL")
    yield "farthest-west", _pattern(LONGEST, [0, 1], "L")
    yield "too-long-for-float", _pattern(LONGEST - 1, [333_333_331, 777_777_778], "RR")
    yield "last-seconds-of-longest", _pattern(LONGEST, range(LONGEST - 6, LONGEST + 1), "RRL")
    gap = LONGEST // MOST
    yield "most-turns-every-second", _pattern(MOST - 1, range(MOST), "LRRLL")
    yield "most-turns-all-left", _pattern(LONGEST, [i + i * i // 11 for i in range(MOST)], "L")
    yield "most-turns-all-right", _pattern(LONGEST, [i + i * i // 11 for i in range(MOST)], "R")
    yield "most-turns-staircase", _pattern(LONGEST, range(gap, LONGEST + 1, gap), "RL")
