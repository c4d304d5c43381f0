"""Name a mistake from behaviour alone. A wrong name is worse than none.

A theory is named only if it agrees with every run on which it is well defined, and each of
its parts has witnesses: independent probes that leaving the part out would get wrong.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from gridwalk.debugging import clutter
from gridwalk.debugging.search import growing_tests
from gridwalk.debugging.subject import Subject
from gridwalk.debugging.theories import Sighting, Theory, theories
from gridwalk.judging.judge import Outcome
from gridwalk.judging.suite import Test, small_tests
from gridwalk.judging.verdicts import Verdict
from gridwalk.problem.definition import AnyProblem
from gridwalk.text import Text, join

MOST_MISTAKES = 2
WITNESSES = 6
_RIVAL_PROBES = 100
_MOST_RIVALS = 12
# Longer runs are slow to predict, and add little to what the shorter ones show.
_LONGEST_INPUT = 12_000
_LONGEST_OUTPUT = 1 << 20

_ALIKE = Text("From outside, {others} would look the same.", "겉으로는 {others}도 똑같이 보입니다.")


@dataclass(frozen=True)
class Naming:
    theory: Theory
    alike: list[Theory]
    """Theories of the same size that no probe tells from it."""
    probes: int

    def explanations(self) -> list[tuple[str, Text]]:
        same = [self.theory, *(other for other in self.alike if other.ids == self.theory.ids)]
        forms = {
            name: _either(theory.choices[name] for theory in same if name in theory.choices)
            for name in self.theory.choices
        }
        found = [(m.id, m.explanation.format(**forms)) for m in self.theory.mistakes]
        return [*found, (clutter.ID, clutter.EXPLANATION)] if self.theory.sieve else found

    def caveat(self) -> Text | None:
        others = {" + ".join(other.ids) for other in self.alike if other.ids != self.theory.ids}
        return _ALIKE.format(others=", ".join(sorted(others))) if others else None


def _either(options: Iterable[Any]) -> Text:
    texts = [option if isinstance(option, Text) else Text(str(option)) for option in options]
    distinct = list({text.en: text for text in texts}.values())
    return Text(join(" or ", distinct).en, join(" 또는 ", distinct).ko)


class Namer:
    def __init__(self, problem: AnyProblem, subject: Subject, seed: int) -> None:
        self._problem = problem
        self._subject = subject
        self._source = growing_tests(problem, f"naming {seed}")
        self._drawn: list[Test] = []
        self._sightings: dict[str, Sighting] = {}
        self._probes: dict[str, Test] = {}
        self._width = 1

    def name(self, failure: Outcome) -> Naming | None:
        for test in small_tests(self._problem):
            self._width = max(self._width, len(test.answer.partition("\n")[0].split()))
            self._probe(test)
        for test in islice(self._pool(), 20, 120, 4):  # 25 inputs, of sizes 4 to 120
            self._probe(test)
        for size in range(1, MOST_MISTAKES + 1):
            field = self._fitting(theories(self._problem, size), failure)
            while field:
                self._subject.check_time()
                lead, *field = field
                if self._has_witnesses(lead):
                    alike = [rival for rival in field[:_MOST_RIVALS] if self._is_alike(lead, rival)]
                    if self._fitting([lead], failure) == [lead]:
                        # A rival that differs somewhere and still fits leaves the matter open.
                        rivals = self._fitting(field[:_MOST_RIVALS], failure)
                        if any(rival not in alike and rival.ids != lead.ids for rival in rivals):
                            return None
                        return Naming(lead, [r for r in rivals if r in alike], self._agreeing(lead))
                field = self._fitting(field, failure)
        return None

    def still_holds(self, naming: Naming, failure: Outcome) -> bool:
        """Whether the runs made since, while shrinking, agree too."""
        return any(naming.theory.fitting(self._evidence(failure)))

    def _pool(self) -> Iterator[Test]:
        yield from list(self._drawn)
        for test in self._source:
            self._drawn.append(test)
            yield test

    def _probe(self, test: Test) -> Sighting | None:
        if len(test.input) > _LONGEST_INPUT:
            return None
        outcome = self._subject.probe(test)
        self._probes[test.input] = test
        return self._sighting(outcome)

    def _sighting(self, outcome: Outcome) -> Sighting | None:
        if outcome.verdict not in (Verdict.AC, Verdict.WA):
            return None  # a crash says nothing of the rule that the program follows
        test, output = outcome.test, outcome.run.stdout[:_LONGEST_OUTPUT]
        if test.input not in self._sightings:
            is_wrong = outcome.verdict is Verdict.WA
            self._sightings[test.input] = Sighting(test.case, output, is_wrong, self._width)
        return self._sightings[test.input]

    def _evidence(self, failure: Outcome) -> list[Sighting]:
        outcomes = [
            o for o in self._subject.outcomes.values() if len(o.test.input) <= _LONGEST_INPUT
        ]
        # Small failures refute a theory soonest, and a long input is the dearest to predict.
        outcomes.sort(
            key=lambda o: (len(o.test.input) > 200, o.verdict is Verdict.AC, len(o.test.input))
        )
        return list(filter(None, map(self._sighting, [*outcomes, failure])))

    def _fitting(self, candidates: Iterable[Theory], failure: Outcome) -> list[Theory]:
        sightings = self._evidence(failure)
        wrong = [sighting.case for sighting in sightings if sighting.is_wrong]
        found: list[Theory] = []
        for theory in candidates if wrong else ():
            self._subject.check_time()
            # A form that is undefined wherever the program fails agrees, and explains nothing.
            forms = theory.fitting(sightings)
            found += islice(
                (f for f in forms if any(f.expects(c) is not None for c in wrong)), _MOST_RIVALS
            )
        return found

    def _has_witnesses(self, theory: Theory) -> bool:
        return all(self._is_better(theory, simpler) for simpler in theory.simpler())

    def _is_better(self, theory: Theory, simpler: Theory) -> bool:
        witnesses: set[str] = set()
        for test in chain(list(self._probes.values()), self._pool()):
            self._subject.check_time()
            if len(test.input) > _LONGEST_INPUT:
                continue
            expected = theory.expects(test.case)
            otherwise = simpler.expects(test.case)
            if expected is None or (expected == otherwise and theory.sieve == simpler.sieve):
                continue
            if sighting := self._probe(test):
                if sighting.tokens(theory.sieve) != expected:
                    return False
                if sighting.tokens(simpler.sieve) != otherwise:
                    witnesses.add(test.input)
            if len(witnesses) >= WITNESSES:
                return True
        return False

    def _is_alike(self, theory: Theory, rival: Theory) -> bool:
        """If not, the program has now been run where the two differ."""
        alike = True
        for test in islice(self._pool(), _RIVAL_PROBES):
            predictions = [each.expects(test.case) for each in (theory, rival)]
            if None not in predictions and predictions[0] != predictions[1]:
                alike = False
                if self._probe(test):
                    break
        return alike

    def _agreeing(self, theory: Theory) -> int:
        return sum(theory.expects(seen.case) is not None for seen in self._sightings.values())
