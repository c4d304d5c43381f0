"""What the program's runs say of a theory, and which inputs would say more. Nothing runs here."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from gridwalk.debugging.filters import FILTERS
from gridwalk.debugging.theories import ObservedOutput, Theory
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.rules.mistaken import NEVER_ENDS
from gridwalk.kit.rules.search import Search
from gridwalk.kit.rules.survey import state_after
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import Verdict

WITNESSES = 6
MOST_FORMS = 12
# Longer runs are slow to predict, and add little to what the shorter ones show.
LONGEST_INPUT = 12_000
_LONGEST_OUTPUT = 1 << 20
_SHORT_INPUT, _TURNS = 200, 20
# Some mix of several mistakes nearly always fits, by being undefined on most of the failures.
_SHARE_FOR_SEVERAL = 0.25
_REFUTATIONS, _OFTEN = 3, 1 / 3


@dataclass(frozen=True)
class Evidence:
    width: int
    """How many tokens a line of a right answer has."""
    seen: tuple[tuple[str, ObservedOutput], ...] = ()
    """Each with its input."""

    @property
    def outputs(self) -> list[ObservedOutput]:
        return [observed for _, observed in self.seen]

    def including(self, outcomes: Iterable[Outcome]) -> Evidence:
        seen = dict(self.seen)
        for outcome in outcomes:
            test, output = outcome.test, outcome.run.stdout
            # A crash says nothing of the rule that the program follows.
            has_answer = outcome.verdict in (Verdict.AC, Verdict.WA)
            if has_answer and test.input not in seen and len(output) <= _LONGEST_OUTPUT:
                seen[test.input] = ObservedOutput(
                    test.case, test.answer, output, outcome.failed, self.width, _is_slow(test)
                )
        # Small failures refute a theory soonest, and a long run is the slowest to predict.
        order = sorted(seen, key=lambda t: (seen[t].is_slow, not seen[t].is_wrong, len(t)))
        return Evidence(self.width, tuple((text, seen[text]) for text in order))

    def is_constant(self) -> bool:
        """A program that prints the same for every input shows nothing of the rule it follows."""
        return len({tuple(observed.tokens(None)) for observed in self.outputs}) == 1

    def explaining(self, forms: Iterable[Theory]) -> list[Theory]:
        """A form that is undefined wherever the program fails agrees, and explains nothing."""
        wrong = [observed for observed in self.outputs if observed.is_wrong]

        def explains(form: Theory) -> bool:
            needed = max(1, int(_SHARE_FOR_SEVERAL * len(wrong)) if len(form.mistakes) > 1 else 1)
            explained = (each for each in wrong if each.expected_by(form) is not None)
            return len(list(islice(explained, needed))) == needed

        return list(islice(filter(explains, forms), MOST_FORMS))

    def fitting(self, theories: Iterable[Theory], budget: Budget) -> list[Theory]:
        outputs = self.outputs
        return [
            form for each in theories for form in self.explaining(each.fitting(outputs, budget))
        ]

    def rules_out(self, mistake: Theory, budget: Budget) -> bool:
        """Whether it need not be tried beside other mistakes, which is where the time goes.

        Other mistakes may hide it on an input or two, but seldom on several.
        """
        outputs = self.outputs
        if mistake.mistakes[0].is_generic and all(s.expected_by(mistake) is None for s in outputs):
            return True
        right = [observed for observed in outputs if not observed.is_wrong]
        parts = (right[start::_REFUTATIONS] for start in range(_REFUTATIONS))
        is_often_right = len(right) >= _OFTEN * len(outputs)
        if not is_often_right or any(any(mistake.fitting(part, budget)) for part in parts):
            return False
        return not _may_be_hidden(mistake, right)

    def forms_of(self, theory: Theory, budget: Budget) -> Iterator[Theory]:
        """Those that agree with the runs so far, with or without stray prints."""
        return theory.fitting(self.outputs, budget, [None, *FILTERS])

    def allows(self, theory: Theory, budget: Budget) -> bool:
        """Whether more runs could still bear it out."""
        outputs = self.outputs
        forms = theory.fitting(outputs, budget)
        if any(mistake.is_generic for mistake in theory.mistakes):
            # Some of these crash on every input, and so are never refuted.
            forms = (f for f in forms if any(s.expected_by(f) is not None for s in outputs))
        return not outputs or any(forms)

    def has_witnesses(self, theory: Theory, simpler: Theory) -> bool:
        """Whether enough runs agree with `theory` and not with `simpler`."""
        witnesses = (
            observed
            for observed in self.outputs
            if observed.tokens(theory.output_filter) == observed.expected_by(theory)
            and observed.tokens(simpler.output_filter) != observed.expected_by(simpler)
        )
        return len(list(islice(witnesses, WITNESSES))) == WITNESSES

    def agreeing(self, theory: Theory) -> int:
        return sum(observed.expected_by(theory) is not None for observed in self.outputs)


def _may_be_hidden(mistake: Theory, right: Sequence[ObservedOutput]) -> bool:
    """Whether a second mistake would undo it on the first right runs where it should show."""
    showing = (s for s in right if s.expected_by(mistake) not in (None, s.tokens(None)))
    contrary = list(islice(showing, _REFUTATIONS))
    problem, (own,) = mistake.problem, mistake.mistakes
    others = (each for each in problem.mistakes if each is not own and not each.is_generic)
    pairs = (tuple(sorted((own, other), key=problem.mistakes.index)) for other in others)
    return bool(contrary) and any(
        all(s.expected_by(Theory(problem, pair)) == s.tokens(None) for s in contrary)
        for pair in pairs
    )


def _is_slow(test: Test) -> bool:
    """A few bytes can ask for a thousand turns."""
    rules = test.problem.with_rules().rules
    if len(test.input) > _SHORT_INPUT:
        return True
    # A search has few turns, and would have to be made in full to count them.
    return not issubclass(rules, Search) and state_after(rules(test.case), _TURNS)[0] == _TURNS


def witness_inputs(
    theory: Theory, simpler: Theory, pool: Iterable[Test], budget: Budget
) -> Iterator[Test]:
    for test in pool:
        budget.check()
        expected = theory.expects(test.case)
        if expected not in (None, NEVER_ENDS) and (
            theory.output_filter != simpler.output_filter or expected != simpler.expects(test.case)
        ):
            yield test


def distinguishing_inputs(
    one: Theory, other: Theory, pool: Sequence[Test], budget: Budget
) -> Iterator[Test]:
    for test in pool:
        budget.check()
        predictions = one.expects(test.case), other.expects(test.case)
        if None not in predictions and predictions[0] != predictions[1]:
            yield test
