"""Why a program is slow or greedy, by measurement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import make_test
from gridwalk.kit.problem.definition import Cost, RuledProblem
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import Text, join, tr

_SMALL = 2
# This share of a limit is plenty to show a trend, and spares the wait.
_TIME_SHARE, _MEMORY_SHARE = 0.2, 0.5
_RUNGS = 10
# A cost has grown if it is this many times the least, and more than noise above it.
_GROWTH, _NOISE_SECONDS, _NOISE_MEGABYTES = 1.5, 0.03, 2

_GROWS = {
    Verdict.TLE: tr("The time grows with {sizes}. Look for work that is repeated that many times."),
    Verdict.MLE: tr("The memory grows with {sizes}. Look for an array or a table of that size."),
}
_TOGETHER = tr("{sizes} together, not with one alone")
_ALWAYS = tr("No size drives the cost: it is high on a tiny input too.")
_VALUES = tr(
    "The cost depends on the values of {names}: with those at their least, the failing test stays "
    "well within the limits. Look for work that grows with such a value."
)
_UNEXPLAINED = tr("These measurements do not show what drives the cost.")
_LOWERED = tr("the failing test, with {name} at its least")
_OR = tr(" or ")
_ALL_TINY = tr("all sizes tiny")
_STOPPED = tr(" (stopped)")


@dataclass(frozen=True)
class Costs:
    conclusion: Text
    measurements: tuple[Text, ...]
    follows_size: bool


def measure_costs(
    problem: RuledProblem, trials: Trials, failure: Outcome, budget: Budget
) -> Costs | None:
    """Raise one size at a time toward its limit, with the others tiny, and then all at once.

    If no size explains the cost, lower each kind of value in the failing test.
    """
    if (cost := problem.cost) is None:
        return None
    limits, verdict = trials.limits, failure.verdict

    def measured(case: object) -> Outcome:
        test = make_test(problem, "cost", case)
        return trials.fresh_run(test, budget, _TIME_SHARE * limits.seconds)

    def run(sizes: Sequence[int], raised: Sequence[int]) -> tuple[Text, Outcome] | None:
        if (made := cost.case(*sizes)) is None:
            return None
        label = Text(", ".join(f"{cost.sizes[i].name} = {made[1][i]:,}" for i in raised))
        return label, measured(made[0])

    def is_costly(outcome: Outcome) -> bool:
        if verdict is Verdict.MLE and outcome.run.megabytes > _MEMORY_SHARE * limits.megabytes:
            return True
        return outcome.verdict in (verdict, Verdict.MLE)

    if (least := run(next(_ladder(cost, ())), ())) is None:
        return None
    tiny = least[1]
    measurements = [_measurement(_ALL_TINY, tiny)]
    if is_costly(tiny) or tiny.run.exceeded:
        return Costs(_ALWAYS, tuple(measurements), follows_size=False)

    def grows_with(raised: Sequence[int]) -> bool:
        """Only if a run that ended was costlier too: an endless loop is all or nothing."""
        climbed = []
        for rung in filter(None, (run(sizes, raised) for sizes in _ladder(cost, raised))):
            climbed.append(rung)
            if is_costly(climbed[-1][1]):
                measurements.extend(_measurement(*rung) for rung in climbed[-2:])
                return any(_costs_more(outcome, tiny, verdict) for _, outcome in climbed)
        measurements.extend(_measurement(*rung) for rung in climbed[-1:])
        return False

    def cheap_when_lowered() -> Iterator[Text]:
        for field, case in cost.lowered(failure.test.case):
            outcome = measured(case)
            measurements.append(_measurement(_LOWERED.format(name=field.name), outcome))
            if not (is_costly(outcome) or outcome.run.exceeded or outcome.verdict is Verdict.RE):
                yield field.name

    every = range(len(cost.sizes))
    if alone := [cost.sizes[index].name for index in every if grows_with([index])]:
        sizes = join(", ", alone)
    elif len(every) > 1 and grows_with(every):
        sizes = _TOGETHER.format(sizes=join(" × ", [size.name for size in cost.sizes]))
    else:
        names = list(cheap_when_lowered())
        words = _VALUES.format(names=join(_OR, names)) if names else _UNEXPLAINED
        return Costs(words, tuple(measurements), follows_size=False)
    return Costs(_GROWS[verdict].format(sizes=sizes), tuple(measurements), follows_size=True)


def _ladder(cost: Cost, raised: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Sizes that climb by equal factors, up to the limits of those in `raised`."""
    ends = [(max(size.low, _SMALL), size.high) for size in cost.sizes]
    rungs = (
        tuple(
            round(low * (high / low) ** (rung / _RUNGS)) if index in raised else low
            for index, (low, high) in enumerate(ends)
        )
        for rung in range(1, _RUNGS + 1)
    )
    return iter(dict.fromkeys(rungs))


def _costs_more(outcome: Outcome, least: Outcome, verdict: Verdict) -> bool:
    if outcome.run.exceeded:
        return False
    if verdict is Verdict.MLE:
        return outcome.run.megabytes > _GROWTH * least.run.megabytes + _NOISE_MEGABYTES
    return outcome.run.seconds > _GROWTH * least.run.seconds + _NOISE_SECONDS


def _measurement(label: Text, outcome: Outcome) -> Text:
    figures = Text(f": {outcome.run.seconds:.2f} s, {outcome.run.megabytes:.0f} MB")
    return label + figures + (_STOPPED if outcome.run.exceeded else Text(""))
