"""What version 0.1.0 gave. These values were taken from it, and must never change."""

from hashlib import sha256

import pytest

import gridwalk
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.rng import Rng
from gridwalk.reports.replay.states import step_json
from tests.support import FIRST_SIX

# Digests of generated inputs and of their traces, where the problem has a generator of its own,
# and the mistakes' ids.
RELEASED = {
    "cleaner": (
        None,
        None,
        "looks-before-turning backs-up-fixed "
        "never-backs-up turns-clockwise east-west-swapped start-not-counted",
    ),
    "dice": (
        None,
        None,
        "start-swapped bounds-swapped "
        "north-south-swapped rolls-on-ignored prints-on-ignored prints-face-label prints-bottom "
        "cell-not-cleared die-cleared wrong-roll",
    ),
    "dice-score": (
        None,
        None,
        "die-rotates scores-line diagonal-regions turns-swapped heading-modulo-n compares-top",
    ),
    "snake": (
        "7623b84bc96c0051",
        "8fd6839cb4436f21",
        "turns-before-moving turns-swapped "
        "tail-freed-first body-ignored apple-not-removed apples-transposed apples-from-zero "
        "one-second-short",
    ),
    "turns": (
        "1c804b7d10d72981",
        "68d0ee5ecd8bb4b9",
        "no-final-leg mirrored starts-north times-as-durations turns-before-walking prints-y-x",
    ),
    "zigzag": (
        "3327a557ab8161c4",
        "b300ee7c5e9fddd1",
        "start-not-counted transposed lower-half-uncorrected revisits-skipped overflow-32",
    ),
}


def digest(texts):
    return sha256("".join(texts).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", FIRST_SIX)
def test_inputs_traces_and_mistake_ids(name):
    problem, (inputs, traces, ids) = registry.load(name), RELEASED[name]
    assert set(ids.split()) <= {mistake.id for mistake in problem.mistakes}
    if inputs is None:
        return
    sizes = [8] * 20 + [100] * 5 + [10**9]
    texts = [str(problem.generate(Rng(seed), size)) for seed, size in enumerate(sizes)]
    assert digest(texts) == inputs
    steps = (step for text in texts[:-1] for step in enumerate(gridwalk.trace(name, text)))
    assert digest(step_json(*step) for step in steps) == traces
