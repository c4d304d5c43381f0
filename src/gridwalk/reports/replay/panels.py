"""A frame's facts, dice and gauges as HTML."""

from __future__ import annotations

from gridwalk.kit.shapes.markup import Markup, escape
from gridwalk.kit.shapes.shapes import Cube, Frame, Gauge
from gridwalk.text import say

_SIDES = ("top", "bottom", "north", "south", "east", "west")
_ROLLS = {(0, 1): "east", (0, -1): "west", (-1, 0): "north", (1, 0): "south"}


def facts_markup(frame: Frame, language: str) -> Markup:
    return tuple(
        part
        for name, value in frame.facts
        for part in (
            f"<div><dt>{escape(name.say(language))}</dt><dd>",
            escape(say(value, language)),
            "</dd></div>",
        )
    )


def figure_markup(panel: Cube | Gauge, language: str) -> Markup:
    title = escape(panel.title.say(language))
    if isinstance(panel, Cube):
        kind, body = "cube", _cube(panel)
    else:
        kind, body = "gauge", _gauge(panel, title)
    return (f'<figure class="{kind}"><figcaption>{title}</figcaption>', body, "</figure>")


def _cube(cube: Cube) -> Markup:
    faces = tuple(
        f'<div class="face {side}" style="--letters:{len(tile.text)}">'
        f"<small>{escape(tile.note)}</small>{escape(tile.text)}</div>"
        for side, tile in zip(_SIDES, cube.faces, strict=True)
    )
    rolled = _ROLLS.get(cube.rolled or (0, 0), "none")
    opening = '<div class="view" aria-hidden="true"><div class="world"><div class="floor"></div>'
    return (opening, f'<div class="die rolled-{rolled}">', faces, "</div></div></div>")


def _gauge(gauge: Gauge, title: str) -> Markup:
    share = gauge.value / gauge.total if gauge.total else 0
    return (
        f'<progress aria-label="{title}" value="',
        f'{share:.4f}"></progress><span>{gauge.value} / {gauge.total}</span>',
    )
