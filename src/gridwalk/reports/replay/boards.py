"""One panel's grids, step after step, as differences. web/replay/cells.js reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, repeat
from operator import ne

from gridwalk.kit.boards import Cell
from gridwalk.kit.shapes.markup import Pool, script_json
from gridwalk.kit.shapes.shapes import Grid, Tile
from gridwalk.kit.shapes.svg import label_width
from gridwalk.kit.shapes.tiles import walker_shapes, width_for
from gridwalk.reports.replay.crop import WHOLE_UP_TO, Crop, crop, focus, size
from gridwalk.reports.replay.looks import LAYERS, NOTHING, Looks
from gridwalk.text import printable, say

DIGITS = "".join(char for char in map(chr, range(ord("!"), ord("~") + 1)) if char not in '"<\\')
"""The characters that JSON in a <script> holds as they are."""

# The window on a larger board moves in strides, so that most steps change few of its cells.
_SPAN, _STRIDE = 50, 16
# A seek reads back to the last whole board, so one is stored after this many boards of changes.
_BOARDS_OF_CHANGES = 10
# A few unchanged numbers cost less to repeat than a new stretch costs to start.
_STRETCH = re.compile(rb"\x01(?:\x00{0,3}\x01)*")
_CACHED_NUMBERS = 1 << 15


class BoardWriter:
    def __init__(self, pool: Pool, looks: Looks, language: str) -> None:
        self._pool, self._looks, self._language = pool, looks, language
        self._size = (0, 0)
        self._width = 0
        self._tiles: Sequence[Sequence[Tile]] = []
        self._numbers: list[list[int]] = []
        self._changes = 0

    @property
    def cells(self) -> int:
        """How many the latest board has."""
        return self._size[0] * self._size[1]

    def write(self, grid: Grid) -> dict[str, object]:
        part = _held(grid)
        grid, rows, columns = part.grid, len(part.rows), len(part.columns)
        is_whole = self._begin(grid, (rows, columns))
        stretches = list(self._stretches(grid.rows))
        digits = 1
        while len(DIGITS) ** digits < len(self._looks.entries):
            digits += 1
        patch: list[int | str] = []
        for start, numbers in stretches:
            patch += [start, "".join(map(_spelled, numbers, repeat(digits)))]
            self._changes += 0 if is_whole else len(numbers)
        return {
            "plan": self._pool.add(script_json(self._plan(part))),
            "isWhole": is_whole,
            "digits": digits,
            "patch": patch,
            "focus": focus(grid),
            "walker": grid.walker
            and [*grid.walker, self._pool.add(walker_shapes(grid, self._width))],
        }

    def _begin(self, grid: Grid, new_size: tuple[int, int]) -> bool:
        """Settle the tiles' width, and tell whether this board starts afresh."""
        rows, columns = new_size
        if new_size != self._size or not self._tiles:
            self._size, self._width, self._tiles = new_size, 0, [()] * rows
        changed = (new for new, old in zip(grid.rows, self._tiles, strict=True) if new != old)
        needed = max(
            width_for(chain.from_iterable(changed)), label_width(grid.column_labels, self._language)
        )
        # Tiles never narrow again, which would make the board shake.
        if needed <= self._width and self._changes <= _BOARDS_OF_CHANGES * self.cells:
            return False
        self._width, self._changes = max(self._width, needed), 0
        self._tiles, self._numbers = [()] * rows, [[NOTHING] * (columns * LAYERS)] * rows
        return True

    def _stretches(self, rows: Sequence[Sequence[Tile]]) -> Iterator[tuple[int, list[int]]]:
        """Where the numbers changed, and to what. Each row is stored layer after layer."""
        for index, (new, old) in enumerate(zip(rows, self._tiles, strict=True)):
            if new == old:
                continue
            cells = map(self._looks.layers, new, repeat(self._width))
            numbers = list(chain.from_iterable(zip(*cells, strict=True)))
            for found in _STRETCH.finditer(bytes(map(ne, numbers, self._numbers[index]))):
                yield index * len(numbers) + found.start(), numbers[found.start() : found.end()]
            self._numbers[index] = numbers
        self._tiles = rows

    def _plan(self, part: Crop) -> dict[str, object]:
        """What seldom changes from one step to the next."""
        grid, language = part.grid, self._language
        return {
            "title": printable(grid.title.say(language)),
            "note": part.note and printable(part.note.say(language)),
            "corner": [part.rows.start, part.columns.start],
            "size": self._size,
            "tileWidth": self._width,
            "labels": [
                [printable(say(label, language)) for label in labels]
                for labels in (grid.row_labels, grid.column_labels)
            ],
            "labelWidths": [
                label_width(labels, language) for labels in (grid.row_labels, grid.column_labels)
            ],
        }


def _held(grid: Grid) -> Crop:
    height, width = size(grid)
    if height * width <= WHOLE_UP_TO:
        return crop(grid, None, height, width)
    return crop(grid, _in_strides(focus(grid) or (0, 0)), _SPAN, _SPAN)


def _in_strides(cell: Cell) -> Cell:
    row, column = (round(index / _STRIDE) * _STRIDE for index in cell)
    return row, column


@lru_cache(maxsize=_CACHED_NUMBERS)
def _spelled(number: int, digits: int) -> str:
    base = len(DIGITS)
    return "".join(DIGITS[number // base**place % base] for place in reversed(range(digits)))
