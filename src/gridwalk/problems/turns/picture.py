from __future__ import annotations

from collections import defaultdict
from typing import Any

from gridwalk.authoring import Case, Cell, Frame, Gauge, Grid, Heading, Picture, Step, Text, Tile

AXES = {Heading.EAST: "+x", Heading.NORTH: "+y", Heading.WEST: "−x", Heading.SOUTH: "−y"}
_RECENT_LEGS = 5


class TurnsPicture(Picture[Case, Any]):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._corners: list[tuple[int, int]] = []

    def frame(self, before: Any, step: Step[Any]) -> Frame:
        state, words = step.state, self.words
        self._corners = [*self._corners[-_RECENT_LEGS:], (state.x, state.y)]
        sketch = _sketch(words["sketch"], self._corners, state.heading)
        facts = [
            (words["position"], f"({state.x}, {state.y})"),
            (words["heading"], AXES[state.heading]),
        ]
        return Frame(Text(""), [sketch, Gauge(words["clock"], state.time, self.case.T)], facts)

    def position(self, state: Any) -> tuple[int, int]:
        return state.x, -state.y


def _sketch(title: Text, corners: list[tuple[int, int]], heading: Heading) -> Grid:
    """Only the order of the coordinates is kept, so legs of 1 and 10^9 both show."""
    xs = sorted({x for x, _ in corners})
    ys = sorted({y for _, y in corners}, reverse=True)
    cells = [(ys.index(y), xs.index(x)) for x, y in corners]
    links: dict[Cell, set[Cell]] = defaultdict(set)
    for one, other in map(sorted, zip(cells, cells[1:])):
        leg = [(r, c) for r in range(one[0], other[0] + 1) for c in range(one[1], other[1] + 1)]
        for first, second in zip(leg, leg[1:]):
            down, across = second[0] - first[0], second[1] - first[1]
            links[first].add((down, across))
            links[second].add((-down, -across))
    return Grid(
        title,
        [
            [Tile(tone="faint", links=tuple(sorted(links[r, c]))) for c in range(len(xs))]
            for r in range(len(ys))
        ],
        walker=cells[-1],
        facing=heading.step((0, 0)),
        row_labels=[f"y={y}" for y in ys],
        column_labels=[f"x={x}" for x in xs],
    )
