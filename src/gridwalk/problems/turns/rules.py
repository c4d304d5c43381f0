from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.lattice import Heading
from gridwalk.problem.rules import Rules, Step
from gridwalk.problems.turns.reader import TURN, TurnReader
from gridwalk.reading.reader import Reader


class Case(NamedTuple):
    total: int
    turns: Sequence[tuple[int, str]]

    def __str__(self) -> str:
        lines = "".join([f"{time} {side}\n" for time, side in self.turns])
        return f"{len(self.turns)} {self.total}\n{lines}"


def read(reader: Reader) -> Case:
    source = TurnReader(reader)
    return Case(source.total, reader.stream(TURN, source.count, source.read_turn))


class State(NamedTuple):
    time: int
    x: int
    y: int
    heading: Heading


class Turns(Rules[Case, State]):
    def run(self) -> Iterator[Step[State]]:
        state = self.start()
        yield Step(state)
        for index, (time, side) in enumerate(self.case.turns):
            state = self.leg(state, time, side)
            yield Step(state, command=index)
        state = self.last_leg(state)
        yield Step(state, self.report(state))

    def start(self) -> State:
        return State(0, 0, 0, Heading.EAST)

    def leg(self, state: State, time: int, side: str) -> State:
        return self.turn(self.walk_until(state, time), side)

    def last_leg(self, state: State) -> State:
        return self.walk_until(state, self.case.total)

    def walk_until(self, state: State, time: int) -> State:
        (dx, dy), seconds = state.heading.vector, time - state.time
        return State(time, state.x + dx * seconds, state.y + dy * seconds, state.heading)

    def turn(self, state: State, side: str) -> State:
        heading = state.heading.left if side == "left" else state.heading.right
        return State(state.time, state.x, state.y, heading)

    def report(self, state: State) -> str:
        return f"{state.x} {state.y}"
