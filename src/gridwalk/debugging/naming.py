"""Name a mistake from behaviour alone. A wrong name is worse than none.

A theory is named only if it agrees with every run on which it is well defined, and each of
its parts has witnesses: independent probes that leaving the part out would get wrong.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain, islice, takewhile, tee
from typing import Any

from gridwalk.debugging.evidence import (
    LONGEST_INPUT,
    MOST_FORMS,
    WITNESSES,
    Evidence,
    distinguishing_inputs,
    witness_inputs,
)
from gridwalk.debugging.filters import EXTRA_OUTPUT
from gridwalk.debugging.search import growing_tests
from gridwalk.debugging.theories import Theory, every_theory, fitting_theories
from gridwalk.debugging.trials import Trials
from gridwalk.judging.oracles import RuleInputs
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test, small_tests
from gridwalk.judging.testcase import GeneratedTest
from gridwalk.kit.boards.tiles import word_for
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget
from gridwalk.text import Text, join, tr

MOST_MISTAKES = 3
# Of the growing inputs, these 25 have sizes from 4 to 120.
_FIRST_PROBES = (20, 120, 4)
_FIRST_BATCH, _BATCH = 24, 6
_RIVAL_PROBES, _TRIES_FOR_A_RIVAL = 100, 3
# A mistake that seldom shows needs many inputs to find its witnesses among. Few are ever run.
_SPARE_INPUTS, _SPARE_SIZES = 3000, (4, 40)
_INPUTS_FOR_SEVERAL = {2: 1000, 3: 300}  # there are many such theories, and most are false
_MOST_TRIES_FOR_WITNESSES = 4 * WITNESSES


@dataclass(frozen=True)
class Named:
    id: str
    explanation: Text


STRAY_PRINTS = Named(EXTRA_OUTPUT.id, EXTRA_OUTPUT.text)


@dataclass(frozen=True)
class Naming:
    theory: Theory
    mistakes: tuple[Named, ...]
    alternatives: tuple[tuple[Named, ...], ...]
    """Other sets of mistakes that no input tells from this one."""
    probes: int
    """On how many inputs it predicted the output."""
    checked: frozenset[tuple[str, str]] = frozenset()
    """The inputs and outputs that it is known to agree with."""


def name_mistakes(
    problem: RuledProblem, trials: Trials, failure: Outcome, seed: int, budget: Budget
) -> Naming | None:
    """None if no known mistake matches. Raises OutOfTimeError if that cannot be told in time."""
    pool = Pool(problem, seed)
    tests = small_tests(problem)
    probes = chain(takewhile(_is_predictable, tests), islice(pool, *_FIRST_PROBES))
    evidence = Evidence(_width(tests)).including([*_short(trials), failure])
    evidence = evidence.including(trials.probe(t, budget) for t in islice(probes, _FIRST_BATCH))
    ruled_out = {m for m in problem.mistakes if evidence.rules_out(Theory(problem, (m,)), budget)}
    # A theory that is refuted stays so. Once all are, more runs could show nothing.
    theories = every_theory(problem, MOST_MISTAKES, ruled_out)
    untried = (form for theory in theories for form in evidence.forms_of(theory, budget))
    standing: list[Theory] = []
    while outcomes := [trials.probe(test, budget) for test in islice(probes, _BATCH)]:
        evidence = evidence.including(outcomes)
        allowed = (form for form in chain(standing, untried) if evidence.allows(form, budget))
        if not (standing := list(islice(allowed, 1))):
            return None
    if not any(observed.is_wrong for observed in evidence.outputs) or evidence.is_constant():
        return None
    for size in range(1, MOST_MISTAKES + 1):
        found = fitting_theories(problem, size, ruled_out, evidence.outputs, budget)
        field = [form for forms in found for form in evidence.explaining(forms)]
        while field:
            lead, *field = field
            evidence = _seek_witnesses(lead, evidence, trials, pool, budget)
            if _is_confirmed(lead, evidence, budget):
                rivals = evidence.fitting(field[:MOST_FORMS], budget)
                evidence, unlike = _try_rivals(lead, rivals, evidence, trials, pool, budget)
                if _is_confirmed(lead, evidence, budget):
                    return _naming(lead, evidence.fitting(rivals, budget), unlike, evidence)
            field = evidence.fitting(field, budget)
    return None


def still_holds(naming: Naming, trials: Trials, failure: Outcome) -> bool:
    """Whether the runs made since it was named agree too."""
    theory, runs = naming.theory, [*_short(trials), failure]
    new = [run for run in runs if (run.test.input, run.run.stdout) not in naming.checked]
    evidence = Evidence(_width(small_tests(theory.problem))).including(new)
    return any(theory.fitting(evidence.outputs, Budget()))


def beside_a_fix(naming: Naming) -> Naming | None:
    """What stands of a name once a change to one token is known to fix the program.

    Such a change cannot reorder phases or add one, so those names only happened to fit.
    """
    generic = {each.id for each in naming.theory.problem.mistakes if each.is_generic}
    of_phases = {id for id in generic if id.startswith(("swaps-", "skips-"))}
    kept = [
        named
        for named in (naming.mistakes, *naming.alternatives)
        if of_phases.isdisjoint(each.id for each in named)
    ]
    return replace(naming, alternatives=tuple(kept[1:])) if naming.mistakes in kept else None


def _is_confirmed(theory: Theory, evidence: Evidence, budget: Budget) -> bool:
    return evidence.fitting([theory], budget) == [theory] and all(
        evidence.has_witnesses(theory, simpler) for simpler in theory.simpler()
    )


def _seek_witnesses(
    theory: Theory, evidence: Evidence, trials: Trials, pool: Iterable[Test], budget: Budget
) -> Evidence:
    """Run the program where each part of the theory should show, until it has or has not."""
    for simpler in theory.simpler():
        some = islice(pool, _INPUTS_FOR_SEVERAL.get(len(theory.mistakes)))
        tests = islice(witness_inputs(theory, simpler, some, budget), _MOST_TRIES_FOR_WITNESSES)
        while not evidence.has_witnesses(theory, simpler):
            if not (outcomes := [trials.probe(test, budget) for test in islice(tests, WITNESSES)]):
                return evidence
            evidence = evidence.including(outcomes)
            if not evidence.fitting([theory], budget):
                return evidence
    return evidence


def _try_rivals(
    theory: Theory,
    rivals: Sequence[Theory],
    evidence: Evidence,
    trials: Trials,
    pool: Iterable[Test],
    budget: Budget,
) -> tuple[Evidence, list[Theory]]:
    """Run the program where a rival predicts otherwise. Also returns the rivals that do."""
    unlike = []
    for rival in rivals:
        differing = distinguishing_inputs(theory, rival, list(islice(pool, _RIVAL_PROBES)), budget)
        if tests := list(islice(differing, _TRIES_FOR_A_RIVAL)):
            unlike.append(rival)
            evidence = evidence.including([trials.probe(test, budget) for test in tests])
    return evidence, unlike


def _naming(
    theory: Theory, rivals: list[Theory], unlike: list[Theory], evidence: Evidence
) -> Naming | None:
    if any(rival in unlike and rival.ids != theory.ids for rival in rivals):
        return None  # a rival that differs somewhere and still fits leaves the matter open
    groups: dict[tuple[str, ...], list[Theory]] = {}
    for each in (theory, *(rival for rival in rivals if rival not in unlike)):
        groups.setdefault(tuple(each.ids), []).append(each)
    lead, *others = map(explained, groups.values())
    checked = frozenset((text, observed.output) for text, observed in evidence.seen)
    return Naming(theory, lead, tuple(others), evidence.agreeing(theory), checked)


def explained(forms: Sequence[Theory]) -> tuple[Named, ...]:
    """One set of mistakes in words, covering each of its forms that fits."""
    gaps = {
        name: _either(form.choices[name] for form in forms if name in form.choices)
        for form in forms
        for name in form.choices
    }
    named = [Named(each.id, each.explanation.format(**gaps)) for each in forms[0].mistakes]
    return (*named, STRAY_PRINTS) if forms[0].output_filter else tuple(named)


def _either(options: Iterable[Any]) -> Text:
    distinct = list({text.en: text for text in map(word_for, options)}.values())
    return join(tr(" or "), distinct)


def _is_predictable(test: Test) -> bool:
    return len(test.input) <= LONGEST_INPUT


def _short(trials: Trials) -> list[Outcome]:
    return [outcome for outcome in trials.outcomes if _is_predictable(outcome.test)]


def _width(tests: Iterable[Test]) -> int:
    first_lines = (test.answer.partition("\n")[0] for test in islice(tests, _FIRST_BATCH))
    return max([1, *(len(line.split()) for line in first_lines)])


class Pool:
    """Random inputs, each made when first needed and the same for every pass over them."""

    def __init__(self, problem: RuledProblem, seed: int) -> None:
        rng = Rng(f"witnesses {seed}")
        spare = (
            GeneratedTest(problem, "random", problem.generate(rng, rng.integer(*_SPARE_SIZES)))
            for _ in range(_SPARE_INPUTS)
        )
        growing = islice(growing_tests(RuleInputs(problem), f"naming {seed}"), _FIRST_PROBES[1])
        (self._tests,) = tee(filter(_is_predictable, chain(growing, spare)), 1)

    def __iter__(self) -> Iterator[Test]:
        return copy(self._tests)
