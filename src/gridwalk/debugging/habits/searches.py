"""The searches in a source whose marks may outlive them, and where the marks could be cleared."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from gridwalk.programs.trace import Statement

_INDEX = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
_MARK = re.compile(rf"(?<![\w.])(\w+)((?:{_INDEX})+)\s*=\s*(?:True|true|1)\s*(?:[;,}}#/]|$)")
_ADDED = re.compile(r"(?<![\w.])((?i:visit|seen|check)\w*)\.(?:add|insert)\(()")
_TAKES = re.compile(r"\.(?:pop\w*|poll\w*|shift|remove\w*|front|get)\(|heappop|\+\+\]")
_CLEARS = re.compile(r"memset|fill|\.clear\(|\.assign\(")
_NOT_SIMPLE = re.compile(r"\s*(?:global\b|nonlocal\b|[}'\"])|.*[:{]\s*(?:#.*|//.*)?$")
# A search that starts from each unmarked cell is inside a loop over rows and one over columns.
_LOOPS_OVER_CELLS = 2


@dataclass(frozen=True)
class Marks:
    """An array or a set in which searches mark what they have reached."""

    name: str
    dimensions: int
    """0 for a set."""
    lines: Sequence[str]
    outline: Mapping[int, Statement]

    @cached_property
    def marking(self) -> list[int]:
        return [at for at in self.outline if self.name in dict(_marks_on(self.lines[at - 1]))]

    @cached_property
    def searches(self) -> list[int]:
        """The loops that work through a queue, and the first calls of recursive searches."""
        found = []
        for at in self.marking:
            loops = [loop for loop in self._loops_round(at) if self._takes_from_a_queue(loop)]
            scope = self.outline[at].scope
            if loops and self._is_tested(self.outline[loops[0]].body):
                found.append(loops[0])
            elif any(self.outline[call].scope == scope for call in self._calls(scope)):
                found += [call for call in self._calls(scope) if self.outline[call].scope != scope]
        return sorted(set(found))

    def places_to_clear(self) -> Iterator[tuple[int, int]]:
        """Each is a line before which nothing clears the marks, with the search that follows."""
        for search in self.searches:
            yield from ((place, search) for place in self._places(search, (), 0))

    def _places(self, start: int, callees: tuple[str, ...], skipped: int) -> Iterator[int]:
        """Go outwards from a line that starts a search, until the marks are seen to be cleared."""
        statement = self.outline[start]
        if self._is_for_each_unmarked_cell(start):
            skipped = _LOOPS_OVER_CELLS
        for loop in self._loops_round(start):
            block = [at for at in self.outline[loop].body if at in self.outline]
            if self._is_cleared(block, start):
                return
            if (skipped := skipped - 1) < 0:
                yield from self._first_simple(block, start)
        block = [at for at, each in sorted(self.outline.items()) if each.scope == statement.scope]
        if self._is_cleared(block, start) or statement.scope in callees:
            return
        calls = self._calls(statement.scope)
        is_repeated = len(self._starts) > len(callees) + 1 + bool(calls) or any(
            map(self._loops_round, calls)
        )
        if is_repeated and not any(map(self._is_for_each_unmarked_cell, calls)):
            yield from self._first_simple(block, start)
        for call in calls:
            yield from self._places(call, (*callees, statement.scope), skipped)

    @cached_property
    def _starts(self) -> set[int]:
        """The searches, and the calls of the functions that hold them."""
        calls = (call for at in self.searches for call in self._calls(self.outline[at].scope))
        return {*self.searches, *calls}

    def _since_the_last_search(self, block: Sequence[int], start: int) -> list[int]:
        earlier = [at for at in block if at < start and at in self._starts]
        end = max(
            [*earlier, *(at for each in earlier for at in self.outline[each].body)], default=0
        )
        return [at for at in block if at > end]

    def _is_cleared(self, block: Sequence[int], start: int) -> bool:
        return any(map(self._clears, self._since_the_last_search(block, start)))

    def _first_simple(self, block: Sequence[int], start: int) -> list[int]:
        depth = min(len(self.outline[at].guards) for at in block)
        return [
            at
            for at in self._since_the_last_search(block, start)
            if at <= start
            and len(self.outline[at].guards) == depth
            and self.outline[at].kind in ("other", "print")
            and not _NOT_SIMPLE.match(self.lines[at - 1])
        ][:1]

    def _clears(self, at: int) -> bool:
        return at in self._clearing or (
            at not in self._starts
            and any(self.outline[each].scope in self.outline[at].calls for each in self._clearing)
        )

    @cached_property
    def _clearing(self) -> set[int]:
        name = rf"\b{re.escape(self.name)}\b"
        setting = re.compile(rf"{name}(?:{_INDEX})*\s*(?:=(?!=)|[;(,].*)")
        return {
            at
            for at, each in self.outline.items()
            if at not in self.marking
            and re.search(name, line := self.lines[at - 1])
            and not line.lstrip().startswith(("def ", "global ", "function "))
            and (
                _CLEARS.search(line)
                or (self.name in each.writes and not each.body and setting.search(line))
            )
            and ("=" in line or _CLEARS.search(line) or each.scope not in each.calls)
        }

    def _is_for_each_unmarked_cell(self, at: int) -> bool:
        loops = self._loops_round(at)
        before = range(loops[0], at + (at not in self.searches)) if loops else ()
        return self._is_tested(before)

    def _is_tested(self, lines: Sequence[int]) -> bool:
        statements = (self.outline[at] for at in lines if at in self.outline)
        return any(each.kind == "branch" and self.name in each.reads for each in statements)

    def _takes_from_a_queue(self, loop: int) -> bool:
        return "while" in self.lines[loop - 1] and any(
            _TAKES.search(self.lines[at - 1]) for at in self.outline[loop].body
        )

    def _loops_round(self, at: int) -> list[int]:
        guards = (each for each in self.outline[at].guards if each in self.outline)
        return [g for g in guards if self.outline[g].kind == "loop" and at in self.outline[g].body]

    def _calls(self, scope: str) -> list[int]:
        return [at for at, each in sorted(self.outline.items()) if scope and scope in each.calls]


def marks_in(lines: Sequence[str]) -> dict[str, int]:
    """The variables that are only ever set to a mark or cleared, with their dimensions."""
    text = "\n".join(lines)
    return {
        name: dimensions
        for line in lines
        for name, dimensions in _marks_on(line)
        if not re.search(rf"\b{name}(?:{_INDEX})+\s*[-+]?=(?!=|\s*(?i:true|false|0|1)\b)", text)
    }


def _marks_on(line: str) -> Iterator[tuple[str, int]]:
    for name, indices in (*_MARK.findall(line), *_ADDED.findall(line)):
        yield name, len(re.findall(_INDEX, indices))
