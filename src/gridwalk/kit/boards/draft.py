from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from itertools import chain
from operator import add

from gridwalk.kit.boards.area import Area
from gridwalk.kit.boards.board import Board
from gridwalk.kit.boards.heading import Cell


class Draft(Area):
    """A board to change in place. Where speed matters, work on the lists in `rows` directly."""

    __slots__ = ("rows",)

    def __init__(self, rows: Board | Iterable[Iterable[int]]) -> None:
        self.rows = [list(row) for row in (rows.rows if isinstance(rows, Board) else rows)]
        super().__init__(len(self.rows), len(self.rows[0]))

    def __getitem__(self, cell: Cell) -> int:
        return self.rows[cell[0]][cell[1]]

    def __setitem__(self, cell: Cell, value: int) -> None:
        self.rows[cell[0]][cell[1]] = value

    def copy(self) -> Draft:
        return Draft(self.rows)

    def total(self) -> int:
        return sum(map(sum, self.rows))

    def beside(self, values: Container[int]) -> Draft:
        """For each cell, how many of the cells that share a side with it hold one of `values`."""
        hits = [[value in values for value in row] for row in self.rows]
        rim = [[False] * self.width]
        padded = rim + hits + rim
        return Draft(
            map(add, map(add, padded[at], padded[at + 2]), map(add, [0, *row], [*row[1:], 0]))
            for at, row in enumerate(hits)
        )

    def cells(self, values: Container[int]) -> list[Cell]:
        """The cells that hold one of `values`, in reading order."""
        rows = enumerate(self.rows)
        return [(r, c) for r, row in rows for c, value in enumerate(row) if value in values]

    def pieces(
        self,
        cells: Iterable[Cell],
        *,
        corners: bool = False,
        joins: Callable[[Cell, Cell], bool] | None = None,
    ) -> list[list[Cell]]:
        """`cells`, split into groups of neighbours, or of those neighbours that `joins` accepts.

        Each group starts with its earliest cell, and goes outward from there.
        """
        order = list(cells)
        left, found = set(order), []
        for first in filter(left.__contains__, order):
            left.remove(first)
            found.append(piece := [first])
            for cell in piece:
                r, c = cell
                sides = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
                for other in self.neighbours(cell, corners=True) if corners else sides:
                    if other in left and (joins is None or joins(cell, other)):
                        left.remove(other)
                        piece.append(other)
        return found

    def rotated(self, quarters_clockwise: int = 1, *, side: int | None = None) -> Draft:
        """With `side`, the board is tiled with squares that large, and each turns where it lies."""
        if side is not None and (side < 1 or self.height % side or self.width % side):
            raise ValueError(f"squares of side {side} do not tile {self.height} × {self.width}")
        rows = self.rows
        for _ in range(quarters_clockwise % 4):
            rows = _squares_turned(rows, side) if side else list(map(list, _upright(rows)))
        return Draft(rows)

    def figure_with(self, after: Draft) -> str:
        """This board, an arrow and `after`, indented as a figure for a statement."""
        room = max(len(str(value)) for row in (*self.rows, *after.rows) for value in row)
        left, right = (
            [" ".join(f"{value:{room}}" for value in row) for row in each.rows]
            for each in (self, after)
        )
        return "\n".join(
            f"    {row}   {'→' if at == (self.height - 1) // 2 else ' '}   {right[at]}"
            for at, row in enumerate(left)
        )

    def fall(self, empty: int, fixed: Container[int] = ()) -> None:
        """Let every value drop through `empty` cells. Those in `fixed` stay, and hold others up."""
        for column in range(self.width):
            floor = self.height - 1
            for row in range(self.height - 1, -1, -1):
                value = self.rows[row][column]
                if value in fixed:
                    floor = row - 1
                elif value != empty:
                    self.rows[row][column] = empty
                    self.rows[floor][column] = value
                    floor -= 1


def _upright(rows: list[list[int]]) -> list[tuple[int, ...]]:
    """The columns, each read from the bottom. They are the rows after a clockwise turn."""
    return list(zip(*reversed(rows)))  # noqa: B905, since validators run this on Python 3.9


def _squares_turned(rows: list[list[int]], side: int) -> list[list[int]]:
    bands = (_upright(rows[top : top + side]) for top in range(0, len(rows), side))
    return [list(chain.from_iterable(band[at::side])) for band in bands for at in range(side)]
