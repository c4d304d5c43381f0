"""A theory is a set of mistakes, each in a definite form. It predicts a program's output."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from typing import Any

from gridwalk.debugging import clutter
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.mistake import EndlessError, Mistake, UndecidedError, UndefinedError
from gridwalk.kit.problem.mistaken import mistaken, prediction
from gridwalk.kit.problem.rules import Step
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import tokens

_MOST_STEPS_SHOWN = 500_000
# Three at once are a stretch already, so generic mistakes take no part in that.
_MOST_WITH_GENERIC = 2
# Forms multiply. Past this many for so many mistakes, a theory is too slow to search, and would
# fit too much.
_MOST_FORMS = {2: 3000, 3: 100}


@dataclass(frozen=True, eq=False)
class Sighting:
    """What the program printed for a case, on a run that ended normally."""

    case: Any
    answer: str
    output: str
    is_wrong: bool
    width: int
    """How many tokens a line of a right answer has."""
    is_dear: bool = False
    """Whether it takes long to predict."""
    _sifted: dict[clutter.Sieve | None, list[str]] = field(default_factory=dict)
    _predicted: dict[object, list[str] | None] = field(default_factory=dict)

    def predicted_by(self, theory: Theory) -> list[str] | None:
        if not theory.mistakes:
            return tokens(self.answer)
        key = theory.mistakes, repr(theory.choices)
        if key not in self._predicted:
            self._predicted[key] = theory.predict(self.case)
        return self._predicted[key]

    def expected_by(self, theory: Theory) -> list[str] | None:
        try:
            return self.predicted_by(theory)
        except UndecidedError:
            return None

    def tokens(self, sieve: clutter.Sieve | None) -> list[str]:
        if sieve not in self._sifted:
            lines = [line for line in self.output.splitlines() if line.strip()]
            self._sifted[sieve] = sieve(lines, self.width) if sieve else tokens(self.output)
        return self._sifted[sieve]


@dataclass(frozen=True)
class Theory:
    problem: AnyProblem
    mistakes: tuple[type[Mistake], ...] = ()
    sieve: clutter.Sieve | None = None
    choices: Mapping[str, Any] = field(default_factory=dict)

    @property
    def ids(self) -> list[str]:
        return [mistake.id for mistake in self.mistakes] + ([clutter.ID] if self.sieve else [])

    def steps(self, case: Any) -> Iterator[Step[Any]]:
        """The likeliest mistaken run, as far as it goes."""
        with (
            suppress(UndefinedError, UndecidedError, EndlessError),
            mistaken(self._parts, case, self.choices, guessing=True) as rules,
        ):
            yield from islice(rules.run(), _MOST_STEPS_SHOWN)

    def predict(self, case: Any, *, guessing: bool = False) -> list[str] | None:
        """None where the mistaken rule is not well defined. May raise UndecidedError."""
        return prediction(self._parts, case, self.choices, guessing=guessing)

    @property
    def _parts(self) -> Sequence[type]:
        return self.mistakes or [self.problem.rules]

    def expects(self, case: Any, *, guessing: bool = False) -> list[str] | None:
        """Like `predict`, but a form that is still open also predicts nothing."""
        try:
            return self.predict(case, guessing=guessing)
        except UndecidedError:
            return None

    def simpler(self) -> list[Theory]:
        """This theory with one of its parts left out."""
        fewer = combinations(self.mistakes, len(self.mistakes) - 1) if self.mistakes else ()
        found = [replace(self, mistakes=mistakes) for mistakes in fewer]
        return [*found, replace(self, sieve=None)] if self.sieve else found

    def fitting(
        self,
        sightings: Sequence[Sighting],
        budget: Budget,
        sieves: Sequence[clutter.Sieve | None] | None = None,
    ) -> Iterator[Theory]:
        """Every form of this theory that agrees with the sightings, under any of `sieves`."""
        return self._fitting(list(sightings), budget, [self.sieve] if sieves is None else sieves, 1)

    def _fitting(
        self,
        sightings: list[Sighting],
        budget: Budget,
        alive: Sequence[clutter.Sieve | None],
        forms: int,
    ) -> Iterator[Theory]:
        """A choice is opened only after all sightings that do not need it have agreed.

        That spares trying 719 wrong rolls for a direction that is never to blame.
        """
        budget.check()
        waiting: list[Sighting] = []
        choice = None
        for index, sighting in enumerate(sightings):
            try:
                predicted = sighting.predicted_by(self)
            except UndecidedError as undecided:
                if forms * len(undecided.options) > _MOST_FORMS.get(len(self.mistakes), math.inf):
                    return
                waiting.append(sighting)
                choice = choice or undecided
                continue
            if predicted is not None:
                alive = [sieve for sieve in alive if sighting.tokens(sieve) == predicted]
            if not alive:
                if not sighting.is_dear:  # it will probably refute the next form too
                    sightings.insert(0, sightings.pop(index))
                return
        if choice is None:
            yield from (replace(self, sieve=sieve) for sieve in alive)
            return
        forms *= len(choice.options)
        for option in choice.options:
            chosen = replace(self, choices={**self.choices, choice.name: option})
            yield from chosen._fitting(waiting, budget, alive, forms)


def _known(problem: AnyProblem, size: int, ruled_out: Set[type[Mistake]]) -> list[type[Mistake]]:
    """The mistakes that may be part of a set of `size`."""
    known = (each for each in problem.mistakes if size == 1 or each not in ruled_out)
    return [each for each in known if size <= _MOST_WITH_GENERIC or not each.is_generic]


def every_theory(problem: AnyProblem, most: int, ruled_out: Set[type[Mistake]]) -> Iterator[Theory]:
    """Each set of up to `most` known mistakes, with its forms still open."""
    for size in range(most + 1):
        sets = combinations(_known(problem, size, ruled_out), size)
        yield from (Theory(problem, each) for each in sets)


def fitting_theories(
    problem: AnyProblem,
    size: int,
    ruled_out: Set[type[Mistake]],
    sightings: Sequence[Sighting],
    budget: Budget,
) -> Iterator[Iterator[Theory]]:
    """For each set of `size` known mistakes, its forms that agree with the sightings."""
    known = _known(problem, size, ruled_out)
    for mistakes in combinations(known, size):
        yield Theory(problem, mistakes).fitting(sightings, budget)
    # A sieve that takes nothing out of any output cannot be what is wrong.
    sieves = [s for s in clutter.SIEVES if any(o.tokens(s) != o.tokens(None) for o in sightings)]
    # A sieve and a missing phase together fit nearly any program that prints little of use.
    specific = [each for each in known if not each.is_generic]
    for mistakes in combinations(specific, size - 1) if sieves else ():
        yield Theory(problem, mistakes).fitting(sightings, budget, sieves)
