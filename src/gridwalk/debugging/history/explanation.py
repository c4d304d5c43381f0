"""From a symptom to the few checked facts that explain it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from gridwalk.debugging.history.describing import describe
from gridwalk.debugging.history.facts import Fact
from gridwalk.debugging.history.loops import Loop, find_loop
from gridwalk.debugging.history.ranking import rank
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.symptoms import LateEnd, Symptom
from gridwalk.debugging.history.work import busiest, requeued

MOST_LINES = 3


@dataclass(frozen=True)
class Explanation:
    facts: Sequence[Fact] = ()
    """Of different lines, likeliest cause first."""
    suspects: Sequence[int] = ()
    """Every line that has a part in the symptom, in the same order."""
    loop: Loop | None = None
    ticks_counted: int | None = None
    """Set if the facts are of where the work went, in that many ticks."""


def explain(steps: Steps, symptom: Symptom, spectrum: Spectrum) -> Explanation:
    edges = rank(steps, symptom, spectrum)
    facts = filter(None, (describe(steps, edge) for edge in edges))
    return Explanation(list(islice(facts, MOST_LINES)), [steps.lines[e.step] for e in edges])


def explain_slowness(steps: Steps) -> Explanation:
    """For a run that was cut off, and may only be slow."""
    if again := requeued(steps):
        return Explanation([again], [again.line])
    facts = busiest(steps)[:MOST_LINES]
    return Explanation(facts, [each.line for each in facts], ticks_counted=len(steps.lines))


def explain_hang(steps: Steps, spectrum: Spectrum) -> Explanation:
    """For a run that was cut off on an input which leaves it little to do."""
    if (loop := find_loop(steps)) is None:
        return explain_slowness(steps)
    if not loop.period and (again := requeued(steps)):
        return Explanation([again], [again.line], loop)
    # The details may end long before the trace does.
    details = steps.trace.details
    known = steps.between(loop.line, 0, details[-1].tick if details else len(steps.lines))
    rounds = known[-1 - (loop.period or 1) :] or loop.rounds
    return replace(
        explain(steps, LateEnd(since=rounds[0] - 1, tick=rounds[-1]), spectrum), loop=loop
    )
