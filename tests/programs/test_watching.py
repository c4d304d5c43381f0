"""Watching Python, and what all languages share. A comment such as `@name` marks a line."""

import re
import shutil

import pytest

from gridwalk.programs.languages.shared.tracing.wire import BOUNDS, read_trace
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Limits, Run
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.trace import Dictionary, Items, Record, UnwatchableError
from gridwalk.programs.tracing import watcher
from gridwalk.programs.workspace import workspace


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"needs {tool}")


def plain(value):
    if isinstance(value, Items):
        return [plain(part) for part in value.values]
    if isinstance(value, Record | Dictionary):
        return {key: plain(part) for key, part in value[0]}
    return value


class Watched:
    def __init__(self, space, path, change=None, **options):
        self.solution = SolutionFile(space, path, Limits(10, 512), Options(**options))
        self.watcher = watcher(self.solution, change or Change())
        numbered = enumerate(self.solution.source.text.splitlines(), 1)
        self.marks = {n: m[1] for n, line in numbered if (m := re.search(r" @(\w+)$", line))}
        self.line = {mark: number for number, mark in self.marks.items()}

    def run(self, text=""):
        self.trace = self.watcher.watch(text, seconds=20)
        return self.trace

    def writes(self, name):
        scope, _, name = name.rpartition(".")
        return [write for write in self.trace.writes if write.variable == (scope, name)]

    def values(self, name):
        return [plain(write.value) for write in self.writes(name)]

    def history(self, name):
        """Each value, with the mark of the line that wrote it."""
        lines = self.trace.lines
        return [(self.marks.get(lines[w.tick]), plain(w.value)) for w in self.writes(name)]

    def ticks(self, *marks):
        return [self.marks[line] for line in self.trace.lines if self.marks.get(line) in marks]

    def statement(self, mark):
        return self.watcher.outline[self.line[mark]]

    def guards(self, mark):
        return [self.marks[line] for line in self.statement(mark).guards]


@pytest.fixture
def watch(write):
    with workspace() as space:
        yield lambda name, source, *change, **options: Watched(
            space, write(name, source), *change, **options
        )


STATE = """\
from collections import deque
class Robot:
    count = 0
    def __init__(self):
        self.x = 0
    def move(self):
        self.x += 1  # @move
        Robot.count += 1
def mark(row):
    row[1] = 7  # @alias
def down(k):  # @down
    if k == 0: return 5  # @bottom
    return down(k - 1)
def outer():
    total = 0
    def add():
        nonlocal total
        total += 2  # @closure
    add()
a, b = map(int, open(0).read().split())
a, b = (b,  # @swap
        a)
board = [[0] * 2 for _ in range(2)]  # @board
mark(board[1])
wide = [[0] * 101 for _ in range(101)]
mark(wide[0])
wide[1][0] = 3
queue = deque([(0, 0)])
queue.append((0, 1))
while queue.popleft() != (0, 1):  # @pop
    pass
seen, names = {1}, {}
seen.add(2)
names['"\\n'] = 1.5
robot = Robot()  # @robot
robot.move()
result = down(2)  # @result
outer()
for i in range(2):  # @loop
    if i: a += 10  # @inline
print(a, b)
"""


@pytest.mark.parametrize("python", [None, pytest.param("pypy3", marks=needs("pypy3"))])
def test_python_reports_each_write_at_its_statement(watch, python):
    seen = watch("a.py", STATE, python=python)
    trace = seen.run("1 2")
    assert (trace.run.stdout, trace.is_whole) == ("12 1\n", True)
    assert seen.history("a") == [(None, 1), ("swap", 2), ("inline", 12)]
    assert seen.writes("a")[1].tick == seen.writes("b")[1].tick
    assert seen.ticks("swap") == ["swap"]
    assert seen.history("board") == [("board", [[0, 0], [0, 0]]), ("alias", [[0, 0], [0, 7]])]
    assert seen.history("wide") == [(None, []), ("alias", [[0, 7]]), (None, [[0, 7], [3]])]
    first, second = (write.value for write in seen.writes("wide")[1:])
    assert first.values[0] is second.values[0]
    assert first.length == first.values[0].length == 101
    assert seen.history("queue")[2:] == [("pop", [[0, 1]]), ("pop", [])]
    assert seen.values("seen") == [{1}, {1, 2}]
    assert seen.values("names") == [{}, {'"\n': 1.5}]
    assert seen.history("robot") == [("robot", {"x": 0}), ("move", {"x": 1})]
    assert seen.values("Robot") == [{"count": 0}, {"count": 1}]
    assert seen.history("down.k") == [("down", 2), ("down", 1), ("down", 0)]
    assert seen.ticks("result", "bottom") == ["result", *["bottom"] * 4, "result"]
    assert seen.history("result") == [("result", 5)]
    assert seen.history("outer.total") == [(None, 0), ("closure", 2)]
    assert seen.ticks("loop", "inline") == ["loop", "inline", "loop", "inline", "inline", "loop"]


