from dataclasses import replace

from gridwalk.judging.oracles import oracle_of
from gridwalk.judging.suite import Test


def with_tests(problem, inputs):
    """A copy of the problem with only these tests, so that no suite is derived."""
    copy = replace(problem)
    oracle_of(copy).tests = [Test(str(n), text, copy) for n, text in enumerate(inputs, 1)]
    return copy
