"""Groups of four pop, the pieces above them fall, and that may make more groups."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridwalk.authoring import (
    Actor,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Guarantee,
    Legend,
    Letter,
    Mistake,
    Rng,
    Simulation,
    Table,
    Tile,
)

from .chains import lengthened

HEIGHT, WIDTH, LETTERS = 12, 6, ".RGBPY"
EMPTY, COLOURS = 0, range(1, len(LETTERS))
LEAST_GROUP = 4
BADGES: list[Any] = ["red", "green", "blue", "purple", "yellow"]
TILES = {n: Tile(actors=(Actor(LETTERS[n], colour=BADGES[n - 1]),)) for n in COLOURS}
MOST_ATTEMPTS = 1000


def settled(field: Board) -> Board:
    draft = Draft(field)
    draft.fall(EMPTY)
    return Board(draft.rows)


def groups_of(field: Draft, *, corners: bool = False) -> list[list[Cell]]:
    """Every group, however small, in reading order."""
    return field.pieces(
        field.cells(COLOURS), corners=corners, joins=lambda one, other: field[one] == field[other]
    )


def popping(field: Draft) -> list[list[Cell]]:
    return [group for group in groups_of(field) if len(group) >= LEAST_GROUP]


class ChainPop(Simulation):
    format = Format(
        Table("field", HEIGHT, WIDTH, Letter(LETTERS)),
        Guarantee("settled", lambda case: settled(case.field) == case.field),
    )
    phases = ("pop", "fall")
    legend = Legend("field", {EMPTY: Tile(tone="faint"), **TILES}, first=1)

    field: Draft
    rounds: int

    def start(self) -> None:
        self.field, self.rounds = Draft(self.case.field), 0

    def pop(self) -> None:
        groups = list(filter(self.pops, self.groups()))
        for group in groups:
            self.note(
                "pops" if len(group) == LEAST_GROUP else "pops-more", *group, count=len(group)
            )
            self.clear(group)
        if len(groups) > 1:
            self.note("together", count=len(groups))
        if groups:
            self.rounds += self.worth(groups)
        else:
            self.note("rests")
            self.stop()

    def groups(self) -> list[list[Cell]]:
        return groups_of(self.field)

    def pops(self, group: list[Cell]) -> bool:
        return len(group) >= LEAST_GROUP

    def clear(self, group: list[Cell]) -> None:
        for cell in group:
            self.field[cell] = EMPTY

    def worth(self, groups: list[list[Cell]]) -> int:
        return 1

    def fall(self) -> None:
        for column, values in enumerate(zip(*self.field.rows) if self.is_watched else ()):
            ledges = [row for row in range(HEIGHT - 1) if values[row] and not values[row + 1]]
            if ledges:
                event = "top-falls" if values[0] else "two-gaps" if ledges[1:] else "falls"
                self.note(event, column=column + 1)
        self.field.fall(EMPTY)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"chain": self.rounds > 1}
        if phase == "fall":
            columns = [[value != EMPTY for value in each] for each in zip(*self.field.rows)]
            drops = [each[each.index(True) :].count(False) for each in columns if any(each)]
            ledges = [list(zip(each, each[1:])).count((True, False)) for each in columns]
            return {"long-fall": max(drops, default=0) > 1, "several-gaps": max(ledges) > 1}
        groups, field = self.groups(), self.field
        return {
            "three": any(len(group) == LEAST_GROUP - 1 for group in groups),
            "branches": any(
                len(set(field.neighbours(cell)).intersection(group)) > 2
                for group in groups
                for cell in group
            ),
            "corner-touch": len(groups_of(field, corners=True)) < len(groups),
            "both-edges": any(row[0] == row[-1] != EMPTY for row in field.rows),
        }

    def answer(self) -> int:
        return self.rounds

    @classmethod
    def repair(cls, case: Case) -> Case:
        return case.replace(field=settled(case.field))

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        empty = Draft([[EMPTY] * WIDTH] * HEIGHT)
        field = lengthened(empty, COLOURS, popping, rng, min(MOST_ATTEMPTS, 4 + size // 3))
        return cls.format.case(field=Board(field.rows))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        for number in range(1, 7):
            name = f"long-chain-{number}"
            yield name, cls.generate(Rng(name), 300 * number)


class CountsGroups(Mistake, ChainPop):
    def worth(self, groups: list[list[Cell]]) -> int:
        return len(groups)


class CountsQuietRound(Mistake, ChainPop):
    def answer(self) -> int:
        return super().answer() + 1


class OneRoundOnly(Mistake, ChainPop):
    def answer(self) -> int:
        return min(1, super().answer())


class ExactlyFour(Mistake, ChainPop):
    def pops(self, group: list[Cell]) -> bool:
        return len(group) == LEAST_GROUP


class WrongLeastGroup(Mistake, ChainPop):
    def pops(self, group: list[Cell]) -> bool:
        return len(group) >= self.choose("count", [LEAST_GROUP + 1, LEAST_GROUP - 1])


class DepthForSize(Mistake, ChainPop):
    def pops(self, group: list[Cell]) -> bool:
        """Only in a T or a cross does one piece touch all the others, so that no path is long."""
        is_star = any(set(group) <= {cell, *self.field.neighbours(cell)} for cell in group)
        return super().pops(group) and not is_star


class CornersJoin(Mistake, ChainPop):
    def groups(self) -> list[list[Cell]]:
        return groups_of(self.field, corners=True)


class SidesJoined(Mistake, ChainPop):
    def groups(self) -> list[list[Cell]]:
        groups = super().groups()
        for row, values in enumerate(self.field.rows):
            if values[0] == values[-1] != EMPTY:
                ends = [group for group in groups if (row, 0) in group or (row, WIDTH - 1) in group]
                groups = [group for group in groups if group not in ends]
                groups.append([cell for group in ends for cell in group])
        return groups


class FallsBetweenGroups(Mistake, ChainPop):
    def pop(self) -> None:
        has_popped = False
        for cell in self.field:
            if self.field[cell] and self.pops(group := self.group_at(cell)):
                self.clear(group)
                self.fall()
                has_popped = True
        self.rounds += has_popped
        if not has_popped:
            self.stop()

    def group_at(self, cell: Cell) -> list[Cell]:
        return list(self.field.flood([cell], lambda other: self.field[other] == self.field[cell]))


class FallsOneCell(Mistake, ChainPop):
    def fall(self) -> None:
        for row, column in reversed(self.field.cells(COLOURS)):
            if row + 1 < HEIGHT and self.field[row + 1, column] == EMPTY:
                self.field[row + 1, column] = self.field[row, column]
                self.field[row, column] = EMPTY


class TopRowStays(Mistake, ChainPop):
    def fall(self) -> None:
        top, self.field.rows[0] = self.field.rows[0], [EMPTY] * WIDTH
        super().fall()
        self.field.rows[0] = top
