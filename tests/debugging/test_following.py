"""What `debug` sees inside wrong programs. Each bug is planted, so its line and step are known."""

from io import StringIO
from itertools import chain

import pytest

from gridwalk.debugging import pipeline
from gridwalk.debugging.follow import follow
from gridwalk.debugging.pipeline import debug_file
from gridwalk.judging.suite import make_test
from gridwalk.kit.loading import registry
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.solution import open_solution
from gridwalk.reports.data import report_json
from gridwalk.reports.report import report as report_of
from gridwalk.reports.screen import Screen
from gridwalk.reports.terminal import show_report
from tests.corpus import PROGRAMS, plain_path
from tests.support import ROOT, example_text

PATIENT = 600  # seconds, so that a busy machine changes no result
SNAKE = (ROOT / "examples/my_snake.py").read_text().replace("% 3", "% 4")
DICE = (ROOT / "examples/my_dice.py").read_text().replace(", bottom = bottom, 0", " = bottom")
DICE_IN_C = """\
#include <stdio.h>
int board[20][20], die[7], dr[] = {0, 0, 0, -1, 1}, dc[] = {0, 1, -1, 0, 0};
void cycle(int a, int b, int c, int d) {
    int kept = die[a];
    die[a] = die[b]; die[b] = die[c]; die[c] = die[d]; die[d] = kept;
}
int main(void) {
    int n, m, r, c, k, way, i, j;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &k);
    for (i = 0; i < n; i++) for (j = 0; j < m; j++) scanf("%d", &board[i][j]);
    while (k--) {
        scanf("%d", &way);
        if (r + dr[way] < 0 || r + dr[way] >= n) continue;
        if (c + dc[way] < 0 || c + dc[way] >= m) continue;
        r += dr[way];
        c += dc[way];
        if (way == 1) cycle(1, 4, 6, 3);
        if (way == 2) cycle(1, 3, 6, 4);
        if (way == 3) cycle(1, 5, 6, 2);
        if (way == 4) cycle(1, 2, 6, 5);
        if (board[r][c] == 0) board[r][c] = die[6];
        else { die[6] = board[r][c]; board[r][c] = 0; }
        printf("%d\\n", die[1]);
    }
    return 0;
}
"""
TURNS_IN_JAVA = """\
import java.util.Scanner;
public class Main {
    static int[] dx = {1, 0, -1, 0}, dy = {0, -1, 0, 1};
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), end = in.nextInt(), x = 0, y = 0, d = 0, now = 0;
        for (int i = 0; i < n; i++) {
            int time = in.nextInt();
            x += dx[d] * (time - now);
            y += dy[d] * (time - now);
            now = time;
            if (in.next().equals("right")) d = (d + 1) % 4;
            else d = (d + 3) % 4;
        }
        x += dx[d] * (end - now);
        y += dy[d] * (end - now);
        System.out.println(x + " " + y);
    }
}
"""
TURNS_IN_JAVASCRIPT = """\
function solve(lines) {
  const dx = [1, 0, -1, 0], dy = [0, -1, 0, 1], end = +lines[0].split(" ")[1];
  let x = 0, y = 0, d = 0, now = 0;
  for (const [time, side] of [...lines.slice(1).map((line) => line.split(" ")), [end]]) {
    x += dx[d] * (time - now);
    y += dy[d] * (time - now);
    now = time;
    if (side === "right") d = (d + 1) % 4;
    else d = (d + 3) % 4;
  }
  console.log(`${x} ${y}`);
}
"""
MARBLES = (PROGRAMS / "styles/marbles/bfs_distances.py").read_text(encoding="utf-8")
TREES_BY_BIRTH = """\
n, m, k = map(int, input().split())
added = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [tuple(map(int, input().split())) for _ in range(m)]
for year in range(k):
    alive, dead = [], []
    for r, c, offset in sorted(trees):
        if food[r - 1][c - 1] >= offset + year:
            food[r - 1][c - 1] -= offset + year
            alive.append((r, c, offset))
        else:
            dead.append((r, c, offset))
    for r, c, offset in dead:
        food[r - 1][c - 1] += (offset + year) // 2
    for r, c, offset in list(alive):
        if (offset + year + 1) % 5 == 0:
            for y in range(max(1, r - 1), min(n, r + 1) + 1):
                for x in range(max(1, c - 1), min(n, c + 1) + 1):
                    if (y, x) != (r, c):
                        alive.append((y, x, -year))
    trees = alive
    food = [[a + b for a, b in zip(*rows)] for rows in zip(food, added)]
print(len(trees))
"""


