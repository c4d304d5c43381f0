"""The commands say what they know, say when they do not, and lose nothing of the user's."""

import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from tests.corpus import PROGRAMS
from tests.support import COMMAND, environment, example, gridwalk, started, wait_until

PATIENT = 600
RIGHT_DICE = PROGRAMS / "plain/dice.py"
CLEANER = (PROGRAMS / "plain/cleaner.py").read_text()


def words(text):
    return " ".join(text.split())


def debugged(problem, path, *options):
    done = gridwalk("debug", problem, path, "--json", "--budget", PATIENT, *options)
    return json.loads(done.out), words(done.err)


def edited(source, old, new):
    assert source.count(old) == 1
    return source.replace(old, new)


def test_a_spent_budget_is_no_verdict(tmp_path):
    save = tmp_path / "failing.txt"
    done = gridwalk("debug", "dice", RIGHT_DICE, "--budget", 1e-6, "--json", "--save", save)
    assert (done.returncode, json.loads(done.out)["verdict"]) == (3, None)
    assert "no verdict" in done.err
    assert "--budget" in done.err
    assert not save.exists()


def test_an_early_ctrl_c_is_no_verdict(write, tmp_path):
    marker = tmp_path / "started"
    path = write("a.py", f"import time\nopen({str(marker)!r}, 'w')\ntime.sleep(300)")
    with started("debug", "dice", path, "--json", "--time-limit", 100) as process:
        wait_until(marker.exists)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, json.loads(out)["verdict"]) == (130, None)
    assert b"Interrupted" in err


def test_a_wrong_final_answer_is_given_no_step(write):
    source = edited(CLEANER, "len(floor) - len(dirty)", "len(floor) * 7 + 3")
    found, said = debugged("cleaner", write("a.py", source))
    assert (found["verdict"], found["step"], found["hints"]) == ("WA", None, [])
    assert "at step" not in said
    assert "Smallest failing input found" in said


def test_an_endless_loop_is_called_one(write):
    source = edited(CLEANER, "r, c = r - dr, c - dc", "pass")
    found, said = debugged("cleaner", write("a.py", source), "--time-limit", 0.4)
    assert (found["verdict"], found["hints"]) == ("TLE", ["endless-loop"])
    assert "It does not stop when it should" in said
    assert "grows with" not in said


def test_a_board_printed_at_every_step_is_extra_output(write):
    board = "[print(*(int((i, j) in dirty) for j in range(m))) for i in range(n)]"
    source = edited(CLEANER, "dirty.discard((r, c))", f"dirty.discard((r, c)); {board}")
    assert debugged("cleaner", write("a.py", source))[0]["mistakes"] == ["extra-output"]


@pytest.mark.parametrize(
    "options",
    [
        ["--run", "{python} a.py", "--save", "a.py"],
        ["--run", "{python} ./a.py", "--html", "link.py"],
        ["--run", "sh -c '{python} a.py|cat'", "--save", "./a.py"],
        ["link.py", "--html", "a.py"],
    ],
)
def test_force_never_replaces_the_solution(options, write, tmp_path):
    path = write("a.py", "print(5)")
    os.link(path, tmp_path / "link.py")
    options = [word.replace("{python}", shlex.quote(sys.executable)) for word in options]
    done = gridwalk("debug", "dice", *options, "--force", cwd=tmp_path)
    assert (done.returncode, "also reads" in done.err) == (2, True)
    assert path.read_text() == "print(5)"


@pytest.mark.parametrize(
    "options", [["replay", "dice", "--svg"], ["debug", "dice", RIGHT_DICE, "--input=-", "--save"]]
)
def test_force_never_replaces_standard_input(options, write):
    path = write("in.txt", example("dice").read_bytes())
    with path.open() as stdin:
        command = [*COMMAND, *options, path, "--force"]
        done = subprocess.run(command, stdin=stdin, capture_output=True)
    assert (done.returncode, path.read_bytes()) == (2, example("dice").read_bytes())


def test_a_compiler_that_waits_is_stopped_and_gives_no_verdict(write, tmp_path):
    # The compiler sees only copies of the files beside a program, so this one has its full path.
    os.mkfifo(pipe := tmp_path / "pipe.h")
    done = gridwalk("judge", "dice", write("a.c", f'#include "{pipe}"\n'), "--json")
    assert (done.returncode, json.loads(done.out)["verdict"]) == (3, None)
    assert "still getting the program and its tests ready" in done.err
    assert "did not finish" in done.err


def test_a_slow_first_run_is_not_blamed_on_the_compiler(write):
    path = write("a.py", "import time\ntime.sleep(5.5)\nprint(5, 0)")
    done = gridwalk("run", "turns", path, write("in.txt", "0 5\n"))
    assert (done.returncode, "compiler" in done.err) == (0, False)


@pytest.mark.parametrize(
    ("mount", "fill", "solution", "cause"),
    [
        ("noexec", 0, "right/turns/backwards.c", "noexec"),
        ("size=16k", 0, "right/turns/backwards.c", "is full"),
        ("size=1m", 1000, "plain/turns.py", "is full"),
    ],
)
def test_an_unusable_temporary_folder_blames_no_program(mount, fill, solution, cause, tmp_path):
    if subprocess.run(["unshare", "-rm", "mount", "-t", "tmpfs", "none", tmp_path]).returncode:
        pytest.skip("this system allows no private mounts")
    script = (
        f'mount -t tmpfs -o {mount} none "$TMPDIR" && head -c {fill}k /dev/zero >"$TMPDIR/fill" '
        '&& exec "$@"'
    )
    judge = [*COMMAND, "judge", "turns", PROGRAMS / solution]
    done = subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, "sh", *judge],
        env=environment(TMPDIR=str(tmp_path)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_every_entry_of_a_folder_is_accounted_for(write, tmp_path):
    for name in ("a.py", "__main__.py", "b.kt", "c.zip", "d.txt", "__pycache__/a.pyc", ".git/x"):
        write(f"group/{name}", "print(5)")
    (tmp_path / "group/empty").mkdir()
    os.mkfifo(tmp_path / "group/pipe.py")
    done = gridwalk("judge", "dice", "group", cwd=tmp_path)
    table, footnote = done.out.split("\n\n")
    rows = dict(line.removeprefix("group/").split()[:2] for line in table.splitlines()[1:])
    assert rows == {
        **dict.fromkeys(["a.py", "__main__.py"], "WA"),
        **dict.fromkeys(["b.kt", "c.zip", "pipe.py"], "not"),
        **dict.fromkeys(["d.txt", "empty"], "skipped:"),
    }
    assert (done.returncode, "0+/" in table, "--all" in footnote) == (2, True, True)


@pytest.mark.parametrize(("answer", "has_note"), [("5 0\r\n", False), ("5 1\n", True)])
def test_a_teachers_answer_that_disagrees_gets_a_note(answer, has_note, write, tmp_path):
    write("own/1.in", "0 5\n")
    write("own/1.out", answer)
    done = gridwalk("judge", "turns", write("a.py", "("), "--tests", tmp_path / "own")
    assert ("1.out disagrees" in done.err) == has_note


def test_a_java_class_named_in_hangul_needs_no_locale(write):
    source = (PROGRAMS / "right/turns/ordinary.java").read_text()
    path = write("풀이.java", edited(source, "class Main", "class 풀이"))
    options = ["--input", example("turns"), "--budget", PATIENT]
    done = gridwalk("debug", "turns", path, *options, LC_ALL="C", PYTHONUTF8="")
    assert done.returncode == 0, done.out + done.err
