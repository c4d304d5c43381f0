"""The best group of blocks goes, the rest fall, and the board turns."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import Any, NamedTuple

from gridwalk.authoring import (
    Actor,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Simulation,
    Table,
    Tile,
)

EMPTY, BLACK, RAINBOW = -2, -1, 0
LARGEST, MOST_COLOURS = 20, 5
BADGES: list[Any] = ["red", "green", "blue", "purple", "yellow"]
TILES = {
    EMPTY: Tile(tone="faint"),
    BLACK: Tile(tone="wall"),
    RAINBOW: Tile("0"),
    **{n: Tile(actors=(Actor(str(n), colour=badge),)) for n, badge in enumerate(BADGES, 1)},
}
TIE_BREAKS = ("by-size", "by-rainbows", "by-row", "by-column")


class Rank(NamedTuple):
    """The group with the greatest rank goes. The row and the column are its anchor's."""

    blocks: int
    rainbows: int
    row: int
    column: int


class Blocks(Simulation):
    format = Format(
        Line(N=Int(1, LARGEST), M=Int(1, MOST_COLOURS)),
        Table("board", "N", "N", Int(BLACK, "M")),
    )
    phases = ("remove", "fall", "turn", "fall_again")
    legend = Legend("board", TILES, first=1)

    board: Draft
    score: int

    def start(self) -> None:
        self.board, self.score = Draft(self.case.board), 0

    def remove(self) -> None:
        groups = sorted(filter(self.is_group, self.pieces()), key=self.rank, reverse=True)
        if not groups:
            self.note("no-group")
            self.stop()
            return
        best = groups[0]
        self.note("removes", *best, count=len(best), points=len(best) ** 2)
        if self.is_watched and groups[1:]:
            pairs = zip(TIE_BREAKS, self.rank(best), self.rank(groups[1]))
            self.note(next((name for name, one, other in pairs if one != other), TIE_BREAKS[-1]))
            if shared := set(best).intersection(cell for group in groups[1:] for cell in group):
                self.note("shared-rainbow", min(shared))
        for cell in best:
            self.board[cell] = EMPTY
        self.score += len(best) ** 2

    def pieces(self) -> Iterator[list[Cell]]:
        """What each colour covers together with the rainbows, piece by piece."""
        for colour in range(1, self.case.M + 1):
            yield from self.board.pieces(self.board.cells(self.joining(colour)))

    def joining(self, colour: int) -> set[int]:
        return {colour, RAINBOW}

    def is_group(self, piece: list[Cell]) -> bool:
        return len(piece) >= 2 and bool(self.coloured(piece))

    def coloured(self, piece: list[Cell]) -> list[Cell]:
        return [cell for cell in piece if self.board[cell] > RAINBOW]

    def anchor(self, group: list[Cell]) -> Cell:
        return min(self.coloured(group) or group)

    def rank(self, group: list[Cell]) -> Rank:
        return Rank(len(group), len(group) - len(self.coloured(group)), *self.anchor(group))

    def fall(self) -> None:
        self.drop()

    def turn(self) -> None:
        self.board = self.board.rotated(-1)
        self.note("turns")

    def fall_again(self) -> None:
        self.drop()

    def drop(self) -> None:
        before = self.board.copy()
        self.board.fall(EMPTY, self.fixed())
        if self.board.rows != before.rows:
            self.note("falls")

    def fixed(self) -> set[int]:
        return {BLACK}

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "remove":
            pieces = list(self.pieces())
            groups = list(filter(self.is_group, pieces))
            best = max((self.rank(group)[:2] for group in groups), default=(0, 0))
            largest = [group for group in groups if len(group) == best[0]]
            tied = [group for group in largest if self.rank(group)[:2] == best]
            rainbows = [cell for group in groups for cell in group if self.board[cell] == RAINBOW]
            clumps = self.board.pieces(self.board.cells(range(MOST_COLOURS + 1)))
            return {
                "size-tie": len(largest) > 1,
                "anchor-tie": len(tied) > 1,
                "rainbow-first": len(tied) > 1
                and any(min(each) != self.anchor(each) for each in tied),
                "rainbow-in-two": len(set(rainbows)) < len(rainbows),
                "only-rainbows": any(len(each) > 1 and not self.coloured(each) for each in clumps),
                "lone-block": not groups and any(map(self.coloured, pieces)),
            }
        if phase not in ("fall", "fall_again"):
            return {}
        columns = list(zip(*self.board.rows))
        pairs = [pair for each in columns for pair in zip(each, each[1:])]
        ledges = {value for value, under in pairs if under == EMPTY}
        return {"black-hangs": BLACK in ledges, "rainbow-falls": RAINBOW in ledges}

    def answer(self) -> int:
        return self.score

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {**state._asdict(), **choices(case.board, case.M).get(state.score, {})}

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Many colours make small groups, and so many ties."""
        side, colours = min(LARGEST, 2 + isqrt(size)), rng.integer(2, MOST_COLOURS)
        values = [BLACK, RAINBOW, *list(range(1, colours + 1)) * rng.integer(1, 2)]
        return cls.format.case(
            M=colours, board=Board(rng.choices(values, side) for _ in range(side))
        )

    @classmethod
    def figures(cls) -> dict[str, str]:
        before = Draft([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
        return {"turn": before.figure_with(before.rotated(-1))}


@lru_cache(maxsize=16)
def choices(board: Board, colours: int) -> dict[int, dict[str, Any]]:
    """The views of each removed group, by the score after it, since every round scores."""
    game, found = Blocks(Blocks.format.case(M=colours, board=board)), {}
    steps = list(game.run())
    for before, step in zip(steps, steps[1:]):
        for event in step.events:
            if event.name == "removes":
                anchor = min(cell for cell in event.cells if before.state.board[cell] > RAINBOW)
                found[step.state.score] = {"group": frozenset(event.cells), "anchor": anchor}
    return found


class RainbowsStayVisited(Mistake, Blocks):
    def pieces(self) -> Iterator[list[Cell]]:
        unseen = set(self.board)
        for first in filter(unseen.__contains__, self.coloured(list(self.board))):
            open_cells = unseen.intersection(self.board.cells(self.joining(self.board[first])))
            piece = self.board.flood([first], open_cells.__contains__)
            unseen -= piece
            yield sorted(piece)


class RainbowAnchor(Mistake, Blocks):
    def anchor(self, group: list[Cell]) -> Cell:
        return min(group)


class AnchorIsLastBlock(Mistake, Blocks):
    def anchor(self, group: list[Cell]) -> Cell:
        return max(self.coloured(group))


class IgnoresRainbowCount(Mistake, Blocks):
    def rank(self, group: list[Cell]) -> Rank:
        return super().rank(group)._replace(rainbows=0)


class PrefersUpperAnchor(Mistake, Blocks):
    def rank(self, group: list[Cell]) -> Rank:
        rank = super().rank(group)
        return rank._replace(row=-rank.row)


class PrefersLeftAnchor(Mistake, Blocks):
    def rank(self, group: list[Cell]) -> Rank:
        rank = super().rank(group)
        return rank._replace(column=-rank.column)


class RainbowsAloneCount(Mistake, Blocks):
    def is_group(self, piece: list[Cell]) -> bool:
        return len(piece) >= 2


class LoneBlockCounts(Mistake, Blocks):
    def is_group(self, piece: list[Cell]) -> bool:
        return bool(self.coloured(piece))


class EmptyCellsJoin(Mistake, Blocks):
    def joining(self, colour: int) -> set[int]:
        return super().joining(colour) | {EMPTY}


class BlackFalls(Mistake, Blocks):
    def fixed(self) -> set[int]:
        return super().fixed() - {BLACK}


class FallsThroughBlack(Mistake, Blocks):
    def drop(self) -> None:
        for column in range(self.board.width):
            cells = [(r, column) for r, row in enumerate(self.board.rows) if row[column] != BLACK]
            values = sorted((self.board[cell] for cell in cells), key=lambda v: v != EMPTY)
            for cell, value in zip(cells, values):
                self.board[cell] = value


class RainbowsDoNotFall(Mistake, Blocks):
    def fixed(self) -> set[int]:
        return super().fixed() | {RAINBOW}


class TurnsClockwise(Mistake, Blocks):
    def turn(self) -> None:
        self.board = self.board.rotated(1)
