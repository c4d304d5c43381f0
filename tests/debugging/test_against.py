"""`debug --against`: its stages, on programs that run in this process, and then the command."""

import json
import shlex
import sys
from dataclasses import replace

import pytest

import gridwalk as library
from gridwalk.debugging import against
from gridwalk.debugging.diagnosis import Diagnosis, Tried
from gridwalk.debugging.reduction import Reduction
from gridwalk.judging.against.inputs import Inputs
from gridwalk.judging.against.right import RightProgram
from gridwalk.judging.against.samples import Sample, checked, sample_of
from gridwalk.judging.outcomes import outcome_of
from gridwalk.kit.loading import registry
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Run
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.data import report_json
from gridwalk.reports.report import report
from gridwalk.text import UserError
from tests.corpus.other_kinds import MEETINGS, OTHER_PROBLEMS, RISING
from tests.debugging.in_process import in_process
from tests.support import gridwalk

WITH_GUARANTEES = (
    *("chain-pop", "cleaner", "dust", "firestorm", "fishing"),
    *("gears", "iceberg", "marbles", "snake", "taxi", "zigzag"),
)
SUM = "count = int(input())\nprint(sum(int(input()) for _ in range(count)))\n"


def run(source, text):
    return in_process(source).build(Change()).fresh.run(text, seconds=2)


def right_program(source):
    return RightProgram("right.py", replace(in_process(source), source=Source("right.py", source)))


def inputs_of(source, *samples):
    right = right_program(source)
    right.calibrate(samples)
    inputs = Inputs(right, samples, None)
    inputs.learn(Budget())
    return inputs


def made(inputs, tries=80, until=1):
    rng = Rng("test")
    tests = (inputs.next_test(rng, until * number / tries, Budget()) for number in range(tries))
    return list(filter(None, tests))


@pytest.mark.parametrize("problem", OTHER_PROBLEMS, ids=lambda each: each.name)
def test_a_problem_of_another_kind_gets_legal_inputs_and_a_small_difference(problem):
    def differs(test):
        return outcome_of(test, run(problem.wrong, test.input)).failed

    inputs = inputs_of(problem.right, *problem.samples)
    assert not any(differs(inputs.test("sample", text)) for text in problem.samples)
    tests = made(inputs)
    assert [test.input for test in tests if not problem.is_legal(test.input)] == []
    reduction = Reduction(inputs, next(filter(differs, tests)), differs)
    reduction.run(0)
    assert problem.is_legal(reduction.text)
    assert run(problem.wrong, reduction.text).stdout != run(problem.right, reduction.text).stdout
    assert len(reduction.text) <= 32


@pytest.mark.parametrize("name", WITH_GUARANTEES)
def test_a_known_problem_accepts_what_its_examples_lead_to(name):
    problem = registry.load(name)
    examples = [example.input for example in problem.statement.examples]
    inputs = inputs_of((problem.folder.path / "solution.py").read_text("utf-8"), *examples)
    tests = made(inputs, 40, until=0.6)
    assert len(tests) >= 30
    for test in tests:
        assert test.answer.split() == library.solve(name, str(problem.parse(test.input))).split()


@pytest.mark.parametrize(("width", "is_square"), [("m", False), ("n", True)])
def test_the_right_program_tells_a_width_from_a_number_that_only_equals_it(width, is_square):
    source = (
        "n, m = map(int, input().split())\nrows = [input().split() for _ in range(n)]\n"
        f"print(m, sum(int(row[c]) for row in rows for c in range({width})))\n"
    )
    tests = made(inputs_of(source, "3 3\n5 1 5\n2 7 7\n9 9 1\n"), 30)
    tables = [[line.split() for line in test.input.splitlines()] for test in tests]
    assert all(len(rows[0]) == int(sizes[0 if is_square else 1]) for sizes, *rows in tables)
    assert any(sizes[0] != sizes[1] for sizes, *_ in tables)


