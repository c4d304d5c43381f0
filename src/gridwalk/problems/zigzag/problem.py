"""A rabbit on a zigzag-numbered matrix."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import indent

from gridwalk.authoring import Case, Cell, Heading, Mistake, Simulation, Zigzag

from . import cases
from .format import FORMAT, LARGEST
from .picture import ZigzagPicture

HEADINGS = {"U": Heading.NORTH, "D": Heading.SOUTH, "L": Heading.WEST, "R": Heading.EAST}
HALF_OF_32_BITS = 2**31


class Rabbit(Simulation):
    format = FORMAT
    phases = ("hop",)
    one_step_a_turn = True
    legend = ZigzagPicture
    generate = staticmethod(cases.generate)
    tests = staticmethod(cases.tests)

    cell: Cell
    number: int
    sum: int

    def start(self) -> None:
        self.matrix, self.cell, self.sum = Zigzag(self.case.N), (0, 0), 0
        self.visit()
        self.note("starts")

    def hop(self) -> None:
        heading = HEADINGS[self.command]
        self.cell = heading.step(self.cell)
        self.visit()
        if self.is_watched:
            past = sum(self.cell) - (self.case.N - 1)
            part = "upper-half" if past < 0 else "lower-half" if past else "longest-diagonal"
            self.note(f"hops-{heading}", self.cell)
            self.note(part, number=self.number, sum=self.sum)

    def visit(self) -> None:
        self.number = self.number_on(self.cell)
        self.sum += self.number

    def number_on(self, cell: Cell) -> int:
        return self.matrix.number(cell)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase != "answer":
            return {}
        cells = [(0, 0)]
        for move in self.case.moves:
            cells.append(HEADINGS[move].step(cells[-1]))
        return {"revisits": len(set(cells)) < len(cells), "large-sum": self.sum >= HALF_OF_32_BITS}

    def answer(self) -> int:
        return self.sum

    @classmethod
    def repair(cls, case: Case) -> Case:
        """A move that would leave the matrix goes the other way."""
        return case.replace(moves=cases.inside(case.N, case.moves, reflecting=True))

    @classmethod
    def simpler(cls, case: Case) -> Iterable[Case]:
        moves = "".join(case.moves)
        # A walk that never turns back reaches large numbers, and walls, the soonest.
        for pattern in ("D", "R", "DR"):
            for side in (case.N, min(case.K, LARGEST)):
                yield cases.walk(side, cases.inside(side, (pattern * case.K)[: case.K - 1]))
        # Go straight to where the last few moves begin.
        for count in (0, 1, 2, 4, case.K // 2):
            head, tail = moves[: case.K - count], moves[case.K - count :]
            row, column = head.count("D") - head.count("U"), head.count("R") - head.count("L")
            yield cases.walk(case.N, "D" * row + "R" * column + tail)
        # A failure at a set distance from a wall needs the wall to come in with the walk.
        for cut in (case.N // 2, 1):
            for down, right in ((cut, 0), (0, cut), (cut, cut)):
                shorter = moves.replace("D", "", down).replace("R", "", right)
                yield cases.walk(case.N - cut, cases.inside(case.N - cut, shorter))

    @classmethod
    def figures(cls) -> dict[str, str]:
        return {"matrix": indent(str(Zigzag(4)), "    ")}


class StartNotCounted(Mistake, Rabbit):
    def start(self) -> None:
        super().start()
        self.sum = 0


class Transposed(Mistake, Rabbit):
    def number_on(self, cell: Cell) -> int:
        return super().number_on(cell[::-1])


class LowerHalfUncorrected(Mistake, Rabbit):
    def start(self) -> None:
        super().start()
        self.matrix = Zigzag(2 * self.case.N)


class RevisitsSkipped(Mistake, Rabbit):
    def start(self) -> None:
        self.seen: set[Cell] = set()
        super().start()

    def visit(self) -> None:
        before = self.sum
        super().visit()
        if self.cell in self.seen:
            self.sum = before
        self.seen.add(self.cell)


class Overflow32(Mistake, Rabbit):
    def visit(self) -> None:
        if (
            sum(self.cell) + 2
        ) ** 2 >= HALF_OF_32_BITS:  # each 32-bit formula overflows in its own way
            self.undefined()
        super().visit()
        self.sum = (self.sum + HALF_OF_32_BITS) % (2 * HALF_OF_32_BITS) - HALF_OF_32_BITS
