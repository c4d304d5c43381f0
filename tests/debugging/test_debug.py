"""`debug` on the programs of tests/corpus, which were written without sight of its rules."""

import json
import signal
from io import StringIO
from itertools import takewhile
from select import select
from textwrap import indent

import pytest

from gridwalk.debugging import pipeline
from gridwalk.debugging.diagnosis import Unfinished
from gridwalk.debugging.pipeline import debug, debug_file
from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution
from gridwalk.reports.data import report_json
from gridwalk.reports.report import report
from gridwalk.reports.screen import Screen
from gridwalk.reports.terminal import show_report
from tests.corpus import PROGRAMS, plain, wrong_programs
from tests.debugging.in_process import in_process
from tests.support import ROOT, example_text, gridwalk, started, wait_until

WRONG = {f"{wrong.problem}/{wrong.name}": wrong for wrong in wrong_programs()}
# Shortest inputs that are known from elsewhere, in bytes.
MINIMA = {
    "dice/start-swapped-py": 16,
    "dice/die-cleared-py": 26,
    "dice/cell-not-cleared-py": 36,
    "dice/cell-not-cleared-cpp": 36,
    "dice-score/total-in-16-bits-py": 16,
    "turns/heading-not-wrapped-py": 32,
    "turns/times-sorted-as-text-py": 20,
    "zigzag/overflow-32-py": 2354,
    "zigzag/overflow-32-cpp": 2354,
}
# Debugging these takes long and shows nothing more, so they are only judged.
SLOW = {
    "cleaner/gives-up-py",
    "cleaner/steps-capped-py",
    "snake/tail-frozen-py",
    "zigzag/builds-diagonals-py",
    "zigzag/builds-matrix-py",
    "zigzag/square-overflows-cpp",
    "zigzag/triangle-overflows-cpp",
}
# No input that is tried tells these from an earlier mistake, so they are its alternatives.
LOOK_ALIKES = {"snake/never-grows-py", "snake/wrong-first-heading-py"}
DEBUGGABLE = [n for n in WRONG if n not in SLOW and WRONG[n].verdict in (None, "RE")]
# Real processes, with the variables watched, take seconds each. These are a sample, with the hard
# kinds: mistakes that hide each other, and ones that few inputs show.
SAMPLE = {*list(WRONG)[::12]} | {
    "dice/cell-not-cleared-cpp",
    "dice/prints-on-ignored-py",
    "dice/wrong-roll-java",
    "dice-score/revisits-skipped-py",
    "fireballs/lone-ball-splits-py",
    "dice-score/wrong-roll-py",
    "turns/no-final-leg-and-mirrored-py",
    "turns/prints-y-x-java",
    "zigzag/overflow-32-cpp",
}
WATCHED = [name for name in DEBUGGABLE if name in SAMPLE]
IN_PROCESS = [name for name in DEBUGGABLE if name.endswith("-py") and name not in SAMPLE]
JUDGED = [name for name in WRONG if name not in WATCHED + IN_PROCESS]
PATIENT = 600  # seconds, so that a busy machine changes no result


def explain(problem, path, budget=PATIENT, **options):
    return debug_file(registry.load(problem), path, Options(**options), seconds=budget)


def words_of(diagnosis):
    show_report(Screen(shown := StringIO(), "en"), report(diagnosis))
    return " ".join(shown.getvalue().split())


def named(diagnosis):
    return report_json(report(diagnosis))["mistakes"]


@pytest.mark.parametrize("problem", sorted({wrong.problem for wrong in WRONG.values()}))
def test_every_mistake_has_a_program_that_makes_it(problem):
    made = {wrong.mistakes for wrong in WRONG.values() if wrong.problem == problem}
    assert {(each.id,) for each in registry.load(problem).mistakes if not each.is_generic} <= made


@pytest.mark.parametrize("name", JUDGED)
def test_the_suite_catches(name, tmp_path):
    wrong = WRONG[name]
    problem = registry.load(wrong.problem)
    # Java starts slowly, and most of these programs fail only on the largest tests.
    tests = suite(problem)[:: -1 if wrong.suffix == ".java" else 1]
    verdict = judge_file(problem, wrong.write(tmp_path), tests, Options()).verdict
    assert verdict == wrong.verdict if wrong.verdict else verdict in ("WA", "RE")


