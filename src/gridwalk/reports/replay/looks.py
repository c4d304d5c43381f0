"""A page's table of what a cell can look like, so that a board is only numbers."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from gridwalk.kit.shapes.actors import MOST_LINES, badge, room_for
from gridwalk.kit.shapes.markup import Markup, Pool, escape, stored_bytes
from gridwalk.kit.shapes.shapes import Actor, Tile
from gridwalk.kit.shapes.tiles import Ground, actor_places, ground_shapes, split, tile_class
from gridwalk.text import say

LAYERS = 2 + MOST_LINES
"""A cell is its ground, its actors and a list of them. Actors move, so each has a number."""

NOTHING = 0
_CACHED_TILES = 1 << 14


class Looks:
    """Each entry numbers these pieces: the shapes, the classes of the fill and the dot that stand
    for them from afar, and then the place of each actor.
    """

    def __init__(self, pool: Pool, language: str) -> None:
        self.entries: list[list[int]] = [[]]
        self.bytes = 0
        self.layers = lru_cache(maxsize=_CACHED_TILES)(self._layers)
        self._pool, self._language = pool, language
        self._crowds: dict[tuple[Actor, ...], int] = {}
        self._grounds: dict[tuple[Ground, int], int] = {}
        self._actors: dict[Actor, int] = {}

    def _layers(self, tile: Tile, width: int) -> tuple[int, ...]:
        if tile.tone == "absent":
            return (NOTHING,) * LAYERS
        ground, actors = split(tile)
        is_all_told = not ground.hidden and not any(actor.about for actor in actors)
        crowd = NOTHING if is_all_told else self._crowd(tile.actors)
        unused = (NOTHING,) * (MOST_LINES - len(actors))
        return (self._ground(ground, width), *map(self._actor, actors), *unused, crowd)

    @property
    def has_crowds(self) -> bool:
        return bool(self._crowds)

    def _crowd(self, actors: tuple[Actor, ...]) -> int:
        if actors not in self._crowds:
            self._crowds[actors] = self._add(tuple(map(self._listed, actors)))
        return self._crowds[actors]

    def _listed(self, actor: Actor) -> Markup:
        half = ceil(room_for(actor) / 2)
        opening = f'<li><svg viewBox="{-half} -11 {2 * half} 22" width="{2 * half}" height="22">'
        about = escape(say(actor.about or "", self._language))
        return (opening, badge(actor), "</svg>"), about, "</li>"

    def _ground(self, ground: Ground, width: int) -> int:
        if (ground, width) not in self._grounds:
            tile = ground.tile
            dot = "dot" if tile.text and not tile.heat and tile.tone != "faint" else ""
            shapes = ground_shapes(ground, width)
            number = self._add(shapes, tile_class(tile), dot, *actor_places(ground))
            self._grounds[ground, width] = number
        return self._grounds[ground, width]

    def _actor(self, actor: Actor) -> int:
        actor = actor._replace(about=None)
        if actor not in self._actors:
            self._actors[actor] = self._add(badge(actor), "", f"actor {actor.colour}")
        return self._actors[actor]

    def _add(self, *pieces: Markup) -> int:
        self.entries.append([self._pool.add(piece) for piece in pieces])
        self.bytes += stored_bytes(self.entries[-1])
        return len(self.entries) - 1
