from __future__ import annotations

from functools import lru_cache
from typing import Any

from gridwalk.authoring import Case, Cell, Frame, Grid, Picture, Step, Text, Tile, Zigzag

_WHOLE_UP_TO = 12
_SPAN, _SPAN_FOR_LONG_NUMBERS, _LONG_NUMBER = 7, 5, 10**5


class ZigzagPicture(Picture[Case, Any]):
    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._tile = lru_cache(maxsize=4096)(Zigzag(case.N).tile)

    def frame(self, before: Any, step: Step[Any]) -> Frame:
        (row, column), number, total = step.state
        span = _SPAN if number < _LONG_NUMBER else _SPAN_FOR_LONG_NUMBERS
        rows, columns = self._around(row, span), self._around(column, span)

        def tile(cell: Cell) -> Tile:
            plain = self._tile(cell)
            return plain._replace(tone="seen") if sum(cell) == row + column else plain

        grid = Grid(
            self.words["board"],
            [[tile((r, c)) for c in columns] for r in rows],
            walker=(row - rows.start, column - columns.start),
            moved=before and (row - before.cell[0], column - before.cell[1]),
            row_labels=list(map(str, rows)),
            column_labels=list(map(str, columns)),
        )
        adds_up = before and before.sum + number == total
        facts = [
            (self.words["diagonal"], f"d = {row} + {column} = {row + column}"),
            (self.words["formula"], _formula(self.case.N, (row, column))),
            (self.words["sum"], f"{before.sum} + {number} = {total}" if adds_up else str(total)),
        ]
        return Frame(Text(""), [grid], facts)

    def position(self, state: Any) -> tuple[int, int]:
        return state.cell[1], state.cell[0]

    def backdrop(self) -> Grid | None:
        if self.case.N > _WHOLE_UP_TO:
            return None
        every = range(self.case.N)
        rows, labels = [[self._tile((r, c)) for c in every] for r in every], list(map(str, every))
        return Grid(self.words["board"], rows, row_labels=labels, column_labels=labels)

    def _around(self, centre: int, span: int) -> range:
        start = max(0, min(centre - span // 2, self.case.N - span))
        return range(start, min(self.case.N, start + span))


def _formula(size: int, cell: Cell) -> str:
    """d(d + 1)/2 + 1 + (row if d is odd, else column) − max(0, d − N + 1)², filled in."""
    diagonal = sum(cell)
    along = cell[0] if diagonal % 2 else cell[1]
    cut_off = f" − ({diagonal} − {size} + 1)²" if diagonal >= size else ""
    return f"{diagonal}×{diagonal + 1}/2 + 1 + {along}{cut_off} = {Zigzag(size).number(cell)}"
