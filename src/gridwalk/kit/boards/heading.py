from __future__ import annotations

from enum import Enum

Cell = tuple[int, int]
"""(row, column), counted from 0 at the north-west corner."""


class Heading(Enum):
    """A compass direction. On a board north is row − 1; on the plane north is y + 1."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    # Enum's own hash runs in Python, and every step looks a heading up.
    __hash__ = object.__hash__

    @property
    def left(self) -> Heading:
        """The heading after a quarter turn anticlockwise."""
        return _LEFT[self]

    @property
    def right(self) -> Heading:
        """The heading after a quarter turn clockwise."""
        return _RIGHT[self]

    @property
    def opposite(self) -> Heading:
        return _LEFT[_LEFT[self]]

    @property
    def vector(self) -> tuple[int, int]:
        """One unit this way on the plane, as (dx, dy)."""
        return _VECTOR[self]

    def step(self, cell: Cell, distance: int = 1) -> Cell:
        """The cell that lies `distance` from (row, column) in this direction."""
        dx, dy = _VECTOR[self]
        return cell[0] - dy * distance, cell[1] + dx * distance

    def __repr__(self) -> str:
        return f"Heading.{self.name}"

    def __str__(self) -> str:
        return self.value


_CLOCKWISE = list(Heading)
_LEFT = {heading: _CLOCKWISE[index - 1] for index, heading in enumerate(_CLOCKWISE)}
_RIGHT = {left: heading for heading, left in _LEFT.items()}
_VECTOR = {
    Heading.NORTH: (0, 1),
    Heading.EAST: (1, 0),
    Heading.SOUTH: (0, -1),
    Heading.WEST: (-1, 0),
}


class Bearing(Enum):
    """One of eight directions on a board, clockwise from north. Its value is (down, across)."""

    NORTH = (-1, 0)
    NORTH_EAST = (-1, 1)
    EAST = (0, 1)
    SOUTH_EAST = (1, 1)
    SOUTH = (1, 0)
    SOUTH_WEST = (1, -1)
    WEST = (0, -1)
    NORTH_WEST = (-1, -1)

    __hash__ = object.__hash__

    def step(self, cell: Cell, distance: int = 1) -> Cell:
        down, across = self._value_
        return cell[0] + down * distance, cell[1] + across * distance
