"""Tilt a board so that the red marble drops into the hole and the blue one does not."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import permutations
from typing import Any

from gridwalk.authoring import (
    Actor,
    Cell,
    Format,
    Heading,
    Int,
    Legend,
    Letter,
    Line,
    Mistake,
    Search,
    Table,
    Tile,
)

FLOOR, WALL, HOLE, RED, BLUE = range(5)
ORDERS = list(permutations(Heading))
TILES = dict.fromkeys((FLOOR, RED, BLUE), Tile(tone="faint")) | {
    WALL: Tile(tone="wall"),
    HOLE: Tile("O"),
}


def marbles(state: Any) -> Iterator[tuple[Cell, Actor]]:
    yield state.red, Actor("R", colour="red")
    yield state.blue, Actor("B", colour="blue")


class Marbles(Search):
    format = Format(
        Line(N=Int(3, 10), M=Int(3, 10)),
        Table("board", "N", "M", Letter(".#", also="ORB"), border=WALL, once=(HOLE, RED, BLUE)),
    )
    phases = ("tilt",)
    legend = Legend("board", TILES, marks=marbles)
    most_moves = 10
    first_is_best = True

    red: Cell
    blue: Cell

    def start(self) -> None:
        (self.red,), (self.blue,), (self.hole,) = map(self.case.board.find, (RED, BLUE, HOLE))
        self.walls = set(self.case.board.find(WALL))

    def moves(self) -> Iterable[Heading]:
        return Heading

    def tilt(self) -> None:
        way, before = self.command, (self.red, self.blue)
        self.note(f"tilts-{way}")
        # Whichever is behind is held up at first, and rolls on once the other has stopped.
        for _ in range(2):
            self.red = self.rolled(self.red, self.blue)
            self.blue = self.rolled(self.blue, self.red)
        for marble, other in ((self.red, self.blue), (self.blue, self.red)):
            if way.step(marble) == other != self.hole:
                self.note("collide", marble)
        if self.red == before[0] and self.blue != before[1]:
            self.note("only-blue-moves")
        for event, marble in (("red-drops", self.red), ("blue-drops", self.blue)):
            if marble == self.hole:
                self.note(event, marble)
                self.stop()

    def rolled(self, cell: Cell, other: Cell) -> Cell:
        while not self.drops_at(cell) and self.is_free(self.command.step(cell), other):
            cell = self.command.step(cell)
        return cell

    def drops_at(self, cell: Cell) -> bool:
        return bool(cell == self.hole)

    def is_free(self, cell: Cell, other: Cell) -> bool:
        return cell not in self.walls and (cell != other or other == self.hole)

    def score(self) -> int | None:
        return 0 if self.red == self.hole != self.blue else None

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "tilt":
            ends = {self.rolled(marble, self.hole) for marble in (self.red, self.blue)}
            return {"both-drop": ends == {self.hole}}
        longer = Marbles(self.case)
        longer.most_moves = self.case.N * self.case.M
        return {
            "oblong": self.case.N != self.case.M,
            "needs-ten": self.answer() == self.most_moves,
            "needs-more": self.answer() < 0 and list(longer.run())[-1].so_far != "-1",
        }

    def answer(self) -> int:
        return -1 if self.score() is None else self.now


class BlueMayFollow(Mistake, Marbles):
    def score(self) -> int | None:
        return 0 if self.red == self.hole else None


class RollsOverHole(Mistake, Marbles):
    def drops_at(self, cell: Cell) -> bool:
        return False


class MarblesOverlap(Mistake, Marbles):
    def is_free(self, cell: Cell, other: Cell) -> bool:
        return cell not in self.walls


class OnlyRedRemembered(Mistake, Marbles):
    def moves(self) -> Iterable[Heading]:
        """Which position is reached first, and so kept, depends on the order of the tilts."""
        return self.choose("order", ORDERS)

    def memory(self) -> Hashable:
        return self.red


class LimitOffByOne(Mistake, Marbles):
    def start(self) -> None:
        super().start()
        self.most_moves = self.choose("limit", [11, 9])


class NoTiltLimit(Mistake, Marbles):
    most_moves = 10**6
