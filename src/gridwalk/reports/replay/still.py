"""The whole run as one SVG picture."""

from __future__ import annotations

from itertools import pairwise

from gridwalk.kit.shapes.markup import Markup, escape, letters
from gridwalk.kit.shapes.shapes import Frame, Grid
from gridwalk.kit.shapes.svg import document
from gridwalk.reports.replay.crop import WHOLE_UP_TO, Crop, crop, focus, size
from gridwalk.reports.replay.overview import Overview, survey
from gridwalk.reports.replay.recording import Input
from gridwalk.reports.replay.still_path import (
    Drawing,
    board_drawing,
    extent,
    path_on_board,
    path_to_scale,
)
from gridwalk.reports.replay.trail import Point
from gridwalk.text import Text, join, say, tr

_MARGIN, _HEADER, _LINE = 24, 66, 20
_TITLE_AT, _SUMMARY_AT = 28, 52
_LETTER = {"heading": 11, "caption": 7}
_NUMBERED_STEPS = 30
_LONGEST_ANSWER = 60
_BOARD_SPAN = 50
# A board has room for this much of each cell, and never has less than the smallest side.
_CELL_ROOM, _SMALLEST_SIDE = 30, 420
# Two boards that are wider than this would have to shrink to fit a sheet of paper.
_WIDEST_PAIR = 760
_STEPS = tr("{steps} steps")
_FIRST_STEPS = tr("the first {steps} steps of a longer run")
_KEY = tr(" · □ start · ● end")
_OPEN_KEY = tr(" · □ start · ● last step drawn")
_NUMBERED = tr(" · small numbers: steps")
_SIMPLIFIED = tr(" · path simplified")
_ANSWER = tr("Answer: {answer}")
_NOTHING = tr("(nothing)")
_NO_ANSWER = tr("The run was not followed to its answer.")
_SPANS = tr("The path spans {across} × {down}.")
_STEP = tr("Step {number}")
_CHANGED = tr("dashed outline: just changed")
_HEAT = tr("a darker shade: more")
_WALKER = tr("thick frame: the present position")


def still_picture(source: Input, language: str, heading: Text | None = None) -> str:
    overview = survey(source)
    last_step, has_ended = overview.length
    summary = (_STEPS if has_ended else _FIRST_STEPS).format(steps=f"{last_step:,}")
    footer = [_answer(overview.printed) if has_ended else _NO_ANSWER]

    points = overview.trail.points()
    board = source.picture().backdrop() if points else None
    if points and not (board and _leaps_a_wall(points, board)):
        numbered = last_step <= _NUMBERED_STEPS
        rows, columns = size(board) if board else (0, 0)
        stays_on_it = all(0 <= y < rows and 0 <= x < columns for _, x, y in points)
        if board and stays_on_it and rows * columns <= WHOLE_UP_TO:
            drawing = path_on_board(points, board, language, numbered)
        else:
            board = None
            drawing, (across, down) = path_to_scale(points, numbered), extent(points)
            footer.append(_SPANS.format(across=f"{across:,}", down=f"{down:,}"))
        summary += _KEY if has_ended else _OPEN_KEY
        if numbered:
            summary += _NUMBERED
        elif overview.trail.is_simplified:
            summary += _SIMPLIFIED
    else:
        drawing, board = _first_and_last(source, overview, language)
    footer += _key(board) if board else []

    title = say(heading or source.problem.title or source.problem.name, language)
    below = _HEADER + drawing.height
    lines = [("heading", _TITLE_AT, title), ("caption", _SUMMARY_AT, summary.say(language))]
    lines += [
        ("caption", round(below + (index + 0.7) * _LINE), line.say(language))
        for index, line in enumerate(footer)
    ]
    words = tuple(_words(*line) for line in lines)
    width = max(drawing.width, *(_room(kind, text) for kind, _, text in lines))
    shapes = (_moved(drawing, (width - drawing.width) / 2, _HEADER), words)
    return document(width, below + (len(footer) + 1) * _LINE, title, shapes)


def _leaps_a_wall(points: list[Point], board: Grid) -> bool:
    """Whether the line for some step might cross a wall that the walker went round."""
    for (step, x, y), (later, to_x, to_y) in pairwise(points):
        if later == step + 1 and max(abs(to_x - x), abs(to_y - y)) > 1:
            rows = board.rows[min(y, to_y) : max(y, to_y) + 1]
            between = (tile for row in rows for tile in row[min(x, to_x) : max(x, to_x) + 1])
            if any(tile.tone == "wall" for tile in between):
                return True
    return False


def _answer(printed: list[str]) -> Text:
    answer = " ".join(" ".join(printed).split())
    if len(answer) > _LONGEST_ANSWER:
        answer = "… " + answer[-_LONGEST_ANSWER:].partition(" ")[2]
    return _ANSWER.format(answer=answer or _NOTHING)


def _first_and_last(
    source: Input, overview: Overview, language: str
) -> tuple[Drawing, Grid | None]:
    """Side by side, or one above the other if they are wide. With the last board, as drawn."""
    frames = {0: source.picture().frame(None, next(source.steps()))}
    picture = source.picture()
    for before, step in pairwise(overview.last_steps):
        frames[overview.length.last_step] = picture.frame(before.state, step)
    parts = {number: _drawn_part(frame) for number, frame in frames.items()}
    boards = [_captioned(n, frames[n], part, language) for n, part in parts.items() if part]
    is_row = sum(board.width for board in boards) <= _WIDEST_PAIR
    whole = Drawing("", 0, 0)
    for board in boards:
        x, y = (whole.width, 0.0) if is_row else (0.0, whole.height)
        width, height = max(whole.width, x + board.width), max(whole.height, y + board.height)
        whole = Drawing((whole.shapes, _moved(board, x, y)), width, height)
    last = parts[max(parts)]
    return whole, last.grid if last else None


def _key(board: Grid) -> list[Text]:
    """A board's title says what its own signs mean."""
    tiles = [tile for row in board.rows for tile in row]
    marks = [_CHANGED] * any(each.tone == "changed" for each in tiles)
    marks += [_HEAT] * any(each.heat for each in tiles) + [_WALKER] * bool(board.walker)
    return [board.title, *marks]


def _drawn_part(frame: Frame) -> Crop | None:
    grid = next((panel for panel in frame.panels if isinstance(panel, Grid)), None)
    return crop(grid, focus(grid), _BOARD_SPAN, _BOARD_SPAN) if grid else None


def _captioned(number: int, frame: Frame, part: Crop, language: str) -> Drawing:
    side = max(_SMALLEST_SIDE, _CELL_ROOM * max(len(part.rows), len(part.columns)))
    board = board_drawing(part.grid, language, side)
    said = [_STEP.format(number=f"{number:,}"), frame.phase, part.note]
    caption = join(" · ", list(filter(None, said))).say(language)
    shapes = (_words("caption", _LINE // 2, caption), _moved(board, _MARGIN / 2, _LINE))
    width = max(board.width + _MARGIN, _room("caption", caption))
    return Drawing(shapes, width, board.height + _LINE)


def _words(kind: str, y: int, text: str) -> str:
    return f'<text class="{kind}" x="{_MARGIN}" y="{y}">{escape(text)}</text>'


def _room(kind: str, text: str) -> int:
    return 2 * _MARGIN + _LETTER[kind] * letters(text)


def _moved(drawing: Drawing, x: float, y: float) -> Markup:
    return (f'<g transform="translate({x:g} {y:g})">', drawing.shapes, "</g>")