@pytest.mark.parametrize("name", WATCHED)
def test_a_real_program_gets_its_own_mistakes_and_no_others(name, tmp_path):
    wrong = WRONG[name]
    diagnosis = explain(wrong.problem, wrong.write(tmp_path))
    check_diagnosis(name, diagnosis)
    assert diagnosis.runs <= (1000 if wrong.mistakes else 1400)


@pytest.mark.parametrize("name", IN_PROCESS)
def test_the_output_alone_names_the_listed_mistakes_and_no_others(name, monkeypatch):
    for stage in ("find_rule", "name_one_of_several"):  # they add no name, and take half the time
        monkeypatch.setattr(pipeline, stage, lambda *given: None)
    wrong = WRONG[name]
    solution = in_process(wrong.source)
    diagnosis = debug(registry.load(wrong.problem), name, solution, solution.clock.budget(PATIENT))
    check_diagnosis(name, diagnosis)
    assert diagnosis.runs <= (300 if wrong.mistakes else 600)


def check_diagnosis(name, diagnosis):
    wrong = WRONG[name]
    failure = diagnosis.failure
    assert diagnosis.tried.random == 0, "the suite should have caught it"
    assert Unfinished.NAMING not in diagnosis.unfinished
    look_alikes = report_json(report(diagnosis))["alternatives"] if name in LOOK_ALIKES else []
    assert sorted(wrong.mistakes) in map(sorted, [named(diagnosis), *look_alikes])
    assert failure.verdict in ([wrong.verdict] if wrong.verdict else ["WA", "RE"])
    registry.load(wrong.problem).parse(failure.test.input)
    assert failure.test.answer == plain(wrong.problem)(failure.test.input)
    has_prefixes = wrong.problem not in ("snake", "cleaner", "marbles")
    can_be_placed = (
        has_prefixes and failure.verdict == "WA" and "extra-output" not in wrong.mistakes
    )
    assert (report_json(report(diagnosis))["step"] is not None) == can_be_placed
    if name in MINIMA:
        assert len(failure.test.input) <= MINIMA[name]


@pytest.mark.parametrize(
    "path", sorted(PROGRAMS.glob("right/dice/*.py")), ids=lambda path: path.name
)
def test_right_programs_in_odd_styles_are_not_blamed(path):
    diagnosis = explain("dice", path)
    assert (diagnosis.verdict, diagnosis.finding) == ("AC", None)
    assert diagnosis.tried.random > 0
    assert ("1,000 writes" in words_of(diagnosis)) == (path.name == "flushes.py")


def test_the_remedy_for_many_writes_is_in_the_programs_language():
    assert "endl" in words_of(explain("dice", PROGRAMS / "right/dice/flushes.cpp"))


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("turns/second-by-second-py", {"seconds": 1.5}, "The time grows with T."),
        ("zigzag/builds-matrix-cpp", {}, "The memory grows with N."),
    ],
)
def test_the_size_that_drives_the_cost_is_measured(name, options, expected, tmp_path):
    wrong = WRONG[name]
    diagnosis = explain(wrong.problem, wrong.write(tmp_path), 60, **options)
    assert (diagnosis.verdict, named(diagnosis)) == (wrong.verdict, [])
    assert expected in words_of(diagnosis)


def test_an_endless_loop_is_not_put_down_to_size(write):
    diagnosis = explain("dice", write("a.py", "while True: pass"), seconds=0.3)
    assert (diagnosis.verdict, len(diagnosis.failure.test.input)) == ("TLE", 14)
    assert "It does not stop when it should" in words_of(diagnosis)


def test_two_answers_to_one_input_are_reported(write):
    diagnosis = explain("zigzag", write("a.py", "import random\nprint(random.random())"))
    assert not named(diagnosis)
    assert "two different ways" in words_of(diagnosis)


def test_a_failure_that_only_forking_causes_is_dropped(write):
    right = (PROGRAMS / "plain/dice.py").read_text()
    forked = "import sys\nif sys.orig_argv[1] == '-c': print('forked')\n"
    path, problem = write("a.py", forked + right), registry.load("dice")
    with open_solution(problem, path, Options()) as solution:
        warm = solution.build(Change()).warm
        assert "forked" in warm.run(example_text("dice"), seconds=10).stdout
    assert explain("dice", path).verdict == "AC"