@pytest.fixture
def planted(write, monkeypatch):
    """Debug `source` with one edit. Returns the JSON, the report, and the edited line."""
    # That stage has its own tests, and the later ones do not use its result.
    monkeypatch.setattr(pipeline, "find_rule", lambda *given: None)

    def planted(problem, source, old, new, name="my.py", **options):
        assert source.count(old) == 1
        problem, path = registry.load(problem), write(name, source.replace(old, new))
        diagnosis = debug_file(problem, path, Options(**options), seconds=PATIENT)
        show_report(Screen(shown := StringIO(), "en"), report_of(diagnosis))
        line = source[: source.index(old)].count("\n") + 1
        return report_json(report_of(diagnosis)), " ".join(shown.getvalue().split()), line

    return planted


def test_a_heading_departs_in_the_second_of_the_first_left_turn(planted):
    found, report, line = planted("snake", SNAKE, "(d - 1) % 4", "(d - 1) % 3")
    turns = [words for words in map(str.split, found["input"].splitlines()) if "L" in words]
    departure = found["departure"]
    assert (found["mistakes"], departure["view"], departure["variables"]) == ([], "heading", ["d"])
    assert departure["step"] == int(turns[0][0])
    assert (departure["expected"], departure["actual"]) == (3, 2)
    assert departure["line"] == found["lines"][0] == line
    assert "d = (d - 1) % 4" in report


def test_a_board_is_drawn_with_the_cells_that_differ(planted):
    found, report, line = planted("dice", DICE, "[x] = bottom\n", "[x] = min(bottom, 8)\n")
    departure = found["departure"]
    assert (departure["view"], departure["variables"]) == ("board", ["board"])
    cells = zip(chain(*departure["expected"]), chain(*departure["actual"]), strict=True)
    assert [pair for pair in cells if pair[0] != pair[1]] == [(9, 8)]
    assert "[9]" in report
    assert "[8]" in report
    assert found["lines"][0] == line


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("1 <= y <= n", "1 <= y < n", "stops-early"),
        ("1 <= y <= n", "1 <= y <= n + 2", "goes-on"),
        ("print(t)", "print(t + (len(body) > 2))", "right-to-the-end"),
    ],
)
def test_stopping_and_printing_are_departures_too(planted, old, new, kind):
    found, _, line = planted("snake", SNAKE, old, new)
    assert (found["departure"]["kind"], line in found["lines"]) == (kind, True)


def test_a_scratch_variable_is_not_taken_for_a_face(planted):
    found, _, line = planted("dice", DICE, "[x] = bottom\n", "[x], bottom = bottom, 0\n")
    assert found["mistakes"] == ["die-cleared"]
    assert (found["departure"]["view"], line in found["lines"]) == ("die", True)
    assert {each["variable"] for each in found["followed"]} >= {"top", "bottom", "board"}


def test_debugging_prints_and_a_leftover_file_hide_nothing(planted):
    noisy = 'import sys; sys.stdin = open("input.txt")\n' + SNAKE.replace(
        "    t += 1\n", '    t += 1; print("head at", (x, y), body)\n'
    )
    found, _, line = planted("snake", noisy, "(d - 1) % 4", "(d - 1) % 3")
    assert found["hints"] == ["leftover-file", "extra-output"]
    assert (found["departure"]["variables"], found["lines"][0]) == (["d"], line)


