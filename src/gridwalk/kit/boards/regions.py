"""Joined cells of equal value, found a run of a row at a time so that huge boards stay cheap."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, compress, count, islice
from operator import ne

from gridwalk.kit.boards.board import Board
from gridwalk.kit.boards.heading import Cell


class Regions:
    """Each region is found once, when first asked for. With `corners`, diagonals join too."""

    def __init__(self, board: Board, *, corners: bool = False) -> None:
        self._board, self._reach = board, int(corners)
        self._rows: dict[int, _Row] = {}
        self._sizes: list[int] = []
        self._spans: list[range] = []

    def size(self, cell: Cell) -> int:
        return self._sizes[self._region(cell)]

    def cells(self, cell: Cell) -> Iterator[Cell]:
        region = self._region(cell)
        for number in self._spans[region]:
            row = self._rows[number]
            for run, owner in enumerate(row.regions):
                if owner == region:
                    yield from ((number, at) for at in range(row.starts[run], row.starts[run + 1]))

    def _row(self, number: int) -> _Row:
        if number not in self._rows:
            self._rows[number] = _Row(self._board.row(number))
        return self._rows[number]

    def _region(self, cell: Cell) -> int:
        row = self._row(cell[0])
        run = row.run_at(cell[1])
        if row.regions[run] == _UNSEEN:
            self._fill(cell[0], run)
        return row.regions[run]

    def _fill(self, number: int, run: int) -> None:
        region, size, top, bottom = len(self._sizes), 0, number, number
        row = self._rows[number]
        value, row.regions[run], waiting = row.values[run], region, [(number, run)]
        while waiting:
            number, run = waiting.pop()
            start, stop = self._rows[number].starts[run : run + 2]
            size, top, bottom = size + stop - start, min(top, number), max(bottom, number)
            first, last = (
                max(0, start - self._reach),
                min(self._board.width, stop + self._reach) - 1,
            )
            for beside in (number - 1, number + 1):
                if 0 <= beside < self._board.height:
                    row = self._row(beside)
                    for other in range(row.run_at(first), row.run_at(last) + 1):
                        if row.values[other] == value and row.regions[other] == _UNSEEN:
                            row.regions[other] = region
                            waiting.append((beside, other))
        self._sizes.append(size)
        self._spans.append(range(top, bottom + 1))


_UNSEEN = -1


class _Row:
    """A row as runs of equal values. Run i covers starts[i] up to starts[i + 1]."""

    __slots__ = ("regions", "starts", "values")

    def __init__(self, cells: Sequence[int]) -> None:
        changes = compress(count(1), map(ne, cells, islice(cells, 1, None)))
        self.starts = array("i", chain([0], changes, [len(cells)]))
        self.values = [cells[start] for start in self.starts[:-1]]
        self.regions = array("i", [_UNSEEN]) * len(self.values)

    def run_at(self, column: int) -> int:
        return bisect_right(self.starts, column) - 1
