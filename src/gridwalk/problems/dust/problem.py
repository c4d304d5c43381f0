"""Dust spreads through a room, and a purifier blows it round two loops."""

from __future__ import annotations

from typing import Any

from gridwalk.authoring import (
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Guarantee,
    Int,
    Legend,
    Line,
    Mistake,
    Simulation,
    Table,
    Tile,
)

PURIFIER = -1
PARTS = 5
CLEAR_ROWS = 2


def upper_purifier_row(room: Board) -> int:
    """Where the purifier is, or else the nearest row where it may be."""
    row = next((row for row, _ in room.find(PURIFIER)), sum(room.row(0)) % room.height)
    return max(CLEAR_ROWS, min(row, room.height - CLEAR_ROWS - 2))


def has_one_purifier(case: Case) -> bool:
    row = upper_purifier_row(case.room)
    return bool(case.room.find(PURIFIER) == [(row, 0), (row + 1, 0)])


def loop(row: int, edge: int, width: int) -> list[Cell]:
    """The cells that the wind passes, from the purifier's `row` round by the row `edge`."""
    outward = 1 if edge > row else -1
    return [
        *((row, column) for column in range(1, width - 1)),
        *((between, width - 1) for between in range(row, edge, outward)),
        *((edge, column) for column in range(width - 1, 0, -1)),
        *((between, 0) for between in range(edge, row, -outward)),
    ]


class Dust(Simulation):
    format = Format(
        Line(R=Int(6, 50), C=Int(6, 50), T=Int(1, 1000)),
        Table("room", "R", "C", Int(0, 1000, also=[PURIFIER])),
        Guarantee("purifier", has_one_purifier),
        turns="T",
        unclear=lambda case: max(map(max, case.room.rows)) <= 0,
    )
    phases = ("spread", "blow")
    legend = Legend("room", {PURIFIER: Tile(tone="wall")}, hottest=1000, first=1)

    room: Draft

    def start(self) -> None:
        self.room = room = Draft(self.case.room)
        upper = upper_purifier_row(self.case.room)
        self.purifier = [(upper, 0), (upper + 1, 0)]
        self.loops = [loop(upper, 0, room.width), loop(upper + 1, room.height - 1, room.width)]
        self.outlets = Draft([[0] * room.width] * room.height)
        for cell in room:
            self.outlets[cell] = sum(map(self.takes_dust, room.neighbours(cell)))

    def takes_dust(self, cell: Cell) -> bool:
        return cell not in self.purifier

    def spread(self) -> None:
        """Each cell loses a share for each of its outlets, and gains one from each neighbour."""
        shares = [[max(amount, 0) // PARTS for amount in row] for row in self.room.rows]
        wall = [0] * self.room.width
        self.room.rows = [
            [
                amount - outlets * share + north + south + west + east
                for amount, outlets, share, north, south, west, east in zip(
                    row, row_outlets, here, above, below, [0, *here], [*here[1:], 0]
                )
            ]
            for row, row_outlets, here, above, below in zip(
                self.room.rows, self.outlets.rows, shares, [wall, *shares], [*shares[1:], wall]
            )
        ]
        count = sum(len(row) - row.count(0) for row in shares) if self.is_watched else 0
        self.note("spreads" if count else "rests", count=count)
        for cell in self.purifier:
            self.room[cell] = PURIFIER
            for row, column in self.room.neighbours(cell):
                if shares[row][column]:
                    self.note("spares-purifier", (row, column))

    def blow(self) -> None:
        self.note("blows")
        for cells, event in zip(self.loops, ("takes-from-above", "takes-from-below")):
            if taken := self.shift(cells):
                self.note(event, cells[-1], amount=taken)

    def shift(self, cells: list[Cell]) -> int:
        """Clean air comes in at the first cell. Returns what leaves the last."""
        rows, carried = self.room.rows, 0
        for row, column in cells:
            rows[row][column], carried = carried, rows[row][column]
        return carried

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"oblong": self.case.R != self.case.C}
        room = self.room
        if phase == "blow":
            return {"leaves-outlet": any(room[cells[0]] for cells in self.loops)}
        givers = [cell for cell in room if room[cell] >= PARTS]
        return {
            "exactly-five": any(room[cell] == PARTS for cell in givers),
            "beside-wall": any(map(room.is_border, givers)),
            "gives-and-gets": any(
                room[other] > 0 for at in givers for other in room.neighbours(at)
            ),
        }

    def answer(self) -> int:
        return self.room.total() - PURIFIER * len(self.purifier)

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {"room": state.room, "total": sum(map(sum, state.room.rows)) - 2 * PURIFIER}

    @classmethod
    def repair(cls, case: Case) -> Case:
        room = Draft([max(amount, 0) for amount in row] for row in case.room.rows)
        row = upper_purifier_row(case.room)
        if row + 1 < room.height:
            room[row, 0] = room[row + 1, 0] = PURIFIER
        return case.replace(room=Board(room.rows))

    @classmethod
    def figures(cls) -> dict[str, str]:
        size, arrows = 6, {(0, 1): "→", (0, -1): "←", (1, 0): "↓", (-1, 0): "↑"}
        marks = {(2, 0): "#", (3, 0): "#"}
        for row, edge in ((2, 0), (3, size - 1)):
            cells = loop(row, edge, size)
            for here, onward in zip(cells, [*cells[1:], (row, 0)]):
                marks[here] = arrows[onward[0] - here[0], onward[1] - here[1]]
        rows = (" ".join(marks.get((r, c), ".") for c in range(size)) for r in range(size))
        return {"loops": "\n".join(f"    {row}" for row in rows)}


class SpreadsInPlace(Mistake, Dust):
    def spread(self) -> None:
        for cell in filter(self.takes_dust, self.room):
            share = self.room[cell] // PARTS
            for neighbour in filter(self.takes_dust, self.room.neighbours(cell)):
                self.room[neighbour] += share
            self.room[cell] -= share * self.outlets[cell]


class SpreadsIntoPurifier(Mistake, Dust):
    def start(self) -> None:
        super().start()
        for cell in self.room:
            self.outlets[cell] = len(self.room.neighbours(cell))


class OutletNotCleared(Mistake, Dust):
    def shift(self, cells: list[Cell]) -> int:
        kept, taken = self.room[cells[0]], super().shift(cells)
        self.room[cells[0]] = kept
        return taken


class WindReversed(Mistake, Dust):
    def shift(self, cells: list[Cell]) -> int:
        return super().shift(cells[::-1])


class CountsPurifier(Mistake, Dust):
    def answer(self) -> int:
        return self.room.total()
