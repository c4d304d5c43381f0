"""Pieces move in turn over a coloured board, carrying those above them, until four pile up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from gridwalk.authoring import (
    Actor,
    Area,
    Board,
    Case,
    Cell,
    Code,
    Draft,
    Format,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Place,
    Rng,
    Rows,
    Simulation,
    Table,
    Tile,
)

WHITE, RED, BLUE = range(3)
HEADINGS = [Heading.EAST, Heading.WEST, Heading.NORTH, Heading.SOUTH]
FULL_PILE, MOST_TURNS = 4, 1000
TILES = {WHITE: Tile(tone="faint"), RED: Tile(heat=2), BLUE: Tile(tone="wall")}


class Piece(NamedTuple):
    cell: Cell
    heading: Heading
    height: int
    """How many pieces are under it."""


def top_first(state: Any) -> Iterator[tuple[Cell, Actor]]:
    for number, piece in sorted(enumerate(state.pieces, 1), key=lambda each: -each[1].height):
        is_acting = number - 1 == state.mover
        facing = piece.heading.step((0, 0))
        yield piece.cell, Actor(str(number), facing, "yellow" if is_acting else "green", piece)


class Stacks(Simulation):
    """Each piece's move is a step of its own, so K of the kit's turns make one of the game's.

    Events name no cells, since a highlighted cell would look like a blue one.
    """

    format = Format(
        Line(N=Int(4, 12), K=Int(4, 10)),
        Table("board", "N", "N", Int(WHITE, BLUE)),
        Rows("given", "K", cell=Place("N", "N", first=1, distinct=True), d=Code(HEADINGS, first=1)),
    )
    phases = ("move",)
    legend = Legend("board", TILES, marks=top_first, first=1)
    most_turns = MOST_TURNS

    pieces: list[Piece]
    turn: int
    mover: int | None

    def start(self) -> None:
        self.pieces = [Piece(cell, heading, 0) for cell, heading in self.case.given]
        self.piles = defaultdict(list, {p.cell: [at] for at, p in enumerate(self.pieces)})
        self.red = set(self.case.board.find(RED))
        self.open = self.red.union(self.case.board.find(WHITE))
        self.turn, self.mover, self.has_ended = 0, None, False
        self.seen: set[tuple[Piece, ...]] = set()

    def move(self) -> None:
        turns_over, mover = divmod(self.now - 1, self.case.K)
        self.turn, self.mover = turns_over + 1, mover
        if target := self.aim(mover):
            self.note("moves", piece=mover + 1, way=self.pieces[mover].heading)
            self.land(self.lift(mover), target)
        self.check(self.pieces[mover].cell)
        # A game that repeats never ends. A replay still shows every turn, as a program plays them.
        if mover == self.case.K - 1 and not self.is_watched:
            if (position := tuple(self.pieces)) in self.seen:
                self.stop()
            self.seen.add(position)

    def aim(self, mover: int) -> Cell | None:
        """The cell that the piece goes to, after turning round if it must."""
        cell, heading, height = self.pieces[mover]
        if (ahead := heading.step(cell)) in self.open:
            return ahead
        self.pieces[mover] = Piece(cell, heading.opposite, height)
        self.note("turns-at-blue" if ahead in self.case.board else "turns-at-edge", piece=mover + 1)
        if (behind := heading.opposite.step(cell)) in self.open:
            return behind
        self.note("stays")
        return None

    def lift(self, mover: int) -> list[int]:
        cell, _, height = self.pieces[mover]
        self.piles[cell], lifted = self.piles[cell][:height], self.piles[cell][height:]
        if len(lifted) > 1:
            self.note("carries", count=len(lifted) - 1)
        if height:
            self.note("leaves", count=height)
        return lifted

    def land(self, lifted: list[int], cell: Cell) -> None:
        if cell in self.red and len(lifted) > 1:
            self.note("flips")
        if self.piles[cell]:
            self.note("climbs", count=len(self.piles[cell]))
        self.pile_up(cell, self.landed(self.piles[cell], lifted, is_red=cell in self.red))

    @staticmethod
    def landed(pile: list[int], lifted: list[int], *, is_red: bool) -> list[int]:
        return pile + (lifted[::-1] if is_red else lifted)

    def pile_up(self, cell: Cell, pile: list[int]) -> None:
        self.piles[cell] = pile
        for height, at in enumerate(pile):
            self.pieces[at] = Piece(cell, self.pieces[at].heading, height)

    def check(self, cell: Cell) -> None:
        if self.is_full(self.piles[cell]):
            self.note("ends", count=len(self.piles[cell]))
            self.has_ended = True
        if self.has_ended or self.now == self.most_turns * self.case.K:
            self.stop()

    def is_full(self, pile: list[int]) -> bool:
        return len(pile) >= FULL_PILE

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {
                "never-ends": not self.has_ended,
                "ends-mid-turn": self.has_ended and self.now % self.case.K > 0,
                "more-than-four": max(map(len, self.piles.values())) > FULL_PILE,
            }
        cell, heading, height = self.pieces[(self.now - 1) % self.case.K]
        has_turned = heading.step(cell) not in self.open
        target = (heading.opposite if has_turned else heading).step(cell)
        is_carrying = len(self.piles[cell]) > height + 1
        return {
            "turns-round": has_turned,
            "acts-from-above": height > 0,
            "turns-onto-red": has_turned and is_carrying and target in self.red,
            "stays-on-red": is_carrying and target not in self.open and cell in self.red,
            "climbs-on-red": target in self.red and bool(self.piles.get(target)),
        }

    def answer(self) -> int:
        return self.turn if self.has_ended else -1

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        counts = Draft([[0] * case.N] * case.N)
        for piece in state.pieces:
            counts[piece.cell] += 1
        views = {"pieces": state.pieces, "counts": Board(counts.rows), "turn": state.turn}
        if state.mover is not None:
            views["way"] = state.pieces[state.mover].heading
        return views

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Many pieces and little blue, since otherwise few games end."""
        side = min(12, 3 + int((size / 4 + 1) ** 0.5))
        colours = [WHITE] * rng.integer(2, 8) + [RED] * rng.integer(2, 8) + [BLUE]
        board = Board(rng.choices(colours, side) for _ in range(side))
        cells = rng.shuffled(board)[: rng.integer(min(10, side + 2), 10)]
        return cls.format.case(board=board, given=[(at, rng.choice(HEADINGS)) for at in cells])

    @classmethod
    def figures(cls) -> dict[str, str]:
        codes = {way.step((1, 1)): code for code, way in enumerate(HEADINGS, 1)}
        white, red = (cls.landed([4], [2, 3], is_red=is_red) for is_red in (False, True))
        return {"directions": Area(3, 3).figure(codes), "white": str(white), "red": str(red)}


