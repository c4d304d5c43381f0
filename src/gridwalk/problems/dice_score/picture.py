from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gridwalk.lattice import Cell, Heading
from gridwalk.lattice.tiles import COMPASS, die_cube, die_net, number_tile, toward, window
from gridwalk.problem.picture import Picture
from gridwalk.problem.rules import Step
from gridwalk.problems.dice_score.reader import Case
from gridwalk.problems.dice_score.rules import Regions, State
from gridwalk.scene.shapes import Frame, Grid, Panel, Tile
from gridwalk.text import Text

_START = Text("the die starts on (0, 0), heading east", "주사위가 (0, 0)에서 동쪽을 향해 출발")
_BOUNCED = Text("reversed at the edge; ", "가장자리에서 방향을 뒤집음; ")
_ROLLED = Text(
    "rolled {way} to {cell}; scored {value} × {count}; with {bottom} underneath, heads {next}",
    "{way}으로 굴러 {cell}에 도착; {value} × {count}점; 아랫면은 {bottom}, 다음 방향은 {next}",
)
_BOARD = Text("Board (+: the region that scores)", "판 (+: 점수가 되는 영역)")
_ORIGIN = Text(
    "The total was {before}. Cell {cell} holds {value} and its region has size {count}, which "
    "makes {total}.",
    "총점이 {before}이었고, 칸 {cell}의 값은 {value}, 영역의 크기는 {count}이므로 {total}이(가) "
    "됩니다.",
)


class DiceScorePicture(Picture[Case, State]):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._regions = Regions(case.board)

    def frame(self, before: State | None, step: Step[State]) -> Frame:
        state, sentence, way = step.state, _START, None
        region: set[Cell] = set()
        if before is not None:
            way = next(heading for heading in Heading if heading.step(before.cell) == state.cell)
            value, region = self.case.board[state.cell], self._regions.around(state.cell)
            count = (state.total - before.total) // value
            region = region if count == len(region) else set()  # a mistaken run scores otherwise
            sentence = (Text("") if way is before.heading else _BOUNCED) + _ROLLED.format(
                way=COMPASS[way],
                cell=state.cell,
                value=value,
                count=count,
                bottom=state.die.bottom.value,
                next=COMPASS[state.heading],
            )
        board = replace(
            self._board(state.cell, region), moved=toward(way), facing=toward(state.heading)
        )
        panels: list[Panel] = [board, die_cube(state.die.faces, way), die_net(state.die.faces)]
        return Frame(
            sentence, panels, [(Text("total", "총점"), str(state.total))], str(state.total)
        )

    def position(self, state: State) -> tuple[int, int]:
        return state.cell[::-1]

    def backdrop(self) -> Grid:
        return self._board(None, set())

    def _board(self, die: Cell | None, region: set[Cell]) -> Grid:
        board = self.case.board

        def tile(cell: Cell) -> Tile:
            return (
                Tile(str(board[cell]), "seen", "+") if cell in region else number_tile(board[cell])
            )

        return window(board.height, board.width, tile, die, title=_BOARD)


def origin(case: Case, steps: Sequence[Step[State]]) -> Text:
    before, (cell, _, _, total) = steps[-2].state.total, steps[-1].state
    value = case.board[cell]
    return _ORIGIN.format(
        before=before, cell=cell, value=value, count=(total - before) // value, total=total
    )
