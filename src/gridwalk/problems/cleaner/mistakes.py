from __future__ import annotations

from gridwalk.lattice import Cell, Heading
from gridwalk.lattice.tiles import COMPASS
from gridwalk.problem.mistake import Mistake
from gridwalk.problems.cleaner.rules import Cleaner, State
from gridwalk.text import Text

_BY_NAME = {name: heading for heading, name in COMPASS.items()}


class LooksBeforeTurning(Mistake, Cleaner):
    id = "looks-before-turning"
    explanation = Text(
        "The robot goes straight on when the cell ahead is dirty. It must always turn first, and "
        "only then look ahead.",
        "앞 칸이 더러우면 그대로 직진합니다. 언제나 먼저 회전한 다음에 앞을 보아야 합니다.",
    )

    def seek(self, state: State) -> State:
        moved = self.step_if_dirty(state)
        return self.turn(state) if moved is state else moved


class BacksUpFixed(Mistake, Cleaner):
    id = "backs-up-fixed"
    explanation = Text(
        "The robot always backs up toward the {direction}. Behind means opposite to its present "
        "heading: (d + 2) % 4.",
        "후진할 때 언제나 {direction}으로 갑니다. 뒤는 보는 방향의 반대, 즉 (d + 2) % 4입니다.",
    )

    def behind(self, state: State) -> Cell:
        return _BY_NAME[self.choose("direction", list(_BY_NAME))].step(state.cell)


class NeverBacksUp(Mistake, Cleaner):
    id = "never-backs-up"
    explanation = Text(
        "The robot stops as soon as no neighbour is dirty. It may back over clean cells: check "
        "that you do not mark them like walls.",
        "더러운 이웃이 없으면 곧바로 멈춥니다. 청소한 칸으로는 후진할 수 있으니, 그 칸을 벽과 "
        "똑같이 표시하지 않았는지 확인하세요.",
    )

    def can_back_up(self, state: State) -> bool:
        return False


class TurnsClockwise(Mistake, Cleaner):
    id = "turns-clockwise"
    explanation = Text(
        "The robot turns clockwise. Anticlockwise takes north to west: (d + 3) % 4.",
        "시계 방향으로 회전합니다. 반시계 방향은 북쪽에서 서쪽, 즉 (d + 3) % 4입니다.",
    )

    def turn(self, state: State) -> State:
        return state._replace(heading=state.heading.right)


class EastWestSwapped(Mistake, Cleaner):
    id = "east-west-swapped"
    explanation = Text(
        "The first heading has east and west swapped. The input counts clockwise: 0 north, 1 "
        "east, 2 south, 3 west.",
        "처음 방향에서 동쪽과 서쪽이 바뀌었습니다. 입력은 시계 방향 순서로 0 북, 1 동, 2 남, 3 "
        "서입니다.",
    )

    def start(self) -> State:
        state = super().start()
        sideways = state.heading in (Heading.EAST, Heading.WEST)
        return state._replace(heading=state.heading.opposite) if sideways else state


class StartNotCounted(Mistake, Cleaner):
    id = "start-not-counted"
    explanation = Text(
        "The count is one too small. The cell that the robot starts on is cleaned too.",
        "개수가 1만큼 작습니다. 로봇이 출발하는 칸도 청소합니다.",
    )

    def clean(self, state: State) -> State:
        after = super().clean(state)
        return after._replace(cleaned=state.cleaned) if state.cell == self.case.start else after


MISTAKES = (
    LooksBeforeTurning,
    BacksUpFixed,
    NeverBacksUp,
    TurnsClockwise,
    EastWestSwapped,
    StartNotCounted,
)
