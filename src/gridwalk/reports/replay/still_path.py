"""The path of a run, for the still picture."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise, product
from typing import NamedTuple

from gridwalk.kit.shapes.markup import Markup
from gridwalk.kit.shapes.shapes import Grid
from gridwalk.kit.shapes.svg import grid_shapes, layout
from gridwalk.reports.replay.trail import Point

Place = Callable[[int, int], tuple[float, float]]

_WIDTH, _HEIGHT, _MARGIN = 560, 400, 24
_LARGEST_ZOOM, _LARGEST_BOARD = 1.7, 760
# The path runs off centre, to leave each cell's own number clear.
_OFF_CENTRE = 0.28
_DENSE_LEGS = 300
_LETTER, _LINE, _CLEARANCE, _MOST_LETTERS = 6.6, 12, 8, 8


class Drawing(NamedTuple):
    shapes: Markup
    width: float
    height: float


def board_drawing(board: Grid, language: str, longest_side: int = _LARGEST_BOARD) -> Drawing:
    at = layout(board, language)
    zoom = min(_LARGEST_ZOOM, longest_side / at.width, longest_side / at.height)
    shapes = (f'<g transform="scale({zoom:.4f})">', grid_shapes(board, at, language), "</g>")
    return Drawing(shapes, round(at.width * zoom), round(at.height * zoom))


def path_on_board(points: Sequence[Point], board: Grid, language: str, numbered: bool) -> Drawing:
    drawing, at = board_drawing(board, language), layout(board, language)
    zoom = drawing.width / at.width

    def place(x: int, y: int) -> tuple[float, float]:
        across, down = at.centre(y + _OFF_CENTRE, x + _OFF_CENTRE)
        return across * zoom, down * zoom

    return drawing._replace(shapes=(drawing.shapes, _path(points, place, numbered, on_board=True)))


def extent(points: Sequence[Point]) -> tuple[int, int]:
    """How far the path spans, across and down."""
    _, xs, ys = zip(*points, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def path_to_scale(points: Sequence[Point], numbered: bool) -> Drawing:
    left, top = min(x for _, x, _ in points), min(y for _, _, y in points)
    across, down = extent(points)
    scale = min((_WIDTH - 6 * _MARGIN) / max(across, 1), (_HEIGHT - 2 * _MARGIN) / max(down, 1))

    def place(x: int, y: int) -> tuple[float, float]:
        return (
            _WIDTH / 2 + (x - left - across / 2) * scale,
            _HEIGHT / 2 + (y - top - down / 2) * scale,
        )

    return Drawing(_path(points, place, numbered, on_board=False), _WIDTH, _HEIGHT)


def _path(points: Sequence[Point], place: Place, numbered: bool, *, on_board: bool) -> Markup:
    spots = [(round(x, 1), round(y, 1)) for x, y in (place(*point[1:]) for point in points)]
    legs = dict.fromkeys(tuple(sorted(leg)) for leg in pairwise(spots))
    moves = "".join("M{:g} {:g}L{:g} {:g}".format(*one, *other) for one, other in legs)
    kind = "over" if on_board else "dense" if len(legs) > _DENSE_LEGS else ""
    (start_x, start_y), (end_x, end_y) = spots[0], spots[-1]
    visits = defaultdict(list)
    for (step, _, _), spot in zip(points, spots, strict=True):
        visits[spot].append(step)
    return (
        f'<path class="trail {kind}" d="{moves}"/>',
        f'<rect class="start" x="{start_x - 6:g}" y="{start_y - 6:g}" width="12" height="12"/>',
        f'<circle class="here" cx="{end_x:g}" cy="{end_y:g}" r="6.5"/>',
        tuple(_labels(visits)) if numbered else "",
    )


def _labels(visits: dict[tuple[float, float], list[int]]) -> Iterator[str]:
    """Each beside its spot, on the first side that is free. With none free, it is left out."""
    taken = [(x - _CLEARANCE + 1, x + _CLEARANCE - 1, y) for x, y in visits]
    for (x, y), steps in visits.items():
        text = _step_list(steps)
        width = len(text) * _LETTER
        for left, line in product(
            (x - _CLEARANCE - width, x + _CLEARANCE), (y + _CLEARANCE, y - _CLEARANCE)
        ):
            if not any(
                left < end and start < left + width and abs(line - other) < _LINE
                for start, end, other in taken
            ):
                taken.append((left, left + width, line))
                yield f'<text class="note halo" x="{left:.1f}" y="{line:.1f}">{text}</text>'
                break


def _step_list(steps: list[int]) -> str:
    """Such as 0–3,7, and cut short with … if it is long."""
    parts = []
    for _, stretch in groupby(enumerate(steps), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (step for _, step in stretch)
        parts.append(f"{first}–{rest[-1]}" if rest else str(first))
    text = ",".join(parts)
    return text if len(text) <= _MOST_LETTERS else text[:_MOST_LETTERS].rpartition(",")[0] + "…"
