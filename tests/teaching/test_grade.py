"""`grade`, with real programs."""

import csv
import json
import signal
import subprocess
import sys

import psutil
import pytest

from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from tests.corpus import plain, wrong_programs
from tests.support import gridwalk, started, wait_until

DOUBLES = "print(2 * int(input()))\n"


@pytest.fixture
def grade(write, tmp_path):
    """Grades tmp_path/class on a problem of three tests."""
    for number in (1, 2, 30):
        write(f"double/{number}.in", f"{number}\n")
        write(f"double/{number}.out", f"{2 * number}\n")
    (tmp_path / "class").mkdir()

    def grade(*words):
        words = ["grade", ".", "--problem", tmp_path / "double", *words]
        return gridwalk(*words, cwd=tmp_path / "class", GRIDWALK_CACHE=tmp_path / "cache")

    return grade


def rows(done):
    return [tuple(json.loads(line).values()) for line in done.out.splitlines()]


def test_scores_are_over_the_whole_suite_and_everyone_is_listed(grade, write):
    write("class/kim/double.py", DOUBLES)
    write("class/lee/double.py", "print(int(input()) ** 2)")  # right only for 2
    write("class/lee/double_v2.py", "print(")
    write("class/park/double.kt", "")
    write("class/yoon/essay.hwp", "")
    done = grade("--json")
    assert rows(done) == [
        ("kim", "double", "kim/double.py", "AC", 3, 3),
        ("lee", "double", "lee/double.py", "WA", 1, 3),
        ("lee", "double", "lee/double_v2.py", "CE", 0, 3),
        ("park", "double", "park/double.kt", None, None, 3),
        ("yoon", None, None, None, None, None),
    ]
    assert list(json.loads(done.out.splitlines()[0])) == [
        "person",
        "problem",
        "solution",
        "verdict",
        "passed",
        "total",
    ]
    assert done.returncode == 2
    assert "yoon/essay.hwp: skipped" in done.err
    table = [line.split() for line in grade().out.splitlines()[:6]]
    assert table == [
        ["person", "double", "solved"],
        ["kim", "AC", "3/3", "1/1"],
        ["lee", "WA", "1/3*", "0/1"],
        ["park", "not", "run", "0/1"],
        ["yoon", "-", "0/1"],
        ["accepted", "1/4"],
    ]


def test_work_that_cannot_be_placed_is_not_shown_as_missing(grade, write):
    write("class/kim/double.py", DOUBLES)
    write("class/lee.zip", "cut short")
    done = grade("--csv", "-", "--problem", "dice")
    assert done.out.splitlines()[1:] == ['"kim",3,"AC","","",1', '"lee","","?","","?",0']
    assert (done.returncode, "lee.zip: not run: a damaged archive" in done.err) == (2, True)


def test_the_commonest_mistakes_are_named(write, tmp_path):
    wrong = next(p for p in wrong_programs() if p.problem == "cleaner" and len(p.mistakes) == 1)
    write("class/kim_cleaner.py", wrong.source)
    write("class/lee_14503.py", wrong.source)
    write("class/park_cleaner.py", "input()\nprint(-1)")
    done = gridwalk("grade", tmp_path / "class")
    names = {"__name__": "wrong"}
    exec(wrong.source, names)
    inputs = [test.input for test in suite(registry.load("cleaner"))]
    passed = sum(names["solve"](text) == plain("cleaner")(text) for text in inputs)
    assert done.out.splitlines()[1].split()[:3] == ["kim", "WA", f"{passed}/{len(inputs)}"]
    assert f"2 in cleaner: {wrong.mistakes[0]} (kim, lee)" in done.out
    assert "no known cause: 1." in done.out
    assert done.returncode == 1


