"""Why, and why not. The expected lines and values are worked out from each source."""

import copy
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from itertools import islice, pairwise

import pytest

from benchmarks.one_line_slips import slips
from gridwalk.debugging.history.describing import describe
from gridwalk.debugging.history.explanation import explain, explain_hang, explain_slowness
from gridwalk.debugging.history.facts import Assigned, Decided, Origin, Skip
from gridwalk.debugging.history.graph import Graph
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.symptoms import Crashed, LateEnd, WrongOutput, WrongValue
from gridwalk.debugging.history.watching import watch_in_detail
from gridwalk.programs.trace import Variable
from gridwalk.reports.history import fact_words, loop_words
from tests.programs.test_watching import needs, watch

__all__ = ["watch"]


@pytest.fixture
def steps_of(watch):
    def steps(source, name="a.py"):
        return watch_in_detail(watch(name, source).watcher, "", source.split("\n"))

    return steps


def wrong(steps, name, *path, since=-1, scope=""):
    place = Place(Variable(scope, name), path)
    return WrongValue(since=since, tick=len(steps.lines) - 1, places=[place])


def notes(explanation):
    return {each.line: fact_words(each).en for each in explanation.facts}


def explained(steps, symptom):
    return notes(explain(steps, symptom, Spectrum()))


def sliced(steps, symptom):
    return {steps.lines[edge.step] for edge, _ in symptom.slice(Graph(steps)).walk()}


SHIFT = """\
room = [[5, 6, 7]]
for c in range(1, 3):
    room[0][c] = room[0][c - 1]
"""


def test_a_cell_that_the_same_pass_had_changed(steps_of):
    steps = steps_of(SHIFT)
    said = explained(steps, wrong(steps, "room", 0, 2, since=0))
    assert next(iter(said)) == 3
    assert said[3] == "set room[0][2] = 5, from room[0][1] = 5 (already changed by line 3)"
    assert said[2] == "went round 2 times, with `c` from 1 to 2"


FUEL = """\
fuel, cost, rides = 3, 3, 0
if fuel > cost:
    rides += 1
print(rides)
"""


def test_why_a_write_did_not_happen(steps_of):
    steps = steps_of(FUEL)
    found = explain(steps, wrong(steps, "rides", since=0), Spectrum())
    assert fact_words(found.facts[0]).en == (
        "`fuel > cost` was false, with fuel = 3, cost = 3; line 3, which changes `rides`, then "
        "did not run"
    )
    assert fact_words(found.facts[0]).ko == (
        "fuel = 3, cost = 3일 때 `fuel > cost`의 결과는 거짓. 이때 `rides` 값을 바꾸는 3번째 줄은 "
        "실행되지 않음"
    )


def test_a_fact_that_the_trace_contradicts_does_not_hold(steps_of):
    steps = steps_of(FUEL)
    fact = explain(steps, wrong(steps, "rides", since=0), Spectrum()).facts[0]
    read = fact.reads[0]
    lies = [
        replace(fact, line=4),
        replace(fact, condition=fact.condition._replace(is_true=True)),
        replace(fact, skip=Skip(4, range(3), "rides")),
        replace(fact, reads=(read._replace(access=read.access._replace(value=4)),)),
        replace(fact, reads=(read._replace(origin=Origin(0, 3)),)),
    ]
    assert fact.holds(steps.trace)
    assert not any(each.holds(steps.trace) for each in lies)


def test_of_many_skips_the_one_about_the_wrong_cell_is_told(steps_of):
    steps = steps_of(
        "dust = [1, 4, 2]\nnew = [0, 0, 0]\nfor i in range(3):\n"
        "    if dust[i] > 9:\n        new[i] = 1\n"
    )
    assert "dust[1] = 4" in explained(steps, wrong(steps, "new", 1, since=1))[4]


COPIES = """\
from collections import deque
from copy import deepcopy
def put(row, value):
    row[1] = value
queue = deque()
queue.append((7, 8))
queue.append((1, 2))
queue.popleft()
a, b = queue.popleft()
board = [[0, 0], [0, 0]]
board[0][0] = 9
put(board[1], b)
saved = deepcopy(board)
"""