@pytest.mark.parametrize(
    ("samples", "count"),
    [
        (["2 7\n5 8\n", "2 9\n6 4\n"], 4),
        (["9 2\n5 1 5\n2 7 7\n9 9 1\n", "8 2\n4 4 6\n3 8 8\n1 9 2\n"], 11),
    ],
)
def test_a_fixed_size_stays_so_for_a_program_that_reads_as_c_does(samples, count):
    source = f"import sys\nprint(sum(map(int, sys.stdin.read().split()[:{count}])))\n"
    tests = made(inputs_of(source, *samples), 30)
    assert {len(test.input.split()) for test in tests} == {count}


def test_a_code_goes_as_far_as_the_right_program_takes_it():
    source = "input()\nprint(sum([10, 20, 30, 40][int(d) - 1] for d in input().split()))\n"
    inputs = inputs_of(source, "6\n1 2 2 1 1 2\n")
    assert {word for test in made(inputs) for word in test.input.split()[1:]} == set("1234")


@pytest.mark.parametrize("refusal", ["1 / 0", "print('inf')", "pass"])
def test_an_input_that_the_right_program_cannot_answer_is_discarded(refusal):
    source = f"input()\nif '9' in (row := input().split()): print(len(row))\nelse: {refusal}\n"
    inputs = inputs_of(source, "5\n9 8 9 9 7\n")
    assert all("9" in test.input.split()[1:] for test in made(inputs))
    assert inputs.refused


def test_an_input_that_is_left_unread_counts_against_nobody():
    inputs = inputs_of(SUM, "2\n5\n6\n")
    assert outcome_of(inputs.test("whole", "2\n5\n7\n"), Run("0\n")).failed
    assert not outcome_of(inputs.test("longer", "1\n5\n7\n"), Run("0\n")).failed


def test_slowness_counts_only_near_the_samples():
    inputs, stopped = inputs_of(SUM, "2\n5\n6\n"), Run(exceeded=Verdict.TLE)
    assert outcome_of(inputs.test("near", "5\n" + "5\n" * 5), stopped).failed
    assert not outcome_of(inputs.test("far", "20\n" + "5\n" * 20), stopped).failed


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf2\r\n5\r\n6",
        "2\n5\n6\n".encode("utf-16"),
        "예제 입력 1 복사\n2\n5\n6\n예제 출력 1\n11\n".encode("cp949"),
        b"\n  2 \n\n\t5\n\n  6\n\n",
    ],
)
def test_a_sample_as_people_save_it_is_the_same_sample(data):
    assert checked([sample_of("a.in", data)], right_program(SUM)) == [Sample("a.in", "2\n5\n6\n")]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("b.in", b" \r\n", "is empty"),
        ("b.out", b"11\n", "an answer, not an input: its name ends in .out"),
        ("b.txt", b"11\n", "it is what right.py prints for a.in"),
        ("b.txt", b"42\n", "EOFError.*not its answer"),
        ("b.txt", b"3\n1\n2\nx\n", "fails on the sample b.txt.*ValueError"),
        ("b.py", b"print(1)\n", "is a source file"),
        ("b.png", b"\x89PNG\r\n\x1a\n\0\0\0\r", "not plain text"),
    ],
)
def test_a_bad_sample_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(UserError, match=cause):
        checked([Sample("a.in", "2\n5\n6\n"), sample_of(name, data)], right_program(SUM))


def test_without_a_sandbox_the_user_is_told(monkeypatch):
    monkeypatch.setattr("gridwalk.programs.sandbox.locate", lambda name: None)
    notes = []
    assert against.confined(Options(), notes.append).sandbox is None
    assert "not in a sandbox" in notes[0].en


def test_the_command_reports_a_difference_without_blaming(tmp_path):
    mine, right, *samples = RISING.write(tmp_path)
    page = tmp_path / "page.html"
    done = gridwalk("debug", mine, "--against", right, *samples, "--json", "--html", page)
    found, said = json.loads(done.out), " ".join(done.err.split())
    assert done.returncode == 1
    assert set(found) >= set(report_json(report(Diagnosis("", None, 0, Tried(0)))))
    assert RISING.is_legal(found["input"])
    assert found["expected"] == run(RISING.right, found["input"]).stdout
    assert found["actual"] == run(RISING.wrong, found["input"]).stdout != found["expected"]
    assert found["change"]["line"] == 7
    assert "a line of N values: 2 to 60" in said
    assert "Check it against the statement" in said
    assert not any(word in said.lower() for word in ("wrong", "expected", "passes", "bug"))
    shown = page.read_text("utf-8")
    assert "mine.py" in shown
    assert "right.py" in shown


