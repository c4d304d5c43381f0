"""A theory is a set of mistakes, each in a definite form. It predicts a program's output."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from typing import Any

from gridwalk.debugging.filters import EXTRA_OUTPUT, FILTERS, Filter
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.mistake import EndlessError, Mistake, UndecidedError, UndefinedError
from gridwalk.kit.rules.mistaken import mistaken, prediction
from gridwalk.kit.rules.steps import Step
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import tokens

_MOST_STEPS_SHOWN = 500_000
# Three at once are a stretch already, so generic mistakes take no part in that.
_MOST_WITH_GENERIC = 2
# Forms multiply. Past this many for so many mistakes, a theory is too slow to search, and would
# fit too much.
_MOST_FORMS = {2: 3000, 3: 100}


@dataclass(frozen=True, eq=False)
class ObservedOutput:
    """What the program printed for a case, on a run that ended normally."""

    case: Any
    answer: str
    output: str
    is_wrong: bool
    width: int
    """How many tokens a line of a right answer has."""
    is_slow: bool = False
    """Whether it takes long to predict."""
    _filtered: dict[Filter | None, list[str]] = field(default_factory=dict)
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

    def tokens(self, output_filter: Filter | None) -> list[str]:
        if output_filter not in self._filtered:
            lines = [line for line in self.output.splitlines() if line.strip()]
            self._filtered[output_filter] = (
                output_filter(lines, self.width) if output_filter else tokens(self.output)
            )
        return self._filtered[output_filter]


@dataclass(frozen=True)
class Theory:
    problem: RuledProblem
    mistakes: tuple[type[Mistake], ...] = ()
    output_filter: Filter | None = None
    choices: Mapping[str, Any] = field(default_factory=dict)

    @property
    def ids(self) -> list[str]:
        return [mistake.id for mistake in self.mistakes] + (
            [EXTRA_OUTPUT.id] if self.output_filter else []
        )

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
        return [*found, replace(self, output_filter=None)] if self.output_filter else found

    def fitting(
        self,
        outputs: Sequence[ObservedOutput],
        budget: Budget,
        filters: Sequence[Filter | None] | None = None,
    ) -> Iterator[Theory]:
        """Every form of this theory that agrees with the outputs, under any of `filters`."""
        return self._fitting(
            list(outputs), budget, [self.output_filter] if filters is None else filters, 1
        )

    def _fitting(
        self,
        outputs: list[ObservedOutput],
        budget: Budget,
        alive: Sequence[Filter | None],
        forms: int,
    ) -> Iterator[Theory]:
        """A choice is opened only after all outputs that do not need it have agreed.

        That spares trying 719 wrong rolls for a direction that is never to blame.
        """
        budget.check()
        waiting: list[ObservedOutput] = []
        choice = None
        for index, observed in enumerate(outputs):
            try:
                predicted = observed.predicted_by(self)
            except UndecidedError as undecided:
                if forms * len(undecided.options) > _MOST_FORMS.get(len(self.mistakes), math.inf):
                    return
                waiting.append(observed)
                choice = choice or undecided
                continue
            if predicted is not None:
                alive = [
                    output_filter
                    for output_filter in alive
                    if observed.tokens(output_filter) == predicted
                ]
            if not alive:
                if not observed.is_slow:  # it will probably refute the next form too
                    outputs.insert(0, outputs.pop(index))
                return
        if choice is None:
            yield from (replace(self, output_filter=output_filter) for output_filter in alive)
            return
        forms *= len(choice.options)
        for option in choice.options:
            chosen = replace(self, choices={**self.choices, choice.name: option})
            yield from chosen._fitting(waiting, budget, alive, forms)


def _known(problem: RuledProblem, size: int, ruled_out: Set[type[Mistake]]) -> list[type[Mistake]]:
    """The mistakes that may be part of a set of `size`."""
    known = (each for each in problem.mistakes if size == 1 or each not in ruled_out)
    return [each for each in known if size <= _MOST_WITH_GENERIC or not each.is_generic]


def every_theory(
    problem: RuledProblem, most: int, ruled_out: Set[type[Mistake]]
) -> Iterator[Theory]:
    """Each set of up to `most` known mistakes, with its forms still open."""
    for size in range(most + 1):
        sets = combinations(_known(problem, size, ruled_out), size)
        yield from (Theory(problem, each) for each in sets)


def fitting_theories(
    problem: RuledProblem,
    size: int,
    ruled_out: Set[type[Mistake]],
    outputs: Sequence[ObservedOutput],
    budget: Budget,
) -> Iterator[Iterator[Theory]]:
    """For each set of `size` known mistakes, its forms that agree with the outputs."""
    known = _known(problem, size, ruled_out)
    for mistakes in combinations(known, size):
        yield Theory(problem, mistakes).fitting(outputs, budget)
    # A filter that takes nothing out of any output cannot be what is wrong.
    filters = [s for s in FILTERS if any(o.tokens(s) != o.tokens(None) for o in outputs)]
    # A filter and a missing phase together fit nearly any program that prints little of use.
    specific = [each for each in known if not each.is_generic]
    for mistakes in combinations(specific, size - 1) if filters else ():
        yield Theory(problem, mistakes).fitting(outputs, budget, filters)
