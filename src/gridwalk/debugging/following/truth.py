"""The true run of one input, view by view."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from typing import Any

from gridwalk.debugging.following.selections import Rows, Shape
from gridwalk.debugging.following.views import Kind, View, tabulate
from gridwalk.kit.formats.format import Case
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.prose import Prose, read_prose
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.rules.search import Search, reachable_moves
from gridwalk.kit.rules.simulation import Simulation, steps_by_phase
from gridwalk.kit.rules.steps import Event, Step

MOST_STEPS, _MOST_MOVES = 3000, 12_000

Table = Mapping[View, Rows]


@dataclass(frozen=True, eq=False)
class Truth:
    """A step for each phase, whichever way the problem numbers its steps."""

    problem: RuledProblem
    case: Case
    steps: Sequence[Step[Any]]
    is_whole: bool

    @property
    def rules(self) -> type[Simulation]:
        return self.problem.rules

    @cached_property
    def prose(self) -> Prose:
        return read_prose(self.problem.folder.path / "text.md")

    @cached_property
    def tables(self) -> Sequence[Table]:
        return [self.table(step.state) for step in self.steps]

    @cached_property
    def moves(self) -> Sequence[tuple[Table, Table, Sequence[Event]]] | None:
        """For a search, each phase of every move, from its turn's start. None if too many."""
        assert issubclass(self.rules, Search)
        found = list(islice(reachable_moves(self.rules(self.case)), _MOST_MOVES + 1))
        if len(found) > _MOST_MOVES:
            return None
        table = cache(self.table)
        return [(table(before), table(after), events) for before, after, events in found]

    def table(self, state: Any) -> dict[View, Rows]:
        return dict(tabulate(self.rules.views(self.case, state)))

    def values(self, view: View) -> list[Rows | None]:
        """At each step. None where a choice has not been made."""
        found = [each.get(view, () if view.kind is Kind.MANY else None) for each in self.tables]
        if view.kind is Kind.BOARD and len(self.sizes(view)) > 1:
            return [rows and _padded(rows, self.shape(view)) for rows in found]
        return found

    def sizes(self, view: View) -> set[Shape]:
        return self._sizes.get(view, set())

    def shape(self, view: View) -> Shape:
        """The greatest size of a board, and for any other view that of the drawn board."""
        return self._shapes.get(view) or self.drawn_shape or (1, 1)

    @cached_property
    def _sizes(self) -> dict[View, set[Shape]]:
        found: dict[View, set[Shape]] = {}
        for table in self.tables:
            for view, rows in table.items():
                if view.kind is Kind.BOARD:
                    found.setdefault(view, set()).add((len(rows), len(rows[0])))
        return found

    @cached_property
    def _shapes(self) -> dict[View, Shape]:
        return {
            view: (max(size[0] for size in sizes), max(size[1] for size in sizes))
            for view, sizes in self._sizes.items()
        }

    @cached_property
    def drawn_shape(self) -> Shape | None:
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
    def first_index(self) -> int:
        """What the statement calls the first row."""
        return self.rules.legend.first if isinstance(self.rules.legend, Legend) else 0

    @property
    def stops_by_itself(self) -> bool:
        return self.rules.format.turns is None

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def turn(self, index: int) -> int:
        return self.steps[index].turn or 0

    def ends_turn(self, index: int) -> bool:
        return index == self.last or self.turn(index + 1) > self.turn(index)

    def number(self, index: int) -> int:
        """The problem's own number for a step."""
        return self.turn(index) if self.rules.one_step_a_turn else index


def truth_of(problem: RuledProblem, simulation: Simulation) -> Truth:
    """The run of `simulation`, which may have a mistake mixed in."""
    taken = list(islice(steps_by_phase(simulation), MOST_STEPS + 1))
    return Truth(problem, simulation.case, taken[:MOST_STEPS], len(taken) <= MOST_STEPS)


def _padded(rows: Rows, shape: Shape) -> Rows:
    height, width = shape
    return tuple(row + (0,) * (width - len(row)) for row in rows + ((),) * (height - len(rows)))
