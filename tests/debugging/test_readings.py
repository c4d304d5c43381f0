"""Matching alone, on watched runs. Expected values come from plain reruns or are worked by hand."""

import io
import random
import sys
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from dataclasses import replace
from unittest.mock import patch

import pytest

from gridwalk.debugging.following.check import is_true
from gridwalk.debugging.following.comparison import compare, departure_json
from gridwalk.debugging.following.inputs import training_inputs
from gridwalk.debugging.following.matching import match
from gridwalk.debugging.following.selections import FlatIndex, Marked, Records, Window
from gridwalk.debugging.following.truth import truth_of
from gridwalk.debugging.following.values import Source
from gridwalk.debugging.following.watched import Watched
from gridwalk.kit.loading import registry
from gridwalk.programs import tracing
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution
from gridwalk.programs.trace import Dictionary, Items, Variable
from tests.corpus import PROGRAMS

SOURCE = (Source(Variable("", "a")),)
CONVEYOR = """\
n, k = map(int, input().split())
wear = list(map(int, input().split()))
on = [False] * (2 * n)
rounds = 0
while wear.count(0) < k:
    rounds += 1
    wear = wear[-1:] + wear[:-1]
    on = on[-1:] + on[:-1]
    on[n - 1] = False
    for p in range(n - 1, 0, -1):
        if on[p - 1] and not on[p] and wear[p] > 0:
            on[p - 1], on[p] = False, True
            wear[p] -= 1
    on[n - 1] = False
    if wear[0] > 0:
        wear[0] -= 1
        on[0] = True
print(rounds)
"""
SLIPS = [
    ("wear[p] -= 1", "wear[p] -= min(2, wear[p])"),
    ("range(n - 1, 0, -1)", "range(1, n)"),
    ("range(n - 1, 0, -1)", "range(n - 1, 1, -1)"),
    ("wear[p] > 0", "wear[p] > 1"),
    ("    on[n - 1] = False\n    if", "    if"),
    ("on[0] = True", "on[0] = rounds != 2"),
]


def items(*values):
    return Items(values, len(values))


@pytest.fixture
def watched(write):
    def watched(name, source):
        problem = registry.load(name)
        with open_solution(problem, write("my.py", source), Options()) as solution:
            watcher, runs = tracing.watcher(solution, Change()), []
            for test in training_inputs(problem):
                trace = watcher.watch(test.input, seconds=60)
                is_right = trace.run.stdout.split() == test.answer.split()
                truth = truth_of(problem, problem.rules(test.case))
                runs.append((test.input, Watched(trace, truth, is_right)))
        return runs

    return watched


def compared(shown, runs):
    shown = Watched(shown.trace, shown.truth, is_right=False)
    others = [run for _, run in runs if run.trace is not shown.trace]
    return compare(match([shown, *others], Budget()), shown)


def values_of(name, source, text):
    """Each value that a global takes in a plain run."""
    seen, names = [], {}

    def look(frame, event, argument):
        if frame.f_globals is names and name in names and seen[-1:] != [names[name]]:
            seen.append(deepcopy(names[name]))
        return look

    before = sys.gettrace()
    with patch("sys.stdin", io.StringIO(text)), redirect_stdout(io.StringIO()), suppress(Exception):
        sys.settrace(look)
        exec(source, names)
    sys.settrace(before)
    return seen


@pytest.mark.parametrize(
    ("selection", "value", "rows"),
    [
        (Window(SOURCE, (1, 0)), items(None, items(1, 2), items(3, 4)), ((1, 2), (3, 4))),
        (Window(SOURCE), Items((Items((7,), 50),), 50), ((7, 0), (0, 0))),
        (Window(SOURCE, is_transposed=True), items("12", "34"), ((1, 3), (2, 4))),
        (Window(SOURCE), items(5, 6, 7, 8), ((5, 6), (7, 8))),
        (Window(SOURCE), Dictionary(((items(1, 0), 9),)), ((0, 0), (9, 0))),
        (Window(SOURCE), items(items(1, 2)), None),
        (Marked(SOURCE, Window(SOURCE), 2), items(items(0, 2), items(2, 1)), ((0, 1), (1, 0))),
        (FlatIndex(SOURCE, margin=2), 9, ((2, 1),)),
        (Records(SOURCE, 1, False, (0, 1)), frozenset({"3,4", "1,2"}), ((1, 2), (3, 4))),
        (
            Records(SOURCE, 3, True, (0, 1, 4)),
            items(items(items(), items(items(5, 6), items(7, 8)))),
            ((0, 1, 6), (0, 1, 8)),
        ),
    ],
)
def test_a_selection_gives_rows(selection, value, rows):
    assert selection.rows([value], (2, 2)) == rows


@pytest.mark.parametrize(
    "path", ["snake/marked_board.py", "cleaner/dfs_tables.py", "fireballs/grid_of_lists.py"]
)
def test_a_right_run_that_is_called_a_failure_does_not_depart(watched, path):
    runs = watched(path.split("/")[0], (PROGRAMS / "styles" / path).read_text(encoding="utf-8"))
    for _, run in random.Random(0).sample(runs, 2):
        comparison = compared(run, runs)
        assert comparison.tracks
        assert comparison.departure is None or comparison.departure.how == "right-to-the-end"


def test_loop_counters_are_taken_for_nothing(watched):
    source = "n = int(input())\nfor i in range(n):\n    for j in range(n):\n        k = i + j\n"
    runs = watched("snake", source)
    assert compared(runs[0][1], runs).tracks == ()


def test_every_departure_of_a_planted_bug_is_borne_out_by_plain_reruns(watched):
    rng, checked = random.Random(0), 0
    for old, new in SLIPS:
        source = CONVEYOR.replace(old, new)
        runs = watched("conveyor", source)
        text, run = rng.choice([each for each in runs if not each[1].is_right] or runs)
        found = compared(run, runs).departure
        if found and found.how == "differs" and found.reading.view.name == "belt":
            said = departure_json(found)
            ((expected,), (actual,)) = said["expected"], said["actual"]
            right, wrong = values_of("wear", CONVEYOR, text), values_of("wear", source, text)
            assert expected in right
            assert actual in wrong
            assert right != wrong
            cells = [(at,) for at, value in enumerate(expected) if value != actual[at]]
            assert [path for _, path in found.places] == cells
            checked += 1
    assert checked >= len(SLIPS) // 2


def test_the_check_refuses_a_finding_that_has_been_altered(watched):
    runs = watched("conveyor", CONVEYOR.replace(*SLIPS[0]))
    found = compared(next(run for _, run in runs if not run.is_right), runs).departure
    assert is_true(found)
    assert not is_true(replace(found, step=found.agreed))
    assert not is_true(replace(found, since=found.since - 1))
    assert not is_true(replace(found, actual=found.expected))
    assert not is_true(replace(found, expected=((99,),)))
