"""The path of a run of any length, in bounded memory."""

from __future__ import annotations

from operator import itemgetter

Point = tuple[int, int, int]
"""(step, across, down)."""

_MOST_STRETCHES = 1200


class Trail:
    """Keeps the extremes of each stretch of steps, so that no far-flung leg is lost."""

    def __init__(self) -> None:
        self._stretches: list[list[Point]] = []
        self._latest: list[Point] = []
        self._length = 1

    def add(self, point: Point) -> None:
        self._latest.append(point)
        if len(self._latest) < self._length:
            return
        self._stretches.append(_extremes(self._latest))
        self._latest = []
        if len(self._stretches) == _MOST_STRETCHES:
            halves = zip(self._stretches[::2], self._stretches[1::2], strict=True)
            self._stretches = [_extremes(first + second) for first, second in halves]
            self._length *= 2

    @property
    def is_simplified(self) -> bool:
        return self._length > 2

    def points(self) -> list[Point]:
        return [point for part in [*self._stretches, _extremes(self._latest)] for point in part]


def _extremes(points: list[Point]) -> list[Point]:
    if len(points) <= 2:
        return points
    return sorted({pick(points, key=itemgetter(axis)) for pick in (min, max) for axis in range(3)})
