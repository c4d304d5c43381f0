"""Shrinking for a problem that brings no passes of its own.

These guess at the structure: a number that equals the length of something probably counts it.
A wrong guess costs nothing, since the problem's reader refuses the candidate.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from gridwalk.kit.problem.shrinking import Shrinker

Lines = list[list[str]]
Place = tuple[int, int]
Cutter = Callable[[list[str], Sequence[int]], list[str]]
Keeper = Callable[[Sequence[int]], Lines]

# A number that counts something stands on a short line.
_LONGEST_HEADER = 8


def _lines(shrinker: Shrinker[Any]) -> Lines:
    return [line.split() for line in shrinker.text.splitlines()]


def _numbers(lines: Lines) -> list[Place]:
    return [
        (row, column)
        for row, line in enumerate(lines)
        for column, word in enumerate(line)
        if word.removeprefix("-").isdecimal()
    ]


def _with_number(lines: Lines, place: Place, value: int) -> str:
    changed = [list(line) for line in lines]
    changed[place[0]][place[1]] = str(value)
    return _text(changed)


def _text(lines: Lines) -> str:
    return "".join(" ".join(line) + "\n" for line in lines)


def _counted(lines: Lines, row: int, count: int) -> Iterator[Keeper]:
    """Each list below `row` that has `count` items, as a way to keep only some of them."""
    head, body = lines[: row + 1], lines[row + 1 :]

    def rows(start: int, kept: Sequence[int]) -> Lines:
        return head + body[:start] + [body[start + i] for i in kept] + body[start + count :]

    def columns(line: list[str], kept: Sequence[int]) -> list[str]:
        return [line[i] for i in kept] if len(line) == count else line

    def letters(line: list[str], kept: Sequence[int]) -> list[str]:
        return ["".join(word[i] for i in kept) if len(word) == count else word for word in line]

    def across(cut: Cutter, kept: Sequence[int]) -> Lines:
        return head + [cut(line, kept) for line in body]

    def square(start: int, cut: Cutter, kept: Sequence[int]) -> Lines:
        board = [cut(body[start + i], kept) for i in kept]
        return head + body[:start] + board + body[start + count :]

    starts = [
        start for start in sorted({0, 1, len(body) - count}) if 0 <= start <= len(body) - count
    ]
    cutters: list[Cutter] = [columns] * any(len(line) == count for line in body)
    cutters += [letters] * any(len(word) == count for line in body for word in line)
    yield from (partial(rows, start) for start in starts)
    yield from (partial(across, cut) for cut in cutters)
    yield from (partial(square, start, cut) for start in starts for cut in cutters)


def _recounted(keep: Keeper, place: Place, kept: Sequence[int]) -> str:
    return _with_number(keep(kept), place, len(kept))


def drop_counted_items(shrinker: Shrinker[Any]) -> None:
    lines, before = _lines(shrinker), shrinker.text
    for row, column in _numbers(lines):
        count = int(lines[row][column])
        is_header = len(lines[row]) <= _LONGEST_HEADER and count > 0
        for keep in _counted(lines, row, count) if is_header else ():
            shrinker.drop(range(count), partial(_recounted, keep, (row, column)))
            if shrinker.text != before:
                return


def zero_numbers(shrinker: Shrinker[Any]) -> None:
    """Many at a time, so that a large board costs few runs."""
    lines = _lines(shrinker)
    places = [(row, column) for row, column in _numbers(lines) if row and lines[row][column] != "0"]

    def keeping(kept: Sequence[Place]) -> str:
        zeroed = set(places).difference(kept)
        return _text(
            [
                ["0" if (r, c) in zeroed else w for c, w in enumerate(line)]
                for r, line in enumerate(lines)
            ]
        )

    shrinker.drop(places, keeping)


def lower_numbers(shrinker: Shrinker[Any]) -> None:
    """Toward 0, from either side."""
    for row, column in _numbers(_lines(shrinker)):
        lines = _lines(shrinker)
        if row < len(lines) and column < len(lines[row]) and lines[row][column] != "0":
            value = int(lines[row][column])
            shrinker.attempt(_with_number(lines, (row, column), abs(value)))
            sign = -1 if _lines(shrinker) == lines and value < 0 else 1
            shrinker.lower(abs(value), 0, partial(_with_signed, lines, (row, column), sign))


def _with_signed(lines: Lines, place: Place, sign: int, size: int) -> str:
    return _with_number(lines, place, sign * size)


TEXT_PASSES = (drop_counted_items, zero_numbers, lower_numbers)
