"""A snake that grows as it eats. Its cells count from 1, as they do in the input."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from gridwalk.authoring import (
    LEFT,
    RIGHT,
    Case,
    Cell,
    Format,
    Heading,
    Int,
    Legend,
    Line,
    Mistake,
    Place,
    Rng,
    Rows,
    Text,
    Tile,
    Walker,
    Word,
)

from .steering import HOME, steered

HUGE = 10**18
APPLE = Tile("●")


def drawn(cell: Cell) -> Cell:
    return cell[0] - 1, cell[1] - 1


def tiles(state: Any) -> Iterator[tuple[Cell, Tile]]:
    yield from ((drawn(apple), APPLE) for apple in state.apples)
    for index, (row, column) in enumerate(state.body):
        beside = state.body[max(0, index - 1) : index] + state.body[index + 1 : index + 2]
        links = tuple((r - row, c - column) for r, c in beside)
        yield drawn((row, column)), Tile(tone="seen", links=links)


class Snake(Walker):
    format = Format(
        Line(N=Int(2, 100, relaxed=(2, 3162))),
        Line(K=Int(0, 100, relaxed=(0, 10**7))),
        Rows(
            "apples",
            "K",
            Text("apple", "사과"),
            apple=Place("N", "N", first=1, distinct=True, besides=[drawn(HOME)]),
        ),
        Line(P=Int(1, 100, relaxed=(0, HUGE))),
        Rows(
            "turns",
            "P",
            Text("turn", "회전"),
            X=Int(1, 10_000, increasing=True, relaxed=(1, HUGE)),
            C=Word("L", "D"),
        ),
        commands="turns",
    )
    phases = ("move", "eat", "turn")
    one_step_a_turn = True
    legend = Legend(("N", "N"), marks=tiles, first=1)
    common_mistakes = ("turns-swapped", "turns-one-way", "wrong-first-heading", "heading-modulo-n")

    time: int
    body: deque[Cell]
    heading: Heading
    apples: set[Cell]

    def start(self) -> None:
        self.time, self.body, self.heading = 0, deque([HOME]), self.first_heading(Heading.EAST)
        self.apples = {self.placed((row + 1, column + 1)) for row, column in self.case.apples}
        self.due = {time: index for index, (time, _) in enumerate(self.case.turns)}
        self.covered = Counter(self.body)
        self.eaten: set[Cell] = set()
        self.freed: Cell | None = None
        self.note("starts", drawn(HOME), way=self.heading)

    def placed(self, apple: Cell) -> Cell:
        return apple

    def move(self) -> None:
        self.time += 1
        head = self.heading.step(self.body[0])
        if min(head) < 1 or max(head) > self.case.N:
            self.note(f"hits-{self.heading}", blocked=self.heading)
            self.stop()
        elif self.bites(head):
            part = "tail" if head == self.body[-1] else "body"
            self.note(f"hits-{part}", drawn(head), blocked=self.heading)
            self.stop()
        else:
            self.body.appendleft(head)
            self.covered[head] += 1
            special = {HOME: "returns-home", self.freed: "follows-tail"}.get(head)
            self.note(special or ("revisits-apple" if head in self.eaten else "moves"), drawn(head))

    def bites(self, head: Cell) -> bool:
        return self.covered[head] > 0

    def eat(self) -> None:
        if self.body[0] in self.apples:
            self.apples.remove(self.body[0])
            self.eaten.add(self.body[0])
            self.freed = None
            self.note("eats")
        else:
            self.freed = self.body.pop()
            self.covered[self.freed] -= 1

    def turn(self) -> None:
        if (index := self.due.get(self.now)) is not None:
            is_left = self.case.turns[index].C == "L"
            self.heading = self.turned(self.heading, LEFT if is_left else RIGHT)
            self.obey(index)
            self.note("turns-left" if is_left else "turns-right", way=self.heading)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {
                "second-turn": sum(self.time > turn.X for turn in self.case.turns) > 1,
                "outlasts-turns": self.time > self.case.turns[-1].X,
            }
        if phase == "turn":
            return {"turns": self.now in self.due}
        if phase != "move":
            return {}
        head = self.heading.step(self.body[0])
        return {
            "hits-wall": min(head) < 1 or max(head) > self.case.N,
            "hits-itself": self.bites(head),
            "first-cell-again": head == HOME,
            "apple-cell-again": head in self.eaten,
            "hits-first-cell": head == HOME and self.bites(head),
        }

    def answer(self) -> int:
        return self.time

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {
            **state._asdict(),
            "body": tuple(map(drawn, state.body)),
            "apples": frozenset(map(drawn, state.apples)),
            "cell": drawn(state.body[0]),
            "length": len(state.body),
        }

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        return steered(cls, rng, size)


class TurnsBeforeMoving(Mistake, Snake):
    def start(self) -> None:
        super().start()
        self.due = {time - 1: index for time, index in self.due.items()}
        self.turn()


class TailFreedFirst(Mistake, Snake):
    def bites(self, head: Cell) -> bool:
        return head != self.body[-1] and super().bites(head)


class BodyIgnored(Mistake, Snake):
    def bites(self, head: Cell) -> bool:
        return False


class NeverGrows(Mistake, Snake):
    def start(self) -> None:
        super().start()
        self.apples = set()


class StartNotInBody(Mistake, Snake):
    def start(self) -> None:
        super().start()
        self.covered[HOME] = 0

    def eat(self) -> None:
        super().eat()
        if self.freed == HOME:
            # A program that marks cells wipes the mark, even if the head has come there since.
            is_marked = HOME in self.body and not self.choose("marks cells", [True, False])
            self.covered[HOME] = int(is_marked)


class GrowsLate(Mistake, Snake):
    def bites(self, head: Cell) -> bool:
        return not (self.freed is None and head == self.body[-1]) and super().bites(head)


class AppleNotRemoved(Mistake, Snake):
    def eat(self) -> None:
        super().eat()
        self.apples |= self.eaten


class ApplesTransposed(Mistake, Snake):
    def placed(self, apple: Cell) -> Cell:
        return super().placed(apple)[::-1]


class ApplesFromZero(Mistake, Snake):
    def placed(self, apple: Cell) -> Cell:
        return super().placed((apple[0] + 1, apple[1] + 1))


class OnlyFirstTurn(Mistake, Snake):
    def start(self) -> None:
        super().start()
        self.due = {time: index for time, index in self.due.items() if index == 0}


class NoFinalLeg(Mistake, Snake):
    def turn(self) -> None:
        super().turn()
        if self.now >= self.case.turns[-1].X:
            self.stop()


class TimesAsDurations(Mistake, Snake):
    def start(self) -> None:
        super().start()
        self.due = dict(zip(accumulate(self.due), self.due.values()))


class OneSecondShort(Mistake, Snake):
    def answer(self) -> int:
        return super().answer() - 1
