"""The rule that a program breaks, with the evidence for it."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf

from gridwalk.debugging.rules.events import true_run
from gridwalk.debugging.rules.samples import Sample
from gridwalk.judging.outcomes import Outcome
from gridwalk.kit.prose import Rule
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.programs.verdicts import COSTLY, Verdict
from gridwalk.text import Text


@dataclass(frozen=True)
class BrokenRule:
    """Of these samples, the program fails only on some that have this event."""

    event: str
    words: Rule | Text
    """Where text.md has no rule for the event, its words in the shown input's replay."""
    samples: tuple[Sample, ...] = field(repr=False)
    contrast: Outcome | None
    """A passing input that lacks the event, and is close to the shown one."""

    @property
    def failing(self) -> int:
        return sum(sample.failed for sample in self.samples)

    @property
    def with_event(self) -> int:
        return sum(sample.has(self.event) for sample in self.samples)

    @property
    def without_event(self) -> int:
        return len(self.samples) - self.with_event


def holds(found: BrokenRule, rules: type[Simulation], shown: Outcome) -> bool:
    """Whether all that the report would say is so. The inputs that it shows are played again."""

    def is_as_said(outcome: Outcome, *, should_fail: bool) -> bool:
        run = true_run(rules, outcome.test.case, inf)
        assert run
        fails = outcome.run.verdict(run.output) is not Verdict.AC
        return fails == (found.event in run.events) == should_fail

    def agrees(sample: Sample) -> bool:
        verdict = sample.outcome.run.verdict(sample.run.output)
        is_settled = verdict is sample.outcome.verdict and verdict not in COSTLY
        return is_settled and (verdict is Verdict.AC or sample.has(found.event))

    inputs = {sample.input for sample in found.samples}
    return (
        len(inputs) == len(found.samples)
        and shown.test.input in inputs
        and all(map(agrees, found.samples))
        and is_as_said(shown, should_fail=True)
        and (found.contrast is None or is_as_said(found.contrast, should_fail=False))
    )
