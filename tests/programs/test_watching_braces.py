"""Watching C, C++, Java and JavaScript."""

import pytest

from tests.programs.test_watching import needs, watch  # noqa: F401

# ruff: noqa: F811

# Valid in all four languages, once INT is filled in.
CONTROL = """
    INT x = 0, y = 5;
    for (INT i = 0; i < 3; i++)  // @loop
        if (i == 0) x++;  // @first
        else if (i == 1)  // @second
            x += 10;  // @ten
        else
            x += 100;  // @rest
    while (y-- > 3) {  // @count
        if (y == 4) continue;  // @skip
        x = down(2);  // @call
    }
    do x--;
    while (x > 3);  // @until
    switch (y) {  // @switch
        case 1: x = 50; break;
        case 2:  // @case
            x = 60;  // @chosen
            break;
        default: x = 70;
    }
    mark(board[1]);
    next();
    if (how == 1) EXIT(0);
    if (how == 2) CRASH;  // @crash
    while (how == 3) {}
"""


def check_control(seen, scope):
    for how in (1, 2, 3, 0):
        trace = seen.run(f"{how} 8")
        assert seen.values(f"{scope}.x") == [0, 1, 11, 111, 5, 4, 3, 60]
        assert (trace.is_whole, trace.run.status != 0) == (how != 3, how == 2)
        assert how != 2 or trace.lines[-1] == seen.line["crash"]
    assert trace.run.stdout == "60\n"
    marks = [mark for mark, _ in seen.history(f"{scope}.x")]
    assert marks == [None, "first", "ten", "rest", "call", None, None, "chosen"]
    assert seen.history(f"{scope}.i") == [("loop", i) for i in range(4)]
    assert seen.history(f"{scope}.y")[1:] == [("count", 4), ("count", 3), ("count", 2)]
    assert seen.ticks("first", "second") == [*["first"] * 3, "second", "first", "second"]
    assert seen.ticks("call", "down") == ["call", "down", "down", "down", "call"]
    assert seen.ticks("until", "case") == ["until", "until", "case"]
    assert seen.values("down.k") == [2, 1, 0]
    assert seen.history("board") == [("board", []), ("alias", [[], [0, 7]])]
    assert seen.history("turns") == [("turns", 4), ("next", 5)]
    assert seen.guards("rest") == ["second", "first", "loop"]
    assert seen.guards("call") == ["skip", "count"]
    assert seen.guards("chosen") == ["case", "switch"]
    call = seen.statement("call")
    assert (call.scope, call.writes, call.calls, call.reads) == (scope, {"x"}, {"down"}, set())
    assert list(seen.statement("second").body) == [seen.line["ten"]]
    assert (seen.statement("count").kind, seen.statement("count").reads) == ("loop", {"y"})


def control(**words):
    text = CONTROL
    for word, code in words.items():
        text = text.replace(word, code)
    return text


NATIVE = """
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
typedef struct { int x; char mark; } Point;
struct Node { int value; struct Node *next; };
int board[101][101];  // @board
int turns = 4;  // @turns
void mark(int *row) {
    row[1] = 7;  // @alias
}
int next(void) {
    return turns++;  // @next
}
int down(int k) {  // @down
    return k ? down(k - 1) : 5;
}
void bump(int *target) {
    ++*target;  // @bump
}
void data(int n) {
    int late, grid[n][2], cube[1][1][2] = {{{1, 2}}};
    Point p = {1, 'a'}, q;
    late = 3;  // @late
    bump(&late);
    rep(i, n) grid[i][1] = i + 1;
    memset(cube, 0, sizeof cube);  // @wipe
    q = p;
    q.x = 2;
    int *heap = (int *)malloc(2 * sizeof(int));
    heap[1] = 9;
    struct Node *head = (struct Node *)calloc(1, sizeof *head);
    head->next = head;
    head->value = 4;
}
"""
NATIVE_MAIN = f"""
int main() {{
    int how, other;
    scanf("%d %d", &how, &other);  // @read
    data(2);
    more();
    {control(INT="int", EXIT="exit", CRASH="*(volatile int *)0 = 1")}
    printf("%d\\n", x);
}}
"""


