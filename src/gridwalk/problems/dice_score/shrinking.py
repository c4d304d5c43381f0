from __future__ import annotations

from gridwalk.lattice import Board, Cell
from gridwalk.problem.shrinking import Shrinker, crop
from gridwalk.problems.dice_score.reader import COUNT, VALUE, Case
from gridwalk.problems.dice_score.rules import DiceScore


def prefix(case: Case, step: int) -> Case:
    return case._replace(rolls=step)


def cut_rolls(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    shrinker.lower(case.rolls, 1, lambda rolls: prefix(case, rolls))


def crop_board(shrinker: Shrinker[Case]) -> None:
    case = shrinker.best
    visited = [step.state.cell for step in DiceScore(case).run()]
    crop(shrinker, case.board, (0, 0), lambda board, _: Case(board, case.rolls), visited)


def trade_cells_for_rolls(shrinker: Shrinker[Case]) -> None:
    """A large total costs fewer bytes in rolls than in cells."""
    board = shrinker.best.board
    for uniform in (Board([[VALUE.high] * board.width] * board.height), board):
        crop(
            shrinker,
            uniform,
            (0, 0),
            lambda cropped, _: Case(cropped, COUNT.high),
            [(0, 0), (1, 1)],
        )


def lower_values(shrinker: Shrinker[Case]) -> None:
    board, rolls = shrinker.best

    def keeping(kept: tuple[Cell, ...]) -> Case:
        rows, columns = range(board.height), range(board.width)
        values = {cell: board[cell] for cell in kept}
        return Case(Board([values.get((r, c), VALUE.low) for c in columns] for r in rows), rolls)

    shrinker.drop([cell for cell in board if board[cell] > VALUE.low], keeping)


PASSES = (cut_rolls, crop_board, trade_cells_for_rolls, lower_values)
