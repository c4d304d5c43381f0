"""Shrinking for a problem that brings no passes of its own.

These guess at the structure: a number that equals the length of something probably counts it.
A wrong guess costs nothing, since the problem's reader refuses the candidate.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from gridwalk.problem.shrinking import Shrinker

Lines = list[list[str]]
Place = tuple[int, int]
Keeper = Callable[[Sequence[int]], Lines]

_MOST_NUMBERS = 60


def _lines(shrinker: Shrinker[Any]) -> Lines:
    return [line.split() for line in shrinker.text.splitlines()]


def _numbers(lines: Lines) -> list[Place]:
    places = [
        (r, c) for r, line in enumerate(lines) for c, word in enumerate(line) if word.isdigit()
    ]
    return places[:_MOST_NUMBERS]


def _with_number(lines: Lines, place: Place, value: int) -> str:
    changed = [list(line) for line in lines]
    changed[place[0]][place[1]] = str(value)
    return "".join(" ".join(line) + "\n" for line in changed)


def _counted(lines: Lines, row: int, count: int) -> Iterator[Keeper]:
    """Each list below `row` that has `count` items, as a way to keep only some of them."""
    head, body = lines[: row + 1], lines[row + 1 :]

    def rows(start: int, kept: Sequence[int]) -> Lines:
        return head + body[:start] + [body[start + i] for i in kept] + body[start + count :]

    def columns(kept: Sequence[int]) -> Lines:
        return head + [[line[i] for i in kept] if len(line) == count else line for line in body]

    def letters(kept: Sequence[int]) -> Lines:
        def cut(word: str) -> str:
            return "".join(word[i] for i in kept) if len(word) == count else word

        return head + [[cut(word) for word in line] for line in body]

    for start in sorted({0, 1, len(body) - count}):
        if 0 <= start <= len(body) - count:
            yield partial(rows, start)
    if any(len(line) == count for line in body):
        yield columns
    if any(len(word) == count for line in body for word in line):
        yield letters


def _recounted(keep: Keeper, place: Place, kept: Sequence[int]) -> str:
    return _with_number(keep(kept), place, len(kept))


def drop_counted_items(shrinker: Shrinker[Any]) -> None:
    lines, before = _lines(shrinker), shrinker.text
    for row, column in _numbers(lines):
        count = int(lines[row][column])
        for keep in _counted(lines, row, count):
            shrinker.drop(range(count), partial(_recounted, keep, (row, column)))
            if shrinker.text != before:
                return


def lower_numbers(shrinker: Shrinker[Any]) -> None:
    for index in range(_MOST_NUMBERS):
        lines = _lines(shrinker)
        for row, column in _numbers(lines)[index : index + 1]:
            shrinker.lower(int(lines[row][column]), 0, partial(_with_number, lines, (row, column)))


TEXT_PASSES = (drop_counted_items, lower_numbers)
