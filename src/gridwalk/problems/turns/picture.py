from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from gridwalk.lattice import Cell, Heading
from gridwalk.lattice.tiles import offset, toward
from gridwalk.problem.picture import Picture
from gridwalk.problem.rules import Step
from gridwalk.problems.turns.rules import Case, State
from gridwalk.scene.shapes import Frame, Gauge, Grid, Offset, Tile
from gridwalk.text import Text

_AXES = {Heading.EAST: "+x", Heading.NORTH: "+y", Heading.WEST: "−x", Heading.SOUTH: "−y"}
_RECENT_LEGS = 5

_START = Text("starts at (0, 0), facing {axis}", "(0, 0)에서 {axis} 방향을 보고 출발")
_WALKED = Text(
    "walked {length} toward {axis} to ({x}, {y})", "{axis} 방향으로 {length} 걸어 ({x}, {y})에 도착"
)
_STAYED = Text("stayed at ({x}, {y})", "({x}, {y})에 그대로 있음")
_TURNED = Text("; turned {side} to face {axis}", "; {side}으로 돌아 {axis} 방향을 봄")
_SKETCH = Text("Latest legs (not to scale)", "최근 구간 (길이 비율은 실제와 다름)")
_ORIGIN = Text(
    "The walker left ({x}, {y}) at second {time} facing {axis}, and walked until second {end}.",
    "산책자는 {time}초에 ({x}, {y})에서 {axis} 방향으로 출발해 {end}초까지 걸었습니다.",
)


class TurnsPicture(Picture[Case, State]):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._corners: list[tuple[int, int]] = []

    def frame(self, before: State | None, step: Step[State]) -> Frame:
        state = step.state
        self._corners = [*self._corners[-_RECENT_LEGS:], (state.x, state.y)]
        return Frame(
            _sentence(before, state),
            [
                _sketch(self._corners, state.heading),
                Gauge(Text("Clock (seconds)", "시계 (초)"), state.time, self.case.total),
            ],
            [
                (Text("position", "위치"), f"({state.x}, {state.y})"),
                (Text("heading", "방향"), _AXES[state.heading]),
            ],
            result=f"{state.x} {state.y}",
        )

    def position(self, state: State) -> tuple[int, int]:
        return state.x, -state.y


def origin(case: Case, steps: Sequence[Step[State]]) -> Text:
    before, state = steps[-2].state, steps[-1].state
    return _ORIGIN.format(
        time=before.time, x=before.x, y=before.y, axis=_AXES[before.heading], end=state.time
    )


def _sentence(before: State | None, state: State) -> Text:
    if before is None:
        return _START.format(axis=_AXES[state.heading])
    dx, dy = state.x - before.x, state.y - before.y
    axis = f"{'−' if dx + dy < 0 else '+'}{'x' if dx else 'y'}"
    walk = (_WALKED if dx or dy else _STAYED).format(
        length=abs(dx + dy), axis=axis, x=state.x, y=state.y
    )
    if state.heading is before.heading:
        return walk
    side = Text("left", "왼쪽") if state.heading is before.heading.left else Text("right", "오른쪽")
    return walk + _TURNED.format(side=side, axis=_AXES[state.heading])


def _sketch(corners: list[tuple[int, int]], heading: Heading) -> Grid:
    """Only the order of the coordinates is kept, so legs of 1 and 10^9 both show."""
    xs = sorted({x for x, _ in corners})
    ys = sorted({y for _, y in corners}, reverse=True)
    cells = [(ys.index(y), xs.index(x)) for x, y in corners]
    links: dict[Cell, set[Offset]] = defaultdict(set)
    for one, other in map(sorted, pairwise(cells)):
        leg = [(r, c) for r in range(one[0], other[0] + 1) for c in range(one[1], other[1] + 1)]
        for first, second in pairwise(leg):
            links[first].add(offset(first, second))
            links[second].add(offset(second, first))
    return Grid(
        _SKETCH,
        [
            [Tile(tone="faint", links=tuple(sorted(links[r, c]))) for c in range(len(xs))]
            for r in range(len(ys))
        ],
        walker=cells[-1],
        facing=toward(heading),
        row_labels=[f"y={y}" for y in ys],
        column_labels=[f"x={x}" for x in xs],
    )
