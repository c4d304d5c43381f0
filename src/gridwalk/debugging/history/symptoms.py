"""What is to be explained, and the steps from which the walk back starts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gridwalk.debugging.history.graph import Edge, Graph, Link
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.slicing import Slice
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.subscripts import subscript_operands
from gridwalk.programs.trace import Variable

_MOST_PLACES = 4
_AN_OLD_WRITE = 0.6
_AN_INNER_LOOP = 0.4


@dataclass(frozen=True, kw_only=True)
class Symptom:
    since: int = -1
    """The last tick at which the state was seen to be right."""
    tick: int
    """By when it had gone wrong."""
    right: Mapping[Variable, int] = field(default_factory=dict)
    """The last tick at which each followed variable was seen to take a true value."""

    def slice(self, graph: Graph) -> Slice:
        found = Slice(graph, self.since, self.right)
        self._start(graph, found)
        return found

    def leading(self, steps: Steps) -> Iterator[Edge]:
        """The steps to tell of first, however they rank."""
        return iter(())

    def _start(self, graph: Graph, found: Slice) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class WrongValue(Symptom):
    places: Sequence[Place]

    def _start(self, graph: Graph, found: Slice) -> None:
        for place in self.places[:_MOST_PLACES]:
            for edge in graph.sources(place, self.tick + 1):
                found.add(edge, 1 if edge.step > self.since else _AN_OLD_WRITE)
            found.add_skips(place, self.tick + 1, 1)


@dataclass(frozen=True, kw_only=True)
class WrongOutput(Symptom):
    has_the_answer: bool = False
    """A variable ends with the true answer, so the fault is on the way from it to the output."""

    def leading(self, steps: Steps) -> Iterator[Edge]:
        return self._prints(steps) if self.has_the_answer else iter(())

    def _start(self, graph: Graph, found: Slice) -> None:
        for edge in self._prints(graph.steps):
            found.add(edge, 1)

    def _prints(self, steps: Steps) -> Iterator[Edge]:
        for line, statement in steps.outline.items():
            if statement.kind == "print" and (step := steps.latest(line, self.tick)) is not None:
                yield Edge(Link.VALUE, step)


@dataclass(frozen=True, kw_only=True)
class EarlyEnd(Symptom):
    """The walk starts from the jumps and the loop tests that led out."""

    def _start(self, graph: Graph, found: Slice) -> None:
        steps = graph.steps
        for line, statement in steps.outline.items():
            step = steps.latest(line, self.tick)
            if step is not None and step > self.since and statement.kind in ("jump", "loop"):
                is_new_loop = statement.kind == "loop" and steps.latest(line, self.since) is None
                found.add(Edge(Link.BRANCH, step), _AN_INNER_LOOP if is_new_loop else 1)


@dataclass(frozen=True, kw_only=True)
class LateEnd(Symptom):
    """The walk starts from the tests that could have led out, and did not."""

    def _start(self, graph: Graph, found: Slice) -> None:
        steps = graph.steps
        for line, statement in steps.outline.items():
            if statement.kind == "loop":
                for step in steps.between(line, self.since + 1, self.tick + 1)[:1]:
                    is_open = steps.latest(line, self.since) is not None
                    found.add(Edge(Link.LOOP, step), 1 if is_open else _AN_INNER_LOOP)
        for edge in graph.missed_exits(None, self.since + 1, self.tick + 1):
            found.add(edge, 1)


@dataclass(frozen=True, kw_only=True)
class Crashed(Symptom):
    line: int
    earlier: WrongValue | None = None
    """A value that had gone wrong before."""

    def leading(self, steps: Steps) -> Iterator[Edge]:
        step = self._step(steps)
        return iter(()) if step is None else subscript_operands(steps, step, steps.code(self.line))

    def _start(self, graph: Graph, found: Slice) -> None:
        if (step := self._step(graph.steps)) is not None:
            found.add(Edge(Link.VALUE, step), 1)
        if self.earlier:
            self.earlier._start(graph, found)

    def _step(self, steps: Steps) -> int | None:
        """A crash may be on a later line of a statement."""
        line = max((each for each in steps.outline if each <= self.line), default=0)
        return steps.latest(line, self.tick)
