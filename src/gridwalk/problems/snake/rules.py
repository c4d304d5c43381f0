from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.lattice import Cell, Heading
from gridwalk.problem.rules import Rules, Step
from gridwalk.problems.snake.reader import HOME, Case


class State(NamedTuple):
    time: int
    body: tuple[Cell, ...]
    """Head first."""
    heading: Heading
    apples: frozenset[Cell]


class Snake(Rules[Case, State]):
    def run(self) -> Iterator[Step[State]]:
        turns = {self.due(time): index for index, (time, _) in enumerate(self.case.turns)}
        state = self.start()
        while True:
            command = turns.get(state.time)
            if command is not None:
                state = self.turn(state, self.case.turns[command][1])
            yield Step(state, command=command)
            head = state.heading.step(state.body[0])
            state = state._replace(time=state.time + 1)
            if not self.is_on_board(head) or self.bites(state, head):
                yield Step(state, self.report(state))
                return
            state = self.enter(state, head)

    def start(self) -> State:
        return State(0, (HOME,), Heading.EAST, frozenset(map(self.place, self.case.apples)))

    def place(self, apple: Cell) -> Cell:
        return apple

    def due(self, time: int) -> int:
        """The second after whose move a turn is made."""
        return time

    def is_on_board(self, cell: Cell) -> bool:
        return min(cell) >= 1 and max(cell) <= self.case.size

    def bites(self, state: State, head: Cell) -> bool:
        return head in state.body

    def enter(self, state: State, head: Cell) -> State:
        time, body, heading, apples = state
        if head in apples:
            return State(time, (head, *body), heading, apples - {head})
        return State(time, (head, *body[:-1]), heading, apples)

    def turn(self, state: State, side: str) -> State:
        return state._replace(heading=state.heading.left if side == "L" else state.heading.right)

    def report(self, state: State) -> str:
        return str(state.time)
