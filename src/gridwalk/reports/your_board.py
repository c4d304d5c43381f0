"""The board and the die, drawn from a program's variables and the input's fixed parts alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gridwalk.debugging.following.selections import Rows, differing_cells
from gridwalk.debugging.following.truth import Truth
from gridwalk.debugging.following.views import Kind, View, edits
from gridwalk.kit.boards import Board, Cell
from gridwalk.kit.boards.die import SIDES
from gridwalk.kit.boards.tiles import die_net, toward
from gridwalk.kit.loading.pictures import Lazy, value_tile
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.shapes.shapes import Actor, Grid, Tile
from gridwalk.reports.samples import Sample
from gridwalk.reports.values import spelt
from gridwalk.text import tr

Seen = Mapping[View, Sample]

_BLANK, _UNKNOWN = Tile(tone="faint"), Tile("?", "faint")
_EXTRA, _MISSING = "+", "−"
_LONGEST_NOTE = 7
_WALKER, _HEADING = "cell", "heading"
_BOARD = tr("Board")


def is_placed(view: View) -> bool:
    return view.kind is Kind.BOARD or view.columns[0].axis is not None


def die_panels(truth: Truth, seen: Seen, language: str | None) -> Iterator[Grid]:
    """A net for each die. A face that no variable holds is a question mark."""
    for view in dict.fromkeys(each.name for each in seen if each.is_number and each.part in SIDES):
        faces = [_face(seen.get(View(view, Kind.ONE, part=side)), language) for side in SIDES]
        net = die_net([(0, index) for index in range(len(SIDES))])
        rows = [[faces[int(tile.text)] if tile.text else tile for tile in row] for row in net.rows]
        yield replace(net, title=truth.prose.word("Views", view), rows=rows)


def _face(seen: Sample | None, language: str | None) -> Tile:
    if seen is None:
        return _UNKNOWN
    name = seen.reading.sources[0].spelt(language).rpartition(".")[2]
    note = name if len(name) <= _LONGEST_NOTE else f"…{name[1 - _LONGEST_NOTE :]}"
    return Tile(spelt(seen.value[0][0]), "plain" if seen.expected is None else "wrong", note)


class YourBoard:
    def __init__(self, truth: Truth, legend: Legend, shape: tuple[int, int]) -> None:
        self._truth, self._legend, self._shape = truth, legend, shape
        self._looks: dict[View, Actor | Tile] = {}
        self._start: Board | None = None
        self._changes = legend.board in truth.steps[0].state._fields
        if isinstance(legend.board, str):
            self._start = getattr(
                truth.steps[0].state if self._changes else truth.case, legend.board
            )

    def is_ground(self, view: View) -> bool:
        """Whether it is the board that is drawn."""
        return view.kind is Kind.BOARD and view.name == self._legend.board

    def grid(self, seen: Seen) -> Grid:
        (height, width), first = self._shape, self._legend.first
        board = next((each for view, each in seen.items() if self.is_ground(view)), None)
        named = {view.name: each for view, each in seen.items() if view.kind is Kind.ONE}
        position, heading = named.get(_WALKER), named.get(_HEADING)
        walker = next(iter(self._cells(position, position.value)), None) if position else None
        placed, wrong = self._placed(seen)

        def row(number: int) -> list[Tile]:
            tiles = [self._ground(board, number, column) for column in range(width)]
            for column, mark in placed.get(number, ()):
                tiles[column] = _with(tiles[column], mark)
            for column, sign in wrong.get(number, ()):
                tile = tiles[column]
                tiles[column] = tile._replace(tone="wrong", text=f"{sign}{tile.text}")
            return tiles

        facing = toward(heading.reading.meaning(heading.value[0])) if heading else None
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
        for view, each in seen.items():
            if self.is_ground(view):
                signs = dict.fromkeys(differing_cells(each.expected or (), each.value), "") | signs
            elif view.kind is not Kind.BOARD and is_placed(view):
                theirs = self._cells(each, each.value)
                for row, column in theirs.elements() if view.name != _WALKER else ():
                    placed.setdefault(row, []).append((column, self._look(view)))
                if each.expected is not None and view.name == _WALKER:
                    signs = dict.fromkeys(theirs, "") | signs
                elif each.expected is not None:
                    ours = self._cells(each, each.expected)
                    changed = tuple(edits(Kind.MANY, each.expected, each.value))
                    signs = dict.fromkeys(self._cells(each, changed), "") | signs
                    signs |= dict.fromkeys(ours - theirs, _MISSING)
                    signs |= dict.fromkeys(theirs - ours, _EXTRA)
        wrong: dict[int, list[tuple[int, str]]] = {}
        for (row, column), sign in signs.items():
            wrong.setdefault(row, []).append((column, sign))
        return placed, wrong

    def _cells(self, seen: Sample, rows: Rows) -> Counter[Cell]:
        """Those that are on the board."""
        first = next(code.offset for code in seen.reading.codes if code.column == 0)
        pairs = (pair for pair in map(seen.reading.cell, rows) if pair)
        cells = ((r - first, c - first) for r, c in pairs if type(r) is type(c) is int)
        height, width = self._shape
        return Counter((r, c) for r, c in cells if 0 <= r < height and 0 <= c < width)

    def _look(self, view: View) -> Actor | Tile:
        """How the legend draws such a thing, less all that depends on the true state."""
        if view not in self._looks:
            look: Actor | Tile = Actor(colour="grey")
            steps = zip(self._truth.steps, self._truth.values(view), strict=True)
            step, rows = next(((step, rows) for step, rows in steps if rows), (None, None))
            if step and rows and self._legend.marks:
                look = dict(self._legend.marks(step.state)).get(rows[0][:2], look)
            self._looks[view] = _bare(look)
        return self._looks[view]

    def _ground(self, board: Sample | None, row: int, column: int) -> Tile:
        if self._start is None:
            return _BLANK
        is_given = row < self._start.height and column < self._start.width
        given = self._start[row, column] if is_given else 0
        tile = value_tile(self._legend, given)
        if board is None:
            return tile if not self._changes or tile.tone == "wall" else _UNKNOWN
        if row >= len(board.value) or column >= len(board.value[row]):
            return tile if tile.tone == "wall" else _UNKNOWN
        held, marks = board.value[row][column], dict(board.reading.codes[0].labels)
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
