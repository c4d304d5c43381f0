"""The stage of `debug` that looks for the broken rule."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from gridwalk.debugging.rules.choice import CLEAR, choose, strength
from gridwalk.debugging.rules.events import first_instance, true_run
from gridwalk.debugging.rules.finding import BrokenRule, holds
from gridwalk.debugging.rules.samples import Sample, Samples, distance
from gridwalk.debugging.trials import Trials
from gridwalk.judging.oracles import Oracle
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.prose import read_prose
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.verdicts import COSTLY

_SHARE, _LEAST_SECONDS = 1 / 40, 1.5
_MOST_WORK_SHOWN = 2000
_BATCHES, _ROUNDS = 5, 20
_MOST_PASSES_REUSED = 50
_CHALLENGES = 40
_MOST_DISTANCE = 1 / 2


def find_rule(
    oracle: Oracle, trials: Trials, failure: Outcome, seed: int, budget: Budget
) -> BrokenRule | None:
    """None unless one event of the shown `failure` clearly explains all the failures seen."""
    problem = oracle.rules
    if problem is None:
        return None
    if failure.verdict in COSTLY or not failure.test.is_small or not budget.left:
        return None
    rules, case = problem.rules, failure.test.case
    if (run := true_run(rules, case, _MOST_WORK_SHOWN)) is None:
        return None
    prose = read_prose(problem.folder.path / "text.md")
    listed = prose.rules
    sentences = {id: rule.quotation.en or id for id, rule in listed.items()}
    sentences = sentences or {id: id for id in prose.entries["Events"]}
    shown = Sample(failure, run)
    share = budget.share(max(_LEAST_SECONDS, _SHARE * budget.left))
    samples = Samples(problem, trials, shown, sentences, seed, share)
    try:
        _reuse(samples, trials.outcomes)
        with suppress(OutOfTimeError):  # a slow program is compared on fewer inputs
            _draw(samples, oracle.small_tests, sentences)
        event = choose(samples.all, samples.suspects, sentences)
        if event is None:
            return None
        nearest = _nearest_without(samples.all, event, shown)
        contrast = trials.fresh_run(nearest, budget) if nearest else None
    except OutOfTimeError:
        return None
    words = listed.get(event) or first_instance(rules, prose, case, event)
    found = words and BrokenRule(event, words, tuple(samples.all), contrast)
    return found if found and holds(found, rules, failure) else None


def _reuse(samples: Samples, known: Sequence[Outcome]) -> None:
    """No small failure may be left out, since any one could refute the rule."""
    small = [outcome for outcome in known if outcome.test.is_small]
    passes = [outcome for outcome in small if not outcome.failed]
    for outcome in [each for each in small if each.failed] + passes[-_MOST_PASSES_REUSED:]:
        if samples.suspects:
            samples.add(outcome.test)


def _draw(samples: Samples, suite: Sequence[Test], sentences: dict[str, str]) -> None:
    """Inputs near a failing one are the likeliest to fail without a suspect, and so to clear it."""
    shown = samples.all[:1]
    for batch in range(1, _BATCHES + 1):
        for number in range(_ROUNDS):
            if not samples.suspects:
                return
            for test in suite[number::_ROUNDS] if batch == 1 else ():
                samples.add(test)
            samples.add_random()
            samples.add_neighbour(sample for sample in samples.all if sample.failed)
            samples.add_neighbour(shown, lacking=samples.suspects)
        strongest = max((strength(samples.all, each) for each in samples.suspects), default=0)
        if strongest < CLEAR * batch / (_BATCHES + 1):  # it is unlikely to become clear in time
            return
        if batch > 1 and (event := choose(samples.all, samples.suspects, sentences)):
            _challenge(samples, event)
            return


def _challenge(samples: Samples, event: str) -> None:
    """Take the event out of failing inputs. One that still fails clears it."""
    for _ in range(_CHALLENGES):
        samples.add_neighbour(samples.all[:1], lacking=[event])
        samples.add_neighbour((each for each in samples.all if each.failed), lacking=[event])


def _nearest_without(samples: Sequence[Sample], event: str, shown: Sample) -> Test | None:
    others = (sample for sample in samples if not sample.has(event))
    nearest = min(others, key=lambda each: (distance(each.input, shown.input), len(each.input)))
    return nearest.outcome.test if distance(nearest.input, shown.input) <= _MOST_DISTANCE else None
