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
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.inputs import training_inputs
from gridwalk.debugging.following.matching import match
from gridwalk.debugging.following.searches import find_wrong_move
from gridwalk.debugging.following.selections import FlatIndex, Marked, Records, Window
from gridwalk.debugging.following.truth import truth_of
from gridwalk.debugging.following.values import Source
from gridwalk.debugging.following.views import Kind, distance
from gridwalk.debugging.following.watched import Watched
from gridwalk.judging.suite import make_test
from gridwalk.kit.loading import registry
from gridwalk.programs import tracing
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution
from gridwalk.programs.trace import Dictionary, Items, Variable
from gridwalk.reports.wrong_move import wrong_move_words
from gridwalk.text import join
from tests.corpus import PROGRAMS, wrong_programs
from tests.support import ROOT

SOURCE = (Source(Variable("", "a")),)
DICE = (ROOT / "examples/my_dice.py").read_text().replace(", bottom = bottom, 0", " = bottom")
MARBLES = (PROGRAMS / "styles/marbles/bfs_distances.py").read_text(encoding="utf-8")
SLIPS = [("[x] = bottom\n", f"[x] = {wrong}\n") for wrong in ("top", "bottom // 2", "north")]


def items(*values):
    return Items(values, len(values))


@pytest.fixture
def watched(write):
    def watched(name, source, *texts):
        problem = registry.load(name)
        given = [make_test(problem, "given", problem.parse(text)) for text in texts]
        with open_solution(problem, write("my.py", source), Options()) as solution:
            watcher, runs = tracing.watcher(solution, Change()), []
            watched.outline = watcher.outline
            for test in [*given, *training_inputs(problem)]:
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


NUMBERED = """\
n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
ways, mark = [(-1, 0), (0, 1), (1, 0), (0, -1)], 0
while room[r][c] != 1:
    if room[r][c] == 0:
        mark -= 1
        room[r][c] = mark
    if any(room[r + a][c + b] == 0 for a, b in ways):
        d = (d + 3) % 4
        if room[r + ways[d][0]][c + ways[d][1]] == 0:
            r, c = r + ways[d][0], c + ways[d][1]
    else:
        r, c = r - ways[d][0], c - ways[d][1]
print(mark)
"""


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("cleaner", NUMBERED),
        ("trees", (ROOT / "src/gridwalk/problems/trees/solution.py").read_text()),
    ],
    ids=["numbered marks", "equal trees counted"],
)
def test_a_notation_is_not_blamed_even_if_every_run_fails(watched, name, source):
    runs = [Watched(run.trace, run.truth, is_right=False) for _, run in watched(name, source)]
    matches = match(runs, Budget())
    strays = {at for m in matches for at, track in enumerate(m.tracks) if track.fault}
    assert strays
    for at in strays:
        own = [replace(m, tracks=[*m.tracks[at:], *m.tracks[:at]]) for m in matches]
        found = compare(own, runs[at]).departure
        assert found is None or found.how is How.RIGHT_TO_THE_END


def test_an_actor_with_one_wrong_field_is_nearer_than_none():
    true = ((1, 2, 4), (3, 3, 1))
    assert distance(Kind.MANY, ((1, 2, 3), (3, 3, 1)), true) == 1
    assert distance(Kind.MANY, ((3, 3, 1),), true) == 3


def test_loop_counters_are_taken_for_nothing(watched):
    source = "n = int(input())\nfor i in range(n):\n    for j in range(n):\n        k = i + j\n"
    runs = watched("snake", source)
    assert compared(runs[0][1], runs).tracks == ()


def test_a_list_that_is_a_little_like_every_true_value_is_taken_for_nothing(watched):
    source = "for _ in range(4):\n    teeth = []\n    for tooth in input():\n"
    texts = [f"00100000\n01000000\n00000000\n00000000\n1\n{gear} 1\n" for gear in (1, 2)]
    runs = watched("gears", source + "        teeth.append(int(tooth))\n", *texts)
    assert compared(runs[0][1], runs).tracks == ()


