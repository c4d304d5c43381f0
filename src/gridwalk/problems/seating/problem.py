"""Students choose their seats one by one, each beside as many as possible of those they like."""

from __future__ import annotations

from collections.abc import Container, Sequence
from itertools import chain, islice
from typing import Any

from gridwalk.authoring import (
    Case,
    Cell,
    Draft,
    Format,
    Guarantee,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Rows,
    Simulation,
    Tile,
)

EMPTY = 0
POINTS = (0, 1, 10, 100, 1000)
LINE = 5
"""A student, and the four whom they like."""

Rank = tuple[int, int]
"""What a seat offers, with what matters more first."""


def are_distinct(case: Case) -> bool:
    return all(len(set(line)) == LINE for line in case.students)


class Seating(Simulation):
    format = Format(
        Line(N=Int(3, 20)),
        Rows(
            "students",
            "N * N",
            s=Int(1, "N * N", distinct=True),
            **{name: Int(1, "N * N") for name in "abcd"},
        ),
        Guarantee("distinct", are_distinct),
        turns="students",
    )
    phases = ("sit",)
    legend = Legend("room", {EMPTY: Tile(tone="faint")}, first=1)

    room: Draft

    def start(self) -> None:
        self.room = room = Draft([[EMPTY] * self.case.N] * self.case.N)
        self.likes = {student: set(liked) for student, *liked in self.case.students}
        self.around = {seat: room.neighbours(seat) for seat in room}

    def sit(self) -> None:
        student = self.command.s
        liked = self.likes[student]
        ranks = {seat: self.rank(seat, liked) for seat in self.room if self.room[seat] == EMPTY}
        seat = self.best(ranks)
        if seat is not None:
            self.room[seat] = student
        if seat in ranks and self.is_watched:
            friends = [cell for cell in self.around[seat] if self.room[cell] in liked]
            why, space = self.reason(ranks, ranks[seat]), self.space(seat)
            self.note(why, seat, *friends, student=student, liked=len(friends), empty=space)
            for cell in [seat, *self.around[seat]]:
                if self.count(cell, self.likes.get(self.room[cell], ())) == len(POINTS) - 1:
                    self.note("surrounded", cell, student=self.room[cell])

    def rank(self, seat: Cell, liked: Container[int]) -> Rank:
        return self.count(seat, liked), self.space(seat)

    def count(self, seat: Cell, among: Container[int]) -> int:
        rows = self.room.rows
        return len([row for row, column in self.around[seat] if rows[row][column] in among])

    def space(self, seat: Cell) -> int:
        return self.count(seat, (EMPTY,))

    def best(self, ranks: dict[Cell, Rank]) -> Cell | None:
        """The seats come in reading order, and `max` keeps the first of the best."""
        return max(ranks, key=ranks.__getitem__)

    def reason(self, ranks: dict[Cell, Rank], best: Rank) -> str:
        rivals = [rank for rank in ranks.values() if rank[0] == best[0]]
        if best == (0, 0):
            return "last-seat" if len(ranks) == 1 else "nothing-to-choose"
        return (
            "by-likes" if len(rivals) == 1 else "by-order" if rivals.count(best) > 1 else "by-space"
        )

    def answer(self) -> int:
        return sum(self.score(seat) for seat in self.room if self.room[seat] != EMPTY)

    def score(self, seat: Cell) -> int:
        return POINTS[self.count(seat, self.likes[self.room[seat]])]

    @classmethod
    def cut_short(cls, case: Case, turns: int) -> None:
        """Every seat must be filled."""

    @classmethod
    def repair(cls, case: Case) -> Case:
        """Add the students who have no line, and replace a number that comes twice in one."""
        everyone = range(1, case.N * case.N + 1)
        given = {line.s: line for line in case.students}
        lines = (given.get(student, [student]) for student in dict.fromkeys([*given, *everyone]))
        spare = everyone[:LINE]
        return case.replace(
            students=[list(islice(dict.fromkeys(chain(line, spare)), LINE)) for line in lines]
        )

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """In a large room, students meet those they like only if the liking stays in small sets."""
        side = min(20, 3 + int(size**0.5) // 2)
        order, reach = rng.shuffled(range(1, side * side + 1)), rng.choice([2, 3, 4, side])

        def near(index: int) -> Sequence[int]:
            others = (
                order[(index + step) % len(order)] for step in range(-reach, reach + 1) if step
            )
            return rng.shuffled(others)[: LINE - 1]

        return cls.format.case(N=side, students=[[s, *near(at)] for at, s in enumerate(order)])

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {"room": state.room}


class BestStartsAtZero(Mistake, Seating):
    def best(self, ranks: dict[Cell, Rank]) -> Cell | None:
        if max(ranks.values()) > (0, 0):
            return super().best(ranks)
        last = self.case.N - 1  # where Python puts index −1
        return self.choose("default", [(0, 0), None, (last, last)])


class ScoresWhileSeating(Mistake, Seating):
    def score(self, seat: Cell) -> int:
        earlier = list(self.likes)[: list(self.likes).index(self.room[seat])]
        return POINTS[self.count(seat, self.likes[self.room[seat]].intersection(earlier))]


class LikesByLine(Mistake, Seating):
    def score(self, seat: Cell) -> int:
        return POINTS[self.count(seat, self.case.students[self.room[seat] - 1][1:])]


class WallsCountAsEmpty(Mistake, Seating):
    def space(self, seat: Cell) -> int:
        return super().space(seat) + 4 - len(self.around[seat])


class EmptySeatsIgnored(Mistake, Seating):
    def space(self, seat: Cell) -> int:
        return 0


class SpaceOutweighsLikes(Mistake, Seating):
    def rank(self, seat: Cell, liked: Container[int]) -> Rank:
        likes, space = super().rank(seat, liked)
        weight = self.choose("weight of a liked neighbour", (1, 2, 3, 0))
        return weight * likes + space, 0 if weight else likes


class LonelyStudentScores(Mistake, Seating):
    def score(self, seat: Cell) -> int:
        return super().score(seat) or 1
