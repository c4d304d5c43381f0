from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from gridwalk.kit.boards.area import Area
from gridwalk.kit.boards.heading import Cell

# Cells are the leaves of a 32-way tree. A changed board shares all but one path with the
# old one, so a run can keep every state without copying the board at every step.
_BITS = 5
_FAN = 1 << _BITS
_MASK = _FAN - 1


class Board(Area):
    """A rectangle of integers, indexed by (row, column).

    Reading a cell and `with_cell` take O(log cells). Negative indices do not wrap.
    """

    __slots__ = ("_shift", "_tree")
    _shift: int
    _tree: Sequence[Any]

    def __init__(self, rows: Iterable[Iterable[int]]) -> None:
        table = [tuple(row) for row in rows]
        if not table or not table[0] or any(len(row) != len(table[0]) for row in table):
            raise ValueError("a board needs at least one cell, and rows of equal length")
        self._plant(len(table[0]), list(chain.from_iterable(table)))

    def _plant(self, width: int, values: Sequence[Any]) -> None:
        self._height, self._width, self._shift = len(values) // width, width, 0
        while len(values) > _FAN:
            values = [values[start : start + _FAN] for start in range(0, len(values), _FAN)]
            self._shift += _BITS
        self._tree = values

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """Every value, row by row. O(cells)."""
        values = self._tree
        for _ in range(self._shift // _BITS):
            values = list(chain.from_iterable(values))
        starts = range(0, len(values), self._width)
        return tuple(tuple(values[start : start + self._width]) for start in starts)

    def row(self, number: int) -> list[int]:
        """The values of one row. O(width)."""
        start = self._index((number, 0))
        leaves = map(self._leaf, range(start & ~_MASK, start + self._width, _FAN))
        return list(chain.from_iterable(leaves))[start & _MASK :][: self._width]

    def find(self, value: int) -> list[Cell]:
        """The cells that hold `value`, in reading order."""
        rows = enumerate(self.rows)
        return [(r, c) for r, row in rows if value in row for c, v in enumerate(row) if v == value]

    def _leaf(self, index: int) -> Sequence[int]:
        node = self._tree
        for shift in range(self._shift, 0, -_BITS):
            node = node[index >> shift & _MASK]
        return node

    def _index(self, cell: Cell) -> int:
        row, column = cell
        if not (0 <= row < self._height and 0 <= column < self._width):
            raise IndexError(f"{cell} is off the {self._height} × {self._width} board")
        return row * self._width + column

    def __getitem__(self, cell: Cell) -> int:
        # Rules spend much of their time here, so it walks the tree itself.
        index, node, shift = self._index(cell), self._tree, self._shift
        while shift:
            node, shift = node[index >> shift & _MASK], shift - _BITS
        value: int = node[index & _MASK]
        return value

    def with_cell(self, cell: Cell, value: int) -> Board:
        """The board with `value` in `cell`."""
        index = self._index(cell)
        node = tree = list(self._tree)
        for shift in range(self._shift, 0, -_BITS):
            slot = index >> shift & _MASK
            node[slot] = node = list(node[slot])
        node[index & _MASK] = value
        board = object.__new__(Board)
        board._height, board._width = self._height, self._width
        board._shift, board._tree = self._shift, tree
        return board

    def __eq__(self, other: object) -> bool:
        return self.rows == other.rows if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"Board({[list(row) for row in self.rows]})"

    def __str__(self) -> str:
        return "\n".join(" ".join(map(str, row)) for row in self.rows)

    def _repr_svg_(self) -> str:
        from gridwalk.kit.boards.tiles import window
        from gridwalk.kit.shapes.shapes import Tile
        from gridwalk.kit.shapes.svg import grid_document

        return grid_document(window(self.height, self.width, lambda cell: Tile(str(self[cell]))))


def board_from_flat(width: int, values: Sequence[int]) -> Board:
    """A board from its values in reading order. Bytes stay bytes, so a huge board stays small."""
    board = object.__new__(Board)
    board._plant(width, values)
    return board