def test_a_crash_on_some_probes_does_not_hide_the_name(write):
    source = WRONG["dice/die-cleared-py"].source
    crash = "import os\nassert os.fstat(0).st_size % 3 != 1 or os.fstat(0).st_size < 60\n"
    diagnosis = explain("dice", write("a.py", crash + source))
    assert any(probe.verdict == "RE" for probe in diagnosis.finding.probes)
    assert named(diagnosis) == ["die-cleared"]


def test_a_wrong_roll_says_which_way(tmp_path):
    diagnosis = explain("dice", WRONG["dice/wrong-roll-south-three-faces-py"].write(tmp_path))
    assert "when the die rolls south." in words_of(diagnosis)


def test_json_save_and_a_starting_input(write, tmp_path):
    large = write("large.in", gridwalk("gen", "dice", "--size", "max").stdout)
    words = ["debug", "dice", ROOT / "examples/my_dice.py", "--json", "--budget", PATIENT]
    done = gridwalk(*words, "--input", large, "--save", tmp_path / "small.in")
    found = json.loads(done.out)
    assert done.returncode == 1
    assert list(found)[:7] == ["verdict", "input", "expected", "actual", "step", "mistakes", "runs"]
    assert (found["verdict"], found["mistakes"], found["step"]) == ("WA", ["die-cleared"], 5)
    assert (tmp_path / "small.in").read_text() == found["input"]
    assert len(found["input"]) == 26

    done = gridwalk(*words, "--input", write("easy.in", "1 1 0 0 1 0 1"))
    empty = {"mistakes": [], "hints": [], "alternatives": [], "lines": [], "followed": []}
    passed = dict.fromkeys(["input", "expected", "actual", "step", "departure", "rule"])
    passed |= {"change": None, "more_bugs": None}
    assert json.loads(done.out) == {"verdict": "AC", **passed, **empty, "runs": 1}
    assert done.returncode == 0


def test_save_never_replaces_a_file_of_another_kind(write):
    solution, notes = write("a.py", "print(5)"), write("notes.txt", "mine")
    for target in (solution, notes):
        assert gridwalk("debug", "dice", solution, "--save", target).returncode == 2
    assert (solution.read_text(), notes.read_text()) == ("print(5)", "mine")


SLOWLY_WRONG = "import time\nopen({log!r}, 'a').write('.')\ntime.sleep(0.2)\nprint(0)"


def test_a_spent_budget_reports_the_best_so_far(write, tmp_path):
    path = write("a.py", SLOWLY_WRONG.format(log=str(tmp_path / "log")))
    diagnosis = explain("zigzag", path, budget=2)
    assert diagnosis.verdict == "WA"
    assert "did not finish" in words_of(diagnosis)


def test_the_failing_input_is_printed_once_and_before_it_is_explained(write, tmp_path):
    gate = tmp_path / "gate"
    # Only the watched copy has a tracer, and it goes no further until the input has been read here.
    waits = f"import os, sys\nwhile sys.gettrace() and not os.path.exists({str(gate)!r}): pass\n"
    path = write("a.py", waits + WRONG["dice/die-cleared-py"].source)
    with started("debug", "dice", path, "--json", "--budget", PATIENT) as process:
        opening = b"".join(takewhile(lambda line: b"Expected" not in line, process.stderr))
        assert not select([process.stdout], [], [], 0)[0]
        gate.touch()
        rest, found = process.stderr.read(), json.loads(process.stdout.read())
    assert indent(found["input"], "  ").encode() in opening
    assert b"Smallest" not in rest
    assert b"die-cleared" in rest


def test_ctrl_c_reports_the_best_so_far(write, tmp_path):
    log = write("log", "")
    path = write("a.py", SLOWLY_WRONG.format(log=str(log)))
    with started("debug", "zigzag", path, "--json") as process:
        wait_until(lambda: len(log.read_text()) > 2)
        process.send_signal(signal.SIGINT)
        found = json.loads(process.stdout.read())
    assert (process.returncode, found["verdict"], found["actual"]) == (130, "WA", "0\n")