def test_two_languages_are_seen_to_part(write):
    mine = write(
        "mine.py",
        "input()\ntotal = 0\nfor x in map(int, input().split()):\n"
        "    total += x if x != 13 else 1\nprint(total)\n",
    )
    right = write(
        "right.c",
        '#include <stdio.h>\nint main(void) {\n  int n, x, sum = 0;\n  scanf("%d", &n);\n'
        '  while (n--) {\n    scanf("%d", &x);\n    sum += x;\n  }\n  printf("%d\\n", sum);\n}\n',
    )
    found = library.debug_against(mine, right, ["5\n10 17 12 17 11\n", "2\n20 9\n"]).to_json()
    assert "13" in found["input"].split()
    assert found["parting"] == {
        "yours": {"variable": "total", "line": 4},
        "right": {"variable": "sum", "line": 7},
    }


def test_a_habit_is_found_on_an_input_that_was_made(write):
    right = "n = int(input())\nrows = [[0] * 9 for _ in range(9)]\nrows[0][0] = 5\n"
    right += "print(rows[n // 4][0] + n)\n"
    mine = right.replace("[[0] * 9 for _ in range(9)]", "[[0] * 9] * 9")
    found = library.debug_against(write("mine.py", mine), write("right.py", right), ["1\n", "3\n"])
    assert found.to_json()["hints"] == ["shared-rows"]


def test_right_programs_agree_and_the_other_one_cannot_leave_the_sandbox(write, monkeypatch):
    monkeypatch.setattr(against, "TRIES", 20)
    mine = write("mine.py", MEETINGS.right)
    left = mine.with_name("left.txt")
    right = f"try:\n    open({str(left)!r}, 'w')\nexcept OSError:\n    pass\n{MEETINGS.right}"
    found = library.debug_against(mine, write("right.py", right), MEETINGS.samples).to_json()
    assert (found["verdict"], found["input"]) == ("AC", None)
    assert 10 <= found["against"]["tried"] <= 20
    assert not left.exists()


def test_a_generator_serves_where_no_shape_is_learnt(write):
    text = "import sys\nwords = sys.stdin.read().split()\n"
    right = write("right.py", text + "print(len(words))\n")
    mine = write("mine.py", text + "print(len(words) - words.count('z'))\n")
    sample = write("1.in", "".join(f"{'a ' * (9 + n)}\n" for n in range(12)))
    done = gridwalk("debug", mine, "--against", right, sample)
    assert done.returncode == 2
    assert "no shape could be learnt" in done.err
    assert "--gen" in done.err

    script = write("gen.py", "import sys\nprint('a ' * (int(sys.argv[1]) % 3) + 'z')\n")
    generator = shlex.join([sys.executable, "-S", str(script)])
    done = gridwalk("debug", mine, "--against", right, sample, "--gen", generator, "--json")
    found = json.loads(done.out)
    assert (found["input"], found["against"]["origin"]) == ("z\n", "generator")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("mine.py --against right.py", "at least one sample"),
        ("dice mine.py --against right.py 1.in", "no PROBLEM"),
        ("mine.py --gen true", "--against RIGHT SAMPLE"),
        ("mine.py --against right.py 1.in --gen no-such-generator", "cannot run"),
        ("mine.py --against right.py 1.in --gen false", "the generator fails with the seed"),
        ("mine.py --against right.py 1.in --save 1.in --force", "also reads"),
    ],
)
def test_a_mistaken_command_is_refused(tmp_path, words, cause):
    RISING.write(tmp_path)
    done = gridwalk("debug", *words.split(), cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.err
