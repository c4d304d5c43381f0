"""`replay --with` in the terminal and as JSON. Expected values are worked out by hand or printed
by the programs themselves."""

import json
import shlex
import subprocess
import sys

import pytest

from gridwalk.kit.loading import registry
from gridwalk.reports.page import _replay_command
from tests.support import ROOT, example, example_text, gridwalk

SNAKE = """\
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body, r, c, d, t = [(1, 1)], 1, 1, 0, 0
while True:  # <b>each second</b> \x1b[31m
    t += 1
    nr, nc = r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]
    if not (1 <= nr <= n and 1 <= nc <= n) or (nr, nc) in body:
        break
    r, c = nr, nc
    body.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        body.pop(0)
    if str(t) in turns:
        d = (d + (1 if turns[str(t)] == "D" else 3)) % 4
print(t)
"""
# It misses the first turns on one size of board. It goes on east, and the true snake ends sooner.
DEAF_SNAKE = SNAKE.replace("in turns:", "in turns and not (n == 10 and t < 6):")
SNAKE_INPUT = "10\n1\n1 2\n3\n3 D\n4 D\n5 D\n"

DICE = (
    (ROOT / "examples/my_dice.py")
    .read_text()
    .replace("board[y][x], bottom = bottom, 0", "board[y][x] = bottom")
)
FIREBALLS_INPUT = example_text("fireballs")
DICE_INPUT = "1 3 0 0 4\n0 5 0\n1 1 2 2\n"


@pytest.fixture
def write(tmp_path):
    def write(source, name="my.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return write


def json_steps(problem, solution, stdin, *options):
    done = gridwalk("replay", problem, "--with", solution, "--json", *options, stdin=stdin)
    assert done.returncode == 0, done.err
    return [json.loads(line) for line in done.out.splitlines()]


def test_json_has_the_programs_own_values_up_to_the_departure(write):
    steps = json_steps("snake", write(DEAF_SNAKE), SNAKE_INPUT)
    plain = gridwalk("replay", "snake", "--json", stdin=SNAKE_INPUT).out.splitlines()
    old_keys = [{key: step[key] for key in ("step", "output", "state")} for step in steps]
    assert old_keys == list(map(json.loads, plain))
    views = [step["yours"]["views"] for step in steps[:4]]
    assert [list(each["cell"].values()) for each in views] == [[1, 1], [1, 2], [1, 3], [1, 4]]
    assert [each["time"] for each in views] == [{"t": t} for t in range(4)]
    assert [step["yours"] for step in steps[4:]] == [None] * 4
    (departing,) = (step for step in steps if step["departure"])
    assert (departing["step"], departing["departure"]["view"]) == (3, "heading")
    assert departing["yours"]["line"] == departing["departure"]["line"]


def test_each_step_holds_what_the_program_itself_prints(write):
    telling = DICE + "    print('!', __import__('json').dumps([y, x, bottom, board]))\n"
    command = [sys.executable, write(telling, "telling.py")]
    told = subprocess.run(command, input=DICE_INPUT, capture_output=True, text=True).stdout
    views = [step["yours"]["views"] for step in json_steps("dice", write(DICE), DICE_INPUT)]
    assert [
        [v["cell"]["y"], v["cell"]["x"], v["die"]["bottom"], v["board"]["board"]] for v in views[1:]
    ] == [json.loads(line[1:]) for line in told.splitlines() if line.startswith("!")]


def test_a_right_output_has_no_departure_and_no_marks(write):
    # It turns right for left at the centre, where either wall is as far as the other.
    path = write(SNAKE.replace("else 3)", "else 1)"))
    done = gridwalk("replay", "snake", "--with", path, stdin="3\n0\n3\n2 D\n3 D\n4 L\n")
    assert "my.py: AC" in done.out
    assert "r, c (head): 1, 2\n" in done.out.split("step 1")[1]
    assert not any(mark in done.out for mark in ("≠", "!", "differs", "leaves"))


def test_the_terminal_shows_both_runs_and_then_the_verdict(write):
    path = write(DEAF_SNAKE)
    wide, narrow = (
        gridwalk("replay", "snake", "--with", path, stdin=SNAKE_INPUT, COLUMNS=columns)
        for columns in (120, 40)
    )
    assert wide.returncode == 0
    assert "│ Your run" in wide.out
    assert "│ Your run" not in narrow.out
    assert "\n  Your run\n" in narrow.out
    assert "d (heading): 0 (east) ≠ 1 (south)" in wide.out.split("step 3")[1].split("step 4")[0]
    assert "not followed this far" in wide.out.split("step 4")[1]
    assert "Variables that were followed" in wide.out.split(f"{path}: WA")[1]


def test_what_no_variable_holds_is_not_drawn(write):
    # The board is one number, with four bits for each cell.
    packed = (
        DICE.replace(
            "board = [list(map(int, input().split())) for _ in range(n)]",
            "bits = int(''.join(''.join(input().split()) for _ in range(n))[::-1], 16)",
        ).split("    if board")[0]
        + "    at = 4 * (y * m + x)\n"
        "    if bits >> at & 15:\n"
        "        bottom, bits = bits >> at & 15, bits & ~(15 << at)\n"
        "    else:\n"
        "        bits |= bottom << at\n"
        "    print(top)\n"
    )
    words = ("--with", write(packed), "--steps", "0")
    shown = gridwalk("replay", "dice", *words, stdin=DICE_INPUT, COLUMNS=10).out
    assert "0 [?] ?  ? " in shown.split("Your run")[1]
    assert "not read, so not drawn: board" in shown


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("my.py", "print(4)\n", "none of the program's variables"),
        ("my.c", "int main() { return nothing; }\n", "undeclared"),
    ],
)
def test_the_true_run_is_shown_when_yours_cannot_be(write, name, source, said):
    done = gridwalk("replay", "snake", "--with", write(source, name), stdin=SNAKE_INPUT)
    assert done.returncode == 0
    assert done.out.startswith(gridwalk("replay", "snake", stdin=SNAKE_INPUT).out)
    assert said in " ".join(done.out.split())