@pytest.mark.parametrize(
    ("problem", "source", "old", "new", "name"),
    [
        ("dice", DICE_IN_C, "c + dc[way] < 0", "c + dc[way] <= 0", "my.c"),
        ("dice", DICE_IN_C, "{0, 1, -1, 0, 0}", "{0, 1, -2, 0, 0}", "my.cpp"),
        ("turns", TURNS_IN_JAVA, "(d + 3) % 4", "(d + 2) % 4", "Main.java"),
    ],
    ids=["c", "cpp", "java"],
)
def test_a_compiled_program_is_mended(planted, problem, source, old, new, name):
    found, report, line = planted(problem, source, old, new, name)
    assert found["lines"][0] == line
    assert "it passes all the small tests" in report


@pytest.mark.parametrize(
    "reading",
    [
        'solve(require("fs").readFileSync(0).toString().trim().split("\\n"));',
        'const seen = [];\nrequire("readline").createInterface({ input: process.stdin })'
        '.on("line", (line) => seen.push(line))'
        '.on("close", () => { solve(seen); process.exit(); });',
    ],
    ids=["file", "readline"],
)
def test_javascript_is_mended_however_it_reads(planted, reading):
    found, report, line = planted("turns", TURNS_IN_JAVASCRIPT + reading, "d + 3", "d + 2", "my.js")
    assert found["lines"][0] == line
    assert "else d = (d + 3) % 4;" in report


def test_a_named_mistake_gets_its_mend_too(planted):
    found, report, line = planted("snake", SNAKE, "(d - 1) % 4", "(d + 1) % 4")
    assert (found["mistakes"], found["lines"][0]) == (["turns-one-way"], line)
    assert "it passes all the small tests" in report


def test_a_search_whose_states_are_right_gets_no_departure(planted):
    found, _, line = planted("marbles", MARBLES, "return -1", "return 0")
    assert (found["departure"], found["lines"][0]) == (None, line)


def test_a_board_that_grows_is_followed(planted):
    source = plain_path("count-sort").read_text()
    found, _, _ = planted(
        "count-sort",
        source,
        "(count, number) for",
        "(count, number) if count < 3 else (2, number) for",
    )
    assert (found["departure"]["view"], found["departure"]["variables"]) == ("table", ["table"])


def test_an_age_kept_as_a_year_of_birth_is_not_called_wrong(planted):
    found, _, _ = planted("trees", TREES_BY_BIRTH, "print(len(trees))", "print(len(trees) % 7)")
    assert found["departure"] is None or found["departure"]["kind"] == "right-to-the-end"


def test_no_mend_is_offered_for_two_bugs(planted):
    source = SNAKE.replace("print(t)", "print(t + t // 5)")
    _, report, _ = planted("snake", source, "(d - 1) % 4", "(d - 1) % 3")
    assert "passes all the small tests" not in report


def test_a_program_that_passes_by_luck_keeps_its_verdict_and_gets_the_line(planted):
    # The die is in a struct, so that the cell past its end is ours, and the luck holds.
    source = DICE_IN_C.replace("die[7], ", "").replace("die[", "held.die[")
    source = source.replace("void cycle", "struct { int die[7], spare[2]; } held; void cycle")
    found, _, _ = planted("dice", source, "int die[7],", "volatile int die[6],", "my.c")
    assert (found["verdict"], found["hints"]) == ("AC", ["undefined-behaviour"])
    assert "held.die[" in source.splitlines()[found["lines"][0] - 1]


def test_an_endless_loop_gives_its_line_and_the_state_that_repeats(planted):
    old = "        break\n"
    found, report, _ = planted(
        "snake", SNAKE, old, "        x, y = x - dx[d], y - dy[d]; continue\n", seconds=0.5
    )
    assert (found["verdict"], found["hints"]) == ("TLE", ["endless-loop"])
    assert SNAKE.splitlines()[found["lines"][0] - 1] == "while True:"
    assert "rounds began with" in report


