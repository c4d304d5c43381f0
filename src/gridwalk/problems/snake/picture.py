from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gridwalk.lattice import Cell
from gridwalk.lattice.tiles import COMPASS, offset, toward, window
from gridwalk.problem.picture import Picture
from gridwalk.problem.rules import Step
from gridwalk.problems.snake.reader import Case
from gridwalk.problems.snake.rules import State
from gridwalk.scene.shapes import Frame, Grid, Tile
from gridwalk.text import Text

_START = Text("the snake starts on (1, 1), facing {way}", "뱀이 (1, 1)에서 {way}을 보고 출발")
_MOVED = Text("moved to {cell}", "{cell}(으)로 이동")
_ATE = Text("; ate an apple", "; 사과를 먹음")
_TURNED = Text("; turned to face {way}", "; {way}으로 회전")
_CRASHED = Text("ran into {what} at {cell}", "{cell}에서 {what}에 부딪힘")
_ORIGIN = Text("In second {time} the snake {how}.", "{time}초의 동작: {how}.")
_BOARD = Text("Board (@: an apple)", "판 (@: 사과)")
_APPLE, _EMPTY = Tile("@"), Tile(tone="faint")
_SPAN = 15


class SnakePicture(Picture[Case, State]):
    def frame(self, before: State | None, step: Step[State]) -> Frame:
        state = step.state
        board = self._board(state.body, state.apples, state.body[0], _SPAN)
        if before is None:
            sentence = _START.format(way=COMPASS[state.heading])
        elif step.output is not None:
            sentence = _crash(state)
            board = replace(board, blocked=toward(state.heading))
        else:
            sentence = _MOVED.format(cell=state.body[0])
            if len(state.body) > len(before.body):
                sentence += _ATE
            if state.heading is not before.heading:
                sentence += _TURNED.format(way=COMPASS[state.heading])
            board = replace(board, moved=offset(before.body[0], state.body[0]))
        if step.output is None:
            board = replace(board, facing=toward(state.heading))
        facts = [
            (Text("length", "길이"), str(len(state.body))),
            (Text("apples left", "남은 사과"), str(len(state.apples))),
        ]
        return Frame(sentence, [board], facts, result=str(state.time))

    def position(self, state: State) -> tuple[int, int]:
        row, column = state.body[0]
        return column - 1, row - 1

    def backdrop(self) -> Grid | None:
        size = self.case.size
        return self._board((), frozenset(self.case.apples), None, size) if size <= 30 else None

    def _board(
        self, body: Sequence[Cell], apples: frozenset[Cell], head: Cell | None, span: int
    ) -> Grid:
        tiles = dict.fromkeys(apples, _APPLE)
        for index, cell in enumerate(body):
            beside = [*body[max(0, index - 1) : index], *body[index + 1 : index + 2]]
            tiles[cell] = Tile(tone="seen", links=tuple(offset(cell, other) for other in beside))

        def tile(cell: Cell) -> Tile:
            return tiles.get((cell[0] + 1, cell[1] + 1), _EMPTY)

        size, walker = self.case.size, head and (head[0] - 1, head[1] - 1)
        return window(size, size, tile, walker, span=span, title=_BOARD, first=1)


def _crash(state: State) -> Text:
    cell = state.heading.step(state.body[0])
    what = Text("the wall", "벽")
    if cell in state.body:
        what = Text("its tail", "꼬리") if cell == state.body[-1] else Text("its body", "몸")
    return _CRASHED.format(what=what, cell=cell)


def origin(case: Case, steps: Sequence[Step[State]]) -> Text:
    state = steps[-1].state
    return _ORIGIN.format(time=state.time, how=_crash(state))