def test_bad_usage(write):
    path = write(SNAKE)
    for words, stdin, said in [
        (("--with", path, "--html", path, "--force"), SNAKE_INPUT, "also reads"),
        (("--with", path, "--svg", path, "--force"), SNAKE_INPUT, "also reads"),
        (("--with", path), "8\nx\n", "line 2"),
        (("--with", path.with_name("absent.py")), SNAKE_INPUT, "absent.py"),
        (("--time-limit", "1"), SNAKE_INPUT, "--time-limit needs --with"),
    ]:
        done = gridwalk("replay", "snake", *words, stdin=stdin)
        assert (done.returncode, done.out) == (2, "")
        assert said in done.err
    assert path.read_text(encoding="utf-8") == SNAKE


def test_plain_replay_loads_nothing_that_runs_programs():
    loaded = gridwalk("replay", "dice", example("dice"), PYTHONPROFILEIMPORTTIME=1).err
    assert "gridwalk.reports.replay.terminal" in loaded
    assert "gridwalk.debugging.following" not in loaded
    assert "gridwalk.programs" not in loaded


def test_what_stood_on_the_board_in_an_earlier_step_is_not_drawn_again(write):
    # After the ride, `g` still holds the passenger who has been delivered.
    path = ROOT / "tests/corpus/structural/right/taxi_passenger_list.java"
    words = ("--with", path, "--steps", "1:2")
    shown = gridwalk("replay", "taxi", *words, stdin=example_text("taxi"), COLUMNS=10).out
    fetched, carried = (step.split("Your run")[1] for step in shown.split("\nstep 2"))
    assert "(read earlier)" in carried
    assert (fetched.count("●"), carried.count("●")) == (3, 1)


def test_korean_names_a_views_fields_in_korean_and_a_variable_only_once():
    path = ROOT / "tests/corpus/styles/fireballs/grid_of_lists.py"
    korean, english = (
        gridwalk("replay", "fireballs", "--with", path, "--lang", each, stdin=FIREBALLS_INPUT).out
        for each in ("ko", "en")
    )
    assert "(행, 열, 질량, 속력, 방향;" in " ".join(korean.split())
    assert ("graph (fireballs)" in english, "fireballs (fireballs)" in english) == (True, False)


def test_the_page_names_a_folders_problem_by_its_path():
    folder = ROOT / "examples/sandpile"
    assert shlex.split(_replay_command(registry.load(folder)))[2:] == [str(folder), "failing.txt"]
    assert _replay_command(registry.load("dice")) == "gridwalk replay dice failing.txt"
