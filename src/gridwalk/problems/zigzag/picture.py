from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from gridwalk.lattice import Cell, Zigzag
from gridwalk.lattice.tiles import offset, window
from gridwalk.problem.picture import Picture
from gridwalk.problem.rules import Step
from gridwalk.problems.zigzag.rules import Case, State
from gridwalk.scene.shapes import Frame, Grid, Tile
from gridwalk.text import Text

_WAYS = {
    "U": Text("up", "위로"),
    "D": Text("down", "아래로"),
    "L": Text("left", "왼쪽으로"),
    "R": Text("right", "오른쪽으로"),
}
_START = Text(
    "the rabbit starts on {number}; the sum is {sum}", "토끼가 {number}에서 출발; 합 {sum}"
)
_HOPPED = Text(
    "hopped {way} to {cell}, which holds {number}; the sum is {sum}",
    "{way} 뛰어 {cell}에 도착, 칸의 수 {number}; 합 {sum}",
)
_MATRIX = Text("Matrix (arrows: the order of the numbers)", "행렬 (화살표: 수의 순서)")
_ORIGIN = Text(
    "The sum was {before}, and cell {cell} adds {formula}.",
    "합이 {before}이었고, 칸 {cell}에서 {formula}을(를) 더합니다.",
)
_WHOLE_UP_TO = 12


class ZigzagPicture(Picture[Case, State]):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._tile = lru_cache(maxsize=4096)(Zigzag(case.size).tile)

    def frame(self, before: State | None, step: Step[State]) -> Frame:
        state, size = step.state, self.case.size
        diagonal = sum(state.cell)

        def tile(cell: Cell) -> Tile:
            plain = self._tile(cell)
            return plain._replace(tone="seen") if sum(cell) == diagonal else plain

        span = 7 if state.number < 10**5 else 5
        grid = window(size, size, tile, state.cell, span=span, title=_MATRIX)
        sentence, addition = _START.format(number=state.number, sum=state.sum), str(state.sum)
        if before is not None and step.command is not None:
            grid = replace(grid, moved=offset(before.cell, state.cell))
            sentence = _HOPPED.format(
                way=_WAYS[self.case.moves[step.command]],
                cell=state.cell,
                number=state.number,
                sum=state.sum,
            )
            if before.sum + state.number == state.sum:
                addition = f"{before.sum} + {state.number} = {state.sum}"
        facts = [
            (Text("diagonal", "대각선"), f"d = {state.cell[0]} + {state.cell[1]} = {diagonal}"),
            (Text("formula", "식"), _formula(size, state.cell)),
            (Text("sum", "합"), addition),
        ]
        return Frame(sentence, [grid], facts, result=str(state.sum))

    def position(self, state: State) -> tuple[int, int]:
        return state.cell[::-1]

    def backdrop(self) -> Grid | None:
        size = self.case.size
        return window(size, size, self._tile) if size <= _WHOLE_UP_TO else None


def origin(case: Case, steps: Sequence[Step[State]]) -> Text:
    cell = steps[-1].state.cell
    return _ORIGIN.format(before=steps[-2].state.sum, cell=cell, formula=_formula(case.size, cell))


def _formula(size: int, cell: Cell) -> str:
    """d(d + 1)/2 + 1 + (row if d is odd, else column) − max(0, d − N + 1)², filled in."""
    diagonal = sum(cell)
    along = cell[0] if diagonal % 2 else cell[1]
    cut_off = f" − ({diagonal} − {size} + 1)²" if diagonal >= size else ""
    return f"{diagonal}×{diagonal + 1}/2 + 1 + {along}{cut_off} = {Zigzag(size).number(cell)}"
