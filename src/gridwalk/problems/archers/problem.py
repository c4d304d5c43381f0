"""Post three archers on a wall, to kill the most of the enemies who march toward it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations, islice
from typing import Any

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
    Search,
    Table,
    Tile,
)

EMPTY, ENEMY, WALL = range(3)
ARCHERS = 3
LONGEST = 15
TILES = {EMPTY: Tile(tone="faint"), ENEMY: Tile("E"), WALL: Tile(tone="wall")}

Posting = tuple[Cell, ...]


def bows(state: Any) -> Iterator[tuple[Cell, Actor]]:
    yield from ((cell, Actor("A", colour="blue")) for cell in state.archers)
    yield from ((cell, Actor("×", colour="red")) for cell in set(state.targets))


class Archers(Search):
    format = Format(
        Line(N=Int(3, LONGEST), M=Int(3, LONGEST), D=Int(1, 10)),
        Table("field", "N", "M", Int(EMPTY, ENEMY)),
        unclear=lambda case: not case.field.find(ENEMY),
    )
    phases = ("aim", "shoot", "advance")
    legend = Legend("board", TILES, marks=bows, first=1)
    most_moves = LONGEST

    board: Draft
    archers: Posting
    targets: tuple[Cell, ...]
    kills: int

    def start(self) -> None:
        self.board = Draft([*self.case.field.rows, *self.rows_below()])
        self.wall = [(self.case.N, column) for column in range(self.case.M)]
        self.archers, self.targets, self.kills = (), (), 0
        self.sights = {archer: self.sight(archer) for archer in self.wall}

    def rows_below(self) -> list[list[int]]:
        return [[WALL] * self.case.M]

    def sight(self, archer: Cell) -> list[Cell]:
        """The cells in range of an archer, in the order of preference."""
        cells = [cell for cell in self.board if self.distance(archer, cell) <= self.reach()]
        return sorted(cells, key=lambda cell: self.preference(archer, cell))

    def distance(self, archer: Cell, cell: Cell) -> int:
        return abs(archer[0] - cell[0]) + abs(archer[1] - cell[1])

    def reach(self) -> int:
        return int(self.case.D)

    def preference(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return self.distance(archer, cell), cell[1]

    def moves(self) -> Iterable[Posting]:
        """The only choice is in the first turn. After it the archers stay where they are."""
        return [self.archers] if self.archers else self.postings()

    def postings(self) -> Iterable[Posting]:
        return combinations(self.wall, ARCHERS)

    def memory(self) -> Hashable:
        return self.archers, self.now

    def aim(self) -> None:
        self.archers, self.targets = self.command, ()
        for archer in self.archers:
            if target := next(self.seen(archer), None):
                self.note("shares" if target in self.targets else "aims", target)
                if self.is_watched:
                    self.remark(archer, target)
                self.targets += (target,)
            else:
                self.note("idle", column=archer[1] + 1)

    def seen(self, archer: Cell) -> Iterator[Cell]:
        rows = self.board.rows
        return (cell for cell in self.sights[archer] if rows[cell[0]][cell[1]] == ENEMY)

    def remark(self, archer: Cell, target: Cell) -> None:
        distance = self.distance(archer, target)
        second = next(islice(self.seen(archer), 1, None), None)
        if second and self.distance(archer, second) == distance:
            self.note("tie", target)
        if distance == self.case.D > 1:
            self.note("full-range", target)

    def shoot(self) -> None:
        for cell in self.targets:
            self.board[cell] = EMPTY
        if count := self.counted():
            self.kills += count
            self.note("kills", count=count)
        self.targets = ()

    def counted(self) -> int:
        return len(set(self.targets))

    def advance(self) -> None:
        rows = self.board.rows
        if count := rows.pop(-2).count(ENEMY):
            self.note("escape", count=count)
        rows.insert(0, [EMPTY] * self.board.width)
        if any(ENEMY in row for row in rows):
            self.note("advance")
        else:
            self.note("cleared")
            self.stop()

    def score(self) -> int | None:
        is_cleared = not any(ENEMY in row for row in self.board.rows)
        return self.kills if is_cleared else None

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {
                "oblong": self.case.N != self.case.M,
                "top-row": ENEMY in self.case.field.row(0),
            }
        if phase != "aim":
            return {}
        return {
            "nearer-on-right": any(
                cell[1] < seen[0][1]
                for seen in (list(self.seen(archer)) for archer in self.command)
                for cell in seen
            )
        }

    def answer(self) -> int:
        return self.kills

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        views = {**state._asdict(), "board": Board(state.board.rows[: case.N])}
        if state.archers:
            views["columns"] = tuple(column for _, column in state.archers)
        return views


class KillsAtOnce(Mistake, Archers):
    def seen(self, archer: Cell) -> Iterator[Cell]:
        return (cell for cell in super().seen(archer) if cell not in self.targets)


class SharedTargetCountedTwice(Mistake, Archers):
    def counted(self) -> int:
        return len(self.targets)


class TieByRow(Mistake, Archers):
    def preference(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return self.distance(archer, cell), cell[0] * self.choose("sign", [1, -1]), cell[1]


class TieGoesRight(Mistake, Archers):
    def preference(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return self.distance(archer, cell), -cell[1]


class LeftmostBeforeNearest(Mistake, Archers):
    def preference(self, archer: Cell, cell: Cell) -> tuple[int, ...]:
        return cell[1], self.distance(archer, cell)


class RangeTooShort(Mistake, Archers):
    def reach(self) -> int:
        return super().reach() - 1


class RangeTooLong(Mistake, Archers):
    def reach(self) -> int:
        return super().reach() + 1


class ShootsEnemiesThatLeft(Mistake, Archers):
    def rows_below(self) -> list[list[int]]:
        return [[EMPTY] * self.case.M] * (self.case.N + 1)

    def score(self) -> int | None:
        return self.kills if self.now <= self.case.N else None


class AdvancesFirst(Mistake, Archers):
    def start(self) -> None:
        super().start()
        self.board.rows.insert(0, [EMPTY] * self.board.width)
        del self.board.rows[-2]


class LastTurnMissed(Mistake, Archers):
    def counted(self) -> int:
        return 0 if self.now == self.case.N else super().counted()


class OnlyFirstPosting(Mistake, Archers):
    def postings(self) -> Iterable[Posting]:
        return islice(super().postings(), 1)


class LastColumnUnused(Mistake, Archers):
    def postings(self) -> Iterable[Posting]:
        return (cells for cells in super().postings() if self.wall[-1] not in cells)


class ColumnsUpToN(Mistake, Archers):
    def postings(self) -> Iterable[Posting]:
        if self.case.N > self.case.M:
            self.undefined()
        return (cells for cells in super().postings() if cells[-1][1] < self.case.N)
