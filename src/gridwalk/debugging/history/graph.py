"""The dynamic dependence graph, cell by cell. Its edges are found only when they are asked for."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import islice
from typing import NamedTuple

from gridwalk.debugging.history.places import Place, is_container, leaves, members, part, parts
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.ties import ties
from gridwalk.programs.trace import Access, Value

# These bound the work on a long run. The latest are kept.
_MOST_CHANGES, _MOST_TESTS, _MOST_PARTS = 30, 300, 400


class Link(Enum):
    COPY = auto()
    """The value came from there as it is."""
    SWAP = auto()
    """Likewise, by a line that passes several values round at once."""
    VALUE = auto()
    """It was worked out from a value written there."""
    PART = auto()
    """It was worked out from a whole container, of which one part was written there."""
    BRANCH = auto()
    LOOP = auto()
    CALL = auto()
    SKIP = auto()
    """A test there kept another write from running."""


class Edge(NamedTuple):
    link: Link
    step: int
    place: Place | None = None
    """What that step wrote, or might have."""
    skipped: int | None = None
    """The line that did not run."""


class _Skip(NamedTuple):
    step: int
    is_tie: bool
    at_hand: set[frozenset[Value]]
    """The indices of each cell that the test read, and the numbers that the line would have."""

    def nearness(self, indices: frozenset[Value]) -> float:
        return max(len(indices & each) for each in self.at_hand) / len(indices) if indices else 1


class Graph:
    def __init__(self, steps: Steps) -> None:
        self.steps, self._memory = steps, steps.memory
        self._skip = cache(self._find_skip)
        self._writers: dict[str, list[int]] = defaultdict(list)
        for line, statement in steps.outline.items():
            for name in statement.writes:
                self._writers[name].append(line)

    def sources(self, place: Place, stop: int) -> Iterator[Edge]:
        """The steps that made a place what it was before the tick `stop`."""
        if (step := self.steps.writer(place, stop)) is None:
            return
        if not is_container(self._memory.after(place, stop - 1)):
            yield Edge(Link.VALUE, step, place)
            return
        changes = map(self.steps.of_tick, self._memory.changes(place, stop)[-_MOST_TESTS:])
        for each in {self.steps.lines[each]: each for each in (*changes, step)}.values():
            yield Edge(Link.PART, each, place)

    def data(self, step: int, place: Place | None) -> Iterator[tuple[Edge, int]]:
        """What a step read in order to write `place`, each with the tick of the read."""
        steps = self.steps
        reading = steps.callers.get(step, step)
        if reading < 0:
            return
        reads = steps.reads(reading)
        stop = max(step, steps.end(reading) if reading == step else step)
        if swapped := self._swapped(step, place):
            yield swapped, step
            return
        copied = list(self._copied(step, place, self._containers(reading, reads, place), stop))
        yield from ((edge, stop) for edge in copied)
        found = {edge.place.variable for edge in copied if edge.place}
        for source, tick in self._inputs(reading, reads):
            is_whole = is_container(self._memory.after(source, tick - 1))
            if not (is_whole and source.variable in found):
                yield from ((edge, tick) for edge in self.sources(source, tick))
        for last in steps.returns.get(reading, ())[-_MOST_CHANGES:]:
            if last < step or reading == step:
                yield Edge(Link.VALUE, last, place), last

    def _swapped(self, step: int, place: Place | None) -> Edge | None:
        """In `a, b = b, a`, each value comes from just one of those that were read."""
        reads, writes = self.steps.reads(step), self.steps.writes(step)
        values = [each.value for each in writes]
        if len(values) > 1 and None not in values and values == [each.value for each in reads]:
            for read, write in zip(reads, writes, strict=True):
                source = Place(read.variable, read.path)
                writer = self.steps.writer(source, step)
                if Place(write.variable, write.path) == place and writer is not None:
                    return Edge(Link.SWAP, writer, source)
        return None

    def _inputs(self, step: int, reads: list[Access]) -> Iterator[tuple[Place, int]]:
        found = {Place(each.variable, each.path): max(each.tick, step) for each in reads}
        statement = self.steps.statement(step)
        if not reads:
            # The range of a `for` is read only in its first round.
            named = (self._memory.variable(name, statement.scope) for name in statement.reads)
            found = {Place(each): step for each in sorted(filter(None, named))}
        return islice(reversed(found.items()), _MOST_CHANGES)

    def _containers(self, step: int, reads: list[Access], place: Place | None) -> list[Place]:
        found = [source for source, _ in self._inputs(step, reads)]
        found += [Place(each.variable) for each in found if each.path and not reads]
        end = self.steps.end(step)
        return [each for each in found if is_container(self._memory.after(each, end - 1))]

    def _copied(
        self, step: int, place: Place | None, containers: list[Place], stop: int
    ) -> Iterator[Edge]:
        """Where in the containers that a step read was the value that it wrote."""
        if place is None:
            return
        memory, end = self._memory, self.steps.end(step)
        value = memory.after(place, end)
        for source in containers:
            before = memory.after(source, stop - 1)
            for path in (place.path[cut:] for cut in range(len(place.path))):
                inner = source.inner(*path)
                if source.variable != place.variable and _holds(before, path, value):
                    if (writer := self.steps.writer(inner, stop)) is not None:
                        yield Edge(Link.COPY, writer, inner)
                    break
            else:
                yield from self._moved(step, place, source, stop)

    def _moved(self, step: int, place: Place, source: Place, stop: int) -> Iterator[Edge]:
        """An item that was taken from a container, or moved in it, is traced to its arrival."""
        memory, end = self._memory, self.steps.end(step)
        before = memory.after(source, stop - 1)
        taken = members(before) - members(memory.after(source, end))
        written = [each.value for each in self.steps.writes(step) if each.value is not None]
        row = list(leaves(memory.after(place.parent, end))) if place.path else written
        wanted = Counter(row or leaves(memory.after(place, end)))
        for key, item in islice(parts(before), _MOST_PARTS):
            is_taken = taken.total() == 1 and item in taken and source.variable != place.variable
            if is_taken or Counter(islice(leaves(item), _MOST_PARTS)) == wanted:
                if (tick := memory.arrival(source, item, stop)) is not None:
                    keys = (k for k, each in parts(memory.after(source, tick)) if each == item)
                    yield Edge(Link.COPY, self.steps.of_tick(tick), source.inner(next(keys, key)))
                yield from self._comparisons(source, stop)
                return

    def _comparisons(self, container: Place, stop: int) -> Iterator[Edge]:
        """What a library called back to put a container in order: one step of each line."""
        steps = self.steps
        changes = map(steps.of_tick, self._memory.changes(container, stop + 1)[-_MOST_CHANGES:])
        found = [
            last
            for change in changes
            for last in steps.returns.get(change, ())[-_MOST_CHANGES:]
            if steps.statement(last).kind == "jump"
            and steps.statement(last).scope not in steps.statement(change).calls
        ]
        found.sort(key=lambda each: bool(ties(steps, each)))
        for last in {steps.lines[each]: each for each in found}.values():
            yield Edge(Link.COPY, last)

    def control(self, step: int) -> Iterator[Edge]:
        """The tests that let a step run, innermost first, and then the call."""
        steps, statement = self.steps, self.steps.statement(step)
        for line in statement.guards:
            if (guard := steps.latest(line, step)) is not None:
                is_loop = steps.statement(guard).kind == "loop"
                yield Edge(Link.LOOP if is_loop else Link.BRANCH, guard)
        entry = steps.latest(steps.headers.get(statement.scope, 0), step)
        if entry is not None and steps.callers.get(entry, -1) >= 0:
            yield Edge(Link.CALL, steps.callers[entry])

    def skips(self, place: Place, start: int, stop: int) -> Iterator[tuple[Edge, float]]:
        """Tests between two ticks that kept a line from writing the place's variable.

        Each comes with how much it has to do with that very place, from 0 to 1.
        """
        steps, variable = self.steps, place.variable
        fields = [each for each in place.path if isinstance(each, str) and each in self._writers]
        indices = frozenset(each for each in place.path if not isinstance(each, str))
        for line in self._writers[fields[-1] if fields else variable.name]:
            statement = steps.outline[line]
            if not place.path and self._memory.variable(variable.name, statement.scope) != variable:
                continue
            for skips in self._skips_of(line, start, stop):
                nearness, _, step = max(
                    (each.nearness(indices), each.is_tie, each.step) for each in skips
                )
                yield Edge(Link.SKIP, step, place, line), nearness

    def missed_exits(self, scope: str | None, start: int, stop: int) -> Iterator[Edge]:
        """Tests between two ticks that could have led out of a loop or a function, and did not."""
        steps = self.steps
        for line, statement in steps.outline.items():
            if scope in (None, statement.scope) and steps.is_exit(line):
                for skips in self._skips_of(line, start, stop):
                    _, step = max((each.is_tie, each.step) for each in skips)
                    yield Edge(Link.SKIP, step, None, line)

    def _skips_of(self, line: int, start: int, stop: int) -> Iterator[list[_Skip]]:
        """For each test on the way to a line, the times that it kept the line from running."""
        statement = self.steps.outline[line]
        for guard in (*([line] if statement.kind == "branch" else []), *statement.guards):
            tests = self.steps.between(guard, start, stop)[-_MOST_TESTS:]
            if found := [skip for each in tests if (skip := self._skip(each, line))]:
                yield found

    def _has_skipped(self, test: int, line: int) -> bool:
        """Whether this is the last test on the way to a line that then did not run."""
        steps, guard = self.steps, self.steps.lines[test]
        outcomes = [each.is_true for each in steps.conditions(test) if each.is_whole]
        if line == guard:
            return outcomes[:1] == [False]
        is_inside = line in steps.outline[guard].body
        if outcomes[:1] == [is_inside]:
            return False
        if steps.outline[guard].kind == "loop":
            after = steps.lines[steps.end(test) + 1 : steps.end(test) + 2]
            return not after or (after[0] not in steps.outline[guard].body and after[0] != guard)
        stop = next(iter(steps.between(guard, test + 1, len(steps.lines))[:1]), len(steps.lines))
        guards = steps.outline[line].guards
        inner = (line, *guards[: guards.index(guard)])
        return all((steps.latest(each, stop - 1) or 0) <= test for each in inner)

    def _find_skip(self, test: int, line: int) -> _Skip | None:
        if not self._has_skipped(test, line):
            return None
        steps, statement = self.steps, self.steps.outline[line]
        named = (self._memory.variable(name, statement.scope) for name in statement.reads)
        values = (self._memory.after(Place(each), test) for each in named if each)
        at_hand = {frozenset(read.path) for read in steps.reads(test) if read.path}
        at_hand.add(frozenset(each for each in values if not is_container(each)))
        return _Skip(test, bool(ties(steps, test)), at_hand)


def _holds(whole: Value, path: tuple[Value, ...], value: Value) -> bool:
    for key in path:
        if not is_container(whole):
            return False
        whole = part(whole, key)
    return whole == value
