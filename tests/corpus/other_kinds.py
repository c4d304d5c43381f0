"""Small problems that are not grid simulations, and that gridwalk does not know.

Each has a right program, its samples, a slip that passes them, and a check of its limits.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Rows = list[list[str]]


@dataclass(frozen=True)
class OtherProblem:
    name: str
    samples: tuple[str, ...]
    right: str
    slip: tuple[str, str]
    allows: Callable[[Rows], bool]

    @property
    def wrong(self) -> str:
        assert self.right.count(self.slip[0]) == 1
        return self.right.replace(*self.slip)

    def is_legal(self, text: str) -> bool:
        return self.allows([line.split() for line in text.splitlines()])

    def write(self, folder: Path) -> list[Path]:
        """The wrong program, the right one, and the samples."""
        texts = {"mine.py": self.wrong, "right.py": self.right}
        texts |= {f"{number}.in": text for number, text in enumerate(self.samples, 1)}
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8")
        return [folder / name for name in texts]


def _numbers(rows: Rows) -> list[list[int]]:
    return [list(map(int, row)) for row in rows]


def _is_a_simple_graph(rows: Rows) -> bool:
    (towns, count), *roads = _numbers(rows)
    pairs = {frozenset(road[:2]) for road in roads}
    return len(pairs) == len(roads) == count and all(
        a != b and 1 <= a <= towns and 1 <= b <= towns and cost >= 1 for a, b, cost in roads
    )


def _is_a_tree(rows: Rows) -> bool:
    (count,), *edges = _numbers(rows)
    groups = [{vertex} for vertex in range(1, count + 1)]
    for edge in edges:
        joined = [group for group in groups if group & set(edge)]
        groups = [group for group in groups if group not in joined] + [set().union(*joined)]
    return len(edges) == count - 1 and groups == [set(range(1, count + 1))]


def _are_commands(rows: Rows) -> bool:
    commands = rows[1:]
    return [str(len(commands))] == rows[0] and all(
        each in (["pop"], ["least"]) or (len(each) == 2 and each[0] == "push" and int(each[1]) > 0)
        for each in commands
    )


def _are_cases_of_meetings(rows: Rows) -> bool:
    (cases,), *rest = _numbers(rows)
    for _ in range(cases):
        (count,), *rest = rest
        if not 1 <= count <= len(rest) or not all(0 <= a < b for a, b in rest[:count]):
            return False
        rest = rest[count:]
    return not rest


ROADS = OtherProblem(
    "roads",
    ("4 4\n1 2 3\n2 3 4\n1 3 9\n3 4 2\n", "5 3\n2 1 7\n3 4 1\n5 4 12\n"),
    """\
towns, count = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(count)]
cost = {1: 0}
for _ in range(towns):
    for a, b, toll in roads:
        for here, there in ((a, b), (b, a)):
            if here in cost and cost[here] + toll < cost.get(there, 10**8):
                cost[there] = cost[here] + toll
print(cost.get(towns, -1))
""",
    ("((a, b), (b, a))", "((a, b),)"),
    _is_a_simple_graph,
)
RISING = OtherProblem(
    "rising",
    ("6\n10 30 20 50 40 60\n", "3\n9 5 2\n"),
    """\
count = int(input())
heights = list(map(int, input().split()))
longest = []
for i in range(count):
    best = 0
    for j in range(i):
        if heights[j] < heights[i]:
            best = max(best, longest[j])
    longest.append(best + 1)
print(max(longest))
""",
    ("heights[j] < heights[i]", "heights[j] <= heights[i]"),
    lambda rows: (
        len(rows) == 2 and int(rows[0][0]) == len(rows[1]) and min(*_numbers(rows)[1], 1) > 0
    ),
)
BRACKETS = OtherProblem(
    "brackets",
    ("(()[])\n", "([)]\n"),
    """\
opened = []
balanced = True
for bracket in input():
    if bracket in "([":
        opened.append(bracket)
    elif not opened or opened.pop() + bracket not in ("()", "[]"):
        balanced = False
print("yes" if balanced and not opened else "no")
""",
    ("balanced and not opened", "balanced"),
    lambda rows: len(rows) == len(rows[0]) == 1 and set(rows[0][0]) <= set("()[]"),
)
TREE = OtherProblem(
    "tree",
    ("5\n1 2\n1 3\n3 4\n5 3\n", "2\n2 1\n"),
    """\
count = int(input())
near = [[] for _ in range(count + 1)]
for _ in range(count - 1):
    a, b = map(int, input().split())
    near[a].append(b)
    near[b].append(a)

def farthest(vertex, parent):
    ways = [farthest(each, vertex) for each in near[vertex] if each != parent]
    return max([(steps + 1, end) for steps, end in ways], default=(0, vertex))

print(farthest(farthest(1, 0)[1], 0)[0])
""",
    ("farthest(farthest(1, 0)[1], 0)", "farthest(count, 0)"),
    _is_a_tree,
)
STACK = OtherProblem(
    "stack",
    ("6\npush 5\npush 3\nleast\npop\npush 8\nleast\n", "3\npop\npush 2\nleast\n"),
    """\
stack, lows = [], []
for _ in range(int(input())):
    command = input().split()
    if command[0] == "push":
        stack.append(int(command[1]))
        if not lows or stack[-1] <= lows[-1]:
            lows.append(stack[-1])
    elif command[0] == "least":
        print(lows[-1] if lows else -1)
    elif stack and stack.pop() == lows[-1]:
        lows.pop()
print(len(stack), sum(lows[-1:]))
""",
    ("stack[-1] <= lows[-1]", "stack[-1] < lows[-1]"),
    _are_commands,
)
MEETINGS = OtherProblem(
    "meetings",
    ("2\n3\n1 4\n2 3\n5 9\n2\n10 12\n0 11\n",),
    """\
for _ in range(int(input())):
    meetings = [tuple(map(int, input().split())) for _ in range(int(input()))]
    free, held = 0, 0
    for start, end in sorted(meetings, key=lambda meeting: meeting[1]):
        if start >= free:
            free, held = end, held + 1
    print(held)
""",
    ("meeting[1]", "meeting[0]"),
    _are_cases_of_meetings,
)
OTHER_PROBLEMS = (ROADS, RISING, BRACKETS, TREE, STACK, MEETINGS)
