from __future__ import annotations

from gridwalk.lattice import Board, Cell
from gridwalk.problem.shrinking import Shrinker, crop
from gridwalk.problems.cleaner.reader import CLEAN, DIRTY, WALL, Case
from gridwalk.problems.cleaner.rules import Cleaner


def _floor(room: Board) -> Board:
    """The room without its border."""
    return Board(row[1:-1] for row in room.rows[1:-1])


def _crop(shrinker: Shrinker[Case], case: Case) -> None:
    def walled(floor: Board, start: Cell) -> Case:
        edge = [WALL] * (floor.width + 2)
        rows = ([WALL, *row, WALL] for row in floor.with_cell(start, DIRTY).rows)
        return Case(Board([edge, *rows, edge]), (start[0] + 1, start[1] + 1), case.heading)

    visited = [(s.state.cell[0] - 1, s.state.cell[1] - 1) for s in Cleaner(case).run()]
    crop(shrinker, _floor(case.room), visited[0], walled, visited)


def crop_room(shrinker: Shrinker[Case]) -> None:
    _crop(shrinker, shrinker.best)


def fold_prefix(shrinker: Shrinker[Case]) -> None:
    """Start halfway, with what was cleaned by then as wall."""
    states = [step.state for step in Cleaner(shrinker.best).run()]
    cell, heading, _, room = states[len(states) // 2]
    rest = Board([WALL if value == CLEAN else value for value in row] for row in room.rows)
    _crop(shrinker, Case(rest.with_cell(cell, DIRTY), cell, heading))


def remove_walls(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    floor = _floor(case.room)
    walls = [(row + 1, column + 1) for row, column in floor if floor[row, column] == WALL]

    def keeping(kept: tuple[Cell, ...]) -> Case:
        room = case.room
        for cell in set(walls) - set(kept):
            room = room.with_cell(cell, DIRTY)
        return case._replace(room=room)

    shrinker.drop(walls, keeping)


PASSES = (crop_room, fold_prefix, remove_walls)
