"""Discs spin round one centre, and equal neighbours on them are erased."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gridwalk.authoring import (
    Case,
    Cell,
    Draft,
    Format,
    Int,
    Legend,
    Line,
    Mistake,
    Rows,
    Simulation,
    Table,
    Tile,
)

BLANK = 0
CLOCKWISE, ANTICLOCKWISE = 0, 1


def spun(disc: Sequence[int], way: int, places: int) -> list[int]:
    cut = -places if way == CLOCKWISE else places
    return [*disc[cut:], *disc[:cut]]


class Discs(Simulation):
    format = Format(
        Line(N=Int(2, 50), M=Int(2, 50), T=Int(1, 50)),
        Table("discs", "N", "M", Int(1, 1000)),
        Rows("commands", "T", x=Int(2, "N"), d=Int(CLOCKWISE, ANTICLOCKWISE), k=Int(1, "M - 1")),
        turns="commands",
    )
    phases = ("spin", "erase", "adjust")
    legend = Legend("discs", {BLANK: Tile(tone="faint")}, first=1)

    discs: Draft

    def start(self) -> None:
        self.discs, self.has_erased = Draft(self.case.discs), False

    def spin(self) -> None:
        (x, way, places), rows = self.command, self.discs.rows
        for number in self.spinning(x):
            rows[number - 1] = spun(rows[number - 1], way, places)
            self.note("clockwise" if way == CLOCKWISE else "anticlockwise", disc=number, k=places)

    def spinning(self, x: int) -> range:
        return range(x, self.discs.height + 1, x)

    def erase(self) -> None:
        matched: set[Cell] = set()
        for kind, one, other in self.matches():
            self.note("chain" if one in matched else kind, one, other, number=self.discs[one])
            matched.update((one, other))
        for cell in matched:
            self.discs[cell] = BLANK
        self.has_erased = bool(matched)

    def matches(self) -> Iterator[tuple[str, Cell, Cell]]:
        """Each pair of equal neighbours, and how they lie."""
        rows, width = self.discs.rows, self.discs.width
        for disc, (row, outer) in enumerate(zip(rows, [*rows[1:], self.outside()])):
            for at, number in enumerate(row):
                onward = (at + 1) % width
                if number != BLANK and number == row[onward]:
                    yield "along" if onward else "seam", (disc, at), (disc, onward)
                if number != BLANK and number == outer[at]:
                    yield "across", (disc, at), ((disc + 1) % len(rows), at)

    def outside(self) -> list[int]:
        """What lies outside the last disc."""
        return [BLANK] * self.discs.width

    def adjust(self) -> None:
        numbers = [number for row in self.discs.rows for number in row if number != BLANK]
        if self.has_erased:
            return
        if not numbers:
            self.note("nothing-left")
            return
        mean = self.mean(numbers)
        self.note("adjusts", total=sum(numbers), count=len(numbers))
        if mean in numbers:
            self.note("at-the-mean", number=int(mean))
        nudged = {BLANK: BLANK} | {number: self.nudged(number, mean) for number in set(numbers)}
        self.discs.rows = [[nudged[number] for number in row] for row in self.discs.rows]

    def mean(self, numbers: Sequence[int]) -> float:
        """With sums this small, a float is a whole number only if the true mean is."""
        return sum(numbers) / len(numbers)

    def nudged(self, number: int, mean: float) -> int:
        return number + (number < mean) - (number > mean)

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"oblong": self.case.N != self.case.M}
        if phase == "spin":
            return {"several-spin": len(self.spinning(self.command.x)) > 1}
        rows = self.discs.rows
        if phase == "erase":
            ends = any(inner == outer != BLANK for inner, outer in zip(rows[0], rows[-1]))
            matches = list(self.matches())
            kinds, pairs = {kind for kind, _, _ in matches}, {frozenset(at) for _, *at in matches}
            return {
                "ends-equal": len(rows) > 2 and ends,
                "equal-at-seam": "seam" in kinds,
                "equal-across": "across" in kinds,
                "three-joined": len(set().union(*pairs)) < 2 * len(pairs),
            }
        numbers = [number for row in rows for number in row if number != BLANK]
        if self.has_erased or not numbers:
            return {}
        mean = self.mean(numbers)
        return {
            "blanks-touch": any(
                self.discs[other] == BLANK
                for disc, at in self.discs.cells({BLANK})
                for other in [(disc, at - 1), *self.discs.neighbours((disc, at))]
            ),
            "mean-with-blanks": any(BLANK in row for row in rows),
            "just-below-mean": mean % 1 > 0 and int(mean) in numbers,
            "crosses-mean": any(0 < abs(number - mean) < 1 for number in numbers),
        }

    def answer(self) -> int:
        return self.discs.total()

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        numbers = [number for row in state.discs.rows for number in row if number != BLANK]
        return {"discs": state.discs, "count": len(numbers), "total": sum(numbers)}

    @classmethod
    def figures(cls) -> dict[str, str]:
        def spelt(disc: Iterable[int]) -> str:
            return " ".join(map(str, disc))

        disc = [10, 20, 30, 40, 50]
        lines = (f"    d = {d}:  {spelt(disc)}  →  {spelt(spun(disc, d, 2))}" for d in (0, 1))
        return {"spins": "\n".join(lines)}


class SpinsOnlyDiscX(Mistake, Discs):
    def spinning(self, x: int) -> range:
        return super().spinning(x)[:1]


class SpinReversed(Mistake, Discs):
    def spin(self) -> None:
        self.command = self.command._replace(d=1 - self.command.d)
        super().spin()


class SidesSwapped(Mistake, Discs):
    def start(self) -> None:
        super().start()
        numbers, width = [number for row in self.discs.rows for number in row], self.case.N
        self.discs = Draft(numbers[at : at + width] for at in range(0, len(numbers), width))

    def spin(self) -> None:
        if self.command.k > self.discs.width:
            self.undefined()
        super().spin()


class SeamIgnored(Mistake, Discs):
    def matches(self) -> Iterator[tuple[str, Cell, Cell]]:
        return (match for match in super().matches() if match[0] != "seam")


class DiscsWrap(Mistake, Discs):
    def outside(self) -> list[int]:
        return self.discs.rows[0]


class ErasesInPlace(Mistake, Discs):
    def erase(self) -> None:
        discs, self.has_erased = self.discs, False
        for disc, at in discs:
            around = [(disc, at - 1), (disc, (at + 1) % discs.width), *discs.neighbours((disc, at))]
            equal = [cell for cell in around if discs[cell] == discs[disc, at] != BLANK]
            for cell in [*equal, (disc, at)] if equal else ():
                discs[cell], self.has_erased = BLANK, True


class BlanksMatch(Mistake, Discs):
    def erase(self) -> None:
        discs = self.discs
        blanks = [cell for cell in discs if discs[cell] == BLANK]
        around = (c for r, at in blanks for c in [(r, at - 1), *discs.neighbours((r, at))])
        has_pair = any(discs[cell] == BLANK for cell in around)
        super().erase()
        self.has_erased |= has_pair


class AlwaysAdjusts(Mistake, Discs):
    def adjust(self) -> None:
        self.has_erased = False
        super().adjust()


class MeanRoundedDown(Mistake, Discs):
    def mean(self, numbers: Sequence[int]) -> float:
        return super().mean(numbers) // 1


class MeanCountsBlanks(Mistake, Discs):
    def mean(self, numbers: Sequence[int]) -> float:
        return sum(numbers) / (self.discs.height * self.discs.width)


class EqualToMeanChanges(Mistake, Discs):
    def nudged(self, number: int, mean: float) -> int:
        if number == mean:
            return number + self.choose("change", (1, -1))
        return super().nudged(number, mean)


class AdjustsTwice(Mistake, Discs):
    def nudged(self, number: int, mean: float) -> int:
        once, first = super().nudged(number, mean), self.choose("first change", (-1, 1))
        return number if once - number == first and (once - mean) * first > 0 else once