class ChecksAfterTurn(Mistake, Stacks):
    def check(self, cell: Cell) -> None:
        if self.now % self.case.K == 0:
            super().check(max(self.piles, key=lambda each: len(self.piles[each])))


class ExactlyFour(Mistake, Stacks):
    def is_full(self, pile: list[int]) -> bool:
        return len(pile) == FULL_PILE


class OnlyBottomMoves(Mistake, Stacks):
    def aim(self, mover: int) -> Cell | None:
        return None if self.pieces[mover].height else super().aim(mover)


class RedIgnoredAfterTurning(Mistake, Stacks):
    def aim(self, mover: int) -> Cell | None:
        cell, heading, _ = self.pieces[mover]
        self.has_turned = heading.step(cell) not in self.open
        return super().aim(mover)

    def land(self, lifted: list[int], cell: Cell) -> None:
        super().land(lifted[::-1] if self.has_turned and cell in self.red else lifted, cell)


class BlockedPileFlips(Mistake, Stacks):
    def aim(self, mover: int) -> Cell | None:
        return super().aim(mover) or self.pieces[mover].cell


class BlockedPieceTurnsBack(Mistake, Stacks):
    def aim(self, mover: int) -> Cell | None:
        before, target = self.pieces[mover], super().aim(mover)
        if target is None:
            self.pieces[mover] = before
        return target


class TurnForgotten(Mistake, Stacks):
    def aim(self, mover: int) -> Cell | None:
        before, target = self.pieces[mover], super().aim(mover)
        self.pieces[mover] = before
        return target


class RedFlipsWholePile(Mistake, Stacks):
    @staticmethod
    def landed(pile: list[int], lifted: list[int], *, is_red: bool) -> list[int]:
        return (pile + lifted)[:: -1 if is_red else 1]


class StopsBeforeLastTurn(Mistake, Stacks):
    most_turns = MOST_TURNS - 1


class PlaysPastLastTurn(Mistake, Stacks):
    most_turns = MOST_TURNS + 1
