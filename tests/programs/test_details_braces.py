"""Details in C, C++, Java and JavaScript. The expected values are worked out from the source."""

import pytest

from gridwalk.programs.languages.c.trace_c import CDialect
from gridwalk.programs.languages.shared.tracing.braces.copy import RewrittenCopy

from .test_details import detailed
from .test_watching import needs, watch

__all__ = ["watch"]

# The four languages spell these alike.
BODY = """\
    room[r][c] += 2 + c;  // @cell
    shark.size = twice(c) + r;  // @call
    if (r > 0 && room[9][9] > 0 || !(c == 0)) {  // @test
        room[r++][0]++;  // @step
    }
    for (INT i = 0; i < 1; i++)  // @loop
        c = i > 0 ? 7 : room[room[0][0] - 1][i];  // @choice
    fill(1);
"""
SHARED = {
    "twice": "k <- 1; k -> 1",
    "pair": "r <- 0; r -> 0; c <- 1",
    "call": "c -> 1; r -> 0; shark.size@size <- 2",
    "test": "r -> 0; part r > 0: False; c -> 1; part !(c == 0): True; "
    "if r > 0 && room[9][9] > 0 || !(c == 0): True",
    "step": "r -> 0; r <- 1; room[r++][0]@0,0 -> 1; room[r++][0]@0,0 <- 2",
    "loop": "i <- 0; i -> 0; if i < 1: True; i -> 0; i <- 1; i -> 1; if i < 1: False",
    "choice": "i -> 0; if i > 0: False; room[0][0]@0,0 -> 2; i -> 0; "
    "room[room[0][0] - 1][i]@1,0 -> 3; c <- 3",
    "crash": "r -> 1; c -> 3",
}
TARGET, VALUE, STORED = "r -> 0; c -> 1; room[r][c]@0,1 -> 2", "c -> 1", "room[r][c]@0,1 <- 5"


def check(seen, own, text=""):
    found = detailed(seen, text)
    filled = [d for d in seen.trace.details if d.text == "memo[n]" and d.is_write]
    assert [(write.path, write.value) for write in filled] == [((0,), 10), ((1,), 11)]
    assert found == SHARED | own
    assert seen.trace.run.status
    assert seen.trace.has_whole_details


NATIVE = """\
int room[2][2] = {{1, 2}, {3, 4}}, memo[2], *nowhere[2], total;
struct Shark { int size; } shark;
int twice(int k) { return 2 * k; }  // @twice
int fill(int n) { return memo[n] = n ? fill(n - 1) + 1 : 10; }
int bump(void) { return ++total; }
int main() {
    int r = 0, c = r + 1;  // @pair
""" + BODY.replace("INT", "int")
NATIVE_END = """\
    printf("%d", total + bump());  // @order
    return nowhere[r][c];  // @crash
}
"""


@needs("gcc")
def test_c(watch):
    own = """\
    scanf("%d %d", &memo[r], &total);  // @input
    int *p = &total;
    *p += 1;  // @pointer
"""
    seen = watch("a.c", f"#include <stdio.h>\n{NATIVE}{own}{NATIVE_END}")
    expected = {"input": "r -> 1; memo[r]@1 <- 8", "pointer": "*p@0 -> 0; *p@0 <- 1", "order": ""}
    check(seen, expected | {"cell": f"{VALUE}; {TARGET}; {STORED}"}, "8")


@needs("g++")
def test_cpp(watch):
    head = "#include <cstdio>\n#include <iostream>\n#include <vector>\nusing namespace std;\n"
    own = """\
    vector<pair<int, int>> v;
    v.push_back({r, c});  // @push
    cin >> v[0].second >> total;  // @input
    vector<bool> on(2);
    on[r] = !on[0];  // @bit
    swap(r, v[0].first);  // @swap
    int rows[r + 1][r + 1];
    rows[r][0] = sizeof rows;  // @sized
"""
    seen = watch("a.cpp", head + NATIVE + own + NATIVE_END)
    found = detailed(seen, "8")
    # The compiler chooses the order of arguments.
    swapped = {"r -> 1", "v[0].first@0,0 -> 1", "r <- 1", "v[0].first@0,0 <- 1"}
    assert set(found["swap"].split("; ")) == swapped
    expected = {
        "cell": f"{VALUE}; {TARGET}; {STORED}",
        "push": "v -> None; r -> 1; c -> 3; v <- None",
        "input": "v[0].second@0,1 <- 8",
        "bit": "on[0]@0 -> 0; r -> 1; on[r]@1 <- 1",
        "swap": found["swap"],
        "sized": "r -> 1; rows[r][0]@1,0 <- 16",
        "order": "",
    }
    check(seen, expected, "8")


