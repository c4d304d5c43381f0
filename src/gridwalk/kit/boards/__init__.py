"""The values that rules are written with. All are immutable, and none does I/O."""

from gridwalk.kit.boards.board import Board
from gridwalk.kit.boards.die import Die
from gridwalk.kit.boards.heading import Cell, Heading
from gridwalk.kit.boards.zigzag import Zigzag

__all__ = ["Board", "Cell", "Die", "Heading", "Zigzag"]
