"""Problems with large boards. The benchmark uses them too.

Each input is `N K`: the board's side, and how many steps to take.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gridwalk.authoring import Field, Frame, Grid, Picture, Simulation, Step, Text, Tile
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.shapes.shapes import HOTTEST, Actor
from gridwalk.reports.replay.recording import Input

WAYS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
COLOURS = ["blue", "red", "green", "yellow", "purple", "grey"]


class Case(NamedTuple):
    size: int
    steps: int


class Lazy(Sequence):
    def __init__(self, length, make):
        self.length, self.make = length, make

    def __len__(self):
        return self.length

    def __getitem__(self, index):
        at = range(self.length)[index]
        return list(map(self.make, at)) if isinstance(at, range) else self.make(at)


def board(size, tile, **marks):
    rows = Lazy(size, lambda row: Lazy(size, lambda column: tile(row, column)))
    labels = [str(index + 1) for index in range(size)]
    return Grid(Text("Board", "판"), rows, row_labels=labels, column_labels=labels, **marks)


def problem(name, state, frame):
    """`state(case, n)` is the state at step n, and `frame(case, state)` draws it."""

    def read(reader):
        case = Case(reader.integer(Field("N", 1, 499)), reader.integer(Field("K", 0, 10**18)))
        reader.end_line()
        return case

    class Steps(Simulation):
        def start(self):
            pass

        def run(self):
            for number in range(self.case.steps + 1):
                is_last = number == self.case.steps
                yield Step(state(self.case, number), output=str(number) if is_last else None)

    class Drawn(Picture):
        def frame(self, before, step):
            return frame(self.case, step.state)

    return RuledProblem(
        name=name, folder=None, read=read, rules=Steps, generate=lambda *_: "3 3\n", picture=Drawn
    )


def source(problem, size, steps):
    return Input.read(problem, [f"{size} {steps}\n".encode()])


def count(case, number):
    return number


def dust_at(number, row, column):
    """Every cell changes on every step."""
    return (row * row + 13 * column + (row * column) % 31 + 7 * number) % 1000


def dust_frame(case, number):
    def tile(row, column):
        amount = dust_at(number, row, column)
        heat = 1 + amount * HOTTEST // 1000
        return Tile(str(amount), "changed" if number else "plain", heat=heat)

    # Made at once, as a teacher's picture makes them.
    rows = [[tile(row, column) for column in range(case.size)] for row in range(case.size)]
    labels = [str(index + 1) for index in range(case.size)]
    grid = Grid(Text("Room", "방"), rows, row_labels=labels, column_labels=labels)
    phase = Text(f"turn {number}, spreading", f"{number}번째 턴, 확산")
    return Frame(Text("the dust spread", "먼지가 퍼짐"), [grid], phase=phase)


def fireballs_frame(case, number):
    random, cells = Random(number), defaultdict(tuple)
    for _ in range(case.size**2):
        ball = Actor(str(random.randint(1, 1000)), random.choice(WAYS), random.choice(COLOURS[:2]))
        cells[random.randrange(case.size), random.randrange(case.size)] += (ball,)
    grid = board(case.size, lambda *cell: Tile(actors=cells[cell]))
    return Frame(Text("they flew", "날아감"), [grid], phase=Text(f"turn {number}, flying"))


def head(case, number):
    """The snake sweeps each row in turn."""
    row, along = divmod(number % case.size**2, case.size)
    return row, case.size - 1 - along if row % 2 else along


def snake_frame(case, number):
    body = {head(case, at): Tile(tone="seen") for at in range(max(0, number - 5), number)}
    body[head(case, number)] = Tile(tone="changed", actors=(Actor("S", (0, 1), "green"),))
    empty = Tile(tone="faint")
    grid = board(case.size, lambda *cell: body.get(cell, empty), focus=head(case, number))
    return Frame(Text("moved", "이동"), [grid], result=str(number))


DUST = problem("dust", count, dust_frame)
FIREBALLS = problem("fireballs", count, fireballs_frame)
SNAKE = problem("long-snake", count, snake_frame)
