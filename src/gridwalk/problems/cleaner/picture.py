from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gridwalk.lattice import Board, Cell
from gridwalk.lattice.tiles import COMPASS, offset, toward, window
from gridwalk.problem.picture import Picture
from gridwalk.problem.rules import Step
from gridwalk.problems.cleaner.reader import CLEAN, DIRTY, WALL, Case
from gridwalk.problems.cleaner.rules import State
from gridwalk.scene.shapes import Frame, Grid, Tile
from gridwalk.text import Text, join

_TILES = {DIRTY: Tile("•"), WALL: Tile(tone="wall"), CLEAN: Tile(tone="seen")}
_ROOM = Text("Room (dot: dirty, hatched: wall)", "방 (점: 더러운 칸, 빗금: 벽)")
_START = Text("the robot starts on {cell}, facing {way}", "로봇이 {cell}에서 {way}을 보고 출발")
_CLEANED = Text("cleaned {cell}", "{cell} 청소")
_TURNED = Text("turned to face {way}", "{way}으로 회전")
_STEPPED = Text("stepped to {cell}", "{cell}(으)로 전진")
_BACKED = Text(
    "no neighbour is dirty, so backed up to {cell}", "더러운 이웃이 없어 {cell}(으)로 후진"
)
_STOPPED = Text("no neighbour is dirty, and it stopped", "더러운 이웃이 없고 후진하지 못해 정지")
_ORIGIN = Text(
    "The robot stops on {cell}, facing {way} with a wall behind it, after cleaning {count}.",
    "로봇은 {count}칸을 청소한 뒤, {cell}에서 벽을 등지고 {way}을 본 채 멈춥니다.",
)


class CleanerPicture(Picture[Case, State]):
    def frame(self, before: State | None, step: Step[State]) -> Frame:
        state = step.state
        room = replace(_room(state.room, state.cell, 15), facing=toward(state.heading))
        facts = [(Text("cleaned", "청소한 칸"), str(state.cleaned))]
        if before is None:
            sentence = _START.format(cell=state.cell, way=COMPASS[state.heading])
            return Frame(sentence, [room], facts, result=str(state.cleaned))

        events = []
        if before.room[before.cell] != state.room[before.cell]:
            events.append(_CLEANED.format(cell=before.cell))
        if state.heading is not before.heading:
            events.append(_TURNED.format(way=COMPASS[state.heading]))
        if state.cell != before.cell:
            onto_dirt = state.room[state.cell] == DIRTY
            events.append((_STEPPED if onto_dirt else _BACKED).format(cell=state.cell))
            room = replace(room, moved=offset(before.cell, state.cell))
        if step.output is not None:
            events.append(_STOPPED)
        return Frame(join("; ", events), [room], facts, result=str(state.cleaned))

    def position(self, state: State) -> tuple[int, int]:
        return state.cell[::-1]

    def backdrop(self) -> Grid:
        return _room(self.case.room, None, 50)


def _room(room: Board, robot: Cell | None, span: int) -> Grid:
    return window(
        room.height, room.width, lambda cell: _TILES[room[cell]], robot, span=span, title=_ROOM
    )


def origin(case: Case, steps: Sequence[Step[State]]) -> Text:
    state = steps[-1].state
    return _ORIGIN.format(cell=state.cell, way=COMPASS[state.heading], count=state.cleaned)