@needs("javac")
def test_java(watch):
    source = """\
import java.util.*;
public class Main {
  static int[][] room = {{1, 2}, {3, 4}};
  static int[] memo = new int[2];
  static class Shark { int size; void grow() { size++; } }  // @grow
  static int twice(int k) { return 2 * k; }  // @twice
  static int fill(int n) { return memo[n] = n > 0 ? fill(n - 1) + 1 : 10; }
  public static void main(String[] args) {
    Shark shark = new Shark();
    int r = 0, c = r + 1;  // @pair
BODY    List<Shark> all = new ArrayList<>();
    all.add(shark);  // @add
    all.get(r - 1).size *= 2;  // @get
    shark.grow();
    int late; char letter = 97;
    if (r > 0 && (late = letter++) > 0) System.out.print(late);  // @late
    System.out.print(room[r][c]);  // @crash
  }
}
"""
    expected = {
        "cell": f"{TARGET}; {VALUE}; {STORED}",
        "grow": "size@size -> 4; size@size <- 5",
        "add": "all -> None; shark -> None; all <- None",
        "get": "r -> 1; all.get(r - 1).size@0,size -> 2; all.get(r - 1).size@0,size <- 4",
        "late": "r -> 1; part r > 0: True; letter -> a; letter <- b; late <- 97; "
        "part (late = letter++) > 0: True; if r > 0 && (late = letter++) > 0: True; late -> 97",
    }
    check(watch("Main.java", source.replace("BODY", BODY.replace("INT", "int"))), expected)


@needs("node")
def test_javascript(watch):
    source = """\
const room = [[1, 2], [3, 4]], memo = [], shark = {}, bytes = new Uint8Array(1)
class Fish { #age = 1; grow() { this.#age++ } }  // @grow
function twice(k) { return 2 * k }  // @twice
function fill(n) { return memo[n] = n ? fill(n - 1) + 1 : 10 }
let r = 0, c = r + 1  // @pair
BODYconst fish = new Fish()
fish.grow()
bytes[0] = 300;  // @typed
[memo[0], memo[r]] = [c, r]  // @unpack
memo.push({ r })  // @push
room[c]?.[r].toString()  // @skip
room[0].filter((r) => r > c ? 1 : 0)  // @filter
room[r][c].size  // @crash
"""
    seen = watch("a.js", source.replace("BODY", BODY.replace("INT", "let")))
    expected = {
        "cell": f"{TARGET}; {VALUE}; {STORED}",
        "grow": "this.#age@#age -> 1; this.#age@#age <- 2",
        "typed": "bytes[0]@0 <- 44",
        "unpack": "c -> 3; r -> 1; r -> 1; memo[0]@0 <- 3; memo[r]@1 <- 1",
        "push": "memo -> None; r -> 1; memo <- None",
        "skip": "",
        "filter": "room[0]@0 -> None; c -> 3; if r > c: False; c -> 3; if r > c: True",
    }
    check(seen, expected)
    assert seen.values("fish") == [{"#age": 1}, {"#age": 2}]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param("a.c", "int main() { int n = 0; LOOP\n}", marks=needs("gcc")),
        pytest.param("a.js", "let n = 0; LOOP", marks=needs("node")),
    ],
)
def test_the_bound_on_details_leaves_the_rest_of_the_trace(watch, name, source):
    loop = f"while (n < 10000) n = n + 1 + 0 * ({' + '.join(['n'] * 70)});\nn = -1;  // @last"
    seen = watch(name, source.replace("LOOP", loop))
    assert detailed(seen) == {"last": ""}
    assert (seen.trace.is_whole, seen.trace.has_whole_details) == (True, False)


def test_a_retreat_drops_details_before_writes():
    copy = RewrittenCopy(CDialect("int main() {\n int x = 1;\n x = 2;\n}"))

    def third_line():
        return copy.text("").partition("#line 1\n")[2].splitlines()[2]

    assert "gw_note" in third_line()
    assert copy.retreat("a.c:3:1: error: no")
    assert ("gw_note" in third_line(), "gw_see" in third_line()) == (False, True)
    assert copy.retreat("a.c:3:1: error: no")
    assert "gw_see" not in third_line()
    assert copy.sites
