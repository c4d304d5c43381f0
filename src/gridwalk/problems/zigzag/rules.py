from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.lattice import Cell, Heading, Zigzag
from gridwalk.problem.rules import Rules, Step
from gridwalk.problems.zigzag.reader import MOVE, MoveReader
from gridwalk.reading.reader import Reader

HEADINGS = {"U": Heading.NORTH, "D": Heading.SOUTH, "L": Heading.WEST, "R": Heading.EAST}


class Case(NamedTuple):
    size: int
    moves: Sequence[str]

    def __str__(self) -> str:
        return f"{self.size} {len(self.moves)}\n{''.join(self.moves)}\n"


def read(reader: Reader) -> Case:
    source = MoveReader(reader)
    moves = reader.stream(MOVE, source.count, source.read_move)
    reader.end_line()
    return Case(source.size, moves)


class State(NamedTuple):
    cell: Cell
    number: int
    sum: int


class Rabbit(Rules[Case, State]):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.matrix = Zigzag(case.size)

    def run(self) -> Iterator[Step[State]]:
        last = len(self.case.moves) - 1
        state = self.start()
        yield Step(state, None if self.case.moves else str(state.sum))
        for index, move in enumerate(self.case.moves):
            state = self.visit(HEADINGS[move].step(state.cell), state.sum)
            yield Step(state, str(state.sum) if index == last else None, index)

    def start(self) -> State:
        return self.visit((0, 0), 0)

    def visit(self, cell: Cell, total: int) -> State:
        number = self.number(cell)
        return State(cell, number, total + number)

    def number(self, cell: Cell) -> int:
        return self.matrix.number(cell)
