"""Plant seeded slips, and check all that `debug` finds against plain reruns of the two programs."""

import copy
import io
import sys
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from unittest.mock import patch

import pytest

from benchmarks.one_line_slips import slips
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.selections import Leaves
from gridwalk.debugging.following.values import LENGTH
from gridwalk.debugging.history.facts import Assigned, Decided
from gridwalk.debugging.pipeline import debug_file
from gridwalk.judging.suite import small_tests
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from tests.support import ROOT

MOST_LINES_RUN, SLIPS_FOR_A_PROGRAM, TESTS = 20_000, 2, 10


def example(name, wrong, right):
    return (ROOT / f"examples/my_{name}.py").read_text().replace(wrong, right)


RIGHT = {
    "snake": example("snake", "% 3", "% 4"),
    "dice": example("dice", ", bottom = bottom, 0", " = bottom"),
    "fishing": example(
        "fishing",
        "        moved[r, c] =",
        "        if size > moved.get((r, c), (0, 0, 0))[2]:\n            moved[r, c] =",
    ),
}


@dataclass
class Rerun:
    output: list[str] | None
    """None if it crashed or did not stop."""
    moments: list[tuple[int, dict]]
    """Each line that ran, with the variables before it."""


def rerun(source, text, *, keeps_variables=False):
    names, moments, printed = {}, [], io.StringIO()

    def note(frame, event, _):
        if len(moments) > MOST_LINES_RUN:
            raise TimeoutError
        kept = {k: v for k, v in names.items() if k != "__builtins__"} if keeps_variables else {}
        moments.append((frame.f_lineno, copy.deepcopy(kept)))
        return note

    code, tracer, output = compile(source, "planted", "exec"), sys.gettrace(), None
    with patch("sys.stdin", io.StringIO(text)), redirect_stdout(printed), suppress(Exception):
        sys.settrace(lambda frame, *_: note if frame.f_code is code else None)
        exec(code, names)
        output = printed.getvalue().split()
    sys.settrace(tracer)
    return Rerun(output, moments)


def wrong_answers(name):
    tests = small_tests(registry.load(name))[:TESTS]
    for slip in slips(RIGHT[name], is_python=True, seed="planted"):
        with suppress(SyntaxError):
            runs = [(rerun(slip.text, test.input).output, test.answer.split()) for test in tests]
            if all(output is not None for output, _ in runs) and any(a != b for a, b in runs):
                yield slip


def part(value, key):
    return len(value) if key == LENGTH else value[key]


def check_departure(found, right, wrong):
    """The right program holds the value that is said to be due, and this one the wrong value."""
    sources = found.reading.sources

    def held(run):
        for _, names in run.moments:
            with suppress(LookupError, TypeError):
                yield [reduce(part, each.path, names[each.variable.name]) for each in sources]

    assert list(held(right)) != list(held(wrong))
    if isinstance(found.reading.selection, Leaves):
        assert list(found.expected[0]) in held(right)
        assert list(found.actual[0]) in held(wrong)


def check_fact(fact, wrong):
    def fits(before, after):
        with suppress(Exception):
            said = [eval(read.text, {}, before) == read.value for read, _ in fact.reads]
            if isinstance(fact, Assigned):
                said += [eval(each.text, {}, after) == each.value for each in fact.writes]
            if isinstance(fact, Decided):
                said.append(bool(eval(fact.condition.text, {}, before)) == fact.condition.is_true)
            return all(said)
        return False

    steps = pairwise(wrong.moments)
    assert any(line == fact.line and fits(before, after) for (line, before), (_, after) in steps)


@pytest.mark.parametrize("name", RIGHT)
def test_every_finding_is_borne_out_by_plain_reruns(write, name):
    problem, checked = registry.load(name), 0
    for _, slip in zip(range(SLIPS_FOR_A_PROGRAM), wrong_answers(name), strict=False):
        found = debug_file(problem, write("my.py", slip.text), Options(), seconds=600)
        failure, seen = found.failure, found.observation
        right, wrong = (
            rerun(each, failure.test.input, keeps_variables=True)
            for each in (RIGHT[name], slip.text)
        )
        assert right.output == failure.test.answer.split() != wrong.output
        assert wrong.output in (None, failure.run.stdout.split())

        def fails(text, source=slip.text, name=name):
            return rerun(source, text).output != rerun(RIGHT[name], text).output

        if rule := found.finding.rule:
            assert sum(fails(each.input) for each in rule.samples) == rule.failing
            assert not any(fails(each.input) for each in rule.samples if not each.has(rule.event))
            assert not (rule.contrast and fails(rule.contrast.test.input))
        if seen.departure and seen.departure.how is not How.RIGHT_TO_THE_END:
            check_departure(seen.departure, right, wrong)
        for fact in seen.explanation.facts:
            check_fact(fact, wrong)
        for fix in seen.fixes:
            assert not fails(failure.test.input, fix.applied_to(slip.text.split("\n")))
        assert not found.finding.partial, "one slip is not several bugs"
        checked += len(seen.explanation.facts)
    assert checked >= SLIPS_FOR_A_PROGRAM
