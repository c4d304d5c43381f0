"""Build three walls so that a virus reaches as few cells as it can."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, islice
from math import isqrt
from typing import Any

from gridwalk.authoring import (
    Actor,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Guarantee,
    Int,
    Legend,
    Line,
    Mistake,
    Rng,
    Search,
    Table,
    Tile,
)

EMPTY, WALL, VIRUS = range(3)
NEW_WALLS = 3
FEWEST_VIRUSES, MOST_VIRUSES = 2, 10
SHORTEST, LONGEST = 3, 8
TILES = {
    EMPTY: Tile(tone="faint"),
    WALL: Tile(tone="wall"),
    VIRUS: Tile(actors=(Actor("V", colour="red"),)),
}

Walls = tuple[Cell, ...]


def changes(state: Any) -> Iterator[tuple[Cell, Actor | Tile]]:
    yield from ((cell, Actor("W", colour="blue")) for cell in state.built)
    yield from ((cell, Actor("v", colour="yellow")) for cell in state.infected)


def has_viruses(case: Case) -> bool:
    return FEWEST_VIRUSES <= len(case.lab.find(VIRUS)) <= MOST_VIRUSES


class Lab(Search):
    format = Format(
        Line(N=Int(SHORTEST, LONGEST), M=Int(SHORTEST, LONGEST)),
        Table("lab", "N", "M", Int(EMPTY, VIRUS)),
        Guarantee("viruses", has_viruses),
        Guarantee("room", lambda case: len(case.lab.find(EMPTY)) >= NEW_WALLS),
    )
    phases = ("build", "spread")
    legend = Legend("lab", TILES, marks=changes, first=1)

    built: Walls
    infected: list[Cell]
    safe: list[Cell]

    def start(self) -> None:
        self.empty, self.viruses = map(self.case.lab.find, (EMPTY, VIRUS))
        self.built, self.infected, self.safe = (), [], list(self.empty)
        self.sides = {cell: self.next_to(cell) for cell in self.empty + self.viruses}

    def next_to(self, cell: Cell) -> list[Cell]:
        return list(self.case.lab.neighbours(cell))

    def moves(self) -> Iterable[Walls]:
        return combinations(self.empty, NEW_WALLS)

    def build(self) -> None:
        self.built = self.command
        self.safe = [cell for cell in self.safe if cell not in self.built]
        self.note("builds", *self.built)

    def spread(self) -> None:
        clean = set(self.safe)
        self.infected = self.reached(self.sources(), clean)
        self.safe = sorted(clean)
        if self.is_watched:
            self.note("spreads" if self.infected else "sealed", count=len(self.infected))
            if (regions := len(self.safe_regions())) != 1:
                self.note("safe-apart" if regions else "nothing-safe", count=regions)

    def sources(self) -> list[Cell]:
        return list(self.viruses)

    def reached(self, starts: list[Cell], clean: set[Cell]) -> list[Cell]:
        """The cells of `clean` that can be reached from `starts`. They are taken out of it."""
        queue, sides = list(starts), self.sides
        for cell in queue:
            for neighbour in sides[cell]:
                if neighbour in clean:
                    clean.remove(neighbour)
                    queue.append(neighbour)
        return queue[len(starts) :]

    def safe_regions(self) -> list[int]:
        """The size of each group of joined safe cells."""
        safe, sizes = set(self.safe), []
        while safe:
            sizes.append(1 + len(self.reached([safe.pop()], safe)))
        return sizes

    def score(self) -> int | None:
        return self.answer() if self.built else None

    def situations(self, phase: str) -> dict[str, bool]:
        if phase != "answer":
            return {}
        return {
            "oblong": self.case.N != self.case.M,
            "just-three": len(self.empty) == NEW_WALLS,
            "wall-to-spare": any(
                self.saved_by(walls) > len(self.safe)
                for walls in combinations(self.empty, NEW_WALLS - 1)
            ),
            "none-saved": not self.safe,
        }

    def saved_by(self, walls: Walls) -> int:
        clean = set(self.empty).difference(walls)
        self.reached(self.sources(), clean)
        return len(clean)

    def answer(self) -> int:
        return len(self.safe) if self.built else 0

    @classmethod
    def repair(cls, case: Case) -> Case:
        lab, viruses = Draft(case.lab), case.lab.find(VIRUS)
        # Spare viruses go from the middle of the list, so that both ends of the map keep some.
        for cell in viruses[MOST_VIRUSES // 2 : -MOST_VIRUSES // 2]:
            lab[cell] = EMPTY
        others = case.lab.find(WALL) + case.lab.find(EMPTY)
        for cell in others[: max(0, FEWEST_VIRUSES - len(viruses))]:
            lab[cell] = VIRUS
        return case.replace(lab=Board(lab.rows))

    @classmethod
    def generate(cls, rng: Rng, size: int) -> Case:
        """Few viruses among many walls, since otherwise three walls save next to nothing."""
        side = min(LONGEST, SHORTEST + isqrt(size) // 2)
        height, width = (rng.integer(max(SHORTEST, side - 2), side) for _ in range(2))
        lab = Draft([[EMPTY] * width] * height)
        cells = rng.shuffled(list(lab))
        viruses = rng.integer(FEWEST_VIRUSES, min(MOST_VIRUSES, 2 + len(cells) // 20))
        for index, cell in enumerate(cells[: viruses + len(cells) * rng.integer(2, 4) // 10]):
            lab[cell] = VIRUS if index < viruses else WALL
        return cls.format.case(lab=Board(lab.rows))

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        hall = Board([[EMPTY] * LONGEST] * LONGEST)
        for name, (one, other) in {"last": list(hall)[-2:], "apart": [(2, 2), (5, 5)]}.items():
            lab = hall.with_cell(one, VIRUS).with_cell(other, VIRUS)
            yield f"largest-open-viruses-{name}", cls.format.case(lab=lab)
        yield "three-empty-cells", cls.format.case(lab=Board([[2, 2, 1], [1, 1, 1], [0, 0, 0]]))


class OneVirusSpreads(Mistake, Lab):
    def sources(self) -> list[Cell]:
        return [self.viruses[self.choose("index", [0, -1])]]


class SpreadsDiagonally(Mistake, Lab):
    def next_to(self, cell: Cell) -> list[Cell]:
        return list(self.case.lab.neighbours(cell, corners=True))


class SpreadsOneStep(Mistake, Lab):
    def next_to(self, cell: Cell) -> list[Cell]:
        return super().next_to(cell) if cell in self.viruses else []


class SpreadsInOneScan(Mistake, Lab):
    def spread(self) -> None:
        clean, sick = set(self.safe), set(self.sources())
        for cell in sorted(self.sides):
            if cell in sick:
                sick |= clean.intersection(self.sides[cell])
        self.infected, self.safe = sorted(clean & sick), sorted(clean - sick)


class FewerWalls(Mistake, Lab):
    def moves(self) -> Iterable[Walls]:
        return combinations_with_replacement(self.empty, NEW_WALLS)


class OnlyFirstChoice(Mistake, Lab):
    def moves(self) -> Iterable[Walls]:
        return islice(super().moves(), 1)


class EndCellNeverTried(Mistake, Lab):
    def moves(self) -> Iterable[Walls]:
        missed = self.empty[self.choose("end", [-1, 0])]
        return (walls for walls in super().moves() if missed not in walls)


class WallsNeverGoLeft(Mistake, Lab):
    def moves(self) -> Iterable[Walls]:
        return (walls for walls in super().moves() if walls[0][1] <= walls[1][1] <= walls[2][1])


class CountsNewWalls(Mistake, Lab):
    def answer(self) -> int:
        return super().answer() + len(self.built)


class LargestRegionOnly(Mistake, Lab):
    def answer(self) -> int:
        return max(self.safe_regions(), default=0) if self.built else 0
