"""A limit on the turns that the rules set themselves, and that no test reaches.

The format knows nothing of "give up after 1,000 turns", so it is looked for in the rules' source:
a comparison of a constant with something that counts the turns.
"""

from __future__ import annotations

import ast
import inspect
import sys
import textwrap
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from gridwalk.judging.suite import small_tests, suite
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.simulation import Simulation, printed_lines
from gridwalk.teaching.checking.faults import ADD_A_TEST, Fault
from gridwalk.text import tr

_UNREACHED = tr("The rules have a limit of {limit} turns, but the longest test takes {longest}.")
_OR_REMOVE = tr(" If no input can take so long, remove the limit.")


class _Comparison(NamedTuple):
    counter: str
    """An expression, such as `self.now`."""
    limit: int


def unreached(problem: RuledProblem) -> Iterator[Fault]:
    rules, longest = problem.rules, 0
    unmet = {*_comparisons(rules), *_fixed_total(problem)}
    for test in suite(problem):
        if not unmet:
            return
        deque(printed_lines(run := rules(test.case)), maxlen=0)
        longest = max(longest, run.now)
        unmet = {each for each in unmet if _falls_short(each, run)}
    for limit in sorted({each.limit for each in unmet}):
        what = _UNREACHED.format(limit=f"{limit:,}", longest=f"{longest:,}")
        yield Fault("unreached-turn-limit", what, ADD_A_TEST + _OR_REMOVE)


def _falls_short(comparison: _Comparison, run: Simulation) -> bool:
    """False too if it does not count the turns, from 0 or from 1."""
    count = _number(comparison.counter, type(run), run)
    return count is not None and abs(count - run.now) <= 1 and count < comparison.limit


def _comparisons(rules: type[Simulation]) -> Iterator[_Comparison]:
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(rules)))
    except (OSError, SyntaxError):  # it was made at run time
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            sides = [ast.unparse(side) for side in (node.left, *node.comparators)]
            for counter, bound in (*pairwise(sides), *pairwise(sides[::-1])):
                if "self." in counter and (limit := _number(bound, rules, rules)):
                    yield _Comparison(counter, limit)


def _fixed_total(problem: RuledProblem) -> Iterator[_Comparison]:
    """The limit of rules whose `turns()` gives one number for every input."""
    if problem.rules.format.turns is None and "turns" in vars(problem.rules):
        totals = set()
        for test in small_tests(problem):
            (run := problem.rules(test.case)).start()
            totals.add(run.turns()[0])
        if len(totals) == 1 and (total := totals.pop()):
            yield _Comparison("self.now", total)


def _number(expression: str, rules: type[Simulation], self: object) -> int | None:
    """Its value in the rules' module, if it is a whole number that takes no call to find."""
    if not any(isinstance(node, ast.Call) for node in ast.walk(ast.parse(expression))):
        with suppress(Exception):  # most expressions use a method's local variables
            value = eval(expression, vars(sys.modules[rules.__module__]), {"self": self})
            return value if type(value) is int else None
    return None
