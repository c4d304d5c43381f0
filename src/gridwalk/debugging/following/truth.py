"""The true run, taken apart into the things that one variable might hold."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from gridwalk.debugging.following.signals import padded
from gridwalk.kit.boards import Board, Die, Heading
from gridwalk.kit.boards.die import SIDES
from gridwalk.kit.formats.format import Case
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.prose import Prose, read_prose
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.rules.search import Search, reachable_states
from gridwalk.kit.rules.simulation import Simulation, steps_by_phase
from gridwalk.kit.rules.steps import Step

MOST_STEPS = 12_000


class Kind(Enum):
    CELL = auto()
    HEADING = auto()
    COUNT = auto()
    FACE = auto()
    BOARD = auto()
    CELLS = auto()
    BAG = auto()
    """One field of every actor, in no order."""


class Aspect(NamedTuple):
    view: str
    kind: Kind
    part: str = ""


WALKER = Aspect("cell", Kind.CELL)


@dataclass(frozen=True)
class Truth:
    """A step for each phase, whichever way the problem numbers its steps."""

    problem: RuledProblem
    case: Case
    steps: Sequence[Step[Any]]
    is_whole: bool
    memo: dict[Any, Any] = field(default_factory=dict)

    @property
    def rules(self) -> type[Simulation]:
        assert issubclass(self.problem.rules, Simulation)
        return self.problem.rules

    @cached_property
    def prose(self) -> Prose:
        assert self.problem.folder
        return read_prose(self.problem.folder.path / "text.md")

    @cached_property
    def values(self) -> Mapping[Aspect, Sequence[Any]]:
        """What each aspect is at each step."""
        found = [self._aspects_of(step.state) for step in self.steps]
        aspects = dict.fromkeys(aspect for each in found for aspect in each)
        return {aspect: [each.get(aspect, ()) for each in found] for aspect in aspects}

    @cached_property
    def reachable(self) -> Sequence[Mapping[Aspect, Any]] | None:
        """For a search, the aspects of every state of any play. None if there are too many."""
        assert issubclass(self.rules, Search)
        states = list(islice(reachable_states(self.rules(self.case)), MOST_STEPS + 1))
        return list(map(self._aspects_of, states)) if len(states) <= MOST_STEPS else None

    @cached_property
    def is_padded(self) -> bool:
        """Whether a board is at times smaller than `shape`. It is then filled up with zeros."""
        views = (self.rules.views(self.case, step.state) for step in self.steps)
        return any(self._padded(each) is not each for view in views for each in view.values())

    def _aspects_of(self, state: Any) -> dict[Aspect, Any]:
        views = self.rules.views(self.case, state)
        return {aspect: self._padded(value) for aspect, value in _aspects(views)}

    def _padded(self, value: Any) -> Any:
        if isinstance(value, Board) and self.shape and (value.height, value.width) != self.shape:
            return Board(padded(value.rows, self.shape))
        return value

    @cached_property
    def turn_ends(self) -> list[int]:
        """The start, and then the last step of each turn."""
        return list({step.turn: index for index, step in enumerate(self.steps)}.values())

    @cached_property
    def moves(self) -> list[int]:
        """The start, and then each step at which the walker changes cell."""
        cells = self.values[WALKER]
        return [0, *(index for index in range(1, len(cells)) if cells[index] != cells[index - 1])]

    @cached_property
    def shape(self) -> tuple[int, int] | None:
        """The greatest height and width of the board."""
        legend = self.rules.legend
        if not isinstance(legend, Legend):
            return None
        if isinstance(legend.board, tuple):
            return getattr(self.case, legend.board[0]), getattr(self.case, legend.board[1])
        is_state = legend.board in self.rules.State._fields
        holders = [step.state for step in self.steps] if is_state else [self.case]
        boards = [getattr(holder, legend.board) for holder in holders]
        return max(board.height for board in boards), max(board.width for board in boards)

    @property
    def stops_by_itself(self) -> bool:
        return self.rules.format.turns is None

    @property
    def last_phase(self) -> str | None:
        return self.steps[-1].phase

    def number(self, index: int) -> int:
        """The problem's own number for a step."""
        return (self.steps[index].turn or 0) if self.rules.one_step_a_turn else index


def truth_of(problem: RuledProblem, simulation: Simulation) -> Truth:
    """The run of `simulation`, which may have a mistake mixed in."""
    assert isinstance(simulation, Simulation)
    taken = list(islice(steps_by_phase(simulation), MOST_STEPS + 1))
    return Truth(problem, simulation.case, taken[:MOST_STEPS], len(taken) <= MOST_STEPS)


def _aspects(views: Mapping[str, Any]) -> Iterator[tuple[Aspect, Any]]:
    for name, value in views.items():
        if isinstance(value, int):
            yield Aspect(name, Kind.COUNT), value
        elif isinstance(value, Heading):
            yield Aspect(name, Kind.HEADING), value
        elif isinstance(value, Board):
            yield Aspect(name, Kind.BOARD), value
        elif isinstance(value, Die):
            for side, face in zip(SIDES, value.faces, strict=True):
                yield Aspect(name, Kind.FACE, side), face.value
        elif _is_cell(value):
            yield Aspect(name, Kind.CELL), value
        elif isinstance(value, tuple | frozenset) and value:
            if all(map(_is_cell, value)):
                yield Aspect(name, Kind.CELLS), tuple(sorted(value))
            elif all(hasattr(each, "_fields") for each in value):
                yield from _actors(name, list(value))


def _actors(view: str, actors: Sequence[Any]) -> Iterator[tuple[Aspect, Any]]:
    for name, values in zip(actors[0]._fields, zip(*actors, strict=True), strict=True):
        if isinstance(values[0], Enum):
            values = tuple(map(list(type(values[0])).index, values))
        if _is_cell(values[0]) or isinstance(values[0], int):
            kind = Kind.BAG if isinstance(values[0], int) else Kind.CELLS
            yield Aspect(view, kind, name), tuple(sorted(values))


def _is_cell(value: object) -> bool:
    return type(value) is tuple and len(value) == 2 and all(isinstance(at, int) for at in value)