def test_one_cell_is_traced_through_a_copy_an_alias_a_call_and_a_queue(steps_of):
    steps = steps_of(COPIES)
    lines = sliced(steps, wrong(steps, "saved", 1, 1))
    assert {13, 4, 12, 9, 7} <= lines
    assert 11 not in lines


def test_a_crash_gives_the_index_and_the_size(steps_of):
    steps = steps_of(
        "n = 4\nseen = [0] * n\nseen[0] = 1\nat = n + 1\nother = 3\nseen[at] = other\n"
    )
    said = explained(steps, Crashed(line=6, tick=len(steps.lines) - 1))
    assert list(said)[:2] in ([2, 4], [4, 2])
    assert said[4] == "set at = 5, from n = 4"
    assert said[2] == "after it, seen = [0, 0, 0, 0], with n = 4"


def test_a_key_is_not_spelt_as_a_field(steps_of):
    steps = steps_of('left = {"E": "N", "N": "W", "W": "N", "S": "E", "?": "?"}\nway = left["W"]\n')
    assert explained(steps, wrong(steps, "way"))[1] == "after it, left['W'] = 'N'"


def test_a_value_stored_over_an_unread_one_is_told_first(steps_of):
    steps = steps_of(
        "at = {}\nfor cell, size in (0, 7), (1, 8), (1, 5):\n    k = cell + 1\n    at[k] = size\n"
    )
    found = explain(steps, wrong(steps, "at", 2, since=0), Spectrum()).facts[0]
    assert fact_words(found).en == "set at[2] = 5, over the 8 that this line had put there"
    assert not replace(found, old=7).holds(steps.trace)
    assert not replace(found, stored=found.stored - 1).holds(steps.trace)


@pytest.mark.parametrize(
    "tests",
    [
        "if b > 9:\n    d = 1\nelif abs(a - a) > 0:",
        "if a > b:\n    d = 1\nelif a > b:",
    ],
)
def test_a_test_that_says_one_thing_twice_is_told_first(steps_of, tests):
    steps = steps_of(
        f"a, b, d = 2, 5, 0\n{tests}\n    d = -1\nturn = (d + 4 * a - 1) % 4 + b // 2\n"
    )
    assert explain(steps, wrong(steps, "turn", since=0), Spectrum()).facts[0].line == 4


def test_a_row_that_is_made_from_its_own_cells_is_not_a_lost_write(steps_of):
    steps = steps_of("a = [[1, 2, 3]]\nfor _ in 0, 1:\n    a[0] = [a[0][1], a[0][2], a[0][0]]\n")
    assert "over the" not in explained(steps, wrong(steps, "a", 0, since=0))[3]


def test_a_swap_is_traced_to_the_one_value_that_it_passed_on(steps_of):
    steps = steps_of("a = 1\nb = 2\nc = 3\na, b, c = b, c, a\n")
    assert sliced(steps, wrong(steps, "b")) == {3, 4}


def test_an_endless_loop_has_a_state_that_repeats(steps_of):
    steps = steps_of(
        "d = t = 0\nwhile True:\n    t += 1\n    d = (d + 2) % 4\n    if d == 1:\n        break\n"
    )
    found = explain_hang(steps, Spectrum())
    assert (found.loop.line, found.loop.period) == (2, 2)
    assert [each.en for each in loop_words(found.loop)][-1].endswith("loop reads it: t.")
    assert notes(found)[5].endswith("line 6 then did not run")


def test_that_state_leaves_out_the_variables_of_a_call(steps_of):
    steps = steps_of(
        "def is_done(d):\n    return d == 1\nd = 0\nwhile not is_done(d + 2):\n    d = 0\n"
    )
    assert [each.en for each in loop_words(explain_hang(steps, Spectrum()).loop)][-1].endswith(
        "began with d = 0."
    )


def test_a_long_count_has_none(steps_of):
    steps = steps_of("on = 0\nfor i in range(10**9):\n    on = 1 - on\n")
    assert explain_hang(steps, Spectrum()).loop.period is None


