from __future__ import annotations

from itertools import product

from gridwalk.lattice import Cell, Die, Heading
from gridwalk.lattice.die import BOTTOM, EAST, NORTH, SOUTH, TOP, WEST, rearrange
from gridwalk.problem.mistake import Mistake
from gridwalk.problems.dice_score.reader import Case
from gridwalk.problems.dice_score.rules import DiceScore, Regions, State
from gridwalk.text import Text


class DieRotates(Mistake, DiceScore):
    id = "die-rotates"
    explanation = Text(
        "The die spins with the heading. A turn changes only the direction of the next roll: "
        "leave the faces alone.",
        "방향을 바꿀 때 주사위도 함께 돌립니다. 회전은 다음에 구를 방향만 바꾸므로 면은 그대로 "
        "두어야 합니다.",
    )

    def steer(self, state: State, value: int) -> State:
        after = super().steer(state, value)
        spins = {
            state.heading.right: (TOP, BOTTOM, WEST, EAST, NORTH, SOUTH),
            state.heading.left: (TOP, BOTTOM, EAST, WEST, SOUTH, NORTH),
        }
        return after._replace(die=rearrange(state.die, spins.get(after.heading, range(6))))


class ScoresLine(Mistake, DiceScore):
    id = "scores-line"
    explanation = Text(
        "The score counts equal cells only along straight lines. A region can bend: count it with "
        "a flood fill, such as a breadth-first search.",
        "같은 값의 칸을 직선으로만 셉니다. 영역은 꺾일 수 있으므로 BFS 같은 탐색으로 세어야 "
        "합니다.",
    )

    def reach(self, state: State) -> int:
        lines = {
            "row and column": list(Heading),
            "both ways": [state.heading, state.heading.opposite],
            "ahead": [state.heading],
        }
        board, count = self.case.board, 1
        for heading in lines[self.choose("lines", list(lines))]:
            cell = heading.step(state.cell)
            while cell in board and board[cell] == board[state.cell]:
                cell, count = heading.step(cell), count + 1
        return count


class DiagonalRegions(Mistake, DiceScore):
    id = "diagonal-regions"
    explanation = Text(
        "Regions are joined across corners. Only the four cells that share a side are neighbours.",
        "대각선으로 닿은 칸까지 한 영역으로 셉니다. 변을 맞댄 네 칸만 이웃입니다.",
    )

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.regions = Regions(case.board, _all_around)


def _all_around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + across) for down, across in product((-1, 0, 1), repeat=2)]


class TurnsSwapped(Mistake, DiceScore):
    id = "turns-swapped"
    explanation = Text(
        "The heading turns the wrong way. It goes clockwise, east to south, when the bottom face "
        "is greater than the cell.",
        "방향이 반대로 돕니다. 아랫면이 칸의 값보다 클 때 시계 방향(동쪽에서 남쪽)으로 돕니다.",
    )

    def rotate(self, heading: Heading, quarters_clockwise: int) -> Heading:
        return super().rotate(heading, 2 if quarters_clockwise == 2 else -quarters_clockwise)


class HeadingModuloN(Mistake, DiceScore):
    id = "heading-modulo-n"
    explanation = Text(
        "The heading's index wraps around at N, which works only when N is 4. Take it modulo 4, "
        "the number of directions.",
        "방향 번호를 N으로 나눈 나머지로 계산해서 N이 4일 때만 맞습니다. 방향의 개수인 4로 "
        "나누세요.",
    )

    def rotate(self, heading: Heading, quarters_clockwise: int) -> Heading:
        if quarters_clockwise == 2 and not self.choose("when reversing", [False, True]):
            return heading.opposite
        first = self.choose("first in the table", list(Heading))
        table = [first, first.right, first.opposite, first.left]
        change = self.choose("left", [-1, 3]) if quarters_clockwise == -1 else quarters_clockwise
        # An index past the table raises IndexError, which makes the run undefined.
        return table[(table.index(heading) + change) % self.case.board.height]


class ComparesTop(Mistake, DiceScore):
    id = "compares-top"
    explanation = Text(
        "The top face is compared with the cell. Use the bottom face, which is 7 less the top.",
        "윗면을 칸의 값과 비교합니다. 아랫면(7 − 윗면)을 비교해야 합니다.",
    )

    def compared_face(self, die: Die) -> int:
        return die.top.value


MISTAKES = (DieRotates, ScoresLine, DiagonalRegions, TurnsSwapped, HeadingModuloN, ComparesTop)
