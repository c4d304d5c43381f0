"""What released versions gave. These values were taken from them, and must never change."""

from hashlib import sha256

import pytest

import gridwalk
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.rng import Rng
from gridwalk.reports.replay.states import step_json
from tests.support import FIRST_SIX, ROOT

# Digests of generated inputs and of their traces.
GENERATED = {
    "snake": ("7623b84bc96c0051", "8fd6839cb4436f21"),
    "turns": ("1c804b7d10d72981", "68d0ee5ecd8bb4b9"),
    "zigzag": ("3327a557ab8161c4", "b300ee7c5e9fddd1"),
}
# Digests of the traces of the files in examples/.
TRACED = {
    "dice": "1bb9cbbe1e270183",
    "dice-score": "15ca231474bb6c50",
    "cleaner": "13ff818738cfd162",
}
MISTAKES = {
    "cleaner": "looks-before-turning backs-up-fixed "
    "never-backs-up turns-clockwise east-west-swapped start-not-counted",
    "dice": "start-swapped bounds-swapped "
    "north-south-swapped rolls-on-ignored prints-on-ignored prints-face-label prints-bottom "
    "cell-not-cleared die-cleared wrong-roll",
    "dice-score": "die-rotates scores-line diagonal-regions "
    "turns-swapped heading-modulo-n compares-top",
    "snake": "turns-before-moving turns-swapped "
    "tail-freed-first body-ignored apple-not-removed apples-transposed apples-from-zero "
    "one-second-short",
    "turns": "no-final-leg mirrored starts-north "
    "times-as-durations turns-before-walking prints-y-x",
    "zigzag": "start-not-counted transposed lower-half-uncorrected revisits-skipped overflow-32",
}


def digest(texts):
    return sha256("".join(texts).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", FIRST_SIX)
def test_mistake_ids(name):
    assert set(MISTAKES[name].split()) <= {mistake.id for mistake in registry.load(name).mistakes}


@pytest.mark.parametrize("name", TRACED)
def test_the_trace_of_an_example(name):
    steps = enumerate(gridwalk.trace(name, (ROOT / f"examples/{name}.txt").read_bytes()))
    assert digest(step_json(*step) for step in steps) == TRACED[name]


@pytest.mark.parametrize("name", GENERATED)
def test_generated_inputs_and_their_traces(name):
    problem, (inputs, traces) = registry.load(name), GENERATED[name]
    sizes = [8] * 20 + [100] * 5 + [10**9]
    texts = [str(problem.generate(Rng(seed), size)) for seed, size in enumerate(sizes)]
    assert digest(texts) == inputs
    steps = (step for text in texts[:-1] for step in enumerate(gridwalk.trace(name, text)))
    assert digest(step_json(*step) for step in steps) == traces