def test_a_search_without_marks_queues_a_state_again(steps_of):
    steps = steps_of(
        "queue = [(0, 0)]\nfor _ in range(30):\n    r, c = queue.pop(0)\n"
        "    for step in (0, 1):\n        queue.append((step, c))\n"
    )
    assert list(notes(explain_slowness(steps))) == [5]
    assert "to `queue` again" in notes(explain_slowness(steps))[5]


def test_a_copy_of_a_board_outweighs_a_loop_that_runs_more(steps_of):
    steps = steps_of(
        "from copy import deepcopy\nA = [[1] * 20 for _ in range(20)]\nfor _ in range(9):\n"
        "    B = deepcopy(A)\n    for i in range(25):\n        B[0][0] += i\n"
    )
    assert notes(explain_slowness(steps)) == {4: "ran 9 times, once when `A` had 20 items"}


COMPARATOR = """\
import java.util.*;
public class Main {
    static class Node implements Comparable<Node> {
        int x, y;
        Node(int x, int y) { this.x = x; this.y = y; }
        public int compareTo(Node o) {
            return this.x - o.x;
        }
    }
    public static void main(String[] args) {
        PriorityQueue<Node> queue = new PriorityQueue<>();
        queue.add(new Node(1, 5));
        queue.add(new Node(1, 2));
        Node first = queue.poll();
        System.out.println(first.y);
    }
}
"""


@needs("javac")
def test_a_tie_in_a_comparator_is_the_choice(steps_of):
    steps = steps_of(COMPARATOR, "Main.java")
    said = explained(steps, WrongOutput(tick=len(steps.lines) - 1))
    assert next(iter(said.items())) == (7, "ran with this.x = 1, o.x = 1")


WALK = """\
board = [[0, 2, 0], [1, 0, 3], [0, 4, 0]]
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
r = c = d = score = 0
for turn in range(9):
    nr = r + dr[d]
    nc = c + dc[d]
    if nr < 0 or nr > 2 or nc < 0 or nc > 2:
        d = (d + 1) % 4
        continue
    if board[nr][nc] > board[r][c] and score < 8:
        score += board[nr][nc]
        board[r][c] = board[nr][nc] - 1
    r = nr
    c = nc
print(score)
"""


def plain_rerun(source):
    """Each line that runs, with the variables before and after it."""
    moments, names = [], {}

    def note(frame, event, _):
        if event in ("line", "return"):
            state = {name: value for name, value in names.items() if name[0] != "_"}
            moments.append((frame.f_lineno, copy.deepcopy(state)))
        return note

    code, tracer = compile(source, "walk", "exec"), sys.gettrace()
    with redirect_stdout(StringIO()):
        sys.settrace(lambda frame, *_: note if frame.f_code is code else None)
        try:
            exec(code, names)
        finally:
            sys.settrace(tracer)
    return [(line, before, after) for (line, before), (_, after) in pairwise(moments)]


@pytest.mark.parametrize("slip", [*islice(slips(WALK, is_python=True, seed="why"), 10)])
def test_every_fact_about_a_planted_bug_is_true_of_a_plain_rerun(steps_of, slip):
    steps = steps_of(slip.text)
    if steps.trace.run.status:
        return
    rerun, last = plain_rerun(slip.text), len(steps.lines) - 1
    symptoms = WrongOutput(tick=last), LateEnd(tick=last), wrong(steps, "board", 0, 1)
    edges = [edge for each in symptoms for edge, _ in each.slice(Graph(steps)).walk()]
    facts = [fact for edge in edges if (fact := describe(steps, edge))]
    assert facts
    for fact in facts:
        line, before, after = rerun[fact.tick]
        assert line == fact.line
        for access, origin in fact.reads:
            assert eval(access.text, {}, before) == access.value
            assert not origin or rerun[origin.tick][0] == origin.line
        if isinstance(fact, Assigned):
            assert all(eval(each.text, {}, after) == each.value for each in fact.writes)
        if isinstance(fact, Decided):
            assert bool(eval(fact.condition.text, {}, before)) == fact.condition.is_true
            if fact.skip:
                assert fact.skip.line not in [rerun[tick][0] for tick in fact.skip.ticks]