def test_a_variable_that_misses_its_last_change_is_not_said_to_follow_to_the_end(planted):
    source = (PROGRAMS / "right/turns/ordinary.py").read_text()
    mirrored = source.replace("dy = [0, 1, 0, -1]", "dy = [0, -1, 0, 1]")
    found, report, _ = planted("turns", mirrored, "x += dx[d] * rest\ny += dy[d] * rest\n", "")
    assert found["input"] == "0 1\n"
    assert "`x` as the" not in report


def test_a_heading_that_turns_a_second_late_is_not_said_to_follow(planted):
    start, turning = SNAKE.index("    if turns.get"), SNAKE.index("print(t)")
    late = '    d = (d + {"D": 1, "L": 3}.get(turns.get(str(t)), 0)) % 4\n    t += 1\n'
    source = (SNAKE[:start] + SNAKE[turning:]).replace("    t += 1\n", "")
    found, report, _ = planted("snake", source, "    body.append", f"{late}    body.append")
    assert found["input"].endswith(("1 L\n", "1 D\n"))  # a turn in second 1
    assert "up to the last" not in report
    assert "d" not in [each["variable"] for each in found["followed"] if each["through"] > 1]
    assert found["departure"] is None or found["departure"]["step"] <= 2


def test_a_row_that_was_taken_for_a_column_refutes_no_name(planted):
    source = plain_path("dice-score").read_text(encoding="utf-8")
    found, _, line = planted("dice-score", source, "dr, dc = EAST", "dr, dc = 1, 0")
    assert (found["mistakes"], found["lines"][0]) == (["wrong-first-heading"], line)


def test_an_actor_that_is_stored_over_another_is_drawn_back_to_that_line(planted):
    source = (ROOT / "examples/my_fishing.py").read_text()
    old = "moved[r, c] = (speed, d, size)"
    found, report, line = planted("fishing", source, old, old)
    assert (found["departure"]["variables"], found["departure"]["step"]) == (["sharks"], 3)
    assert found["lines"][0] == line
    assert "that this line had put there" in report


def test_a_crash_in_a_thread_is_a_crash(planted):
    body = "".join(f"    {line}\n" for line in SNAKE.splitlines())
    source = f"import threading\ndef main():\n{body}threading.Thread(target=main).start()\n"
    found, report, line = planted("snake", source, "print(t)", "print([t][t > 4])")
    assert (found["departure"], found["lines"][0]) == (None, line)
    assert "crashed here" in report


def test_a_program_that_reads_nothing_is_told_only_that(planted):
    found, report, _ = planted("snake", "n = int(input())\nprint(n)\n", "int(input())", "3")
    assert (found["hints"], found["lines"]) == (["input-not-read"], [])
    assert "cannot say" not in report


def test_a_program_with_no_state_gets_no_departure(planted):
    found, report, _ = planted("snake", "n = int(input())\nprint(n)\n", "(n)\n", "(n + n // 3)\n")
    assert (found["departure"], found["lines"]) == (None, [2, 1])
    assert "cannot say where it goes wrong" in report


@pytest.mark.parametrize(
    "path",
    [*sorted(PROGRAMS.glob("styles/cleaner/*.py")), *sorted(PROGRAMS.glob("styles/snake/*.py"))],
    ids=lambda path: path.name,
)
def test_a_right_program_is_followed_and_never_departs(path):
    problem = registry.load(path.parent.name)
    test = make_test(problem, "example", problem.parse(example_text(problem.name)))
    with open_solution(problem, path, Options()) as solution:
        comparison = follow(problem, solution, test, Budget()).observation.comparison
    assert comparison.departure is None
    assert any(each.follows_to_the_end for each in comparison.tracks if each.reading.view.is_cells)