def check_native(seen):
    check_control(seen, "main")
    assert seen.history("main.other") == [("read", 8)]
    assert seen.history("data.late") == [("late", 3), ("bump", 4)]
    assert seen.values("data.grid") == [[[0, 1], [0, 0]], [[0, 1], [0, 2]]]
    assert seen.history("data.cube") == [(None, [[[1, 2]]]), ("wipe", [[[0, 0]]])]
    assert seen.values("data.q") == [{"x": 1, "mark": "a"}, {"x": 2, "mark": "a"}]
    assert seen.values("data.heap")[-1] == [0, 9]
    assert seen.values("data.head")[-1] == {"value": 4, "next": None}


@needs("gcc")
def test_c(watch):
    # The address of a register cannot be taken, so the first copy does not compile.
    more = "void more(void) {\n register int fast = 1;\n int slow = fast;\n}"
    seen = watch("a.c", NATIVE + more + NATIVE_MAIN)
    check_native(seen)
    assert (seen.values("more.fast"), seen.values("more.slow")) == ([], [1])


CONTAINERS = """
#include <array>
#include <map>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <tuple>
using std::vector;
class Robot {
    int x = 0;
  public:
    void move();
};
void Robot::move() {
    x++;  // @move
}
void more() {
    int n = 2, a, b;
    std::istringstream in("1 2");
    in >> a >> b;
    std::swap(a, b);  // @swap
    vector<int> row(n);
    for (auto &cell : row) cell = 1;
    vector<vector<bool>> flags(1, vector<bool>(n));
    flags[0][1] = true;
    std::queue<std::pair<int, int>> queue;
    queue.push({1, 2});
    queue.emplace(3, 4);
    auto [r, c] = queue.front();
    queue.pop();
    std::stack<std::tuple<int, char>> stack;
    stack.push({1, 'L'});
    std::set<int> set{1, 3};
    set.insert(2);
    std::map<int, std::string> names;
    names[3] = "a\\"b";
    std::array<double, 1> array{0.5};
    std::tie(a, b) = std::make_pair(8, 9);
    auto turn = [&](int by) { a += by; };
    turn(1);
    Robot robot, *other = new Robot;
    robot.move();
    other->move();
    int *made = new int[n];
    made[0] = 6;
    delete other;
    delete[] made;
}
"""


@needs("g++")
def test_cpp(watch):
    seen = watch("a.cpp", NATIVE + CONTAINERS + NATIVE_MAIN)
    check_native(seen)
    assert seen.values("more.a") == [1, 2, 8, 9]
    assert seen.writes("more.a")[1].tick == seen.writes("more.b")[1].tick
    assert seen.values("more.row") == [[0, 0], [1, 0], [1, 1]]
    assert seen.values("more.flags")[-1] == [[0, 1]]
    assert seen.values("more.queue") == [[], [[1, 2]], [[1, 2], [3, 4]], [[3, 4]]]
    assert (seen.values("more.c"), seen.values("more.array")) == ([2], [[0.5]])
    assert seen.values("more.stack")[-1] == [[1, "L"]]
    assert seen.values("more.set") == [{1, 3}, {1, 2, 3}]
    assert seen.values("more.names") == [{}, {3: 'a"b'}]
    assert seen.history("more.robot") == [(None, {"x": 0}), ("move", {"x": 1})]
    assert seen.values("more.other") == [{"x": 0}, {"x": 1}]
    assert seen.values("more.made")[-1] == [6, 0]


