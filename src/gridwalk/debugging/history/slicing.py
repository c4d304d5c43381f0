"""Walk the graph back from a symptom, and weigh each step by how directly it led there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count

from gridwalk.debugging.history.graph import Edge, Graph, Link
from gridwalk.debugging.history.places import Place
from gridwalk.programs.trace import Variable

W = dict(copy=1.0, value=0.75, part=0.6, branch=0.9, loop=0.6, call=0.6, skip=0.9, outer=0.85, right=0.2, old=0.7, far=0.4, deepskip=0.7, inloop=1.0, cond=1.0)
_LEAST_WEIGHT = 0.002
# A line in a loop has many steps, and the heaviest few lead wherever the rest do.
_MOST_STEPS_OF_A_LINE = 6


class Slice:
    def __init__(self, graph: Graph, since: int, right: Mapping[Variable, int]) -> None:
        self._graph, self._since, self._right = graph, since, right
        self._waiting: list[tuple[float, int, Edge]] = []
        self._order = count()
        self._asked: Counter[Variable] = Counter()

    def add(self, edge: Edge, weight: float) -> None:
        if weight >= _LEAST_WEIGHT:
            heappush(self._waiting, (-weight, next(self._order), edge))

    def add_skips(self, place: Place, stop: int, weight: float) -> None:
        """Ask why no other line wrote the place."""
        written = self._graph.steps.writer(place, stop) or 0
        start = self._since + 1 if self._since < stop else written
        for edge, nearness in self._graph.skips(place, start, stop):
            self.add(edge, weight * W["skip"] * (W["far"] + (1 - W["far"]) * nearness**2))

    def walk(self) -> Iterator[tuple[Edge, float]]:
        """Heaviest first."""
        steps, seen, taken = self._graph.steps, set(), Counter[int]()
        while self._waiting:
            negated, _, edge = heappop(self._waiting)
            line = steps.lines[edge.step]
            if (edge.step, edge.place) not in seen and taken[line] < _MOST_STEPS_OF_A_LINE:
                seen.add((edge.step, edge.place))
                taken[line] += 1
                yield edge, -negated
                self._follow(edge, -negated)

    def _is_right(self, edge: Edge) -> bool:
        """Whether the step wrote a variable that still followed the true run."""
        is_write = edge.place is not None and edge.link is not Link.SKIP
        return bool(is_write and edge.place and edge.step <= self._right.get(edge.place.variable, -1))

    def _follow(self, edge: Edge, weight: float) -> None:
        written = None if edge.link is Link.SKIP else edge.place
        for source, tick in self._graph.data(edge.step, written):
            share = W[source.link.name.lower()]
            if edge.link in (Link.BRANCH, Link.SKIP, Link.LOOP):
                share *= W["cond"]
            place = source.place
            if place and self._is_right(source) and not self._is_right(edge):
                share *= W["right"]
            elif source.step <= self._since < edge.step:
                share *= W["old"]
            self.add(source, weight * share)
            if place and self._asked[place.variable] < _MOST_STEPS_OF_A_LINE:
                self._asked[place.variable] += 1
                self.add_skips(place, tick, weight * share * W["deepskip"])
        steps, statement = self._graph.steps, self._graph.steps.statement(edge.step)
        entry = steps.latest(steps.headers.get(statement.scope, 0), edge.step)
        if statement.kind == "jump" and entry is not None and edge.link is not Link.BRANCH:
            for missed in self._graph.missed_exits(statement.scope, entry, edge.step):
                self.add(missed, weight * W["skip"] * W["deepskip"])
        for guard in self._graph.control(edge.step):
            self.add(guard, weight * W[guard.link.name.lower()])
            weight *= W["outer"]
