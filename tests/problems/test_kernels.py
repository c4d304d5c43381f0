"""The kernels and the rules give the same answer or the same error, however input is chunked."""

import random
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwalk.kit import solving
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.rng import Rng
from gridwalk.problems.zigzag.cases import inside
from tests.support import CORE, outcome

JUNK = [
    *(bytes([byte]) for byte in b" \n\r\t\x0b\0\xff0123459:/-+UDLRudlrxTE@"),
    *(b"", b"\r\n", b"left", b"RIGHT", b"9" * 19, b"9" * 70, b" " * 90),
    *(text.encode() for text in ["\u3000", "\u200b", "가"]),
]
CHUNKS = st.sampled_from([1, 2, 7, 33, 100, 257, 10**6])


def check(name, data, chunk):
    rules = partial(solving.output_by_rules, registry.load(name))
    expected = outcome(rules, data, len(data) + 1)
    assert outcome(registry.kernel(name), data, chunk) == expected
    assert outcome(rules, data, chunk) == expected
    return expected


@pytest.mark.parametrize("name", CORE)
def test_the_kernel_is_compiled(name):
    assert registry.kernel(name), "the install found no working C compiler"


@pytest.mark.parametrize("name", CORE)
@settings(max_examples=600)
@given(seed=st.integers(0, 10**6), edits=st.integers(0, 3), chunk=CHUNKS)
def test_mangled_input(name, seed, edits, chunk):
    rng = random.Random(seed)
    data = str(registry.load(name).generate(Rng(seed), rng.choice([3, 40, 300]))).encode()
    for _ in range(edits):
        at = rng.randrange(len(data) + 1)
        data = data[:at] + rng.choice(JUNK) + data[at + rng.randrange(2) :]
    check(name, data.replace(b"\n", rng.choice([b"\n", b"\n", b"\r\n", b" \n"])), chunk)


@given(digits=st.integers(2, 18), seed=st.integers(0, 10**6), chunk=CHUNKS)
def test_times_that_cross_a_power_of_ten(digits, seed, chunk):
    rng = random.Random(seed)
    reach = min(10**digits, rng.choice([60, 10**9, 10**17]))
    times = sorted({min(10**18, 10**digits + rng.randrange(-reach, reach)) for _ in range(40)})
    turns = "".join(f"{time} {rng.choice(['left', 'right'])}\n" for time in times)
    assert "Error" not in check("turns", f"{len(times)} {10**18}\n{turns}".encode(), chunk)


@given(size=st.integers(2, 60), seed=st.integers(0, 10**6), chunk=CHUNKS)
def test_walks_that_hug_the_walls_and_at_last_leave(size, seed, chunk):
    rng = random.Random(seed)
    moves = inside(size, rng.choices("UDLRDR", k=900)) + rng.choice(["", *"UDLR"]) * 70
    check("zigzag", f"{size} {len(moves)}\n{moves}".encode(), chunk)


@given(size=st.integers(40, 400), seed=st.integers(0, 10**6), chunk=CHUNKS)
def test_walks_in_the_open_in_either_half(size, seed, chunk):
    rng = random.Random(seed)
    approach = "D" * rng.randrange(size) + "R" * rng.randrange(size)
    moves = approach + "".join(rng.choices("UDLRudlr", k=rng.randrange(600)))
    check("zigzag", f"{size} {len(moves)}\n{moves}".encode(), chunk)
