from __future__ import annotations

from gridwalk.lattice import Cell
from gridwalk.problem.mistake import Mistake
from gridwalk.problems.snake.rules import Snake, State
from gridwalk.text import Text


class TurnsBeforeMoving(Mistake, Snake):
    id = "turns-before-moving"
    explanation = Text(
        "The snake turns before the move of second X. It must move first, and turn at the end of "
        "that second.",
        "X초의 이동을 하기 전에 방향을 바꿉니다. 먼저 이동하고, 그 초가 끝날 때 회전해야 합니다.",
    )

    def due(self, time: int) -> int:
        return time - 1


class TurnsSwapped(Mistake, Snake):
    id = "turns-swapped"
    explanation = Text(
        "The two turns are swapped. L is the snake's left and D its right: from east, D faces "
        "south, which is row + 1.",
        "두 회전이 서로 바뀌었습니다. L은 뱀의 왼쪽, D는 오른쪽입니다. 동쪽을 보다가 D로 돌면 "
        "남쪽(행 + 1)을 봅니다.",
    )

    def turn(self, state: State, side: str) -> State:
        return super().turn(state, "L" if side == "D" else "D")


class TailFreedFirst(Mistake, Snake):
    id = "tail-freed-first"
    explanation = Text(
        "The head may enter the cell that the tail is about to leave. Check for a collision "
        "before you remove the tail.",
        "꼬리가 곧 떠날 칸에 머리가 들어갈 수 있습니다. 꼬리를 빼기 전에 충돌부터 검사하세요.",
    )

    def bites(self, state: State, head: Cell) -> bool:
        return super().bites(state._replace(body=state.body[:-1]), head)


class BodyIgnored(Mistake, Snake):
    id = "body-ignored"
    explanation = Text(
        "Only a wall stops the snake, never its own body. Check that its cells are recorded, "
        "and that the head is tested against them.",
        "뱀이 벽에만 부딪히고 자기 몸은 통과합니다. 몸이 있는 칸을 기록하는지, 머리를 그 칸과 "
        "비교하는지 확인하세요.",
    )

    def bites(self, state: State, head: Cell) -> bool:
        return False


class AppleNotRemoved(Mistake, Snake):
    id = "apple-not-removed"
    explanation = Text(
        "An apple can be eaten again when the snake comes back. Remove it when it is eaten.",
        "뱀이 돌아오면 먹었던 사과를 또 먹습니다. 먹은 사과는 없애야 합니다.",
    )

    def enter(self, state: State, head: Cell) -> State:
        return super().enter(state, head)._replace(apples=state.apples)


class ApplesTransposed(Mistake, Snake):
    id = "apples-transposed"
    explanation = Text(
        "An apple's row and column are swapped. The first number of its line is the row.",
        "사과의 행과 열이 바뀌었습니다. 각 줄의 첫 수가 행입니다.",
    )

    def place(self, apple: Cell) -> Cell:
        return super().place(apple)[::-1]


class ApplesFromZero(Mistake, Snake):
    id = "apples-from-zero"
    explanation = Text(
        "Every apple lies one row and one column too far. Apples count from 1: subtract 1 if your "
        "snake starts on (0, 0).",
        "모든 사과가 한 행, 한 열씩 밀려 있습니다. 사과의 좌표는 1부터 세므로, 뱀이 (0, 0)에서 "
        "출발한다면 1을 빼야 합니다.",
    )

    def place(self, apple: Cell) -> Cell:
        row, column = super().place(apple)
        return row + 1, column + 1


class OneSecondShort(Mistake, Snake):
    id = "one-second-short"
    explanation = Text(
        "The answer is one too small. The second in which the snake crashes counts too.",
        "답이 1만큼 작습니다. 뱀이 부딪히는 그 초도 세어야 합니다.",
    )

    def report(self, state: State) -> str:
        return str(state.time - 1)


MISTAKES = (
    TurnsBeforeMoving,
    TurnsSwapped,
    TailFreedFirst,
    BodyIgnored,
    AppleNotRemoved,
    ApplesTransposed,
    ApplesFromZero,
    OneSecondShort,
)
