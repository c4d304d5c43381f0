"""The traits that a table may have. They are proposed here, and kept if every sample has them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridwalk.kit.boards import Board, Cell
from gridwalk.kit.boards.draft import Draft
from gridwalk.kit.boards.regions import Regions
from gridwalk.kit.formats.blocks import Table
from gridwalk.kit.formats.items import Letter, evaluate, spell
from gridwalk.kit.inferring.traits import Trait
from gridwalk.kit.rules.rng import Rng
from gridwalk.text import Text, tr

if TYPE_CHECKING:
    from gridwalk.kit.formats.items import Known

_FEW_SYMBOLS, _ENOUGH_OF_A_SYMBOL, _WIDEST_MARGIN = 4, 3, 2
_LEAST_SIDE, _ENOUGH_PIECES = 3, 6

_ONCE, _TWICE = tr("{symbol} occurs once"), tr("{symbol} occurs twice")
_TOGETHER = tr("{symbol} occurs twice, in cells that touch, placed as in the samples")
_SOME = tr("at least {count} of {symbol}")
_NOT_EMPTY = tr("not every cell is {symbol}")
_ONE_PIECE = tr("the cells that are not {symbol} are in one piece")
_NUMBERED = tr("each of 1 to {count} occurs once")
_SETTLED = tr("in each column, every {symbol} is above everything else")
_SYMMETRIC = tr("it is symmetric")
_DIAGONAL = tr("the diagonal is all {symbol}")
_CENTRE = tr("the centre is {symbol}")
_CORNERS = tr("the first and last cells are {symbol}")
_UNDER = tr("each cell that the input names is {symbol}")


def border_of(boards: Sequence[Board]) -> int | None:
    if any(min(board.height, board.width) < _LEAST_SIDE for board in boards):
        return None
    value, *others = {board[cell] for board in boards for cell in board if board.is_border(cell)}
    return None if others else value


@dataclass(frozen=True)
class BoardTraits:
    table: Table
    samples: Sequence[Known]
    marks: Sequence[int]
    sizes: Sequence[str]
    """The named numbers that may count things on the board."""
    choices: Sequence[str]
    """Those that may say how many of its things to choose."""

    def proposed(self) -> Iterator[Trait]:
        """In the order in which they are mended."""
        first, border = self._boards[0], self.table.border
        if self._is_square and first.height >= _LEAST_SIDE:
            yield self._symmetric()
            is_rare = 2 * len(first.find(first[0, 0])) <= first.height * (first.height + 1)
            if is_rare or all(map(self._symmetric().holds, self.samples)):
                yield self._fixed(_DIAGONAL, lambda b: [(at, at) for at in range(b.height)])
        symbols = sorted({b[cell] for b in self._boards for cell in b}.difference(self.marks))
        if self._is_square and all(board.height % 2 for board in self._boards):
            if self.table.border is None and first[_centre(first)[0]] == self._plain:
                yield self._fixed(_CENTRE, _centre)
        elif border is None and len(symbols) == 2 and first[0, 0] != self._plain:
            yield self._fixed(_CORNERS, lambda b: [(0, 0), (b.height - 1, b.width - 1)])
        if border is not None:
            yield self._one_piece(border)
        elif self._has_piles:
            yield self._settled()
        yield from map(self._mark, self.marks)
        yield from map(self._numbered, [*self.sizes, "{} * {}".format(*self.table.sides)])
        if len(symbols) <= _FEW_SYMBOLS and not self.marks:
            yield from filter(None, map(self._some, symbols))
        elif 0 in symbols and not self.marks:
            yield Trait(
                _NOT_EMPTY.format(symbol=self._spelt(0)),
                lambda known: any(map(any, self._of(known).rows)),
            )
        if 2 < len(symbols) <= _FEW_SYMBOLS:
            yield from (self._enough(symbols[-1], name) for name in self.choices)

    def under(self, places: Callable[[Known], list[Cell]]) -> Trait:
        """The cells that the input names are all alike, as when they must be free."""
        value = next(self._of(each)[cell] for each in self.samples for cell in places(each))
        return self._at(_UNDER, places, value)

    @property
    def _boards(self) -> list[Board]:
        return [self._of(each) for each in self.samples]

    @property
    def _has_piles(self) -> bool:
        """Whether there are enough empty cells and pieces for their order to mean something."""
        cells = [board[cell] == self._plain for board in self._boards for cell in board]
        return min(sum(cells), len(cells) - sum(cells)) >= _ENOUGH_PIECES

    @property
    def _is_square(self) -> bool:
        return self.table.sides[0] == self.table.sides[1]

    @property
    def _plain(self) -> int:
        """The value of an empty cell."""
        options = self.table.options(self.samples[0])
        return 0 if 0 in options else options[0]

    def _of(self, known: Known) -> Board:
        board: Board = known[self.table.name]
        return board

    def _spelt(self, value: int) -> str:
        item = self.table.item
        return f"'{item.alphabet[value]}'" if isinstance(item, Letter) else str(value)

    def _put(self, known: Known, cells: Sequence[Cell], value: int) -> None:
        draft = Draft(self._of(known).rows)
        for cell in cells:
            draft[cell] = value
        known[self.table.name] = Board(draft.rows)

    def _fixed(self, words: Text, cells: Callable[[Board], list[Cell]]) -> Trait:
        first = self._boards[0]
        return self._at(words, lambda known: cells(self._of(known)), first[cells(first)[0]])

    def _at(self, words: Text, cells: Callable[[Known], list[Cell]], value: int) -> Trait:
        def holds(known: Known) -> bool:
            board = self._of(known)
            return all(cell in board and board[cell] == value for cell in cells(known))

        def mend(known: Known, rng: Rng) -> None:
            self._put(known, [cell for cell in cells(known) if cell in self._of(known)], value)

        return Trait(words.format(symbol=self._spelt(value)), holds, mend)

    def _symmetric(self) -> Trait:
        def mend(known: Known, rng: Rng) -> None:
            rows, sides = self._of(known).rows, range(self._of(known).height)
            known[self.table.name] = Board(
                [rows[min(r, c)][max(r, c)] for c in sides] for r in sides
            )

        def holds(known: Known) -> bool:
            rows = self._of(known).rows
            return rows == tuple(zip(*rows, strict=True))

        return Trait(_SYMMETRIC, holds, mend)

    def _settled(self) -> Trait:
        def fallen(known: Known) -> Board:
            columns = zip(*self._of(known).rows, strict=True)
            plain = self._plain
            return Board(zip(*(sorted(c, key=lambda v: v != plain) for c in columns), strict=True))

        def mend(known: Known, rng: Rng) -> None:
            known[self.table.name] = fallen(known)

        words = _SETTLED.format(symbol=self._spelt(self._plain))
        return Trait(words, lambda known: fallen(known).rows == self._of(known).rows, mend)

    def _one_piece(self, outside: int) -> Trait:
        def strays(known: Known) -> list[Cell]:
            land = Board([int(v != outside) for v in row] for row in self._of(known).rows)
            regions, cells = Regions(land), land.find(1)
            largest = set(regions.cells(max(cells, key=regions.size))) if cells else set()
            return [cell for cell in cells if cell not in largest]

        return Trait(
            _ONE_PIECE.format(symbol=self._spelt(outside)),
            lambda known: not strays(known),
            lambda known, rng: self._put(known, strays(known), outside),
        )

    def _some(self, value: int) -> Trait | None:
        count = min(_ENOUGH_OF_A_SYMBOL, *(len(board.find(value)) for board in self._boards))
        words = _SOME.format(count=count, symbol=self._spelt(value))
        if not count or value == self.table.border:
            return None
        return Trait(words, lambda known: len(self._of(known).find(value)) >= count)

    def _enough(self, value: int, name: str) -> Trait:
        words = _SOME.format(count=name, symbol=self._spelt(value))
        return Trait(words, lambda known: len(self._of(known).find(value)) >= known[name])

    def _numbered(self, count: str) -> Trait:
        def numbers(known: Known) -> range:
            return range(1, evaluate(count, known) + 1)

        def holds(known: Known) -> bool:
            found = sorted(value for row in self._of(known).rows for value in row if value)
            return len(found) == len(numbers(known)) and found == list(numbers(known))

        def mend(known: Known, rng: Rng) -> None:
            cells = rng.shuffled(self._of(known))
            self._put(known, cells, 0)
            for cell, number in zip(cells, numbers(known), strict=False):
                self._put(known, [cell], number)

        return Trait(_NUMBERED.format(count=spell(count)), holds, mend)

    def _mark(self, value: int) -> Trait:
        found = [board.find(value) for board in self._boards]
        count, steps = len(found[0]), {_step(cells) for cells in found}
        for step in ((0, 1), (1, 0)):
            if steps == {step}:
                return self._domino(value, step)

        def mend(known: Known, rng: Rng) -> None:
            self._put(known, self._of(known).find(value), self._plain)
            board, border = self._of(known), self.table.border
            free = [
                cell
                for cell in board
                if board[cell] not in (*self.marks, border)
                and not (border is not None and board.is_border(cell))
            ]
            self._put(known, rng.shuffled(free)[:count], value)

        words = (_ONCE if count == 1 else _TWICE).format(symbol=self._spelt(value))
        return Trait(words, lambda known: len(self._of(known).find(value)) == count, mend)

    def _domino(self, value: int, step: Cell) -> Trait:
        """A piece of two cells stays on the edges that it was on, and away from the others."""
        seen = list(zip(*(_margins(b, b.find(value)) for b in self._boards), strict=True))

        def is_placed(board: Board, cells: Sequence[Cell]) -> bool:
            return _step(cells) == step and all(
                margin >= min(*edge, _WIDEST_MARGIN) if any(edge) else not margin
                for margin, edge in zip(_margins(board, cells), seen, strict=True)
            )

        def mend(known: Known, rng: Rng) -> None:
            self._put(known, self._of(known).find(value), self._plain)
            board = self._of(known)
            pieces = ([(r, c), (r + step[0], c + step[1])] for r, c in board)
            if places := [cells for cells in pieces if is_placed(board, cells)]:
                self._put(known, rng.choice(places), value)

        words = _TOGETHER.format(symbol=self._spelt(value))
        return Trait(words, lambda k: is_placed(self._of(k), self._of(k).find(value)), mend)


def _centre(board: Board) -> list[Cell]:
    return [(board.height // 2, board.width // 2)]


def _step(cells: Sequence[Cell]) -> Cell | None:
    return (cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]) if len(cells) == 2 else None


def _margins(board: Board, cells: Sequence[Cell]) -> tuple[int, ...]:
    (top, left), (bottom, right) = cells[0], cells[-1]
    return top, left, board.height - 1 - bottom, board.width - 1 - right
