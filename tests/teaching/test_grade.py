"""`grade`, with real programs."""

import csv
import json
import signal
import time
from contextlib import suppress

import psutil
import pytest

from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from tests.corpus import plain, wrong_programs
from tests.support import gridwalk, started, wait_until
from tests.teaching.downloads import zipped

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


def rows(done, *keys):
    found = map(json.loads, done.out.splitlines())
    return [tuple(row[key] for key in keys or ("verdict", "passed")) for row in found]


def test_a_class_gets_the_marks_that_were_written_down_and_a_page_each(write, tmp_path):
    for number in (1, 2, 30):
        write(f"double/{number}.in", f"{number}\n")
        write(f"double/{number}.out", f"{2 * number}\n")
    precious = write("precious.txt", "kept")
    java = "class Main { public static void main(String[] a) { Util.run(); } }"
    util = (
        "class Util { static void run() { "
        "System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }"
    )
    download = {
        "1반/이서연(20231002)/lab3.py": "print(int(input()) ** 2)",
        "1반/20231002 이서연 재제출/lab3.py": DOUBLES,
        "1반/박지호_20231005/Main.java": java,
        "1반/박지호_20231005/Util.java": util,
        "1반/박지호_20231005/report.pdf": "",
        "2반/20231006_박지호.py.txt": "n = int(input())\nprint(n * n, end='')",
        "2반/Kim Minsu/a.py": "n = int(input())\nwhile n == 30: pass\nprint(2 * n)",
        "2반/Ana Lee/a.py": f"open({str(precious)!r}, 'w')\n{DOUBLES}",
        "2반/윤서준/a.py": "print(2 * int(input('Enter a number: ')))",
        "2반/한가을/essay.hwp": "",
    }
    expected = [
        ["이서연", "20231002", "3", "AC"],
        ["박지호", "20231005", "3", "AC"],
        ["박지호", "20231006", "1", "WA"],
        ["Minsu Kim", "20231007", "2", "TLE"],
        ["Ana Lee", "20231008", "0", "RE"],
        ["윤서준", "20231009", "0", "WA"],
        ["한가을", "20231010", "", "no program"],
        ["최유나", "20231011", "", ""],
    ]
    roster = "학번,이름\r\n" + "".join(f"{number},{name}\r\n" for name, number, *_ in expected)
    write("roster.csv", roster.encode("cp949"))
    write("class.zip", zipped({name.encode("cp949"): text for name, text in download.items()}))
    words = "grade class.zip --roster roster.csv --problem double --csv marks.csv --feedback pages"
    words = [*words.split(), "--time-limit", 1]

    done = gridwalk(*words, cwd=tmp_path)
    assert (done.returncode, precious.read_text()) == (1, "kept"), done.err
    _, *sheet = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [row[:4] for row in sheet] == expected
    assert sheet[5][6] == "3/3 without extra-output"
    counts = "Files: 10. Judged: 7; superseded: 1; not run: 0; unplaced: 0; not a program: 2."
    assert done.out.endswith(f"{counts}\n")

    pages = {path.stem: path.read_text("utf-8") for path in (tmp_path / "pages").iterdir()}
    names = [f"{name} ({number})" if name == "박지호" else name for name, number, *_ in expected]
    assert sorted(pages) == sorted(names)
    for title, (name, number, _, verdict) in zip(names, expected, strict=True):
        assert {row[1] for row in expected if row[1] in pages[title]} == {number}
        assert {row[0] for row in expected if row[0] in pages[title]} == {name}
        assert verdict.lower() in pages[title].lower()
        assert ('class="pane"' in pages[title]) == (verdict in ("WA", "TLE", "RE"))
    assert "Smallest failing input" in pages["박지호 (20231006)"]

    (tmp_path / "pages/윤서준.html").unlink()  # as if the first run had been interrupted
    again = gridwalk(*words, cwd=tmp_path)
    assert ("up to date: 7" in again.err, again.err.count("wrote pages")) == (True, 1), again.err


