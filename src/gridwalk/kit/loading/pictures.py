"""The picture that a legend gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import lru_cache, partial
from math import ceil, log
from typing import Any, ClassVar, TypeVar, overload

from gridwalk.kit.boards import Board, Cell, Die, Heading
from gridwalk.kit.boards.area import Area
from gridwalk.kit.boards.tiles import die_cube, die_net, number_tile, offset, toward, word_for
from gridwalk.kit.formats.format import Case
from gridwalk.kit.prose import Prose
from gridwalk.kit.rules.legend import Legend
from gridwalk.kit.rules.picture import Picture
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.steps import Event, Step
from gridwalk.kit.shapes.shapes import HOTTEST, Actor, Frame, Grid, Panel, Tile
from gridwalk.text import Text, join, tr

T = TypeVar("T")

_BLANK = Tile(tone="faint")
_LARGEST_BACKDROP = 50
# It is the answer of a run that has not succeeded, which says nothing while the run goes on.
_IMPOSSIBLE = "-1"
_START = tr("the start")
_NOTHING = tr("nothing happens")
_MORE = tr(" (and {count} more)")
_BOARD = tr("Board")


def picture_of(rules: type[Simulation], prose: Prose) -> type[Picture[Case, Any]] | None:
    """Whoever draws the panels, the sentence comes from the events."""
    legend = rules.legend
    if legend is None:
        return None
    drawn: Any = LegendPicture if isinstance(legend, Legend) else legend
    first = legend.first if isinstance(legend, Legend) else 0

    def frame(self: Picture[Case, Any], before: Any, step: Step[Any]) -> Frame:
        phase = step.phase if len(rules.phases) > 1 else None
        idle = prose.entries["Words"].get(f"idle-{step.phase}", _NOTHING)
        otherwise = _START if before is None else idle
        is_undecided = step.so_far == _IMPOSSIBLE and step.output is None
        return replace(  # type: ignore[no-any-return]
            drawn.frame(self, before, step),
            sentence=describe(prose, step.events, first) if step.events else otherwise,
            result=None if is_undecided else step.so_far,
            phase=prose.moment(step.turn, phase) if step.phase else None,
        )

    members = {"rules": rules, "legend": legend, "prose": prose, "words": prose.entries["Words"]}
    return type(drawn.__name__, (drawn,), {**members, "frame": frame})


class LegendPicture(Picture[Case, Any]):
    rules: ClassVar[type[Simulation]]
    legend: ClassVar[Legend]
    prose: ClassVar[Prose]

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._tile = lru_cache(maxsize=4096)(partial(value_tile, self.legend))
        self._about = lru_cache(maxsize=None)(self._fields_in_words)

    def frame(self, before: Any, step: Step[Any]) -> Frame:
        views = self.rules.views(self.case, step.state)
        walker = views.get("cell")
        earlier = views if before is None else self.rules.views(self.case, before)
        came_from = earlier.get("cell")
        blocked = next((e.values["blocked"] for e in step.events if "blocked" in e.values), None)
        moved = offset(came_from, walker) if walker and came_from else None
        way = next((each for each in Heading if toward(each) == moved), None)
        facing = views.get("heading")
        grid = self._grid(
            before,
            step,
            walker=walker,
            facing=toward(facing) if isinstance(facing, Heading) and not blocked else None,
            moved=toward(way),
            blocked=toward(blocked),
        )
        panels: list[Panel] = [grid]
        for name, die in views.items():
            if isinstance(die, Die):
                is_new = die.bottom not in earlier[name].faces
                panels += [die_cube(die.faces, way), die_net(die.faces, bottom_changed=is_new)]
        facts = [
            (self.prose.word("Views", name), str(value))
            for name, value in views.items()
            if type(value) is int
        ]
        return Frame(Text(""), panels, facts)

    def position(self, state: Any) -> tuple[int, int] | None:
        walker: Cell | None = self.rules.views(self.case, state).get("cell")
        return walker[::-1] if walker else None

    def backdrop(self) -> Grid | None:
        start = next(self.rules(self.case).run())
        area = self._board(start.state)
        return (
            self._grid(None, start) if max(area.height, area.width) <= _LARGEST_BACKDROP else None
        )

    def _board(self, state: Any) -> Area:
        name = self.legend.board
        if isinstance(name, tuple):
            return Area(*(getattr(self.case, side) for side in name))
        board: Board = getattr(state if name in state._fields else self.case, name)
        return board

    def _grid(self, before: Any, step: Step[Any], **walking: Any) -> Grid:
        board, marks = self._board(step.state), self._marks(step.state)
        old = board if before is None else self._board(before)
        noted = [cell for event in step.events for cell in event.cells]
        lit = _by_row(dict.fromkeys(noted))

        def row(number: int) -> list[Tile]:
            tiles = [_BLANK] * board.width
            if isinstance(board, Board):
                tiles = list(map(self._tile, board.row(number)))
            for column in lit.get(number, ()):
                if 0 <= column < board.width and tiles[column].tone != "wall":
                    tiles[column] = tiles[column]._replace(tone="seen")
            for column in _changed(old, board, number):
                if tiles[column].tone != "wall":
                    tiles[column] = tiles[column]._replace(tone="changed")
            for column, placed in marks.get(number, {}).items():
                if 0 <= column < board.width:
                    tiles[column] = _marked(tiles[column], placed)
            return tiles

        first = self.legend.first
        grid = Grid(
            self.words.get("board", _BOARD),
            Lazy(board.height, lru_cache(maxsize=None)(row)),
            row_labels=Lazy(board.height, lambda index: str(index + first)),
            column_labels=Lazy(board.width, lambda index: str(index + first)),
            focus=walking.get("walker") or next((cell for cell in noted if cell in board), None),
            **walking,
        )
        return self.legend.layout(grid)

    def _marks(self, state: Any) -> dict[int, dict[int, list[Actor | Tile]]]:
        placed: dict[Cell, list[Actor | Tile]] = {}
        for cell, mark in self.legend.marks(state) if self.legend.marks else ():
            if isinstance(mark, Actor) and hasattr(mark.about, "_asdict"):
                fields = mark.about._asdict().items()
                mark = mark._replace(about=self._about(*(f for f in fields if f[1] != cell)))
            placed.setdefault(cell, []).append(mark)
        return _by_row(placed)

    def _fields_in_words(self, *fields: tuple[str, Any]) -> Text:
        def said(value: Any) -> Text:
            if type(value) is tuple:
                return _cell_words(value, self.legend.first)
            return value_words(self.prose, value)

        named = (self.prose.word("Words", name) + Text(" ") + said(value) for name, value in fields)
        return join(", ", list(named))


def value_tile(legend: Legend, value: int) -> Tile:
    if value in legend.tiles:
        return legend.tiles[value]
    if not legend.hottest or value <= 0:
        return number_tile(value)
    # Amounts spread out over time, so a scale of ratios keeps the small ones apart.
    heat = ceil(HOTTEST * log(value + 1) / log(legend.hottest + 1))
    return Tile(str(value), heat=min(heat, HOTTEST))


def describe(prose: Prose, events: Sequence[Event], first: int = 0) -> Text:
    """The first event of each kind in words, with how many more there were."""
    counts = Counter(event.name for event in events)
    firsts = {event.name: event for event in reversed(events)}
    parts = [
        worded(prose.word("Events", name), _with_own_words(prose, firsts[name]), first)
        + (_MORE.format(count=count - 1) if count > 1 else Text(""))
        for name, count in counts.items()
    ]
    return join("; ", parts)


def worded(words: Text, event: Event, first: int = 0) -> Text:
    gaps = {name: word_for(value) for name, value in event.values.items()}
    if event.cells:
        gaps["cell"] = _cell_words(event.cells[0], first)
    return words.format(**gaps)


def value_words(prose: Prose, value: object) -> Text:
    """A direction is named as the statement names it, if its Words have `north` and the rest."""
    words = word_for(value)
    return prose.entries["Words"].get(words.en, words) if isinstance(value, Enum) else words


def _with_own_words(prose: Prose, event: Event) -> Event:
    return event._replace(values={k: value_words(prose, v) for k, v in event.values.items()})


def _cell_words(cell: Cell, first: int) -> Text:
    return Text(str((cell[0] + first, cell[1] + first)))


def _by_row(cells: Mapping[Cell, T]) -> dict[int, dict[int, T]]:
    rows: dict[int, dict[int, T]] = {}
    for (row, column), value in cells.items():
        rows.setdefault(row, {})[column] = value
    return rows


def _changed(old: Area, new: Area, row: int) -> Iterator[int]:
    if old is new or not (isinstance(old, Board) and isinstance(new, Board)):
        return
    if (old.height, old.width) == (new.height, new.width):
        pairs = enumerate(zip(old.row(row), new.row(row), strict=True))
        yield from (column for column, (was, now) in pairs if was != now)


def _marked(tile: Tile, marks: Sequence[Actor | Tile]) -> Tile:
    tile = next((mark for mark in reversed(marks) if isinstance(mark, Tile)), tile)
    actors = tuple(mark for mark in marks if isinstance(mark, Actor))
    return tile._replace(actors=tile.actors + actors) if actors else tile


class Lazy(Sequence[T]):
    """Only what is drawn is made, since a board may be far larger than a page."""

    def __init__(self, length: int, make: Callable[[int], T]) -> None:
        self._indices, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return list(map(self._make, self._indices[index]))
        return self._make(self._indices[index])