def test_python_outline(watch):
    seen = watch(
        "a.py",
        """\
def walk(q, r):
    while q:  # @loop
        if r.x > n:  # @wall
            break  # @break
        elif t:  # @turn
            r.d = table[t]  # @set
        else:
            q.pop()  # @pop
        print(r)  # @print
""",
    )
    assert seen.guards("pop") == ["turn", "wall", "loop"]
    assert seen.guards("print") == ["wall", "loop"]
    kinds = [seen.statement(mark).kind for mark in ("loop", "wall", "break", "set", "print")]
    assert kinds == ["loop", "branch", "jump", "other", "print"]
    assert seen.statement("wall").reads == {"r", "x", "n"}
    assert (seen.statement("set").writes, seen.statement("pop").writes) == ({"r", "d"}, {"q"})
    assert (seen.statement("set").scope, list(seen.statement("turn").body)) == ("walk", [6])


def test_python_trace_survives_each_ending(watch):
    source = """\
import os, threading
def main():
    how = input()
    if how == "exit": exit()
    if how == "leave": os._exit(0)
    while how == "spin": pass
x = 1
if __name__ == "__main__" and os.fstat(0).st_size == len("thread"):
    threading.Thread(target=main).start()
else:
    main()
    [][x]  # @crash
"""
    seen = watch("a.py", source)
    for how in ("exit", "leave", "thread", "spin", "crash"):
        trace = seen.run(how)
        assert seen.values("main.how") == [how]
        assert trace.is_whole == (how != "spin")
        assert (len(trace.lines) >= BOUNDS["MOST_TICKS"]) == (how == "spin")
    assert (trace.run.status, trace.lines[-1]) == (1, seen.line["crash"])
    assert f'"a.py", line {seen.line["crash"]}' in trace.run.stderr


def test_the_rest_of_a_change_still_applies(watch):
    text = """\
def deep(n): return n and deep(n - 1)
n = int(open("in.txt").read())
open("out.txt", "w").write(str(deep(n)))
"""
    change = Change(text=text, files=("in.txt", "out.txt"), recursion_limit=5000)
    seen = watch("a.py", "print('the original')", change)
    assert seen.run("2000").run.stdout == "0"
    assert seen.values("n") == [2000]


def test_large_values_reach_the_bound_on_size(watch):
    seen = watch("a.py", "for i in range(int(input())):\n    s = str(i) * 5000")
    assert not seen.run("5000").is_whole
    assert sum(map(len, seen.values("s"))) < 1.1 * BOUNDS["MOST_BYTES"]


def test_a_trace_that_was_cut_off_keeps_its_whole_events():
    trace = read_trace(Run(status=-9), b'\n3,\n["f x",1],\n4,\n["f x",["L",2,')
    assert (trace.lines, trace.writes) == ([3, 4], [(0, ("f", "x"), 1)])


@pytest.mark.parametrize(
    ("name", "source", "options", "reason"),
    [
        ("a.rs", "fn main() {}", {}, "only in Python"),
        ("a.py", "x = (", {}, "syntax"),
        pytest.param("a.py", "x = 1", {"run_with": "python3"}, "--run", marks=needs("python3")),
    ],
)
def test_what_cannot_be_watched_says_why(watch, name, source, options, reason):
    with pytest.raises(UnwatchableError) as raised:
        watch(name, source, **options)
    assert reason in raised.value.reason.en
    assert "없습니다" in raised.value.reason.ko or "에서만" in raised.value.reason.ko
