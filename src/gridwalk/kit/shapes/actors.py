"""Actors as SVG badges, and their places within a tile."""

from __future__ import annotations

from math import atan2, degrees

from gridwalk.kit.shapes.markup import Markup, escape, letters
from gridwalk.kit.shapes.shapes import Actor, Colour

# For each number of lines in a tile: their scale, and how far below its centre each lies.
_LINES = {1: (1.2, (0,)), 2: (0.95, (-10, 10)), 3: (0.7, (-13.5, 0, 13.5))}
MOST_LINES = max(_LINES)
_LETTER, _ARROW, _ENDS, _NARROWEST = 7.6, 12, 10, 20

# A badge's right and left ends. Each colour has its own shape, for those who see no colour.
_SHAPES: dict[Colour, tuple[str, str]] = {
    "blue": ("a9 9 0 0 1 0 18", "a9 9 0 0 1 0-18"),
    "red": ("h9v18h-9", "h-9v-18h9"),
    "green": ("h4l7 9l-7 9h-4", "h-4l-7-9l7-9h4"),
    "yellow": ("h11l-5 18h-6", "h-11l5-18h6"),
    "purple": ("h11l-4 9l4 9h-11", "h-11l4-9l-4-9h11"),
    "grey": ("h5l6 18h-11", "h-11l6-18h5"),
}
_END_WIDTH = 9


def turned(down: float, across: float) -> str:
    """The transform that points an eastward shape this way."""
    return f"rotate({degrees(atan2(down, across)):.0f})"


def places(lines: int) -> list[str]:
    """The opening tags that stack this many lines in a tile."""
    scale, depths = _LINES[lines]
    return [f'<g transform="translate(0 {depth:g}) scale({scale:g})">' for depth in depths]


def room_for(actor: Actor) -> float:
    """The widest that the badge is ever drawn."""
    return _width(actor) * _LINES[1][0]


def badge(actor: Actor) -> Markup:
    half = _width(actor) / 2 - _END_WIDTH
    right, left = _SHAPES[actor.colour]
    outline = f"M{-half:.0f} -9H{half:.0f}{right}H{-half:.0f}{left}z"
    parts = [f'<g class="actor {actor.colour}"><path class="badge" d="{outline}"/>']
    if actor.facing:
        x = -letters(actor.label) * _LETTER / 2
        place = f"translate({x:.0f} 0) {turned(*actor.facing)}"
        parts.append(f'<path class="way" transform="{place}" d="M-5 0H5M1-4L5 0L1 4"/>')
    if actor.label:
        x = _ARROW / 2 + 1 if actor.facing else 0
        parts += [f'<text x="{x:g}">', escape(actor.label), "</text>"]
    return (*parts, "</g>")


def _width(actor: Actor) -> float:
    return max(_NARROWEST, _ENDS + _ARROW * bool(actor.facing) + _LETTER * letters(actor.label))
