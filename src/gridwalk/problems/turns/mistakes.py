from __future__ import annotations

from gridwalk.lattice import Heading
from gridwalk.problem.mistake import Mistake
from gridwalk.problems.turns.rules import Case, State, Turns
from gridwalk.text import Text


class NoFinalLeg(Mistake, Turns):
    id = "no-final-leg"
    explanation = Text(
        "The program stops at the last turn. After your loop, walk on until second T.",
        "프로그램이 마지막 회전에서 멈춥니다. 반복문이 끝난 뒤 T초까지 더 걸어야 합니다.",
    )

    def last_leg(self, state: State) -> State:
        return state


class Mirrored(Mistake, Turns):
    id = "mirrored"
    explanation = Text(
        "The program swaps left and right, or has y pointing down as on a screen. Check that a "
        "left turn from +x faces +y.",
        "왼쪽과 오른쪽이 바뀌었거나, 화면처럼 y가 아래를 향합니다. +x에서 왼쪽으로 돌면 +y를 "
        "보는지 확인하세요.",
    )

    def turn(self, state: State, side: str) -> State:
        return super().turn(state, "left" if side == "right" else "right")


class StartsNorth(Mistake, Turns):
    id = "starts-north"
    explanation = Text(
        "The walker starts facing +y. Check the first heading, and the first entry of your "
        "direction table: it must be +x.",
        "산책자가 +y를 보고 출발합니다. 처음 방향과 방향 배열의 첫 항목이 +x인지 확인하세요.",
    )

    def start(self) -> State:
        return super().start()._replace(heading=Heading.NORTH)


class TimesAsDurations(Mistake, Turns):
    id = "times-as-durations"
    explanation = Text(
        "The program walks t seconds before each turn, but t counts from the start. Walk t less "
        "the time of the turn before.",
        "회전마다 t초씩 걷고 있지만, t는 출발한 때부터 센 시각입니다. t에서 앞 회전의 시각을 뺀 "
        "만큼 걸어야 합니다.",
    )

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.walked = 0

    def leg(self, state: State, time: int, side: str) -> State:
        self.walked += time
        if self.walked >= 2**30:  # near here 32-bit coordinates overflow, and others do not
            self.undefined()
        return super().leg(state._replace(time=0), time, side)

    def last_leg(self, state: State) -> State:
        if self.choose("last leg from", ["last time", "sum of times"]) == "sum of times":
            if self.walked > self.case.total:  # programs walk backwards here, or not at all
                self.undefined()
            state = state._replace(time=self.walked)
        return super().last_leg(state)


class TurnsBeforeWalking(Mistake, Turns):
    id = "turns-before-walking"
    explanation = Text(
        "The program turns first, then walks the leg that came before the turn. Move with the old "
        "heading, and only then turn.",
        "먼저 회전한 뒤에 회전 전의 구간을 걷습니다. 원래 방향으로 이동한 다음에 회전해야 합니다.",
    )

    def leg(self, state: State, time: int, side: str) -> State:
        turned = self.turn(state, side)
        return super().leg(turned, time, side)._replace(heading=turned.heading)


class PrintsYX(Mistake, Turns):
    id = "prints-y-x"
    explanation = Text(
        "The two coordinates come out in the wrong order. Check that x is printed first, and that "
        "your direction table is (dx, dy), not (row, column).",
        "두 좌표의 순서가 바뀌어 나옵니다. x를 먼저 출력하는지, 방향 배열이 (행, 열)이 아니라 "
        "(dx, dy)인지 확인하세요.",
    )

    def report(self, state: State) -> str:
        return f"{state.y} {state.x}"


MISTAKES = (NoFinalLeg, Mirrored, StartsNorth, TimesAsDurations, TurnsBeforeWalking, PrintsYX)
