from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gridwalk.lattice import Board, Cell, Heading
from gridwalk.lattice.die import Face, faces
from gridwalk.lattice.tiles import COMPASS, die_cube, die_net, number_tile, toward, window
from gridwalk.problem.picture import Picture
from gridwalk.problem.rules import Step
from gridwalk.problems.dice.rules import HEADINGS, Case, State
from gridwalk.scene.shapes import Frame, Grid, Panel, Tile
from gridwalk.text import Text, join

_START = Text(
    "the die starts on {cell}, with 0 on every face", "주사위가 {cell}에서 모든 면이 0인 채로 출발"
)
_IGNORED = Text("ignored the command to roll {way}", "{way}으로 구르라는 명령을 무시")
_TURNED = Text("; the die turned in place", "; 주사위가 제자리에서 구름")
_ROLLED = Text("rolled {way}; ", "{way}으로 구름; ")
_MOVED = Text("the cell's {value} moved to the bottom face", "칸의 값 {value} → 아랫면으로 이동")
_KEPT = Text("the cell's {value} was copied to the bottom face", "칸의 값 {value} → 아랫면에 복사")
_STAMPED = Text(
    "the bottom face's {value} was copied to the cell", "아랫면의 값 {value} → 칸에 복사"
)
_LOST = Text("the bottom face's {value} moved to the cell", "아랫면의 값 {value} → 칸으로 이동")
_EMPTY = Text("the cell and the bottom face both hold 0", "칸과 아랫면이 모두 0")

_NEVER_WRITTEN = Text(
    "This 0 has been on its face since the start.", "이 0은 처음부터 그 면에 있던 값입니다."
)
_LEFT_CELL = Text(
    "This {value} left cell {cell} at step {step}.",
    "이 값 {value}은(는) {step}단계에 칸 {cell}에서 왔습니다.",
)
_STAMPED_THERE = Text(
    "The die had copied it there at step {step}.", "그 칸에는 {step}단계에 주사위가 적었습니다."
)
_CAME_FROM = Text(
    "Before that, it left cell {cell} at step {step}.",
    "그 전에는 {step}단계에 칸 {cell}에서 왔습니다.",
)
_NO_OUTPUT = Text(
    "This command is ignored, so nothing is printed.", "이 명령은 무시되므로 출력이 없습니다."
)


class DicePicture(Picture[Case, State]):
    def frame(self, before: State | None, step: Step[State]) -> Frame:
        state = step.state
        facts = [(Text("cell", "칸"), str(state.cell))]
        if before is None or step.command is None:
            panels: list[Panel] = [
                _board(state.board, state.cell),
                die_cube(state.die.faces, None),
                die_net(state.die.faces),
            ]
            return Frame(_START.format(cell=state.cell), panels, facts)

        heading = next((h for h in Heading if h.step(before.cell) == state.cell), None)
        if heading is None:
            asked = HEADINGS[self.case.commands[step.command]]
            sentence = _IGNORED.format(way=COMPASS[asked])
            sentence += Text("") if state.die == before.die else _TURNED
            board = replace(_board(state.board, state.cell), blocked=toward(asked))
        else:
            sentence = _ROLLED.format(way=COMPASS[heading]) + _trade(before, state)
            was = before.board[state.cell]
            board = replace(_board(state.board, state.cell, was), moved=toward(heading))
        changed = _face(before, state.die.bottom.label) != state.die.bottom
        net = die_net(state.die.faces, bottom_changed=changed)
        return Frame(sentence, [board, die_cube(state.die.faces, heading), net], facts)

    def position(self, state: State) -> tuple[int, int]:
        return state.cell[::-1]

    def backdrop(self) -> Grid:
        return _board(self.case.board, None)


def _face(state: State, label: int) -> Face:
    return next(face for _, face in faces(state.die) if face.label == label)


def _board(board: Board, die: Cell | None, was: int | None = None) -> Grid:
    def tile(cell: Cell) -> Tile:
        value = board[cell]
        if cell == die and was not in (None, value):
            return Tile(str(value), "changed", f"{was}→")
        return number_tile(value)

    return window(board.height, board.width, tile, die)


def _trade(before: State, state: State) -> Text:
    was, now = before.board[state.cell], state.board[state.cell]
    if was:
        return (_KEPT if now else _MOVED).format(value=was)
    if now:
        return (_STAMPED if state.die.bottom.value else _LOST).format(value=now)
    return _EMPTY


def origin(case: Case, steps: Sequence[Step[State]]) -> Text:
    """Follow the printed value back, from face to cell to face."""
    if steps[-1].output is None:
        return _NO_OUTPUT
    label, value = steps[-1].state.die.top
    story: list[Text] = []
    cell: Cell | None = None  # where the value lies, when it is not on the face `label`
    for number in range(len(steps) - 1, 0, -1):
        before, state = steps[number - 1].state, steps[number].state
        was = before.board[state.cell]
        if before.cell == state.cell:
            continue
        if cell is None and state.die.bottom.label == label and was:
            cell = state.cell
            story.append(
                (_CAME_FROM if story else _LEFT_CELL).format(value=value, cell=cell, step=number)
            )
        elif cell == state.cell and not was:
            cell, label = None, state.die.bottom.label
            story.append(_STAMPED_THERE.format(step=number))
    return join(" ", story[:5]) if story else _NEVER_WRITTEN
