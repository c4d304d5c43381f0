"""What differs between two moments that have the same sentence, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from gridwalk.kit.shapes.shapes import Actor, Frame, Gauge, Grid, Tile
from gridwalk.reports.replay.crop import label, size
from gridwalk.reports.replay.recording import Moment
from gridwalk.reports.replay.states import state_fields
from gridwalk.reports.replay.text_grid import ARROWS, COLOURS, actor_text
from gridwalk.text import Text, join, say, tr

Pair = tuple[Text, Text]

_MOST_DIFFERENCES = 3
_FACT = tr("'{name}' is {value}")
_PHASE = tr("this is {phase}")
_RESULT = tr("the result so far is {result}")
_WALKER = tr("the walker is on {cell}")
_FACING = tr("the walker faces {arrow}")
_HOLDS = tr("cell {cell} holds {what}")
_HEAT = tr("cell {cell} has shade {heat}")
_EMPTY = tr("cell {cell} is empty")
_TONES = {
    "wall": tr("cell {cell} is a wall"),
    "seen": tr("cell {cell} is marked"),
}
_IN_GRID = tr("in '{title}', {clause}")
_UNSEEN = tr("the same, but what is not drawn differs: {names}")


def differences(one: Moment, other: Moment) -> list[Text]:
    """A sentence for each moment, which says how it stands where the two differ."""
    pairs = filter(_differ, _pairs(one.frame, other.frame))
    if found := list(islice(pairs, _MOST_DIFFERENCES)):
        return [join("; ", list(side)) for side in zip(*found, strict=True)]
    ours, theirs = state_fields(one.step.state), state_fields(other.step.state)
    names = [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
    unseen = _UNSEEN.format(names=", ".join(names)) if names else other.frame.sentence
    return [one.frame.sentence, unseen]


def _differ(pair: Pair) -> bool:
    return pair[0].en != pair[1].en


def _pairs(one: Frame, other: Frame) -> Iterator[Pair]:
    if one.phase and other.phase:
        yield _PHASE.format(phase=one.phase), _PHASE.format(phase=other.phase)
    ours, theirs = _facts(one), _facts(other)
    yield from ((fact, theirs[name]) for name, fact in ours.items() if name in theirs)
    for index, (left, right) in enumerate(zip(one.panels, other.panels, strict=False)):
        if isinstance(left, Grid) and isinstance(right, Grid):
            cells = filter(_differ, _grid_pairs(left, right))
            if index and (pair := next(cells, None)):
                first, second = (_IN_GRID.format(title=left.title, clause=each) for each in pair)
                yield first, second
            yield from cells
    if one.result is not None and other.result is not None:
        yield _RESULT.format(result=one.result), _RESULT.format(result=other.result)


def _facts(frame: Frame) -> dict[str, Text]:
    gauges = [(panel.title, str(panel.value)) for panel in frame.panels if isinstance(panel, Gauge)]
    facts = [*frame.facts, *gauges]
    return {name.en: _FACT.format(name=name, value=value) for name, value in facts}


def _grid_pairs(one: Grid, other: Grid) -> Iterator[Pair]:
    if one.walker and other.walker:
        here, there = _name(one, *one.walker), _name(other, *other.walker)
        yield _WALKER.format(cell=here), _WALKER.format(cell=there)
    if one.facing in ARROWS and other.facing in ARROWS:
        yield _FACING.format(arrow=ARROWS[one.facing]), _FACING.format(arrow=ARROWS[other.facing])
    (height, width), (other_height, other_width) = size(one), size(other)
    columns = _shared(one.column_labels, width, other.column_labels, other_width)
    for row, other_row in _shared(one.row_labels, height, other.row_labels, other_height):
        ours, theirs = tuple(one.rows[row]), tuple(other.rows[other_row])
        for at, other_at in columns:
            if at < len(ours) and other_at < len(theirs) and ours[at] != theirs[other_at]:
                cell = _name(one, row, at)
                in_colour = len(_colours(ours[at]) | _colours(theirs[other_at])) > 1
                yield _tile(cell, ours[at], in_colour), _tile(cell, theirs[other_at], in_colour)


def _shared(
    ours: Sequence[str | Text], count: int, theirs: Sequence[str | Text], other_count: int
) -> list[tuple[int, int]]:
    """Rows or columns with the same label, since two grids may show different parts of a board."""
    names = [str(label(ours, index)) for index in range(count)]
    other_names = [str(label(theirs, index)) for index in range(other_count)]
    if names == other_names:
        return [(index, index) for index in range(count)]
    places = {name: index for index, name in enumerate(other_names)}
    return [(index, places[name]) for index, name in enumerate(names) if name in places]


def _name(grid: Grid, row: int, column: int) -> Text:
    labels = label(grid.row_labels, row), label(grid.column_labels, column)
    parts = [Text(say(each, "en"), say(each, "ko")) for each in labels if str(each)]
    return Text("({parts})").format(parts=join(", ", parts))


def _colours(tile: Tile) -> set[str]:
    return {actor.colour for actor in tile.actors}


def _tile(cell: Text, tile: Tile, in_colour: bool) -> Text:
    things = [Text(tile.text)] if tile.text else []
    things += [_actor(actor, in_colour) for actor in tile.actors]
    if things:
        return _HOLDS.format(cell=cell, what=join(", ", things))
    return (_HEAT if tile.heat else _TONES.get(tile.tone, _EMPTY)).format(cell=cell, heat=tile.heat)


def _actor(actor: Actor, in_colour: bool) -> Text:
    text = Text(actor_text(actor))
    return join(" ", [COLOURS[actor.colour], text]) if in_colour else text
