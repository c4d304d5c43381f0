from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gridwalk.lattice import Board, Cell, Die, Heading
from gridwalk.problem.rules import Rules, Step
from gridwalk.problems.dice_score.reader import Case

_HEADINGS = tuple(Heading)


class State(NamedTuple):
    cell: Cell
    heading: Heading
    die: Die
    total: int


def beside(cell: Cell) -> list[Cell]:
    return [heading.step(cell) for heading in _HEADINGS]


class Regions:
    """The connected cells of equal value. Each region is found once, when first asked for."""

    def __init__(self, board: Board, neighbours: Callable[[Cell], Iterable[Cell]] = beside) -> None:
        self._board = board
        self._neighbours = neighbours
        self._known: dict[Cell, set[Cell]] = {}

    def around(self, start: Cell) -> set[Cell]:
        if start not in self._known:
            board, value = self._board, self._board[start]
            region, edge = {start}, [start]
            while edge:
                for cell in self._neighbours(edge.pop()):
                    if cell not in region and cell in board and board[cell] == value:
                        region.add(cell)
                        edge.append(cell)
            self._known.update(dict.fromkeys(region, region))
        return self._known[start]


class DiceScore(Rules[Case, State]):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.regions = Regions(case.board)

    def run(self) -> Iterator[Step[State]]:
        state = self.start()
        for _ in range(self.case.rolls):
            yield Step(state)
            state = self.roll(state)
            value = self.case.board[state.cell]
            state = self.steer(state._replace(total=state.total + value * self.reach(state)), value)
        yield Step(state, str(state.total))

    def start(self) -> State:
        return State((0, 0), Heading.EAST, Die(values=(1, 2, 3, 4, 5, 6)), 0)

    def roll(self, state: State) -> State:
        cell, heading, die, total = state
        if heading.step(cell) not in self.case.board:
            heading = self.rotate(heading, 2)
        return State(heading.step(cell), heading, die.roll(heading), total)

    def reach(self, state: State) -> int:
        return len(self.regions.around(state.cell))

    def steer(self, state: State, value: int) -> State:
        face = self.compared_face(state.die)
        if face == value:
            return state
        return state._replace(heading=self.rotate(state.heading, 1 if face > value else -1))

    def compared_face(self, die: Die) -> int:
        return die.bottom.value

    def rotate(self, heading: Heading, quarters_clockwise: int) -> Heading:
        return {1: heading.right, 2: heading.opposite, -1: heading.left}[quarters_clockwise]
