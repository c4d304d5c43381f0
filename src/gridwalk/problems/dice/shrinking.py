from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle

from gridwalk.lattice import Board, Cell
from gridwalk.problem.shrinking import Shrinker, crop
from gridwalk.problems.dice.rules import HEADINGS, Case, Dice


def prefix(case: Case, step: int) -> Case:
    return case._replace(commands=case.commands[:step])


def _case(board: Board, start: Cell, commands: Sequence[int]) -> Case:
    return Case(board.with_cell(start, 0), start, commands)


def cut_commands(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    shrinker.lower(len(case.commands), 1, lambda count: prefix(case, count))


def fold_prefix(shrinker: Shrinker[Case]) -> None:
    """Start from a later state, where only the die forgets what it held."""
    commands = shrinker.best.commands
    states = [step.state for step in Dice(shrinker.best).run()]

    def last(count: int) -> Case:
        cell, _, board = states[-1 - count]
        return _case(board, cell, commands[-count:])

    shrinker.lower(len(commands), 1, last)


def crop_board(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    visited = [step.state.cell for step in Dice(case).run()]

    def rebuild(board: Board, start: Cell) -> Case:
        return _case(board, start, case.commands)

    crop(shrinker, case.board, case.start, rebuild, visited)


def drop_commands(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    steps = list(Dice(case).run())[1:]
    obeyed = [code for code, step in zip(case.commands, steps, strict=True) if step.output]
    shrinker.attempt(case._replace(commands=obeyed))
    shrinker.drop(shrinker.best.commands, lambda kept: case._replace(commands=kept))


def flatten_walk(shrinker: Shrinker[Case]) -> None:
    """Keep one row and the moves along it, or one column."""
    board, (row, column), commands = shrinker.best
    across = [code for code in commands if HEADINGS[code].vector[0]]
    down = [code for code in commands if HEADINGS[code].vector[1]]
    shrinker.attempt(Case(Board([board.rows[row]]), (0, column), across))
    shrinker.attempt(Case(Board([line[column]] for line in board.rows), (row, 0), down))


def move_start(shrinker: Shrinker[Case]) -> None:
    board, (row, column), commands = shrinker.best
    shrinker.lower(row, 0, lambda lower: _case(board, (lower, column), commands))
    board, (row, column), commands = shrinker.best
    shrinker.lower(column, 0, lambda lower: _case(board, (row, lower), commands))


def lower_values(shrinker: Shrinker[Case]) -> None:
    """Leave only the values that matter, and count those from 1."""
    case = shrinker.best

    def holding(values: dict[Cell, int]) -> Case:
        rows, columns = range(case.board.height), range(case.board.width)
        return case._replace(board=Board([values.get((r, c), 0) for c in columns] for r in rows))

    filled = [(cell, case.board[cell]) for cell in case.board if case.board[cell]]
    shrinker.drop(filled, lambda kept: holding(dict(kept)))
    cells = [cell for cell in case.board if shrinker.best.board[cell]]
    shrinker.attempt(holding(dict(zip(cells, cycle(range(1, 10))))))


PASSES = (
    cut_commands,
    fold_prefix,
    crop_board,
    drop_commands,
    flatten_walk,
    move_start,
    lower_values,
)
