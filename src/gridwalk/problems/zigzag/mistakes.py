from __future__ import annotations

from gridwalk.lattice import Cell, Zigzag
from gridwalk.problem.mistake import Mistake
from gridwalk.problems.zigzag.rules import Case, Rabbit, State
from gridwalk.text import Text


class StartNotCounted(Mistake, Rabbit):
    id = "start-not-counted"
    explanation = Text(
        "The sum leaves out the 1 that the rabbit starts on. Start the sum at 1, not 0.",
        "토끼가 출발하는 칸의 1이 합에서 빠졌습니다. 합을 0이 아니라 1에서 시작하세요.",
    )

    def start(self) -> State:
        return super().start()._replace(sum=0)


class Transposed(Mistake, Rabbit):
    id = "transposed"
    explanation = Text(
        "The diagonals run the other way, or rows and columns are swapped. Check that the cell to "
        "the right of the 1 gives 2, and the cell below it 3.",
        "대각선의 방향이 반대이거나 행과 열이 바뀌었습니다. 1의 오른쪽 칸이 2, 아래 칸이 3인지 "
        "확인하세요.",
    )

    def number(self, cell: Cell) -> int:
        return super().number((cell[1], cell[0]))


class LowerHalfUncorrected(Mistake, Rabbit):
    id = "lower-half-uncorrected"
    explanation = Text(
        "Cells past the longest diagonal are numbered as if the matrix had no edge. Once row + "
        "column reaches N the diagonals get shorter, and need a formula of their own.",
        "가장 긴 대각선을 지난 칸에도 행렬에 끝이 없는 것처럼 번호를 매깁니다. 행 + 열이 N "
        "이상이면 대각선이 짧아지므로 식을 따로 세워야 합니다.",
    )

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.matrix = Zigzag(2 * case.size)


class RevisitsSkipped(Mistake, Rabbit):
    id = "revisits-skipped"
    explanation = Text(
        "Each cell is added only once. Every visit counts, so drop the record of visited cells.",
        "각 칸을 한 번만 더합니다. 방문할 때마다 더해야 하므로 방문 표시를 없애세요.",
    )

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.seen: set[Cell] = set()

    def visit(self, cell: Cell, total: int) -> State:
        state = super().visit(cell, total)
        if cell in self.seen:
            return state._replace(sum=total)
        self.seen.add(cell)
        return state


class Overflow32(Mistake, Rabbit):
    id = "overflow-32"
    explanation = Text(
        "The sum wraps around as a signed 32-bit integer does. Keep it, and the cell numbers, in "
        "64 bits: long long in C and C++, long in Java, i64 in Rust.",
        "합이 부호 있는 32비트 정수의 범위를 넘어 뒤집힙니다. 합과 칸의 번호를 64비트로 다루세요. "
        "C와 C++은 long long, Java는 long, Rust는 i64입니다.",
    )

    def visit(self, cell: Cell, total: int) -> State:
        if (sum(cell) + 2) ** 2 >= 2**31:  # a 32-bit formula overflows too, each in its own way
            self.undefined()
        _, number, total = super().visit(cell, total)
        return State(cell, number, (total + 2**31) % 2**32 - 2**31)


MISTAKES = (StartNotCounted, Transposed, LowerHalfUncorrected, RevisitsSkipped, Overflow32)
