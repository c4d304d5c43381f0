from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.lattice import Board, Cell, Die, Heading
from gridwalk.lattice.board import board_from_flat
from gridwalk.lattice.die import Face
from gridwalk.problem.rules import Rules, Step
from gridwalk.problems.dice.reader import COMMAND, CommandReader
from gridwalk.reading.reader import Reader

HEADINGS = {1: Heading.EAST, 2: Heading.WEST, 3: Heading.NORTH, 4: Heading.SOUTH}


class Case(NamedTuple):
    board: Board
    start: Cell
    commands: Sequence[int]

    def __str__(self) -> str:
        board, (row, column), commands = self
        first = f"{board.height} {board.width} {row} {column} {len(commands)}"
        return f"{first}\n{board}\n{' '.join(map(str, commands))}\n"


def read(reader: Reader) -> Case:
    return read_rest(reader, CommandReader(reader))


def read_rest(reader: Reader, source: CommandReader) -> Case:
    commands = reader.stream(COMMAND, source.count, source.read_command)
    reader.end_line()
    return Case(board_from_flat(source.width, source.values), source.start, commands)


class State(NamedTuple):
    cell: Cell
    die: Die
    board: Board


class Dice(Rules[Case, State]):
    def run(self) -> Iterator[Step[State]]:
        state = self.start()
        yield Step(state)
        for index, command in enumerate(self.case.commands):
            heading = self.heading(command)
            if self.can_roll(state, heading):
                cell, die = heading.step(state.cell), self.roll(state.die, heading)
                state = self.trade(State(cell, die, state.board))
                yield Step(state, self.report(state.die), index)
            else:
                state, output = self.ignore(state, heading)
                yield Step(state, output, index)

    def start(self) -> State:
        return State(self.case.start, Die(), self.case.board)

    def heading(self, command: int) -> Heading:
        return HEADINGS[command]

    def can_roll(self, state: State, heading: Heading) -> bool:
        return heading.step(state.cell) in state.board

    def ignore(self, state: State, heading: Heading) -> tuple[State, str | None]:
        return state, None

    def roll(self, die: Die, heading: Heading) -> Die:
        return die.roll(heading)

    def trade(self, state: State) -> State:
        return self.stamp_cell(state) if state.board[state.cell] == 0 else self.pick_up(state)

    def stamp_cell(self, state: State) -> State:
        cell, die, board = state
        return State(cell, die, board.with_cell(cell, die.bottom.value))

    def pick_up(self, state: State) -> State:
        cell, die, board = state
        return State(cell, die.with_bottom(board[cell]), board.with_cell(cell, 0))

    def shown_face(self, die: Die) -> Face:
        return die.top

    def report(self, die: Die) -> str:
        return str(self.shown_face(die).value)
