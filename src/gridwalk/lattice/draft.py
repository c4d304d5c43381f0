from __future__ import annotations

from collections.abc import Container, Iterable

from gridwalk.lattice.area import Area
from gridwalk.lattice.board import Board
from gridwalk.lattice.heading import Cell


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

    def rotated(self, quarters_clockwise: int = 1) -> Draft:
        rows: list[list[int]] = self.rows
        for _ in range(quarters_clockwise % 4):
            rows = [[row[column] for row in reversed(rows)] for column in range(len(rows[0]))]
        return Draft(rows)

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