JAVA = """
import java.util.*;
public class Main {
    enum Way { NORTH, EAST }
    static class Robot {
        int x;
        Way way = Way.NORTH;
        Robot() { super(); }
        void move() {
            x++;  // @move
        }
    }
    static int[][] board = new int[101][101];  // @board
    static int turns = 4;  // @turns
    static int unset;
    static void mark(int[] row) {
        row[1] = 7;  // @alias
    }
    static int next() {
        return Main.turns++;  // @next
    }
    static int down(int k) {  // @down
        return k > 0 ? down(k - 1) : 5;
    }
    static int data() {
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 2});
        queue.add(new int[] {3, 4});
        int[] front, copy = new int[2];
        if (queue.size() > 0 && (front = queue.poll()) != null)  // @poll
            System.arraycopy(front, 0, copy, 0, 2);
        Map<Character, String> names = new HashMap<>();
        outer: for (char letter : "LD".toCharArray()) {
            names.put(letter, "a\\"b");
            continue outer;
        }
        Robot robot = new Robot();
        robot.move();
        switch (robot.way) { case NORTH -> robot.way = Way.EAST; default -> {} }
        while (true) { return 0; }
    }
    public static void main(String[] args) {
        int how = new Scanner(System.in).nextInt();
        data();
        CONTROL
        System.out.print(x + "\\n");
    }
}
"""


@needs("javac")
def test_java(watch):
    words = control(INT="int", EXIT="System.exit", CRASH="throw new Error()")
    seen = watch("Main.java", JAVA.replace("CONTROL", words))
    check_control(seen, "main")
    assert seen.values("unset") == [0]
    assert seen.history("data.queue")[-1] == ("poll", [[3, 4]])
    assert seen.history("data.front") == [("poll", [1, 2])]
    assert seen.values("data.copy") == [[0, 0], [1, 2]]
    assert seen.values("data.names")[-1] == {"L": 'a"b', "D": 'a"b'}
    assert seen.history("data.robot")[1:] == [
        ("move", {"x": 1, "way": "NORTH"}),
        (None, {"x": 1, "way": "EAST"}),
    ]


JAVASCRIPT = """\
const how = parseInt(require("fs").readFileSync(0, "utf8"))
const next = () => turns++  // @next
const board = Array.from({ length: 101 }, () => Array(101).fill(0))  // @board
let turns = 4  // @turns
function mark(row) {
    row[1] = 7  // @alias
}
function down(k) {  // @down
    return k ? down(k - 1) : 5
}
class Robot {
    x = 0
    move() {
        this.x++  // @move
    }
}
let [a, { b }] = [1, { b: 2 }]
;[a, b] = [b, a]
const robot = new Robot(), queue = [[1, 2], [3, 4]], names = new Map(), turnAt = {}
robot.move()
queue.shift()
for (const [r, c] of queue) names.set(r, c)
turnAt[3] = "L"
undeclared = new Set([1]);
[5].forEach((step) => a += step)
function main() {
    CONTROL
    console.log(x)
}
main()
"""


@needs("node")
def test_javascript(watch):
    words = control(INT="let", EXIT="process.exit", CRASH="null.x")
    seen = watch("a.js", JAVASCRIPT.replace("CONTROL", words))
    check_control(seen, "main")
    assert (seen.values("a"), seen.values("b")) == ([1, 2, 7], [2, 1])
    assert seen.history("robot") == [(None, {"x": 0}), ("move", {"x": 1})]
    assert seen.values("queue")[-1] == [[3, 4]]
    assert (seen.values("names")[-1], seen.values("turnAt")[-1]) == ({3: 4}, {3: "L"})
    assert seen.values("undeclared") == [{1}]


@needs("node")
@pytest.mark.parametrize(
    ("name", "start"),
    [("a.js", 'import fs from "fs"'), ("a.mjs", ""), ("a.js", '#!/bin/node\n"use strict"')],
)
def test_strict_javascript_stays_strict(watch, name, start):
    seen = watch(name, f"{start}\nlet x = 1\nundeclared = 2")
    assert "ReferenceError: undeclared" in seen.run().run.stderr
    assert seen.values("x") == [1]
