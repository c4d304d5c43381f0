"""A skater on a frozen pond. Each push slides it until a rock or the bank is in the way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk import Board, Heading
from gridwalk.authoring import (
    Field,
    Frame,
    Grid,
    Mistake,
    Picture,
    Problem,
    Reader,
    Rng,
    Rules,
    Step,
    Text,
    Tile,
)

HEIGHT, WIDTH, COUNT = Field("N", 1, 12), Field("M", 1, 12), Field("K", 1, 500)
ROCK = Field("a cell", 0, 1)
HEADINGS = {"U": Heading.NORTH, "D": Heading.SOUTH, "L": Heading.WEST, "R": Heading.EAST}


class Case(NamedTuple):
    pond: Board
    pushes: Sequence[str]


def read(reader: Reader) -> Case:
    height, width, count = reader.integer(HEIGHT), reader.integer(WIDTH), reader.integer(COUNT)
    reader.end_line()
    cells = reader.grid(height, width, ROCK)
    pushes = reader.commands(Text("push"), count, lambda: reader.letter(Text("a way"), "UDLR"))
    reader.end_line()
    return Case(Board(cells[at : at + width] for at in range(0, len(cells), width)), pushes)


class State(NamedTuple):
    cell: tuple[int, int]


class Skater(Rules[Case, State]):
    def run(self) -> Iterator[Step[State]]:
        cell = (0, 0)
        yield Step(State(cell))
        for index, push in enumerate(self.case.pushes):
            cell = self.slide(cell, HEADINGS[push])
            yield Step(State(cell), output=f"{cell[0]} {cell[1]}", command=index)

    def slide(self, cell: tuple[int, int], heading: Heading) -> tuple[int, int]:
        while self.is_ice(heading.step(cell)):
            cell = heading.step(cell)
        return cell

    def is_ice(self, cell: tuple[int, int]) -> bool:
        return cell in self.case.pond and self.case.pond[cell] == 0


def generate(rng: Rng, size: int) -> str:
    height, width = (rng.integer(1, min(size, field.high)) for field in (HEIGHT, WIDTH))
    pond = Board([int(rng.chance(0.2)) for _ in range(width)] for _ in range(height))
    pushes = "".join(rng.choices("UDLR", min(size, COUNT.high)))
    return f"{height} {width} {len(pushes)}\n{pond}\n{pushes}\n"


class SlidesOneCell(Mistake, Skater):
    id = "slides-one-cell"
    explanation = Text("The skater stops after one cell. Look for an `if` that should be `while`.")

    def slide(self, cell: tuple[int, int], heading: Heading) -> tuple[int, int]:
        return heading.step(cell) if self.is_ice(heading.step(cell)) else cell


class Pond(Picture[Case, State]):
    def frame(self, before: State | None, step: Step[State]) -> Frame:
        tiles = [[Tile(tone="wall" if v else "plain") for v in row] for row in self.case.pond.rows]
        sentence = Text("slid to {cell}" if before else "starts on {cell}")
        grid = Grid(Text("Pond"), tiles, walker=step.state.cell)
        return Frame(sentence.format(cell=step.state.cell), [grid])

    def position(self, state: State) -> tuple[int, int]:
        return state.cell[1], state.cell[0]


PROBLEM = Problem(
    name="ice",
    read=read,
    rules=Skater,
    generate=generate,
    mistakes=[SlidesOneCell],  # optional
    picture=Pond,  # optional
)
