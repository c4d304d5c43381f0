"""Problems with one walker, and the mistakes that learners make in all of them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from typing import ClassVar

from gridwalk.kit.boards.area import Area
from gridwalk.kit.boards.die import ROLLS, Die
from gridwalk.kit.boards.heading import Cell, Heading
from gridwalk.kit.rules.mistake import Mistake
from gridwalk.kit.rules.simulation import Simulation

LEFT, RIGHT, BACK = -1, 1, 2
"""Turns, in quarters clockwise."""

_HEADINGS = list(Heading)
_WRONG_ROLLS = {
    heading: [order for order in permutations(range(6)) if order != right]
    for heading, right in ROLLS.items()
}


class Walker(Simulation):
    """Rules that go through these methods can list the ids of `common_mistakes` that apply."""

    common_mistakes: ClassVar[Sequence[str]] = ()

    def first_cell(self, cell: Cell, board: Area) -> Cell:
        return cell

    def first_heading(self, heading: Heading) -> Heading:
        return heading

    def meant(self, heading: Heading) -> Heading:
        """The heading that the input asks for."""
        return heading

    def turned(self, heading: Heading, quarters: int) -> Heading:
        return (
            heading.right
            if quarters == RIGHT
            else heading.left
            if quarters == LEFT
            else heading.opposite
        )

    def is_inside(self, cell: Cell, board: Area) -> bool:
        return cell in board

    def rolled(self, die: Die, heading: Heading) -> Die:
        return die.roll(heading)


class StartSwapped(Mistake, Walker):
    def first_cell(self, cell: Cell, board: Area) -> Cell:
        if cell[::-1] not in board:
            self.undefined()
        return cell[::-1]


class BoundsSwapped(Mistake, Walker):
    def is_inside(self, cell: Cell, board: Area) -> bool:
        allowed = cell[::-1] in board
        if allowed and cell not in board:
            self.undefined()
        return allowed


class NorthSouthSwapped(Mistake, Walker):
    def meant(self, heading: Heading) -> Heading:
        heading = super().meant(heading)
        return heading.opposite if heading in (Heading.NORTH, Heading.SOUTH) else heading


class EastWestSwapped(Mistake, Walker):
    def meant(self, heading: Heading) -> Heading:
        heading = super().meant(heading)
        return heading.opposite if heading in (Heading.EAST, Heading.WEST) else heading


class WrongFirstHeading(Mistake, Walker):
    def first_heading(self, heading: Heading) -> Heading:
        return self.choose("way", [other for other in _HEADINGS if other is not heading])


class TurnsSwapped(Mistake, Walker):
    def turned(self, heading: Heading, quarters: int) -> Heading:
        return super().turned(heading, quarters if quarters == BACK else -quarters)


class TurnsOneWay(Mistake, Walker):
    def turned(self, heading: Heading, quarters: int) -> Heading:
        if quarters != self.choose("side", [LEFT, RIGHT]):
            return super().turned(heading, quarters)
        return (
            super().turned(heading, -quarters) if self.choose("other", [True, False]) else heading
        )


class HeadingModuloN(Mistake, Walker):
    def turned(self, heading: Heading, quarters: int) -> Heading:
        if quarters == BACK and not self.choose("when reversing", [False, True]):
            return heading.opposite
        first = self.choose("first in the table", _HEADINGS)
        table = [first, first.right, first.opposite, first.left]
        change = self.choose("left", [-1, 3]) if quarters == LEFT else quarters
        # An index past the table raises IndexError, which makes the run undefined.
        chosen: Heading = table[(table.index(heading) + change) % self.case.N]
        return chosen


class WrongRoll(Mistake, Walker):
    def rolled(self, die: Die, heading: Heading) -> Die:
        if (
            self.choose("direction", [Heading.EAST, Heading.WEST, Heading.NORTH, Heading.SOUTH])
            is heading
        ):
            return die.rearranged(self.choose("order", _WRONG_ROLLS[heading]))
        return super().rolled(die, heading)


COMMON_MISTAKES = (
    StartSwapped,
    BoundsSwapped,
    NorthSouthSwapped,
    EastWestSwapped,
    WrongFirstHeading,
    TurnsSwapped,
    TurnsOneWay,
    HeadingModuloN,
    WrongRoll,
)
