"""A robot that cleans a room."""

from __future__ import annotations

from gridwalk.authoring import (
    LEFT,
    Board,
    Cell,
    Code,
    Format,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Place,
    Table,
    Tile,
    Walker,
)

DIRTY, WALL, CLEAN = range(3)
HEADINGS = list(Heading)
LARGEST, RELAXED = 50, (3, 10**7 // 3)


class Cleaner(Walker):
    format = Format(
        Line(N=Int(3, LARGEST, relaxed=RELAXED), M=Int(3, LARGEST, relaxed=RELAXED)),
        Line(cell=Place("N", "M", margin=1), heading=Code(HEADINGS)),
        Table("room", "N", "M", Int(DIRTY, WALL), border=WALL, start=("cell", DIRTY)),
    )
    phases = ("clean", "move")
    one_step_a_turn = True
    legend = Legend("room", {DIRTY: Tile("•"), WALL: Tile(tone="wall"), CLEAN: Tile(tone="seen")})
    common_mistakes = (
        "east-west-swapped",
        "north-south-swapped",
        "start-swapped",
        "bounds-swapped",
    )

    cell: Cell
    heading: Heading
    cleaned: int
    room: Board

    def start(self) -> None:
        self.room, self.cleaned = self.case.room, 0
        self.cell = self.first_cell(self.case.cell, self.room)
        self.heading = self.meant(self.case.heading)
        self.note("starts", self.cell, way=self.heading)

    def clean(self) -> None:
        if self.room[self.cell] == DIRTY:
            self.room = self.room.with_cell(self.cell, CLEAN)
            self.cleaned += 1
            self.note("cleans", self.cell)

    def move(self) -> None:
        if any(self.is_dirty(heading.step(self.cell)) for heading in HEADINGS):
            self.seek()
        elif self.can_back_up():
            self.back_up()
        else:
            self.note("stops")
            self.stop()

    def seek(self) -> None:
        self.turn()
        self.step_if_dirty()

    def turn(self) -> None:
        self.heading = self.turned(self.heading, LEFT)
        self.note("turns", way=self.heading)

    def step_if_dirty(self) -> bool:
        if is_dirty := self.is_dirty(ahead := self.heading.step(self.cell)):
            self.cell = ahead
            self.note("steps", ahead)
        return is_dirty

    def is_dirty(self, cell: Cell) -> bool:
        return self.is_inside(cell, self.room) and self.room[cell] == DIRTY

    def behind(self) -> Cell:
        return self.heading.opposite.step(self.cell)

    def can_back_up(self) -> bool:
        return self.is_inside(self.behind(), self.room) and self.room[self.behind()] != WALL

    def back_up(self) -> None:
        self.cell = self.behind()
        self.note("backs-up", self.cell)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            row, column = self.case.cell
            return {
                "oblong": self.case.N != self.case.M,
                "off-diagonal": row != column,
                "starts-sideways": self.case.heading in (Heading.EAST, Heading.WEST),
                "starts-upright": self.case.heading in (Heading.NORTH, Heading.SOUTH),
                "inner-wall-behind": not self.room.is_border(self.behind()),
            }
        if phase != "move":
            return {}
        dirty = [way for way in HEADINGS if self.is_dirty(way.step(self.cell))]
        return {
            "dirt-ahead": self.heading in dirty and len(dirty) > 1,
            "dirt-only-behind": dirty == [self.heading.opposite],
        }

    def answer(self) -> int:
        return self.cleaned


class LooksBeforeTurning(Mistake, Cleaner):
    def seek(self) -> None:
        if not self.step_if_dirty():
            self.turn()


class BacksUpFixed(Mistake, Cleaner):
    def behind(self) -> Cell:
        return self.choose("direction", HEADINGS).step(self.cell)


class NeverBacksUp(Mistake, Cleaner):
    def can_back_up(self) -> bool:
        return False


class BacksThroughWalls(Mistake, Cleaner):
    def can_back_up(self) -> bool:
        return not self.room.is_border(self.behind())


class TurnsClockwise(Mistake, Cleaner):
    def turned(self, heading: Heading, quarters: int) -> Heading:
        return super().turned(heading, -quarters)


class StartNotCounted(Mistake, Cleaner):
    def clean(self) -> None:
        super().clean()
        self.cleaned -= self.now == 1


class CountsAgain(Mistake, Cleaner):
    def back_up(self) -> None:
        super().back_up()
        self.cleaned += 1
