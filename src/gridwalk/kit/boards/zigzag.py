from __future__ import annotations

from dataclasses import dataclass
from math import isqrt
from typing import TYPE_CHECKING

from gridwalk.kit.boards.heading import Cell

if TYPE_CHECKING:
    from gridwalk.kit.shapes.shapes import Tile


@dataclass(frozen=True)
class Zigzag:
    """A size × size matrix numbered from 1 along its anti-diagonals, back and forth.

    The matrix is never built: both directions are O(1) and exact at any size.
    """

    size: int

    def __post_init__(self) -> None:
        if self.size < 1:
            raise ValueError(f"size must be at least 1, not {self.size}")

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def number(self, cell: Cell) -> int:
        """The number in (row, column)."""
        if cell not in self:
            raise IndexError(f"{cell} is off the {self.size} × {self.size} matrix")
        row, column = cell
        diagonal = row + column
        along = row if diagonal % 2 else column
        cut_off = max(0, diagonal - self.size + 1) ** 2
        return diagonal * (diagonal + 1) // 2 + 1 + along - cut_off

    def cell(self, number: int) -> Cell:
        """The (row, column) that holds `number`."""
        last = self.size**2
        if not 1 <= number <= last:
            raise IndexError(f"{number} is not between 1 and {last}")
        if 2 * number > last + 1:
            # A half turn of the matrix reverses the numbering.
            row, column = self.cell(last + 1 - number)
            return self.size - 1 - row, self.size - 1 - column
        diagonal = (isqrt(8 * number - 7) - 1) // 2
        along = number - 1 - diagonal * (diagonal + 1) // 2
        return (along, diagonal - along) if diagonal % 2 else (diagonal - along, along)

    def __str__(self) -> str:
        shown = range(min(self.size, 12))
        rows = [[str(self.number((row, column))) for column in shown] for row in shown]
        if self.size > len(shown):
            rows = [*([*row, "..."] for row in rows), ["..."]]
        width = max(len(text) for row in rows for text in row)
        return "\n".join(" ".join(text.rjust(width) for text in row) for row in rows)

    def tile(self, cell: Cell) -> Tile:
        from gridwalk.kit.boards.tiles import numbered_tile

        number = self.number(cell)
        before, after = (
            self.cell(other) if 1 <= other <= self.size**2 else None
            for other in (number - 1, number + 1)
        )
        return numbered_tile(cell, number, before, after)

    def _repr_svg_(self) -> str:
        from gridwalk.kit.boards.tiles import window
        from gridwalk.kit.shapes.svg import grid_document

        return grid_document(window(self.size, self.size, self.tile))
