"""A die that steers itself and scores regions."""

from __future__ import annotations

from itertools import islice

from gridwalk.authoring import (
    BACK,
    LEFT,
    RIGHT,
    Cell,
    Die,
    Format,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Regions,
    Table,
    Walker,
)

LARGEST, MOST_ROLLS, HUGE = 20, 1000, 10**18
RELAXED_SIDE = (2, 10**7 // 2)
MOST_CELLS_LIT = 2500


class DiceScore(Walker):
    format = Format(
        Line(
            N=Int(2, LARGEST, relaxed=RELAXED_SIDE),
            M=Int(2, LARGEST, relaxed=RELAXED_SIDE),
            K=Int(1, MOST_ROLLS, relaxed=(0, HUGE)),
        ),
        Table("board", "N", "M", Int(1, 9, relaxed=(1, HUGE))),
        turns="K",
    )
    phases = ("roll", "score", "steer")
    one_step_a_turn = True
    tally = "total"
    legend = Legend("board")
    common_mistakes = (
        "turns-swapped",
        "turns-one-way",
        "heading-modulo-n",
        "wrong-first-heading",
        "bounds-swapped",
        "wrong-roll",
    )

    cell: Cell
    heading: Heading
    die: Die
    total: int

    def start(self) -> None:
        self.cell, self.heading, self.total = (0, 0), self.first_heading(Heading.EAST), 0
        self.die, self.regions = Die(values=(1, 2, 3, 4, 5, 6)), Regions(self.case.board)
        self.note("starts", self.cell, way=self.heading)

    def roll(self) -> None:
        if not self.is_inside(self.heading.step(self.cell), self.case.board):
            self.heading = self.turned(self.heading, BACK)
            self.note("reverses")
        self.cell, self.die = self.heading.step(self.cell), self.rolled(self.die, self.heading)
        self.note(f"rolls-{self.heading}", self.cell)

    def score(self) -> None:
        value, count = self.case.board[self.cell], self.reach()
        self.total += value * count
        if self.is_watched:
            is_region = count == self.regions.size(self.cell)  # a mistaken run scores otherwise
            lit = islice(self.regions.cells(self.cell), MOST_CELLS_LIT if is_region else 0)
            self.note("scores", *lit, value=value, count=count)

    def reach(self) -> int:
        return self.regions.size(self.cell)

    def steer(self) -> None:
        face, value, event = self.compared_face(), self.case.board[self.cell], "goes-straight"
        if face != value:
            self.heading = self.turned(self.heading, RIGHT if face > value else LEFT)
            event = "turns-clockwise" if face > value else "turns-anticlockwise"
        self.note(event, face=face, way=self.heading)

    def compared_face(self) -> int:
        return self.die.bottom.value

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"oblong": self.case.N != self.case.M}
        if phase != "score":
            return {}
        board, region = self.case.board, set(self.regions.cells(self.cell))
        return {
            "wide-region": len(region) > 1,
            "bent-region": all(len(set(line)) > 1 for line in zip(*region)),
            "corner-touch": any(
                board[other] == board[cell] and other not in region
                for cell in region
                for other in board.neighbours(cell, corners=True)
            ),
        }

    def answer(self) -> int:
        return self.total


class DieRotates(Mistake, DiceScore):
    def steer(self) -> None:
        before = self.heading
        super().steer()
        spins = {before.right: (0, 1, 5, 4, 2, 3), before.left: (0, 1, 4, 5, 3, 2)}
        self.die = self.die.rearranged(spins.get(self.heading, range(6)))


class ScoresLine(Mistake, DiceScore):
    def reach(self) -> int:
        lines = {
            "row and column": list(Heading),
            "both ways": [self.heading, self.heading.opposite],
            "ahead": [self.heading],
        }
        board, count = self.case.board, 1
        for heading in lines[self.choose("lines", list(lines))]:
            cell = heading.step(self.cell)
            while cell in board and board[cell] == board[self.cell]:
                cell, count = heading.step(cell), count + 1
        return count


class DiagonalRegions(Mistake, DiceScore):
    def start(self) -> None:
        super().start()
        self.regions = Regions(self.case.board, corners=True)


class StartNotCounted(Mistake, DiceScore):
    def reach(self) -> int:
        return super().reach() - 1


class RevisitsSkipped(Mistake, DiceScore):
    seen: frozenset[Cell] = frozenset()

    def reach(self) -> int:
        if self.cell in self.seen:
            return self.choose("cells counted again", [1, 0])
        self.seen = self.seen.union(self.regions.cells(self.cell))
        return super().reach()


class NorthSouthSwapped(Mistake, DiceScore):
    def rolled(self, die: Die, heading: Heading) -> Die:
        return super().rolled(die, heading if heading.vector[0] else heading.opposite)


class ComparesTop(Mistake, DiceScore):
    def compared_face(self) -> int:
        return self.die.top.value
