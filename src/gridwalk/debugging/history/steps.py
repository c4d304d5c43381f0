"""A trace, as executions of statements with their reads, writes, tests and calls."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import eq
from typing import NamedTuple

from gridwalk.debugging.history.places import Memory, Place
from gridwalk.programs.trace import Access, Condition, Statement, Trace, Variable

ADDING = frozenset({
    *("append", "appendleft", "add", "addFirst", "addLast", "offer", "offerFirst", "offerLast"),
    *("push", "push_back", "push_front", "emplace", "emplace_back", "insert", "heappush"),
    *("unshift", "put"),
})  # fmt: skip
TAKING = frozenset({
    *("pop", "popleft", "pop_back", "pop_front", "poll", "pollFirst", "pollLast", "heappop"),
    *("remove", "removeFirst", "removeLast", "discard", "erase", "shift"),
})  # fmt: skip
_EXIT = re.compile(r"\b(break|return|exit|quit)\b")
_INDEX = re.compile(r"\[\s*([A-Za-z_][\w.]*)\s*\]")
_UNKNOWN = Statement("other", "", frozenset(), frozenset(), frozenset(), ())


class _Frame(NamedTuple):
    scope: str
    caller: int
    entry: int


class Steps:
    """A statement ticks again when a call returns to it. Its step is the first of those ticks.

    Statements that share a line are one step.
    """

    def __init__(self, trace: Trace, outline: Mapping[int, Statement], code: Sequence[str]) -> None:
        self.trace, self.outline, self._code = trace, outline, code
        self.lines, self.memory = trace.lines, Memory(trace.writes)
        self.headers = {each.scope: line for line, each in reversed(sorted(outline.items()))}
        self.headers.pop("", None)
        self.indices = {name for line in code for name in _INDEX.findall(line)}
        """The names that the source uses as subscripts or as the sizes of arrays."""
        self.visits: dict[int, list[int]] = defaultdict(list)
        """The steps of each line."""
        self.callers: dict[int, int] = {}
        """For the step that enters a function, the step that called it."""
        self.returns: dict[int, list[int]] = defaultdict(list)
        """For a step that calls, the last step of each call."""
        self._starts: dict[int, int] = {}
        self._ends: dict[int, int] = {}
        self._find_calls()
        self._details: dict[int, list[Access | Condition]] = defaultdict(list)
        self._assignments: dict[Place, list[Access]] = defaultdict(list)
        self._readings: dict[Variable, list[Access]] = defaultdict(list)
        for detail in trace.details:
            self._details[self.of_detail(detail)].append(detail)
            if isinstance(detail, Access) and detail.is_write:
                self._assignments[Place(detail.variable, detail.path)].append(detail)
            elif isinstance(detail, Access):
                self._readings[detail.variable].append(detail)

    def _find_calls(self) -> None:
        frames, last = [_Frame("", -1, -1)], -1
        headers = set(self.headers.values())
        scopes = {line: each.scope for line, each in self.outline.items()}
        loops = {line for line, each in self.outline.items() if each.kind == "loop"}
        leaving = {line for line in self.outline if self._returns_at_once(line)}
        for tick, line in enumerate(self.lines):
            scope, step = scopes.get(line, frames[-1].scope), tick
            is_same_line = tick > 0 and self.lines[tick - 1] == line
            has_left = last >= 0 and self.lines[last] in leaving and not is_same_line
            is_entry = line in headers and not is_same_line
            while len(frames) > 1 and (has_left or (not is_entry and frames[-1].scope != scope)):
                _, caller, entry = frames.pop()
                if last != entry:
                    self.returns[caller].append(last)
                last, has_left = caller, False
                if caller >= 0 and self.lines[caller] == line and frames[-1].scope == scope:
                    step = caller
            if is_entry:
                self.callers[tick] = last
                frames.append(_Frame(scope, last, tick))
                step = tick
            elif is_same_line and line not in loops:
                step = last
            if step == tick:
                self.visits[line].append(tick)
            else:
                self._starts[tick], self._ends[step] = step, tick
            last = step

    def _returns_at_once(self, line: int) -> bool:
        statement = self.outline[line]
        is_return = statement.kind == "jump" and "return" in self.code(line)
        return is_return and statement.calls.isdisjoint(self.headers)

    def is_loop(self, line: int) -> bool:
        return line in self.outline and self.outline[line].kind == "loop"

    def is_exit(self, line: int) -> bool:
        """Whether the line can leave a loop."""
        return self.outline[line].kind in ("jump", "branch") and bool(_EXIT.search(self.code(line)))

    def code(self, line: int) -> str:
        return self._code[line - 1] if 0 < line <= len(self._code) else ""

    def statement(self, step: int) -> Statement:
        return self.outline.get(self.lines[step], _UNKNOWN)

    def of_tick(self, tick: int) -> int:
        return self._starts.get(tick, max(tick, 0))

    def of_detail(self, detail: Access | Condition) -> int:
        if self.lines[detail.tick] == detail.line:
            return self.of_tick(detail.tick)
        found = self.latest(detail.line, detail.tick)
        return self.of_tick(detail.tick) if found is None else found

    def end(self, step: int) -> int:
        """Its last tick."""
        return self._ends.get(step, step)

    def latest(self, line: int, tick: int) -> int | None:
        """The last step of a line that had begun by a tick."""
        visits = self.visits.get(line, [])
        count = bisect_right(visits, tick)
        return visits[count - 1] if count else None

    def between(self, line: int, start: int, stop: int) -> list[int]:
        visits = self.visits.get(line, [])
        return visits[bisect_left(visits, start) : bisect_left(visits, stop)]

    def enclosing(self, line: int) -> int:
        """The line that runs each time before this one can begin afresh. 0 if there is none."""
        statement = self.outline[line]
        return statement.guards[0] if statement.guards else self.headers.get(statement.scope, 0)

    def rounds(self, step: int) -> list[int]:
        """The first tick of each round, from the start of a loop that `step` belongs to.

        Empty if that cannot be told: the loop is on one line, recurs, or was still going.
        """
        line, statement = self.lines[step], self.statement(step)
        if line in statement.body or self._is_recursive(statement.scope):
            return []
        outer = self.enclosing(line)
        start = self.latest(outer, step) or 0
        stop = next(iter(self.between(outer, step, len(self.lines))[:1]), len(self.lines))
        if stop == len(self.lines) and (not self.trace.is_whole or self.trace.run.status):
            return []
        after = (self.end(each) + 1 for each in self.between(line, start, stop))
        return [tick for tick in after if tick < stop and self.lines[tick] in statement.body]

    def _is_recursive(self, scope: str) -> bool:
        reached = [scope]
        for caller in reached:
            calls = {name for s in self.outline.values() if s.scope == caller for name in s.calls}
            if scope in calls:
                return True
            reached += sorted(calls.intersection(self.headers).difference(reached))
        return False

    def details(self, step: int) -> Sequence[Access | Condition]:
        return self._details.get(step, ())

    def reads(self, step: int) -> list[Access]:
        return [d for d in self.details(step) if isinstance(d, Access) and not d.is_write]

    def writes(self, step: int) -> list[Access]:
        return [d for d in self.details(step) if isinstance(d, Access) and d.is_write]

    def conditions(self, step: int) -> list[Condition]:
        return [each for each in self.details(step) if isinstance(each, Condition)]

    def is_read(self, place: Place, start: int, stop: int) -> bool:
        """Whether the place, a part of it or what holds it is read by name between two ticks."""
        reads = self._readings.get(place.variable, [])
        first, last = (bisect_right(reads, at, key=lambda each: each.tick) for at in (start, stop))
        return any(all(map(eq, each.path, place.path)) for each in reads[first:last])

    def last_assignment(self, place: Place, stop: int) -> Access | None:
        """By that very name, whether or not it changed anything."""
        found = self._assignments.get(place, [])
        count = bisect_left(found, stop, key=lambda each: each.tick)
        return found[count - 1] if count else None

    def writer(self, place: Place, stop: int) -> int | None:
        """The last step before the tick `stop` that wrote the place, or all of what holds it."""
        change = self.memory.last_change(place, stop)
        found = [] if change is None else [(change, self.of_tick(change))]
        for length in range(len(place.path) + 1):
            if write := self.last_assignment(Place(place.variable, place.path[:length]), stop):
                found.append((write.tick, self.of_detail(write)))
        return max(found)[1] if found else None