def test_scores_are_over_the_whole_suite_and_everyone_is_listed(grade, write):
    write("class/kim/double.py", DOUBLES)
    write("class/lee/double.py", "print(int(input()) ** 2)")  # right only for 2
    write("class/lee/double_v2.py", "print(")
    write("class/park/double.kt", "")
    write("class/yoon/essay.hwp", "")
    done = grade("--json")
    keys = ["person", "problem", "solution", "verdict", "passed", "total", "number", "status"]
    assert list(json.loads(done.out.splitlines()[0])) == keys
    assert rows(done, *keys) == [
        ("kim", "double", "kim/double.py", "AC", 3, 3, None, "judged"),
        ("lee", "double", "lee/double.py", "WA", 1, 3, None, "judged"),
        ("lee", "double", "lee/double_v2.py", "CE", 0, 3, None, "superseded"),
        ("park", "double", "park/double.kt", None, None, 3, None, "not-run"),
        ("yoon", None, None, None, None, None, None, None),
    ]
    assert done.returncode == 2
    assert "yoon/essay.hwp: not a program" in done.err
    table = [line.split() for line in grade().out.splitlines()[:6]]
    assert table == [
        ["person", "double", "solved"],
        ["kim", "AC", "3/3", "1/1"],
        ["lee", "WA", "1/3*", "0/1"],
        ["park", "not", "run", "0/1"],
        ["yoon", "no", "program", "0/1"],
        ["accepted", "1/4"],
    ]


def test_work_that_cannot_be_placed_is_not_shown_as_missing(grade, write):
    roster = write("roster.csv", "kim\nlee\npark\n")
    write("class/kim/double.py", DOUBLES)
    write("class/lee.zip", "cut short")

    def cells():
        done = grade("--csv", "-", "--problem", "dice", "--roster", roster)
        assert (done.returncode, "lee.zip: not run: a damaged archive" in done.err) == (2, True)
        return [(row[2], row[4]) for row in csv.reader(done.out.splitlines()[1:])]

    assert cells() == [("AC", ""), ("?", "?"), ("", "")]
    write("class/stranger/dice.py", "")
    assert cells() == [("AC", "?"), ("?", "?"), ("", "?")]


def test_a_stray_word_gives_no_mark_on_another_problem(write, tmp_path):
    write("class/kim/merge_sort.py", "print(*sorted(input().split()), sep='<')\nprint('done')")
    done = gridwalk("grade", tmp_path / "class", "--json")
    assert (done.returncode, rows(done, "verdict", "status")) == (2, [(None, "unplaced")])


def test_an_ambiguous_layout_gets_no_mark_and_no_sheet(grade, write, tmp_path):
    write("class/1반/kim/a.py", DOUBLES)
    write("class/1반/lee/a.py", "")
    done = grade("--csv", tmp_path / "marks.csv")
    assert (done.returncode, done.out, (tmp_path / "marks.csv").exists()) == (2, "", False)
    assert "either '1반' or 'kim' could be the person" in done.err


def test_the_machines_fault_is_no_mark_and_is_not_remembered(grade, write, tmp_path):
    library = tmp_path / "library"
    source = f"import sys\nsys.path.append({str(library)!r})\nimport some_module\n{DOUBLES}"
    write("class/kim/a.py", source)
    write("class/kim/a (1).py", "print(0)")
    done = grade("--no-sandbox", "--csv", "-")
    assert (done.returncode, done.out.splitlines()[1].split(",")[2]) == (2, '"not run"')
    assert "some_module" in done.err
    write("library/some_module.py", "")
    assert ("AC", 3) in rows(grade("--no-sandbox", "--json"))


def test_a_tle_that_does_not_come_again_is_no_mark(grade, write, tmp_path):
    once = str(tmp_path / "once")
    spin = f"import os\nif not os.path.exists({once!r}):\n open({once!r}, 'w')\n while True: pass\n"
    write("class/kim.py", spin + DOUBLES)
    words = ["--no-sandbox", "--json", "--time-limit", 0.5]
    done = grade(*words)
    assert (done.returncode, rows(done, "status")) == (2, [("not-run",)])
    assert rows(grade(*words)) == [("AC", 3)]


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
        assert grade("--no-sandbox", "--jobs", 1, *words).returncode == 0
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
    assert rows(grade("--json", "--no-sandbox")) == [("WA", 2), ("WA", 2)]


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
    done = grade("--no-sandbox", "--json", "--jobs", 2, "--time-limit", 1)
    assert rows(done) == [("AC", 3), ("AC", 3), ("TLE", 2)]


