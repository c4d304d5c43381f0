"""Which event, if any, explains the failures.

That every failing input has an event is not enough. Most events come with a longer run, and some
must happen before any fault can show in the answer.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from math import comb, log10

from gridwalk.debugging.rules.samples import Sample

# These are powers of ten. The first is high because many inputs are close copies of one another.
CLEAR, _BETTER = 7, 2
_FEWEST_WITHOUT = 20
_LEAST_SHARE_FAILING = 1 / 4
# Any earlier fault shows in how a run ends, so an ending is blamed only if it nearly always fails.
_LEAST_SHARE_OF_AN_ENDING = 9 / 10
_BANDS = 4


def choose(
    samples: Sequence[Sample], suspects: Collection[str], sentences: Mapping[str, str]
) -> str | None:
    """Every failing sample has all of `suspects`. Events with one sentence are not rivals."""
    if not suspects:
        return None
    best = max(sorted(suspects), key=lambda event: strength(samples, event))
    having = sum(sample.has(best) for sample in samples)
    failing = sum(sample.failed for sample in samples)
    is_ending = all(best in sample.run.endings for sample in samples if sample.has(best))
    least_share = _LEAST_SHARE_OF_AN_ENDING if is_ending else _LEAST_SHARE_FAILING
    rivals = (event for event in suspects if sentences[event] != sentences[best])
    is_clear = (
        strength(samples, best) >= CLEAR
        and len(samples) - having >= _FEWEST_WITHOUT
        and failing >= least_share * having
        and all(_beats(samples, best, rival) for rival in rivals)
    )
    return best if is_clear else None


def strength(samples: Sequence[Sample], event: str) -> float:
    """How well the event tells failing from passing among inputs that are otherwise alike."""
    measures: list[Callable[[Sample], int]] = [lambda s: s.run.turns, lambda s: len(s.input)]
    return min(_surprise(samples, event, _band(samples, measure)) for measure in measures)


def _beats(samples: Sequence[Sample], event: str, rival: str) -> bool:
    """If a failure needs both, or they always come together, either may be the broken rule."""
    own = _surprise(samples, event, lambda sample: sample.has(rival))
    other = _surprise(samples, rival, lambda sample: sample.has(event))
    return own >= _BETTER + 2 * other


def _band(
    samples: Sequence[Sample], measure: Callable[[Sample], int]
) -> Callable[[Sample], Hashable]:
    values = sorted(map(measure, samples))
    cuts = [values[len(values) * band // _BANDS] for band in range(1, _BANDS)]
    return lambda sample: sum(measure(sample) >= cut for cut in cuts)


def _surprise(samples: Sequence[Sample], event: str, kind: Callable[[Sample], Hashable]) -> float:
    """If failures fell at random within each kind, all would have the event once in 10 ** this.

    This is Fisher's exact test, by strata. Idle runs are kept apart, since few faults show there.
    """
    strata: dict[Hashable, list[Sample]] = defaultdict(list)
    for sample in samples:
        strata[kind(sample), sample.run.is_idle].append(sample)
    total = 0.0
    for stratum in strata.values():
        failing = sum(sample.failed for sample in stratum)
        having = sum(sample.has(event) for sample in stratum)
        total += log10(comb(len(stratum), failing)) - log10(comb(having, failing))
    return total
