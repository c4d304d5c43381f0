"""Reads, writes and conditions, one by one. The expected values are worked out from the source."""

import pytest

from gridwalk.programs.trace import Access, Items

from .detail_checks import disagreements, worded
from .test_watching import STATE, Watched, needs, watch

__all__ = ["watch"]


def detailed(seen: Watched, text=""):
    """The details of each marked line, from a run that must be the same as one without them."""
    plain = seen.run(text)
    seen.trace = trace = seen.watcher.watch(text, seconds=20, details=True)
    assert (len(plain.details), plain.has_whole_details) == (0, False)
    assert (trace.run.stdout, trace.run.status) == (plain.run.stdout, plain.run.status)
    assert (trace.lines, trace.writes) == (plain.lines, plain.writes)
    assert not disagreements(trace)[1]
    return {
        mark: "; ".join(worded(each) for each in trace.details if each.line == line)
        for mark, line in seen.line.items()
    }


PYTHON = """\
from heapq import heappush
class Shark:
    def __init__(self):
        self.size = 2
    def add(self): pass
def twice(k):  # @twice
    return 2 * k
room = [[1, 2], [3, 4]]
r, c = 0, 1  # @pair
room[r][c] += room[c][ r ]  # @cell
shark = Shark()
shark.size = twice(c) + r  # @call
shark.add()  # @method
if r > 0 and room[9][9] or not (c == 0 or r):  # @test
    room[r].append(c)  # @append
big = [r for r in room[1] if r > 3]  # @filter
for i, v in enumerate(big):  # @loop
    c += v if i else 7  # @choice
heappush(big, r)  # @heap
room[1][:1] = []  # @slice
ages = {(0, 1): "a"}
print(f"{ages[r, 1]}")  # @key
room[r][c]  # @crash
"""


@pytest.mark.parametrize("python", [None, pytest.param("pypy3", marks=needs("pypy3"))])
def test_python(watch, python):
    seen = watch("a.py", PYTHON, python=python)
    assert detailed(seen) == {
        "twice": "k <- 1",
        "pair": "r <- 0; c <- 1",
        "cell": "r -> 0; c -> 1; room[r][c]@0,1 -> 2; c -> 1; r -> 0; room[c][ r ]@1,0 -> 3; "
        "room[r][c]@0,1 <- 5",
        "call": "c -> 1; r -> 0; shark.size@size <- 2",
        "method": "shark -> None",
        "test": "r -> 0; part r > 0: False; c -> 1; part c == 0: False; r -> 0; part r: False; "
        "part not (c == 0 or r): True; if r > 0 and room[9][9] or not (c == 0 or r): True",
        "append": "r -> 0; room[r]@0 -> None; c -> 1; room[r]@0 <- None",
        "filter": "room[1]@1 -> None; if r > 3: False; if r > 3: True; big <- None",
        "loop": "big -> None; i <- 0; v <- 4",
        "choice": "c -> 1; i -> 0; if i: False; c <- 8",
        "heap": "big -> None; r -> 0; big <- None",
        "slice": "room[1]@1 -> None; room[1]@1 <- None",
        "key": f"r -> 0; ages[r, 1]@{Items((0, 1), 2)} -> a",
        "crash": "r -> 0; c -> 8",
    }
    assert "IndexError" in seen.trace.run.stderr
    assert seen.trace.has_whole_details


def test_a_write_has_the_tick_of_the_change_that_it_made(watch):
    seen = watch("a.py", STATE)
    detailed(seen, "1 2")
    (write,) = (d for d in seen.trace.details if isinstance(d, Access) and d.text == "result")
    assert write.tick == seen.writes("result")[0].tick


def test_the_bound_on_details_leaves_the_rest_of_the_trace(watch):
    seen = watch("a.py", "s = 'x' * 9000\nfor i in range(1000):\n    len(s)\nlast = 1  # @last")
    assert detailed(seen) == {"last": ""}
    assert (seen.trace.is_whole, seen.trace.has_whole_details) == (True, False)
    assert seen.values("last") == [1]
