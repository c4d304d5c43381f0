"""Each row or column of a table is rewritten as its numbers and how often they occur."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any

from gridwalk.authoring import (
    Actor,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Simulation,
    Table,
)

SIDE, LARGEST, LONGEST_LINE, LAST_SECOND = 3, 100, 100, 100
NEVER = -1


def target(state: Any) -> Iterator[tuple[Cell, Actor]]:
    yield state.target, Actor("k", colour="yellow")


class CountSort(Simulation):
    format = Format(
        Line(r=Int(1, LONGEST_LINE), c=Int(1, LONGEST_LINE), k=Int(1, LARGEST)),
        Table("table", SIDE, SIDE, Int(1, LARGEST)),
    )
    phases = ("rewrite", "check")
    legend = Legend("table", marks=target, first=1)

    table: Draft
    target: Cell

    def start(self) -> None:
        self.table, self.target = Draft(self.case.table), (self.case.r - 1, self.case.c - 1)
        self.found_at = NEVER
        self.check()

    def turns(self) -> tuple[int, Iterable[None]]:
        return LAST_SECOND, repeat(None)

    def rewrite(self) -> None:
        old, by_rows = self.table, self.takes_rows()
        lines = [self.rewritten(line) for line in (old.rows if by_rows else zip(*old.rows))]
        length = max(map(len, lines))
        padded = [line + [0] * (length - len(line)) for line in lines]
        self.table = Draft(padded if by_rows else zip(*padded))
        kind = "square" if old.height == old.width else "rows" if by_rows else "columns"
        self.note(kind, height=old.height, width=old.width)
        if length < (old.width if by_rows else old.height):
            self.note("shrinks", length=length)

    def takes_rows(self) -> bool:
        return self.table.height >= self.table.width

    def rewritten(self, line: Sequence[int]) -> list[int]:
        return list(chain.from_iterable(self.ordered(self.counted(line))))[:LONGEST_LINE]

    def counted(self, line: Sequence[int]) -> Counter[int]:
        return Counter(filter(None, line))

    def ordered(self, counts: Counter[int]) -> list[tuple[int, int]]:
        return sorted(counts.items(), key=lambda pair: (pair[1], pair[0]))

    def check(self) -> None:
        if self.target not in self.table:
            self.note("outside", self.target)
        elif self.table[self.target] != self.case.k:
            self.note("differs", self.target, value=self.table[self.target], k=self.case.k)
        else:
            self.note("found", self.target, k=self.case.k)
            self.found_at = self.now
            self.stop()

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {
                "found-at-start": self.found_at == 0,
                "found-at-last": self.found_at == LAST_SECOND,
                "never-found": self.found_at == NEVER,
            }
        if phase != "rewrite":
            return {}
        rows = self.table.rows
        lines = rows if self.takes_rows() else list(map(list, zip(*rows)))
        pairs = [self.ordered(self.counted(line)) for line in lines]
        return {
            "square-again": self.now > 1 and self.table.height == self.table.width,
            "zero": any(0 in line for line in lines),
            "zero-inside": any(any(line[line.index(0) :]) for line in lines if 0 in line),
            "equal-counts": any(len({count for _, count in each}) < len(each) for each in pairs),
            "count-before-number": any(each != sorted(each) for each in pairs),
            "line-shortens": any(any(line[2 * len(each) :]) for line, each in zip(lines, pairs)),
        }

    def answer(self) -> int:
        return self.found_at

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        return {"table": state.table, "rows": state.table.height, "columns": state.table.width}

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """A random target is hardly ever hit, so take the one that is first hit latest."""
        numbers = range(1, rng.choice([3, 5, 9, LARGEST]) + 1)
        table = Board(rng.choices(numbers, SIDE) for _ in range(SIDE))
        return cls.aimed(rng, table, rng.integer(0, min(size, LAST_SECOND)))

    @classmethod
    def aimed(cls, rng: Rng, table: Board, seconds: int) -> Case:
        """A case whose answer is `seconds`, or else as late before that as the table allows."""
        run = cls(cls.format.case(r=1, c=1, k=1, table=table))
        run.start()
        seen: set[tuple[int, int, int]] = set()
        latest = set(seen)
        for _ in range(seconds + 1):
            rows = enumerate(run.table.rows, 1)
            held = {(r, c, k) for r, row in rows for c, k in enumerate(row, 1) if k}
            latest = held - seen or latest
            seen |= held
            run.rewrite()
        r, c, k = rng.choice(sorted(latest))
        return run.case.replace(r=r, c=c, k=k)

    @classmethod
    def simpler(cls, case: Case) -> Iterator[Case]:
        """The same table with a target that is hit sooner."""
        for seconds in (0, 1, 2, 3, 4, 6, 8, 12):
            yield from (cls.aimed(Rng(seed), case.table, seconds) for seed in range(SIDE))

    @classmethod
    def figures(cls) -> dict[str, str]:
        line = [8, 5, 0, 8, 3]
        rewritten = cls(cls.format.case(table=Board([line]))).rewritten(line)
        return {"rewritten": f"    {Board([line])}  →  {Board([rewritten])}"}


class MissesTimeZero(Mistake, CountSort):
    def check(self) -> None:
        if self.now:
            super().check()


class GivesUpAt99(Mistake, CountSort):
    def turns(self) -> tuple[int, Iterable[None]]:
        return LAST_SECOND - 1, repeat(None)


class GoesOnTo101(Mistake, CountSort):
    def turns(self) -> tuple[int, Iterable[None]]:
        return LAST_SECOND + 1, repeat(None)


class SquareTakesColumns(Mistake, CountSort):
    def takes_rows(self) -> bool:
        return self.table.height > self.table.width


class RowsAndColumnsAlternate(Mistake, CountSort):
    def takes_rows(self) -> bool:
        return self.now % 2 == 1


class CountsZeros(Mistake, CountSort):
    def counted(self, line: Sequence[int]) -> Counter[int]:
        return Counter(line)


class StopsAtZero(Mistake, CountSort):
    def counted(self, line: Sequence[int]) -> Counter[int]:
        return super().counted(line[: [*line, 0].index(0)])


class TiesUnsorted(Mistake, CountSort):
    def ordered(self, counts: Counter[int]) -> list[tuple[int, int]]:
        return sorted(counts.items(), key=lambda pair: pair[1])


class SortsByNumber(Mistake, CountSort):
    def ordered(self, counts: Counter[int]) -> list[tuple[int, int]]:
        return sorted(counts.items())


class OldEntriesRemain(Mistake, CountSort):
    def rewritten(self, line: Sequence[int]) -> list[int]:
        new = super().rewritten(line)
        return [*new, *line[len(new) :]]