def test_only_what_has_changed_is_judged_again(grade, write, tmp_path):
    log = write("log", "")

    def logging(letter):
        return f"open({str(log)!r}, 'a').write({letter!r})\n{DOUBLES}"

    def judged(*words):
        log.write_text("")
        assert grade("--jobs", 1, *words).returncode == 0
        return "".join(sorted(set(log.read_text())))

    write("class/kim.py", logging("k"))
    write("class/lee.py", logging("l"))
    assert judged() == "kl"
    write("class/lee.py", logging("m"))
    assert judged() == "m"
    assert judged("--time-limit", 9) == "km"
    assert judged("--no-cache") == "km"
    for path in (tmp_path / "cache/marks").iterdir():
        path.write_text(path.read_text().replace("AC", "WA"))
    assert judged() == "km"
    write("double/2.out", "5\n")
    assert [row[3:5] for row in rows(grade("--json"))] == [("WA", 2), ("WA", 2)]


def test_programs_run_side_by_side_yet_cause_no_tle(grade, write, tmp_path):
    """Kim's program spins while Lee's is running, and Lee's runs until Kim's has begun to."""
    busy, spun = str(tmp_path / "busy"), str(tmp_path / "spun")
    start = f"""
import os, time
busy, spun = {busy!r}, {spun!r}
def wait(path):
    while not os.path.exists(path): time.sleep(0.01)
"""
    spin = "if not os.path.exists(spun):\n wait(busy); open(spun, 'w')\n while True: pass\n"
    write("class/kim.py", start + spin + DOUBLES)
    write("class/lee.py", f"{start}open(busy, 'w'); wait(spun)\n{DOUBLES}")
    write("class/park.py", "n = int(input())\nwhile n == 2: pass\nprint(2 * n)")
    done = grade("--json", "--jobs", 2, "--time-limit", 1)
    assert [row[3:5] for row in rows(done)] == [("AC", 3), ("AC", 3), ("TLE", 2)]


def test_the_sheet_keeps_hangul_and_keeps_names_as_text(grade, write, tmp_path):
    for name in ("=1+1", "김철수", "007", '@a,"b"', "20251234"):
        write(f"class/{name}/double.py", DOUBLES)
    sheet = tmp_path / "marks.csv"
    for _ in range(2):  # its own sheet is replaced
        assert grade("--csv", sheet, "--lang", "ko").returncode == 0
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    header, *body = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    assert header == ["이름", "double (3개 중)", "double 결과", "맞힌 문제"]
    names = ["'007", "20251234", "'=1+1", '\'@a,"b"', "김철수"]
    assert body == [[name, "3", "AC", "1"] for name in names]

    sheet.write_text(edited := "\ufeff이름,메모\n김철수,지각\n", "utf-8")
    assert grade("--csv", sheet).returncode == 2
    assert sheet.read_text("utf-8") == edited


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_nothing_is_left_running_however_it_is_stopped(grade, write, tmp_path, stop):
    for name in ("kim", "lee"):
        write(
            f"class/{name}.py", f"import time\nopen({str(tmp_path / name)!r}, 'w')\ntime.sleep(99)"
        )
    words = ["--problem", tmp_path / "double", "--jobs", 2, "--time-limit", 99]
    with started("grade", tmp_path / "class", *words) as command:
        wait_until(lambda: (tmp_path / "kim").exists() and (tmp_path / "lee").exists())
        family = psutil.Process(command.pid).children(recursive=True)
        command.send_signal(stop)
        command.communicate(timeout=60)
    assert command.returncode == (130 if stop == signal.SIGINT else -stop)
    wait_until(lambda: not any(map(is_running, family)))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_students_file_is_never_imported_in_place_of_the_library(grade, write, tmp_path):
    for name in ("pickle", "selectors"):
        write(
            f"class/{name}.py",
            f"if __name__ != '__main__': open({str(tmp_path / name)!r}, 'w')\n{DOUBLES}",
        )
    # As the installed command does, and `python -m` does not, this keeps the folder off the path.
    start = "import sys; del sys.path[0]; from gridwalk.cli import main; sys.exit(main())"
    words = ["grade", ".", "--problem", tmp_path / "double", "--jobs", "2"]
    subprocess.run([sys.executable, "-c", start, *words], cwd=tmp_path / "class", check=True)
    assert not {"pickle", "selectors"} & {path.name for path in tmp_path.iterdir()}
