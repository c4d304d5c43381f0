"""Push tiles across a board five times, merging equal ones, to make the largest tile."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from math import isqrt

from gridwalk.authoring import (
    Board,
    Case,
    Draft,
    Format,
    Guarantee,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Search,
    Table,
)

TILES = [2**power for power in range(1, 11)]
LONGEST = 20
MOVES = 5
SHOWN_ROWS = ([2, 0, 0, 2], [2, 2, 2, 0], [2, 2, 2, 2], [2, 2, 4, 0], [2, 4, 2, 0])
# On these, a fault in the push to the left changes the answer, even if the other three are right.
TELLING_BOARDS = {
    "three-alike": [[8, 8, 8], [16, 4, 4], [8, 4, 4]],
    "two-pairs": [[16, 8, 0, 8], [2, 16, 4, 2], [0, 8, 0, 4], [2, 4, 4, 8]],
    "gaps": [[4, 0, 0, 4], [16, 4, 4, 4], [4, 8, 2, 2], [4, 2, 16, 16]],
}


def lines_toward(way: Heading, rows: Iterable[Sequence[int]]) -> list[Sequence[int]]:
    """The rows or the columns, each read from the wall on that side."""
    lines = zip(*rows) if way in (Heading.NORTH, Heading.SOUTH) else rows
    return [line[::-1] if way in (Heading.SOUTH, Heading.EAST) else line for line in lines]


def rows_of(way: Heading, lines: list[list[int]]) -> list[list[int]]:
    """Undoes `lines_toward`."""
    if way in (Heading.SOUTH, Heading.EAST):
        lines = [line[::-1] for line in lines]
    return list(map(list, zip(*lines))) if way in (Heading.NORTH, Heading.SOUTH) else lines


class Merge(Search):
    format = Format(
        Line(N=Int(1, LONGEST)),
        Table("board", "N", "N", Int(0, TILES[-1], among=[0, *TILES])),
        Guarantee("some-tile", lambda case: any(map(any, case.board.rows))),
    )
    phases = ("push",)
    legend = Legend("board", hottest=TILES[-1], first=1)
    most_moves = MOVES

    board: Draft

    def start(self) -> None:
        self.board = Draft(self.case.board)

    def moves(self) -> Iterable[Heading]:
        return Heading

    def memory(self) -> Hashable:
        return tuple(map(tuple, self.board.rows))

    def push(self) -> None:
        lines = lines_toward(self.command, self.board.rows)
        self.note(f"pushes-{self.command}")
        self.board.rows = rows_of(self.command, list(map(self.slid, lines)))

    def slid(self, line: Sequence[int]) -> list[int]:
        """The line after a push toward its first cell."""
        tiles = self.merged(self.gathered(line))
        return tiles + [0] * (len(line) - len(tiles))

    def gathered(self, line: Sequence[int]) -> list[int]:
        return [tile for tile in line if tile]

    def merged(self, tiles: list[int]) -> list[int]:
        packed: list[int] = []
        waiting = made = 0  # the last packed tile: one that may still merge, or one just made
        for tile in tiles:
            if tile == waiting:
                packed[-1], waiting, made = 2 * tile, 0, 2 * tile
                self.note("merges", tile=tile)
            else:
                if made and made in (tile, 2 * tile):
                    self.note("merged-already" if made == tile else "third-waits", tile=tile)
                packed.append(tile)
                waiting, made = tile, 0
        return packed

    def score(self) -> int | None:
        return max(map(max, self.board.rows))

    def situations(self, phase: str) -> dict[str, bool]:
        if phase != "answer":
            return {}
        return {"needs-five": self.now == MOVES, "no-move-helps": self.now == 0}

    def answer(self) -> int:
        return self.score() or 0

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Tiles of a few neighbouring sizes, since others seldom merge."""
        side = min(LONGEST, rng.integer(2, 3) + isqrt(size) // 3)
        least = rng.integer(0, len(TILES) - 2)
        values = [0] * rng.integer(0, 3) + TILES[least : least + rng.integer(2, 4)]
        rows = [list(rng.choices(values, side)) for _ in range(side)]
        rows[0][0] = rows[0][0] or values[-1]
        return cls.format.case(board=Board(rows))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        """Programs often have code for each direction, so each must be needed by some test."""
        for name, lines in TELLING_BOARDS.items():
            for way in Heading:
                yield f"{name}-{way}", cls.format.case(board=Board(rows_of(way, lines)))

    @classmethod
    def figures(cls) -> dict[str, str]:
        rules = cls(cls.format.case(board=Board([[2]])))
        pairs = ([*row, "→", *rules.slid(row)] for row in SHOWN_ROWS)
        return {"slides": "\n".join("    " + " ".join(map(str, pair)) for pair in pairs)}


class MergesTwice(Mistake, Merge):
    def merged(self, tiles: list[int]) -> list[int]:
        packed: list[int] = []
        for tile in tiles:
            if packed and packed[-1] == tile:
                packed[-1] *= 2
            else:
                packed.append(tile)
        return packed


class FarPairMerges(Mistake, Merge):
    def merged(self, tiles: list[int]) -> list[int]:
        return super().merged(tiles[::-1])[::-1]


class ScansFromTopLeft(Mistake, Merge):
    def merged(self, tiles: list[int]) -> list[int]:
        if self.command in (Heading.NORTH, Heading.WEST):
            return super().merged(tiles)
        return super().merged(tiles[::-1])[::-1]


class GapBlocksMerge(Mistake, Merge):
    def slid(self, line: Sequence[int]) -> list[int]:
        runs = (list(run) for is_tile, run in groupby(line, bool) if is_tile)
        tiles = list(chain.from_iterable(map(self.merged, runs)))
        return tiles + [0] * (len(line) - len(tiles))


class OneMergePerLine(Mistake, Merge):
    def merged(self, tiles: list[int]) -> list[int]:
        end = next((at + 1 for at in range(1, len(tiles)) if tiles[at - 1] == tiles[at]), 0)
        return super().merged(tiles[:end]) + tiles[end:]


class GapLeftByMerge(Mistake, Merge):
    def merged(self, tiles: list[int]) -> list[int]:
        for at in range(1, len(tiles)):
            if tiles[at - 1] == tiles[at]:
                tiles[at - 1 : at + 1] = 2 * tiles[at], 0
        return tiles


class WrongMoveCount(Mistake, Merge):
    def start(self) -> None:
        super().start()
        self.most_moves = self.choose("count", [MOVES - 1, MOVES + 1])


class DirectionMissing(Mistake, Merge):
    def moves(self) -> Iterable[Heading]:
        missing = self.choose("way", list(Heading))
        return [way for way in super().moves() if way != missing]


class SlidesDiscarded(Mistake, Merge):
    def push(self) -> None:
        before = self.board.copy()
        super().push()
        if sum(row.count(0) for row in self.board.rows) == sum(r.count(0) for r in before.rows):
            self.board = before


class OnlyMergedTilesCount(Mistake, Merge):
    def score(self) -> int | None:
        """The largest merged tile is the first in sorted order that differs from the start."""
        now, before = (sorted(chain(*each.rows))[::-1] for each in (self.board, self.case.board))
        return next((tile for tile, old in zip(now, before) if tile != old), 0)


class NeedsFiveChanges(Mistake, Merge):
    def push(self) -> None:
        before = self.board.rows
        super().push()
        self.is_stuck = self.board.rows == before
        if self.is_stuck:
            self.stop()

    def memory(self) -> Hashable:
        return super().memory(), self.now

    def score(self) -> int | None:
        return super().score() if self.now == MOVES and not self.is_stuck else None
