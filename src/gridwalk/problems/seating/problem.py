"""Students choose their seats one by one, each beside as many as possible of those they like."""

from __future__ import annotations

from collections import Counter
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
        Guarantee("distinct", are_distinct, rows="students"),
        turns="students",
    )
    phases = ("sit",)
    legend = Legend("room", {EMPTY: Tile(tone="faint")}, first=1)

    room: Draft

    def start(self) -> None:
        self.room = room = Draft([[EMPTY] * self.case.N] * self.case.N)
        self.likes = {student: set(liked) for student, *liked in self.case.students}
        self.around = {seat: room.neighbours(seat) for seat in room}
        self.seats: dict[int, Cell] = {}
        # For each empty seat, in reading order: how many of its neighbours are empty.
        self.space = {seat: len(around) for seat, around in self.around.items()}

    def sit(self) -> None:
        student = self.command.s
        friends = [self.seats[other] for other in self.likes[student] if other in self.seats]
        near = Counter(seat for friend in friends for seat in self.around[friend])
        ranks = {seat: self.rank(near.get(seat, 0), space) for seat, space in self.space.items()}
        if seat := self.best(ranks):
            self.take(seat, student)
            if self.is_watched and seat in ranks:
                self.tell(seat, student, ranks)

    def rank(self, liked: int, space: int) -> Rank:
        return liked, space

    def best(self, ranks: dict[Cell, Rank]) -> Cell | None:
        """The seats come in reading order, and `max` keeps the first of the best."""
        return max(ranks, key=ranks.__getitem__)

    def take(self, seat: Cell, student: int) -> None:
        self.room[seat], self.seats[student] = student, seat
        del self.space[seat]
        for neighbour in self.around[seat]:
            if neighbour in self.space:
                self.space[neighbour] -= 1

    def tell(self, seat: Cell, student: int, ranks: dict[Cell, Rank]) -> None:
        liked, empty = ranks[seat]
        rivals = [space for count, space in ranks.values() if count == liked]
        if liked == empty == 0:
            why = "last-seat" if len(ranks) == 1 else "nothing-to-choose"
        elif len(rivals) == 1:
            why = "by-likes"
        else:
            why = "by-space" if rivals.count(empty) == 1 else "by-order"
        friends = self.among(seat, self.likes[student])
        self.note(why, seat, *friends, student=student, liked=liked, empty=empty)
        for cell in [seat, *self.around[seat]]:
            if self.room[cell] != EMPTY and self.score(cell) == POINTS[-1]:
                self.note("surrounded", cell, student=self.room[cell])

    def among(self, seat: Cell, students: Container[int]) -> list[Cell]:
        """The neighbours of `seat` where one of `students` sits."""
        return [cell for cell in self.around[seat] if self.room[cell] in students]

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            order = [line.s for line in self.case.students]
            return {
                "out-of-order": order != sorted(order),
                "lonely": any(self.score(seat) == 0 for seat in self.room),
            }
        liked = self.likes[self.command.s]
        ranks = [(len(self.among(seat, liked)), space) for seat, space in self.space.items()]
        return {"nothing-beside": max(ranks) == (0, 0)}

    def answer(self) -> int:
        return sum(map(self.score, self.seats.values()))

    def score(self, seat: Cell) -> int:
        return POINTS[len(self.among(seat, self.scored_likes(self.room[seat])))]

    def scored_likes(self, student: int) -> Container[int]:
        return self.likes[student]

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
        seated = case.N * case.N - len(state.room.find(EMPTY))
        seats = state.room.find(case.students[seated - 1].s) if seated else []
        return {"room": state.room, **({"seat": seats[0]} if seats else {})}


class BestStartsAtZero(Mistake, Seating):
    def best(self, ranks: dict[Cell, Rank]) -> Cell | None:
        if max(ranks.values()) > (0, 0):
            return super().best(ranks)
        last = self.case.N - 1  # where Python puts index −1
        return self.choose("default", [(0, 0), None, (last, last)])

    def take(self, seat: Cell, student: int) -> None:
        if seat in self.space:
            super().take(seat, student)
        else:
            del self.seats[self.room[seat]]
            self.room[seat], self.seats[student] = student, seat


class ScoresWhileSeating(Mistake, Seating):
    def scored_likes(self, student: int) -> Container[int]:
        order = list(self.likes)
        return self.likes[student].intersection(order[: order.index(student)])


class LikesByLine(Mistake, Seating):
    def scored_likes(self, student: int) -> Container[int]:
        return list(self.likes.values())[student - 1]


class WallsCountAsEmpty(Mistake, Seating):
    def start(self) -> None:
        super().start()
        self.space = dict.fromkeys(self.space, 4)


class EmptySeatsIgnored(Mistake, Seating):
    def rank(self, liked: int, space: int) -> Rank:
        return liked, 0


class SpaceOutweighsLikes(Mistake, Seating):
    def rank(self, liked: int, space: int) -> Rank:
        weight = self.choose("weight of a liked neighbour", (1, 2, 3, 0))
        return (weight * liked + space, 0) if weight else (space, liked)


class LonelyStudentScores(Mistake, Seating):
    def score(self, seat: Cell) -> int:
        return super().score(seat) or 1
