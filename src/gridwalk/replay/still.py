"""The whole run as one SVG picture."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from rich.cells import cell_len

from gridwalk.replay.recording import Input, Recording, record
from gridwalk.scene.markup import Markup, escape
from gridwalk.scene.shapes import Grid
from gridwalk.scene.svg import document, grid_shapes, layout
from gridwalk.text import Text, say

Place = Callable[[int, int], tuple[float, float]]

_WIDTH, _HEIGHT, _MARGIN, _HEADER, _LINE = 560, 400, 24, 66, 20
_NUMBERED_STEPS = 30
_LONGEST_ANSWER = 60
_STEPS = Text("{steps} steps", "{steps}단계")
_KEY = Text(" · □ start · ● end", " · □ 출발 · ● 끝")
_NUMBERED = Text(" · small numbers: steps", " · 작은 숫자: 단계")
_SIMPLIFIED = Text(" · path simplified", " · 경로를 간략히 그림")
_ANSWER = Text("Answer: {answer}", "답: {answer}")
_SPANS = Text("The path spans {across} × {down}.", "경로의 범위: {across} × {down}")


def still_picture(source: Input, language: str) -> str:
    recording = record(source, range(0))
    points = recording.trail.points()
    summary = _STEPS.format(steps=f"{recording.last_step:,}")
    answer = " ".join(recording.answer) or Text("(nothing)", "(없음)").say(language)
    if len(answer) > _LONGEST_ANSWER:
        answer = "… " + answer[-_LONGEST_ANSWER:].partition(" ")[2]
    footer = [_ANSWER.format(answer=answer)]

    shapes: list[Markup] = []
    width, height = _WIDTH, 0
    if points:
        board = source.picture().backdrop()
        if board and all(y < len(board.rows) and x < len(board.rows[0]) for _, x, y in points):
            width, height, place = _on_board(board, language, shapes)
        else:
            board, height = None, _HEIGHT
            across, down, place = _to_scale([(x, y) for _, x, y in points])
            footer.append(_SPANS.format(across=f"{across:,}", down=f"{down:,}"))
        shapes.append(_path(recording, place, on_board=board is not None))
        summary += _KEY
        if recording.last_step <= _NUMBERED_STEPS:
            summary += _NUMBERED
        elif recording.trail.is_simplified:
            summary += _SIMPLIFIED

    title = say(source.problem.title or source.problem.name, language)
    lines = [("heading", 28, title), ("caption", 52, summary.say(language))]
    lines += [
        ("caption", _HEADER + height + 14 + index * _LINE, line.say(language))
        for index, line in enumerate(footer)
    ]
    words = tuple(
        f'<text class="{kind}" x="{_MARGIN}" y="{y:g}">{escape(text)}</text>'
        for kind, y, text in lines
    )
    whole = max(width, *(2 * _MARGIN + 7 * cell_len(text) for _, _, text in lines))
    drawing = (f'<g transform="translate({(whole - width) / 2:g} {_HEADER})">', *shapes, "</g>")
    return document(whole, _HEADER + height + (len(footer) + 1) * _LINE, title, (drawing, words))


def _on_board(board: Grid, language: str, shapes: list[Markup]) -> tuple[int, int, Place]:
    at = layout(board)
    zoom = min(1.7, 760 / at.width, 760 / at.height)
    shapes += [f'<g transform="scale({zoom:.4f})">', grid_shapes(board, at, language), "</g>"]

    def place(x: int, y: int) -> tuple[float, float]:
        # Off centre, to leave the cell's own number clear.
        across, down = at.centre(y + 0.27, x + 0.29)
        return across * zoom, down * zoom

    return round(at.width * zoom), round(at.height * zoom), place


def _to_scale(points: Sequence[tuple[int, int]]) -> tuple[int, int, Place]:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    across, down = max(xs) - left, max(ys) - top
    scale = min((_WIDTH - 4 * _MARGIN) / max(across, 1), (_HEIGHT - 2 * _MARGIN) / max(down, 1))

    def place(x: int, y: int) -> tuple[float, float]:
        return (
            _WIDTH / 2 + (x - left - across / 2) * scale,
            _HEIGHT / 2 + (y - top - down / 2) * scale,
        )

    return across, down, place


def _path(recording: Recording, place: Place, *, on_board: bool) -> Markup:
    points = [
        (step, *(round(v, 1) for v in place(x, y))) for step, x, y in recording.trail.points()
    ]
    legs = dict.fromkeys(tuple(sorted((one[1:], other[1:]))) for one, other in pairwise(points))
    moves = "".join("M{:g} {:g}L{:g} {:g}".format(*one, *other) for one, other in legs)
    kind = "over" if on_board else "dense" if len(legs) > 300 else ""
    (_, start_x, start_y), (_, end_x, end_y) = points[0], points[-1]
    visits = defaultdict(list)
    for step, x, y in points if recording.last_step <= _NUMBERED_STEPS else []:
        visits[x, y].append(str(step))
    labels = (
        f'<text class="note halo end" x="{x - 8:g}" y="{y + 9:g}">{",".join(steps[:4])}'
        f"{'…' if len(steps) > 4 else ''}</text>"
        for (x, y), steps in visits.items()
    )
    return (
        f'<path class="trail {kind}" d="{moves}"/>',
        f'<rect class="start" x="{start_x - 6:g}" y="{start_y - 6:g}" width="12" height="12"/>',
        f'<circle class="here" cx="{end_x:g}" cy="{end_y:g}" r="6.5"/>',
        *labels,
    )
