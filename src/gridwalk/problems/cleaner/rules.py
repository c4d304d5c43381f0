from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.lattice import Board, Cell, Heading
from gridwalk.problem.rules import Rules, Step
from gridwalk.problems.cleaner.reader import CLEAN, DIRTY, HEADINGS, WALL, Case


class State(NamedTuple):
    cell: Cell
    heading: Heading
    cleaned: int
    room: Board


class Cleaner(Rules[Case, State]):
    def run(self) -> Iterator[Step[State]]:
        state = self.start()
        while True:
            yield Step(state)
            state = self.clean(state)
            if any(state.room[heading.step(state.cell)] == DIRTY for heading in HEADINGS):
                state = self.seek(state)
            elif self.can_back_up(state):
                state = state._replace(cell=self.behind(state))
            else:
                yield Step(state, self.report(state))
                return

    def start(self) -> State:
        return State(self.case.start, self.case.heading, 0, self.case.room)

    def clean(self, state: State) -> State:
        cell, heading, cleaned, room = state
        if room[cell] != DIRTY:
            return state
        return State(cell, heading, cleaned + 1, room.with_cell(cell, CLEAN))

    def seek(self, state: State) -> State:
        return self.step_if_dirty(self.turn(state))

    def turn(self, state: State) -> State:
        return state._replace(heading=state.heading.left)

    def step_if_dirty(self, state: State) -> State:
        ahead = state.heading.step(state.cell)
        return state._replace(cell=ahead) if state.room[ahead] == DIRTY else state

    def behind(self, state: State) -> Cell:
        return state.heading.opposite.step(state.cell)

    def can_back_up(self, state: State) -> bool:
        return state.room[self.behind(state)] != WALL

    def report(self, state: State) -> str:
        return str(state.cleaned)
