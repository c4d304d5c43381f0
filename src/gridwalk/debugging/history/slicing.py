"""Walk the graph back from a symptom, and weigh each step by how directly it led there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count

from gridwalk.debugging.history.graph import Edge, Graph, Link
from gridwalk.debugging.history.places import Place
from gridwalk.programs.trace import Variable

# The share of its weight that a step passes along each kind of edge.
_SHARES = {
    Link.COPY: 1,
    Link.SWAP: 1,
    Link.VALUE: 0.75,
    Link.PART: 0.6,
    Link.BRANCH: 0.9,
    Link.LOOP: 0.6,
    Link.CALL: 0.6,
    Link.SKIP: 0.6,
}
_TO_AN_OUTER_TEST = 0.85
_TO_A_RIGHT_VALUE = 0.2
_TO_A_SKIP_OF_ANOTHER_CELL = 0.4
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
            self.add(edge, weight * max(_TO_A_SKIP_OF_ANOTHER_CELL, nearness**2))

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
        # A wrong value that is only passed round may equal a true one by chance.
        if edge.place is None or edge.link in (Link.SKIP, Link.SWAP):
            return False
        return edge.step <= self._right.get(edge.place.variable, -1)

    def _follow(self, edge: Edge, weight: float) -> None:
        written = None if edge.link is Link.SKIP else edge.place
        for source, tick in self._graph.data(edge.step, written):
            is_settled = self._is_right(source) and not self._is_right(edge)
            passed = weight * _SHARES[source.link] * (_TO_A_RIGHT_VALUE if is_settled else 1)
            self.add(source, passed)
            if (place := source.place) and self._asked[place.variable] < _MOST_STEPS_OF_A_LINE:
                self._asked[place.variable] += 1
                self.add_skips(place, tick, passed * _SHARES[Link.SKIP])
        steps, statement = self._graph.steps, self._graph.steps.statement(edge.step)
        entry = steps.latest(steps.headers.get(statement.scope, 0), edge.step)
        if statement.kind == "jump" and entry is not None and edge.link is not Link.BRANCH:
            for missed in self._graph.missed_exits(statement.scope, entry, edge.step):
                self.add(missed, weight * _SHARES[Link.SKIP])
        for guard in self._graph.control(edge.step):
            self.add(guard, weight * _SHARES[guard.link])
            weight *= _TO_AN_OUTER_TEST