PATH_FIRST = """\
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
path, row, column, down, right = [], n // 2, n // 2, 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        row, column = row + down, column + right
        path.append((row, column, down, right))
    down, right = -right, down
shares = [(2, 0, 5)] + [
    (ahead, sign * side, percent)
    for ahead, side, percent in [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)]
    for sign in (1, -1)
]
for r, c, dr, dc in path:
    lifted = rest = sand[r][c]
    sand[r][c] = 0
    for ahead, side, percent in shares:
        y, x = r + ahead * dr + side * dc, c + ahead * dc + side * dr
        if 0 <= y < n and 0 <= x < n:
            sand[y][x] += lifted * percent // 100
            rest -= lifted * percent // 100
    if 0 <= r + dr < n and 0 <= c + dc < n:
        sand[r + dr][c + dc] += rest
"""


def test_a_path_that_is_worked_out_first_is_no_clock_for_the_board(watched):
    runs = watched("tornado", PATH_FIRST, "3\n0 0 0\n0 0 0\n0 123 0\n")
    departure = compared(runs[0][1], runs).departure
    # The shares leave 71. The program also keeps those that fall off: 12, 8, 6, 2 and 1.
    assert (departure.expected[2][2], departure.actual[2][2], departure.line) == (71, 100, 23)


def test_every_departure_of_a_planted_bug_is_borne_out_by_plain_reruns(watched):
    rng, checked = random.Random(0), 0
    for old, new in SLIPS:
        source = DICE.replace(old, new)
        runs = watched("dice", source)
        for text, run in rng.sample([each for each in runs if not each[1].is_right], 2):
            if found := compared(run, runs).departure:
                said = departure_json(found)
                (name,) = said["variables"]
                right, wrong = values_of(name, DICE, text), values_of(name, source, text)
                assert said["expected"] in right
                assert said["actual"] in wrong
                assert right != wrong
                checked += 1
    assert checked >= len(SLIPS)


def test_the_check_refuses_a_finding_that_has_been_altered(watched):
    runs = watched("dice", DICE.replace(*SLIPS[0]))
    found = compared(next(run for _, run in runs if not run.is_right), runs).departure
    assert is_true(found)
    assert not is_true(replace(found, tick=found.since - 1))
    assert not is_true(replace(found, how=How.RIGHT_TO_THE_END))
    assert not is_true(replace(found, actual=found.expected))
    assert not is_true(replace(found, expected=((99,),)))


def wrong_move(watched, source, text):
    runs = [run for _, run in watched("marbles", source, text)]
    assert not runs[0].is_right
    found = find_wrong_move(runs, watched.outline, Budget())
    assert is_true(found)
    return found


def test_a_search_that_holds_an_impossible_state_is_shown_the_nearest_move(watched):
    # On wide boards only, the blue marble is not put back after a collision.
    source = MARBLES.replace("nby -= dy[i]", "nby -= dy[i] * (len(graph[0]) != 9)")
    source = source.replace("return -1", "return -1 if len(graph[0]) != 9 else 0")
    found = wrong_move(watched, source, "3 9\n#########\n#O#..B.R#\n#########\n")
    assert (found.how, found.state) == ("impossible-state", (((1, 7),), ((1, 7),)))
    assert found.move.after == (((1, 7),), ((1, 6),))
    assert [variable.name for variable, _ in found.places] == ["by"]
    assert "no play can reach" in join(" ", [*wrong_move_words(found, "Python")]).en


def test_a_search_that_misses_a_best_play_is_shown_where(watched):
    (slip,) = (each for each in wrong_programs("slips") if "distances-queue-capped" in each.name)
    found = wrong_move(watched, slip.source, slip.witness)
    assert found.how == "never-reached"
    assert "It never is." in join(" ", [*wrong_move_words(found, "Python")]).en
