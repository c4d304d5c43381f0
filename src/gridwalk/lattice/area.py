"""What can be worked out from a board's height and width."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from gridwalk.lattice.heading import Cell

_SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))
_SIDES_AND_CORNERS = (*_SIDES, (-1, 1), (1, 1), (1, -1), (-1, -1))


class Area:
    """A rectangle of cells."""

    __slots__ = ("_height", "_width")

    def __init__(self, height: int, width: int) -> None:
        self._height, self._width = height, width

    @property
    def height(self) -> int:
        return self._height

    @property
    def width(self) -> int:
        return self._width

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self._height and 0 <= cell[1] < self._width

    def __iter__(self) -> Iterator[Cell]:
        return ((row, column) for row in range(self._height) for column in range(self._width))

    def is_border(self, cell: Cell) -> bool:
        return cell[0] in (0, self._height - 1) or cell[1] in (0, self._width - 1)

    def neighbours(self, cell: Cell, *, corners: bool = False) -> list[Cell]:
        """The cells of the area that share a side with `cell`, and with `corners` a corner."""
        (row, column), height, width = cell, self._height, self._width
        return [
            (row + down, column + across)
            for down, across in (_SIDES_AND_CORNERS if corners else _SIDES)
            if 0 <= row + down < height and 0 <= column + across < width
        ]

    def wrap(self, cell: Cell) -> Cell:
        """Where `cell` lies if opposite edges are joined."""
        return cell[0] % self._height, cell[1] % self._width

    def bounce(self, cell: Cell) -> tuple[Cell, bool]:
        """Where a straight move to `cell` ends if it turns back at edges, and whether it is then
        going the other way."""
        (row, flipped_down), (column, flipped_across) = (
            _fold(cell[0], self._height),
            _fold(cell[1], self._width),
        )
        return (row, column), flipped_down or flipped_across

    def distances(
        self, starts: Iterable[Cell], is_open: Callable[[Cell], bool], *, corners: bool = False
    ) -> dict[Cell, int]:
        """The fewest steps to each cell that can be reached over open cells, nearest first."""
        found = dict.fromkeys(starts, 0)
        queue = list(found)
        for cell in queue:
            for neighbour in self.neighbours(cell, corners=corners):
                if neighbour not in found and is_open(neighbour):
                    found[neighbour] = found[cell] + 1
                    queue.append(neighbour)
        return found

    def flood(
        self, starts: Iterable[Cell], is_open: Callable[[Cell], bool], *, corners: bool = False
    ) -> set[Cell]:
        """`starts`, and every cell that can be reached from them over open cells."""
        return set(self.distances(starts, is_open, corners=corners))


def _fold(at: int, length: int) -> tuple[int, bool]:
    """A mover that ends on an edge has not turned back there yet."""
    last = length - 1
    if 0 <= at <= last or not last:
        return min(max(at, 0), last), False
    beyond = at - last if at > last else -at
    turns_after_first, steps = divmod(beyond - 1, last)
    is_reversed = turns_after_first % 2 == 0
    comes_from_last = (at > last) == is_reversed
    return (last - steps - 1 if comes_from_last else steps + 1), is_reversed
