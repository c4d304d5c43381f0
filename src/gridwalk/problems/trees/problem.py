"""Trees eat, die, rot and seed through the four seasons of each year."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from gridwalk.authoring import (
    Actor,
    Area,
    Board,
    Case,
    Cell,
    Draft,
    Format,
    Int,
    Legend,
    Line,
    Mistake,
    Place,
    Rows,
    Simulation,
    Table,
)

FIRST_FOOD, SEEDING_AGE = 5, 5
WIDEST, MOST_YEARS, MOST_FOOD = 10, 1000, 100

Grove = dict[int, int]
"""How many trees of each age a cell has. Trees of one age are alike, so they eat together."""


class Tree(NamedTuple):
    cell: Cell
    age: int


def badges(state: Any) -> Iterator[tuple[Cell, Actor]]:
    """A cell has room for two: one for its oldest trees, and one for the rest."""
    for cell, grove in state.trees:
        *younger, oldest = sorted(grove)
        for group in filter(None, ([oldest], younger)):
            ages = f"{group[0][0]}~{group[-1][0]}" if group[1:] else group[0][0]
            yield cell, Actor(f"{ages}×{sum(count for _, count in group)}", colour="green")


class Trees(Simulation):
    format = Format(
        Line(N=Int(1, WIDEST), M=Int(1, "N * N"), K=Int(1, MOST_YEARS)),
        Table("A", "N", "N", Int(1, MOST_FOOD)),
        Rows("planted", "M", cell=Place("N", "N", first=1, distinct=True), age=Int(1, 10)),
        turns="K",
    )
    phases = ("spring", "summer", "autumn", "winter")
    legend = Legend("food", marks=badges, first=1)

    food: Draft
    trees: dict[Cell, Grove]

    def start(self) -> None:
        self.food = Draft([[FIRST_FOOD] * self.case.N] * self.case.N)
        self.trees = {cell: {age: 1} for cell, age in self.case.planted}
        self.dead: list[tuple[Cell, int, int]] = []
        self.around = {cell: self.food.neighbours(cell, corners=True) for cell in self.food}

    def spring(self) -> None:
        before, self.trees, self.dead = self.trees, {}, []
        for cell, grove in before.items():
            food, grown = self.food[cell], {}
            for age, count in self.queue(grove):
                fed, food = self.feed(food, age, count)
                if fed:
                    grown[age + 1] = fed
                if fed < count:
                    self.dead.append((cell, age, count - fed))
            self.food[cell] = food
            if grown:
                self.trees[cell] = grown
        if self.is_watched:
            self.describe_spring()

    def queue(self, grove: Grove) -> list[tuple[int, int]]:
        return sorted(grove.items())

    def feed(self, food: int, age: int, count: int) -> tuple[int, int]:
        """How many of these trees get to eat, and the food that is left."""
        fed = min(count, food // age)
        return fed, food - fed * age

    def describe_spring(self) -> None:
        if self.trees:
            self.note("eat", count=self.answer())
        if bare := [cell for cell in self.trees if self.food[cell] == 0]:
            self.note("last-food", *bare)
        if self.dead:
            count = sum(count for _, _, count in self.dead)
            self.note("starve", *(cell for cell, _, _ in self.dead), count=count)
            if not self.trees:
                self.note("extinct")

    def summer(self) -> None:
        for cell, age, count in self.dead:
            self.food[cell] += age // 2 * count
        if self.dead:
            self.note("rot")

    def autumn(self) -> None:
        parents = {cell: n for cell, grove in self.trees.items() if (n := self.parents(grove))}
        for cell, count in parents.items():
            for neighbour in self.around[cell]:
                grove = self.trees.setdefault(neighbour, {})
                grove[1] = grove.get(1, 0) + count
        if parents:
            self.note("seed", *parents, count=sum(parents.values()))

    def parents(self, grove: Grove) -> int:
        return sum([count for age, count in grove.items() if age % SEEDING_AGE == 0])

    def winter(self) -> None:
        self.food.rows = [
            [food + added for food, added in zip(*rows)]
            for rows in zip(self.food.rows, self.case.A.rows)
        ]
        self.note("fertilised")

    def situations(self, phase: str) -> dict[str, bool]:
        if phase == "answer":
            return {"off-diagonal": any(row != column for (row, column), _ in self.case.planted)}
        groves = self.trees.values()
        if phase == "spring":
            return {
                "compete": any(
                    len(grove) > 1 and sum(age * n for age, n in grove.items()) > self.food[cell]
                    for cell, grove in self.trees.items()
                )
            }
        if phase == "summer":
            cells = [cell for cell, _, _ in self.dead]
            is_crowded = len(set(cells)) < len(cells) or any(n > 1 for _, _, n in self.dead)
            return {"die-together": is_crowded}
        if phase != "autumn":
            return {}
        ages = {age for grove in groves for age in grove if age % SEEDING_AGE == 0}
        return {
            "several-parents": any(self.parents(grove) > 1 for grove in groves),
            "old-parent": max(ages, default=0) > SEEDING_AGE,
        }

    def answer(self) -> int:
        return sum(sum(grove.values()) for grove in self.trees.values())

    @classmethod
    def views(cls, case: Case, state: Any) -> dict[str, Any]:
        counts, trees = Draft([[0] * case.N] * case.N), []
        for cell, grove in state.trees:
            for age, count in grove:
                counts[cell] += count
                trees += [Tree(cell, age)] * count
        boards = {"food": state.food, "counts": Board(counts.rows)}
        return {**boards, "trees": tuple(trees), "alive": len(trees)}

    @classmethod
    def tests(cls) -> Iterator[tuple[str, Case]]:
        rich = Board([[MOST_FOOD] * WIDEST] * WIDEST)
        planted = [(cell, 1 + sum(cell) % SEEDING_AGE) for cell in rich]
        yield "densest-forest", cls.format.case(K=MOST_YEARS, A=rich, planted=planted)

    @classmethod
    def figures(cls) -> dict[str, str]:
        field, parent = Area(3, 5), (1, 2)
        seedlings = dict.fromkeys(field.neighbours(parent, corners=True), "1")
        return {"seedlings": field.figure({**seedlings, parent: "T"})}


class RowColumnSwapped(Mistake, Trees):
    def start(self) -> None:
        super().start()
        self.trees = {(column, row): grove for (row, column), grove in self.trees.items()}


class StartsWithA(Mistake, Trees):
    def start(self) -> None:
        super().start()
        self.food = Draft(self.case.A)


class OldestEatFirst(Mistake, Trees):
    def queue(self, grove: Grove) -> list[tuple[int, int]]:
        return super().queue(grove)[::-1]


class ExactFoodStarves(Mistake, Trees):
    def feed(self, food: int, age: int, count: int) -> tuple[int, int]:
        fed, left = super().feed(max(food - 1, 0), age, count)
        return fed, left + min(food, 1)


class DeadFeedAtOnce(Mistake, Trees):
    def feed(self, food: int, age: int, count: int) -> tuple[int, int]:
        total = 0
        for _ in range(count):
            fed, food = super().feed(food, age, 1)
            total, food = total + fed, food + (0 if fed else age // 2)
        return total, food

    def summer(self) -> None:
        pass


class HalvesTheSum(Mistake, Trees):
    def summer(self) -> None:
        ages: dict[Cell, int] = {}
        for cell, age, count in self.dead:
            ages[cell] = ages.get(cell, 0) + age * count
        self.dead = [(cell, total, 1) for cell, total in ages.items()]
        super().summer()


class OneParentForEachCell(Mistake, Trees):
    def parents(self, grove: Grove) -> int:
        return min(1, super().parents(grove))


class OldTreesBarren(Mistake, Trees):
    def parents(self, grove: Grove) -> int:
        oldest = self.choose("oldest", [10, 5])
        return super().parents({age: count for age, count in grove.items() if age <= oldest})


class SeedsFourSides(Mistake, Trees):
    def start(self) -> None:
        super().start()
        self.around = {cell: self.food.neighbours(cell) for cell in self.food}