def test_the_sheet_keeps_hangul_and_keeps_names_as_text(grade, write, tmp_path):
    for name in ("=1+1", "김철수", "007", '@a,"b"', "20251234"):
        write(f"class/{name}/double.py", DOUBLES)
    sheet = tmp_path / "marks.csv"
    for _ in range(2):  # its own sheet is replaced
        assert grade("--csv", sheet, "--lang", "ko").returncode == 0
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    header, *body = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    assert header[:4] == ["이름", "double (3개 중)", "double 결과", "맞힌 문제"]
    names = ["'007", "20251234", "'=1+1", '\'@a,"b"', "김철수"]
    assert [row[:4] for row in body] == [[name, "3", "AC", "1"] for name in names]


def test_only_the_same_classs_untouched_sheet_is_replaced(grade, write, tmp_path):
    sheet = tmp_path / "marks.csv"
    write("class/kim.py", "print(0)")
    grade("--csv", sheet)
    write("class/kim.py", DOUBLES)
    assert grade("--csv", sheet).returncode == 0
    ours = sheet.read_bytes()

    write("other/kim.py", DOUBLES)
    other = ["grade", tmp_path / "other", "--problem", tmp_path / "double", "--csv", sheet]
    assert (gridwalk(*other).returncode, sheet.read_bytes()) == (2, ours)
    sheet.write_bytes(typed_in := ours.replace(b",3,", b",2,"))
    assert (grade("--csv", sheet).returncode, sheet.read_bytes()) == (2, typed_in)
    assert (grade("--csv", sheet, "--force").returncode, sheet.read_bytes()) == (0, ours)


def test_a_page_with_the_teachers_remarks_is_kept(grade, write, tmp_path):
    write("class/kim.py", DOUBLES)
    assert grade("--feedback", "pages").returncode == 0
    page = tmp_path / "class/pages/kim.html"
    page.write_bytes(edited := page.read_bytes().replace(b"</h1>", b"</h1>Well done."))
    assert (grade("--feedback", "pages").returncode, page.read_bytes()) == (2, edited)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_nothing_is_left_however_it_is_stopped(grade, write, tmp_path, stop, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    sleeps = "import time\nopen({!r}, 'w')\ntime.sleep(99)".format
    names = ("kim", "lee")
    archive = write("class.zip", zipped({f"{n}.py": sleeps(str(tmp_path / n)) for n in names}))
    words = ["--problem", tmp_path / "double", "--jobs", 2, "--time-limit", 99, "--no-sandbox"]
    with started("grade", archive, *words) as command:
        wait_until(lambda: all((tmp_path / name).exists() for name in names))
        family = psutil.Process(command.pid).children(recursive=True)
        assert list(temporary.rglob("*.py"))
        command.send_signal(stop)
        command.communicate(timeout=60)
    assert command.returncode == (130 if stop == signal.SIGINT else -stop)
    wait_until(lambda: not any(map(is_running, family)))
    assert not list(temporary.iterdir())


def test_ctrl_c_while_the_jobs_start_gives_no_traceback(grade, write, tmp_path):
    for name in ("kim", "lee"):
        write(f"class/{name}.py", f"import time\ntime.sleep(99)  # {name}")
    words = ["--problem", tmp_path / "double", "--jobs", 2, "--time-limit", 99]
    with started("grade", tmp_path / "class", *words) as command:

        def jobs():
            children = psutil.Process(command.pid).children()
            with suppress(psutil.Error):
                return [each for each in children if "spawn_main" in " ".join(each.cmdline())]

        wait_until(jobs)
        time.sleep(0.03)  # Python has then set its handler, and is importing
        for process in [*jobs(), command]:
            process.send_signal(signal.SIGINT)
        _, errors = command.communicate(timeout=60)
    assert (command.returncode, errors) == (130, b"gridwalk: interrupted\n")


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_students_file_is_never_imported_in_place_of_the_library(grade, write, tmp_path):
    names = ("pickle", "selectors", "queue", "__future__", "psutil")
    for name in names:
        marks = f"if __name__ != '__main__': open({str(tmp_path / name)!r}, 'w')"
        write(f"class/{name}.py", f"{marks}\n{DOUBLES}")
    assert rows(grade("--jobs", 2, "--json")) == [("AC", 3)] * len(names)
    assert not set(names) & {path.name for path in tmp_path.iterdir()}
