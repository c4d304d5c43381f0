"""The board and the die, drawn from a program's variables and the input's fixed parts alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gridwalk.debugging.following.codings import Cells, Way
from gridwalk.debugging.following.truth import WALKER, Aspect, Kind, Truth
from gridwalk.kit.boards import Board, Cell
from gridwalk.kit.boards.die import SIDES
from gridwalk.kit.boards.tiles import die_net, toward
from gridwalk.kit.loading.pictures import Lazy, value_tile
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.shapes.shapes import Actor, Grid, Tile
from gridwalk.reports.samples import Sample
from gridwalk.reports.values import spelt
from gridwalk.text import Text

Seen = Mapping[Aspect, Sample]

PLACED = (Kind.CELL, Kind.CELLS, Kind.BOARD)
_BLANK, _UNKNOWN = Tile(tone="faint"), Tile("?", "faint")
_EXTRA, _MISSING = "+", "−"
_LONGEST_NOTE = 7
_HEADING = Aspect("heading", Kind.HEADING)
_BOARD = Text("Board", "판")


def die_panels(truth: Truth, seen: Seen, language: str | None) -> Iterator[Grid]:
    """A net for each die. A face that no variable holds is a question mark."""
    for view in dict.fromkeys(aspect.view for aspect in seen if aspect.kind is Kind.FACE):
        faces = [_face(seen.get(Aspect(view, Kind.FACE, side)), language) for side in SIDES]
        net = die_net([(0, index) for index in range(len(SIDES))])
        rows = [[faces[int(tile.text)] if tile.text else tile for tile in row] for row in net.rows]
        yield replace(net, title=truth.prose.word("Views", view), rows=rows)


def _face(seen: Sample | None, language: str | None) -> Tile:
    if seen is None:
        return _UNKNOWN
    name = seen.reading.coding.signals[0].spelt(language).rpartition(".")[2]
    note = name if len(name) <= _LONGEST_NOTE else f"…{name[1 - _LONGEST_NOTE :]}"
    return Tile(spelt(seen.value), "plain" if seen.expected is None else "wrong", note)


class YourBoard:
    def __init__(self, truth: Truth, legend: Legend, shape: tuple[int, int]) -> None:
        self._truth, self._legend, self._shape = truth, legend, shape
        self._looks: dict[Aspect, Actor | Tile] = {}
        self._start: Board | None = None
        self._changes = legend.board in truth.steps[0].state._fields
        if isinstance(legend.board, str):
            self._start = getattr(
                truth.steps[0].state if self._changes else truth.case, legend.board
            )

    def grid(self, seen: Seen) -> Grid:
        (height, width), first = self._shape, self._legend.first
        board = seen.get(Aspect(str(self._legend.board), Kind.BOARD))
        position, heading = seen.get(WALKER), seen.get(_HEADING)
        walker = self._cell(position, position.value) if position else None
        placed, wrong = self._placed(seen)

        def row(number: int) -> list[Tile]:
            tiles = [self._ground(board, number, column) for column in range(width)]
            for column, mark in placed.get(number, ()):
                tiles[column] = _with(tiles[column], mark)
            for column, sign in wrong.get(number, ()):
                tile = tiles[column]
                tiles[column] = tile._replace(tone="wrong", text=f"{sign}{tile.text}")
            return tiles

        facing = None
        if heading and isinstance(way := heading.reading.coding, Way):
            facing = toward(way.meaning(heading.value))
        differing = ((number, column) for number in sorted(wrong) for column, _ in wrong[number])
        grid = Grid(
            self._truth.prose.entries["Words"].get("board", _BOARD),
            Lazy(height, lru_cache(maxsize=None)(row)),
            walker=walker,
            facing=facing if walker else None,
            row_labels=Lazy(height, lambda index: str(index + first)),
            column_labels=Lazy(width, lambda index: str(index + first)),
            focus=walker or next(differing, None),
        )
        return self._legend.layout(grid)

    def _placed(
        self, seen: Seen
    ) -> tuple[dict[int, list[tuple[int, Actor | Tile]]], dict[int, list[tuple[int, str]]]]:
        """By row: what stands on cells, and the cells that differ, each with its sign."""
        placed: dict[int, list[tuple[int, Actor | Tile]]] = {}
        signs: dict[Cell, str] = {}
        for aspect, each in seen.items():
            if aspect.kind is Kind.BOARD and aspect.view == self._legend.board:
                signs = dict.fromkeys(_differing(each), "") | signs
            elif aspect.kind in (Kind.CELL, Kind.CELLS):
                theirs = self._cells(each, each.value)
                for row, column in theirs.elements() if aspect != WALKER else ():
                    placed.setdefault(row, []).append((column, self._look(aspect)))
                if each.expected is not None and aspect == WALKER:
                    signs = dict.fromkeys(theirs, "") | signs
                elif each.expected is not None:
                    ours = self._cells(each, each.expected)
                    signs |= dict.fromkeys(ours - theirs, _MISSING)
                    signs |= dict.fromkeys(theirs - ours, _EXTRA)
        wrong: dict[int, list[tuple[int, str]]] = {}
        for (row, column), sign in signs.items():
            wrong.setdefault(row, []).append((column, sign))
        return placed, wrong

    def _cells(self, seen: Sample, value: Any) -> Counter[Cell]:
        pairs = [value] if seen.reading.aspect.kind is Kind.CELL else value
        return Counter(filter(None, (self._cell(seen, pair) for pair in pairs)))

    def _cell(self, seen: Sample, pair: Any) -> Cell | None:
        """None if it is off the board."""
        if not all(isinstance(at, int | float) and at % 1 == 0 for at in pair):
            return None
        row, column = (int(at) - seen.reading.coding.offset for at in pair)
        return (row, column) if 0 <= row < self._shape[0] and 0 <= column < self._shape[1] else None

    def _look(self, aspect: Aspect) -> Actor | Tile:
        """How the legend draws such a thing, less all that depends on the true state."""
        if aspect not in self._looks:
            look: Actor | Tile = Actor(colour="grey")
            steps = zip(self._truth.steps, self._truth.values.get(aspect, ()), strict=False)
            step, value = next(((step, value) for step, value in steps if value), (None, None))
            if step and value and self._legend.marks:
                cell = value if aspect.kind is Kind.CELL else value[0]
                look = dict(self._legend.marks(step.state)).get(cell, look)
            self._looks[aspect] = _bare(look)
        return self._looks[aspect]

    def _ground(self, board: Sample | None, row: int, column: int) -> Tile:
        if self._start is None:
            return _BLANK
        given = self._start.row(row)[column]
        tile = value_tile(self._legend, given)
        if board is None:
            return tile if not self._changes or tile.tone == "wall" else _UNKNOWN
        assert isinstance(board.reading.coding, Cells)
        held, marks = board.value[row][column], dict(board.reading.coding.marks)
        if tile.tone == "wall" and held == marks.get(given, given):
            return tile
        tile = self._decoded(held, marks)
        is_wrong = board.expected is not None and board.expected[row][column] != held
        return Tile(spelt(held)) if is_wrong and not tile.text else tile

    def _decoded(self, held: Any, marks: Mapping[int, Any]) -> Tile:
        """A value is shown as it is, unless it can stand for only one thing."""
        tiles = self._legend.tiles
        meant = [
            tile
            for value, tile in tiles.items()
            if marks.get(value, value) == held and tile.tone != "wall"
        ]
        if len(meant) == 1:
            return meant[0]
        is_number = isinstance(held, int) and held not in tiles
        return value_tile(self._legend, held) if is_number else Tile(spelt(held))


def _with(tile: Tile, mark: Actor | Tile) -> Tile:
    """A program may have two things on one cell, and neither may hide the other."""
    if isinstance(mark, Actor):
        return tile._replace(actors=(*tile.actors, mark))
    tone = tile.tone if mark.tone in ("plain", "faint") and tile.tone == "seen" else mark.tone
    actors = tuple(dict.fromkeys(tile.actors + mark.actors))
    return mark._replace(text=mark.text or tile.text, tone=tone, actors=actors)


def _bare(look: Actor | Tile) -> Actor | Tile:
    if isinstance(look, Actor):
        return Actor(colour=look.colour)
    return look._replace(links=(), arrow_from=None)


def _differing(board: Sample) -> Iterator[Cell]:
    for row, pair in enumerate(zip(board.expected or (), board.value, strict=False)):
        cells = enumerate(zip(*pair, strict=True))
        yield from ((row, column) for column, (ours, theirs) in cells if ours != theirs)
