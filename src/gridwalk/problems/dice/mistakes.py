from __future__ import annotations

from itertools import permutations

from gridwalk.lattice import Die, Heading
from gridwalk.lattice.die import ROLLS, Face, rearrange
from gridwalk.lattice.tiles import COMPASS
from gridwalk.problem.mistake import Mistake
from gridwalk.problems.dice.rules import HEADINGS, Dice, State
from gridwalk.text import Text

_DIRECTIONS = [COMPASS[heading] for heading in HEADINGS.values()]
_WRONG_ROLLS = {
    heading: [order for order in permutations(range(6)) if order != right]
    for heading, right in ROLLS.items()
}


class StartSwapped(Mistake, Dice):
    id = "start-swapped"
    explanation = Text(
        "The program reads the start as column, row. The third number of the input is the row and "
        "the fourth is the column, even where they are called x and y.",
        "시작 위치를 열, 행 순서로 읽습니다. x, y라고 부르더라도 입력의 셋째 수가 행이고 넷째 "
        "수가 열입니다.",
    )

    def start(self) -> State:
        row, column = self.case.start
        if (column, row) not in self.case.board:
            self.undefined()
        return super().start()._replace(cell=(column, row))


class BoundsSwapped(Mistake, Dice):
    id = "bounds-swapped"
    explanation = Text(
        "The program checks rows against M and columns against N. In the test for leaving the "
        "board, the row must be below N and the column below M.",
        "행을 M과, 열을 N과 비교합니다. 판을 벗어나는지 검사할 때 행은 N보다, 열은 M보다 작아야 "
        "합니다.",
    )

    def can_roll(self, state: State, heading: Heading) -> bool:
        target = heading.step(state.cell)
        allowed = target[::-1] in state.board
        if state.cell[::-1] not in state.board or (allowed and target not in state.board):
            self.undefined()
        return allowed


class NorthSouthSwapped(Mistake, Dice):
    id = "north-south-swapped"
    explanation = Text(
        "The program takes 3 as south and 4 as north. The order is east, west, north, south, and "
        "north is row − 1.",
        "3을 남쪽, 4를 북쪽으로 처리합니다. 순서는 동, 서, 북, 남이고 북쪽은 행 − 1입니다.",
    )

    def heading(self, command: int) -> Heading:
        return super().heading({3: 4, 4: 3}.get(command, command))


class PrintsOnIgnored(Mistake, Dice):
    id = "prints-on-ignored"
    explanation = Text(
        "The program prints after an ignored command. Print only inside the branch where the die "
        "has rolled.",
        "무시한 명령 뒤에도 출력합니다. 주사위가 구른 경우에만 출력해야 합니다.",
    )

    def ignore(self, state: State, heading: Heading) -> tuple[State, str | None]:
        state, _ = super().ignore(state, heading)
        return state, self.report(state.die)


class RollsOnIgnored(Mistake, Dice):
    id = "rolls-on-ignored"
    explanation = Text(
        "The die rolls in place when a command is ignored. Check the target cell first, and roll "
        "only if it is on the board.",
        "명령을 무시할 때 주사위가 제자리에서 구릅니다. 갈 칸이 판 안에 있는지 먼저 확인한 뒤에 "
        "굴려야 합니다.",
    )

    def ignore(self, state: State, heading: Heading) -> tuple[State, str | None]:
        return super().ignore(state._replace(die=self.roll(state.die, heading)), heading)


class WrongRoll(Mistake, Dice):
    id = "wrong-roll"
    explanation = Text(
        "The faces move wrongly when the die rolls {direction}. Eastward they go west → top → "
        "east → bottom, northward south → top → north → bottom; west and south undo those.",
        "{direction}으로 구를 때 면이 잘못 옮겨집니다. 동쪽은 서 → 위 → 동 → 아래, 북쪽은 남 → "
        "위 → 북 → 아래이고, 서쪽과 남쪽은 그 반대입니다.",
    )

    def roll(self, die: Die, heading: Heading) -> Die:
        if self.choose("direction", _DIRECTIONS) is COMPASS[heading]:
            return rearrange(die, self.choose("order", _WRONG_ROLLS[heading]))
        return super().roll(die, heading)


class PrintsFaceLabel(Mistake, Dice):
    id = "prints-face-label"
    explanation = Text(
        "The program prints which face is up (its label, 1 to 6), not the value written on it. "
        "Use the label to look the value up.",
        "면에 적힌 값이 아니라 면의 번호(1~6)를 출력합니다. 번호로 값을 찾아서 출력하세요.",
    )

    def report(self, die: Die) -> str:
        return str(self.shown_face(die).label)


class PrintsBottom(Mistake, Dice):
    id = "prints-bottom"
    explanation = Text(
        "The program prints the bottom face. The bottom trades with the cell, but the top is "
        "printed: check that the two use opposite faces.",
        "아랫면을 출력합니다. 칸과 값을 주고받는 것은 아랫면이고 출력하는 것은 윗면입니다. 둘이 "
        "서로 반대쪽 면인지 확인하세요.",
    )

    def shown_face(self, die: Die) -> Face:
        return die.bottom


class CellNotCleared(Mistake, Dice):
    id = "cell-not-cleared"
    explanation = Text(
        "A cell keeps its value after the die has picked it up. Set the cell to 0 after copying it "
        "to the bottom face.",
        "주사위가 값을 가져간 뒤에도 칸에 값이 남습니다. 아랫면에 옮긴 다음 칸을 0으로 바꾸세요.",
    )

    def pick_up(self, state: State) -> State:
        return super().pick_up(state)._replace(board=state.board)


class DieCleared(Mistake, Dice):
    id = "die-cleared"
    explanation = Text(
        "The bottom face is zeroed after it is copied to an empty cell. That is a copy, not a "
        "swap: the die keeps its value.",
        "빈 칸에 아랫면의 값을 적은 뒤 아랫면을 0으로 바꿉니다. 교환이 아니라 복사이므로 주사위의 "
        "값은 그대로 두어야 합니다.",
    )

    def stamp_cell(self, state: State) -> State:
        return super().stamp_cell(state)._replace(die=state.die.with_bottom(0))


MISTAKES = (
    StartSwapped,
    BoundsSwapped,
    NorthSouthSwapped,
    RollsOnIgnored,
    PrintsOnIgnored,
    PrintsFaceLabel,
    PrintsBottom,
    CellNotCleared,
    DieCleared,
    WrongRoll,
)
