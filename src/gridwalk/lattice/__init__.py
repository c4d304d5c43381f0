"""The values that rules are written with. All are immutable, and none does I/O."""

from gridwalk.lattice.board import Board
from gridwalk.lattice.die import Die
from gridwalk.lattice.heading import Cell, Heading
from gridwalk.lattice.zigzag import Zigzag

__all__ = ["Board", "Cell", "Die", "Heading", "Zigzag"]
