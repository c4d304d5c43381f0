"""A tornado spirals out from the centre of a board, and scatters the sand in its way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count, islice

from gridwalk.authoring import (
    Area,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Guarantee,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Simulation,
    Table,
)

LONGEST = 499
# The percentage that goes so many cells ahead, and so many to one side.
ONE_SIDE = {(1, 1): 10, (0, 1): 7, (0, 2): 2, (-1, 1): 1}
SHARES = {(2, 0): 5, **ONE_SIDE, **{(ahead, -side): p for (ahead, side), p in ONE_SIDE.items()}}
REST = (1, 0)
ARROWS = dict(zip(Heading, "↑→↓←"))


def landings(way: Heading) -> list[Cell]:
    """Where each share and then the rest land, as (down, across) from the tornado."""
    down, across = way.step((0, 0))
    return [(a * down + side * across, a * across - side * down) for a, side in (*SHARES, REST)]


LANDINGS = {way: landings(way) for way in Heading}


def spiral() -> Iterator[Heading]:
    """The direction of each step, without end."""
    way = Heading.WEST
    for leg in count():
        yield from [way] * (leg // 2 + 1)
        way = way.left


def centre(case: Case) -> Cell:
    return case.N // 2, case.N // 2


class Tornado(Simulation):
    format = Format(
        Line(N=Int(3, LONGEST, among=range(3, LONGEST + 1, 2))),
        Table("board", "N", "N", Int(0, 1000)),
        Guarantee("calm-centre", lambda case: case.board[centre(case)] == 0),
        unclear=lambda case: not any(map(any, case.board.rows)),
    )
    phases = ("move", "scatter")
    one_step_a_turn = True
    legend = Legend("sand", hottest=1000, first=1)

    cell: Cell
    heading: Heading
    sand: Board
    lost: int

    def start(self) -> None:
        self.cell, self.heading, self.lost = centre(self.case), Heading.WEST, 0
        # The work is done on `rows`. Copying them at every step would take far too long, so
        # `sand` follows them cell by cell, and only when someone watches.
        self.sand, self.rows = self.case.board, Draft(self.case.board).rows

    def turns(self) -> tuple[int, Iterable[Heading]]:
        return self.case.N**2 - 1, spiral()

    def move(self) -> None:
        if self.command is not self.heading:
            self.note("turns", way=self.command)
        self.heading = self.command
        self.cell = self.heading.step(self.cell)

    def scatter(self) -> None:
        (row, column), rows, size = self.cell, self.rows, len(self.rows)
        amount, lost = self.lifted(), 0
        pattern, parts = self.pattern(), self.parts(amount)
        for (down, across), part in zip(pattern, parts):
            if 0 <= row + down < size and 0 <= column + across < size:
                rows[row + down][column + across] += part
            else:
                lost += part
        self.lost += lost
        if self.is_watched:
            self.show(amount, lost, {(row + d, column + a): p for (d, a), p in zip(pattern, parts)})

    def lifted(self) -> int:
        row, column = self.cell
        amount, self.rows[row][column] = self.rows[row][column], 0
        return amount

    def pattern(self) -> list[Cell]:
        return LANDINGS[self.heading]

    def parts(self, amount: int) -> list[int]:
        """The nine shares, and then the rest."""
        shares = self.shares(amount)
        return [*shares, amount - sum(shares)]

    def shares(self, amount: int) -> list[int]:
        return [amount * percent // 100 for percent in SHARES.values()]

    def show(self, amount: int, lost: int, landed: dict[Cell, int]) -> None:
        if not amount:
            self.note("no-sand", self.cell)
            return
        changed = [cell for cell, part in landed.items() if part]
        for row, column in filter(self.sand.__contains__, [self.cell, *changed]):
            self.sand = self.sand.with_cell((row, column), self.rows[row][column])
        self.note("scatters" if len(changed) > 1 else "moves-whole", self.cell, amount=amount)
        if lost:
            is_rest_lost = self.heading.step(self.cell) not in self.sand
            self.note("loses-rest" if is_rest_lost else "loses-shares", amount=lost)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase != "scatter" or not (amount := self.rows[self.cell[0]][self.cell[1]]):
            return {}
        return {
            "rounds": any(amount * percent % 100 for percent in SHARES.values()),
            "sand-upright": self.heading in (Heading.NORTH, Heading.SOUTH),
            "sand-on-last-leg": self.cell[0] == 0 and self.heading is Heading.WEST,
            "sand-on-last-cell": self.cell == (0, 0),
        }

    def answer(self) -> int:
        return self.lost

    @classmethod
    def repair(cls, case: Case) -> Case:
        return case.replace(board=case.board.with_cell(centre(case), 0))

    @classmethod
    def simpler(cls, case: Case) -> Iterator[Case]:
        """Smaller squares from the middle, where the spiral is the same, and from each corner."""
        for size in range(3, min(case.N, 9), 2):
            spare = case.N - size
            corners = [(top, left) for top in (0, spare) for left in (0, spare)]
            for top, left in [(spare // 2, spare // 2), *corners]:
                rows = (case.board.row(top + row)[left : left + size] for row in range(size))
                yield cls.repair(case.replace(board=Board(rows)))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        """A lone heap at the end of a leg in each direction. Of 99, a 1% share is nothing."""
        empty = Board([[0] * 5] * 5)
        for way, cell in zip(Heading, [(1, 3), (3, 3), (3, 1), (1, 0)]):
            for amount in (99, 1000):
                yield f"heap-{amount}-{way}", cls.format.case(board=empty.with_cell(cell, amount))

    @classmethod
    def figures(cls) -> dict[str, str]:
        cell, path = (2, 2), {(0, 0): "*"}
        for way in islice(spiral(), 24):
            path[cell], cell = ARROWS[way], way.step(cell)
        labels = [*(f"{percent}%" for percent in SHARES.values()), "rest"]
        shares = {(2 + d, 2 + a): text for (d, a), text in zip(LANDINGS[Heading.WEST], labels)}
        shares[2, 2] = ARROWS[Heading.WEST]
        return {"spiral": Area(5, 5).figure(path), "shares": Area(5, 5).figure(shares)}


class RestIs55Percent(Mistake, Tornado):
    id = "rest-is-55-percent"

    def parts(self, amount: int) -> list[int]:
        return [*self.shares(amount), amount * (100 - sum(SHARES.values())) // 100]


class DividesFirst(Mistake, Tornado):
    def shares(self, amount: int) -> list[int]:
        return super().shares(amount // 100 * 100)


class LostSharesStayInRest(Mistake, Tornado):
    def parts(self, amount: int) -> list[int]:
        (row, column), shares = self.cell, self.shares(amount)
        inside = [(row + down, column + across) in self.sand for down, across in self.pattern()]
        return [*shares, amount - sum(share for share, kept in zip(shares, inside) if kept)]


class LostRestNotCounted(Mistake, Tornado):
    def parts(self, amount: int) -> list[int]:
        *shares, rest = super().parts(amount)
        return [*shares, rest if self.heading.step(self.cell) in self.sand else 0]


class PatternNotTurned(Mistake, Tornado):
    def pattern(self) -> list[Cell]:
        return LANDINGS[Heading.WEST]


class PatternTurnedWrongWay(Mistake, Tornado):
    def pattern(self) -> list[Cell]:
        is_vertical = self.heading in (Heading.NORTH, Heading.SOUTH)
        return LANDINGS[self.heading.opposite if is_vertical else self.heading]


class TurnsBeforeScattering(Mistake, Tornado):
    def turns(self) -> tuple[int, Iterable[Heading]]:
        self.onward = islice(spiral(), 1, None)
        return super().turns()

    def move(self) -> None:
        super().move()
        self.heading = next(self.onward)


class SpiralsClockwise(Mistake, Tornado):
    def turns(self) -> tuple[int, Iterable[Heading]]:
        total, ways = super().turns()
        return total, (way if way in (Heading.WEST, Heading.EAST) else way.opposite for way in ways)


class LastCellMissed(Mistake, Tornado):
    def turns(self) -> tuple[int, Iterable[Heading]]:
        total, ways = super().turns()
        return total - 1, ways


class LastLegMissed(Mistake, Tornado):
    def turns(self) -> tuple[int, Iterable[Heading]]:
        total, ways = super().turns()
        return total - (self.case.N - 1), ways
