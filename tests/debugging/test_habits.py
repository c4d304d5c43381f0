"""Leftover prints, stale marks, suggested changes, and programs with several bugs."""

import shutil

import pytest

from gridwalk.debugging.habits.leftover_prints import TaggedOutput, stray_prints
from gridwalk.debugging.partial_naming import name_one_of_several
from gridwalk.debugging.pipeline import debug_file
from gridwalk.debugging.repair import Edit, FailingProgram, find_fixes
from gridwalk.debugging.repair.checks import is_sensible
from gridwalk.debugging.theories import Theory
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import examine
from gridwalk.judging.outcomes import run_tests
from gridwalk.judging.suite import small_tests, suite
from gridwalk.kit.loading import registry
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change
from gridwalk.programs.solution import open_solution
from gridwalk.reports.blocks import Paragraph
from gridwalk.reports.data import report_json
from gridwalk.reports.report import report
from tests.fakes import FakeSolution


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"needs {tool}")


def pairs(folder, answers):
    (folder := folder / "task").mkdir()
    for number, (text, answer) in enumerate(answers.items()):
        (folder / f"{number:02}.in").write_text(f"{text}\n")
        (folder / f"{number:02}.out").write_text(f"{answer}\n")
    return registry.load(str(folder))


def debugged(problem, path, source):
    path.write_text(source, encoding="utf-8")
    blocks = report(debug_file(problem, path, Options(), seconds=600))
    said = (text.en for each in blocks if isinstance(each, Paragraph) for text in each.sentences)
    return report_json(blocks), " ".join(said)


class TestLeftoverPrints:
    @pytest.fixture
    def doubling(self, tmp_path):
        return pairs(tmp_path, {n: 2 * n for n in range(1, 7)})

    @pytest.mark.parametrize(
        ("name", "source"),
        [
            ("a.py", "n = int(input())\nprint(n + 1)\nprint(2 * n)\n"),
            ("a.py", "\nn = int(input('n? '))\nprint(2 * n)\n"),
            ("a.py", "def f(n):\n    print([n]); return 2 * n\nprint(f(int(input())))\n"),
            pytest.param(
                "a.c",
                'int main() { int n; scanf("%d", &n);\nif (n) printf("%d\\n", n); else n++;\n'
                'printf("%d", 2 * n); }',
                marks=needs("gcc"),
            ),
        ],
    )
    def test_they_get_their_line(self, doubling, tmp_path, name, source):
        found, _ = debugged(doubling, tmp_path / name, source)
        assert (found["hints"], found["lines"], found["more_bugs"]) == (["extra-output"], [2], None)

    def test_the_bug_behind_them_is_shown(self, doubling, tmp_path):
        source = "n = int(input())\nprint(n, n)\nprint(2 * n + (n == 5))\n"
        found, words = debugged(doubling, tmp_path / "a.py", source)
        assert (found["input"], found["lines"], found["more_bugs"]) == ("5\n", [2], True)
        assert "With that set aside it still fails, so there is another bug." in words

    def test_an_answer_that_should_not_be_reached_is_no_leftover(self, tmp_path):
        problem = pairs(tmp_path, {n: n if n < 6 else -1 for n in range(1, 8)})
        outputs = [
            TaggedOutput.of(test, f"<@1>{test.answer}<@>" * (test.answer != "-1\n") + "<@2>-1\n<@>")
            for test in suite(problem)
        ]
        assert not stray_prints(outputs)

    def test_of_two_wrong_numbers_neither_is_blamed(self, doubling):
        outputs = [TaggedOutput.of(test, "<@1>0\n<@><@2>1\n<@>") for test in suite(doubling)]
        assert not stray_prints(outputs)


class TestStaleMarks:
    """The task: how many cells of a row can be reached from its left end, plus from its right."""

    SOURCE = """row = input().split()
seen = [False] * len(row)
def reach(start):
    queue, count = [start], 0
    seen[start] = True
    while queue:
        at = queue.pop()
        count += 1
        for to in (at - 1, at + 1):
            if 0 <= to < len(row) and row[to] == "0" and not seen[to]:
                seen[to] = True
                queue.append(to)
    return count
left = reach(0)
print(left + reach(len(row) - 1))
"""

    def test_it_says_who_left_the_mark(self, tmp_path):
        answers = {"0 0": 4, "0 0 0": 6, "0 1 0": 2, "0 0 1 0": 3, "0 0 0 0": 8}
        found, words = debugged(pairs(tmp_path, answers), tmp_path / "a.py", self.SOURCE)
        assert (found["hints"], found["lines"]) == (["stale-marks"], [4, 10])
        assert "line 10 finds `seen[0]` already marked: line 5 had left" in words

    IN_C = """#include <stdio.h>
int row[9], seen[9], queue[9], n;
int reach(int start) {
    int head = 0, tail = 0;
    queue[tail++] = start;
    seen[start] = 1;
    while (head < tail) {
        int at = queue[head++];
        for (int to = at - 1; to <= at + 1; to += 2) {
            if (to < 0 || to >= n || row[to] || seen[to]) continue;
            seen[to] = 1;
            queue[tail++] = to;
        }
    }
    return tail;
}
int main() {
    while (scanf("%d", &row[n]) == 1) n++;
    int left = reach(0);
    printf("%d", left + reach(n - 1));
}
"""

    @needs("g++")
    @pytest.mark.parametrize("name", ["a.c", "a.cpp"])
    def test_in_c_and_cpp_too(self, tmp_path, name):
        answers = {"0 0": 4, "0 0 0": 6, "0 1 0": 2, "0 0 1 0": 3, "0 0 0 0": 8}
        found, words = debugged(pairs(tmp_path, answers), tmp_path / name, self.IN_C)
        assert (found["hints"], found["lines"]) == (["stale-marks"], [4, 10])
        assert "line 10 finds `seen[0]` already marked: line 6 had left" in words

    def test_marks_that_are_kept_on_purpose_get_no_hint(self, tmp_path):
        answers = {"0 0": 3, "0 0 0": 4, "0 1 0": 99, "0 0 1 0": 3, "0 0 0 0": 5}
        assert debugged(pairs(tmp_path, answers), tmp_path / "a.py", self.SOURCE)[0]["hints"] == []


def test_blank_lines_between_leftover_prints_are_set_aside_with_them(tmp_path):
    problem = pairs(tmp_path, {str(n): 2 * n for n in range(1, 9)})
    source = "n = int(input())\nfor _ in range(9):\n    print('at', n)\n    print()\nprint(n * n)\n"
    found, words = debugged(problem, tmp_path / "a.py", source)
    assert (found["actual"], words[:13]) == ("1\n", "Line 3 prints")


class TestSuggestedChanges:
    def fixes(self, folder, name, source, names=()):
        problem = pairs(folder, {f"{n} {n + 3}": n + 2 for n in range(1, 13)})
        (folder / name).write_text(source)
        with open_solution(problem, folder / name, Options()) as solution:
            tests = suite(problem)
            version = examine(solution, tests, Budget()).latest
            outcomes, lines = [version.results.failure], range(1, source.count("\n") + 1)
            failing = FailingProgram(solution, version, outcomes, tests, lines, {*names}, Budget())
            return [edit.text.strip() for edit in find_fixes(failing)]

    CHECKED = """rows, cols = map(int, input().split())
r, c = rows - 1, cols - 1
print(c if r < rows and c < rows else -1)
"""

    def test_the_real_fix_is_given(self, tmp_path):
        fixes = self.fixes(tmp_path, "a.py", self.CHECKED, ["rows", "cols", "r", "c"])
        assert fixes == ["print(c if r < rows and c < cols else -1)"]

    def test_none_is_better_than_one_that_switches_the_check_off(self, tmp_path):
        assert self.fixes(tmp_path, "a.py", self.CHECKED) == []

    @needs("gcc")
    def test_in_a_compiled_language_too(self, tmp_path):
        source = """int main() { int rows, cols; scanf("%d %d", &rows, &cols);
        int r = rows - 1, c = cols - 1;
        if (r < rows && c < rows) printf("%d", c); }
        """
        expected = 'if (r < rows && c < cols) printf("%d", c); }'
        assert self.fixes(tmp_path, "a.c", source) == [expected]

    def test_nor_one_that_only_makes_a_call_idle(self, tmp_path):
        source = "rows, cols = map(int, input().split())\ncells = set(range(1, cols))\n"
        source += "cells.discard(cols - 1)\nprint(len(cells))\n"
        assert not [fix for fix in self.fixes(tmp_path, "a.py", source) if "discard" in fix]

    def test_a_program_with_a_count_of_cases_gets_one(self, tmp_path):
        source = """for case in range(int(input())):
    rows, cols = map(int, input().split())
    print(f"#{case + 1}", cols + 1)
"""
        assert self.fixes(tmp_path, "a.py", source) == ['print(f"#{case + 1}", cols - 1)']

    @pytest.mark.parametrize(
        ("lines", "edited", "is_meant"),
        [
            (["can_join = True"], "can_join -= True", False),
            (["label = '0';"], "label -= '0';", False),
            (["if full:", "    break"], "while full:", False),
            (["if a:", "    a -= 1", "else:"], "while a:", False),
            (["if a > n:", "    a -= n", "return a"], "while a > n:", True),
        ],
    )
    def test_an_edit_that_works_by_a_side_effect_is_not_tried(self, lines, edited, is_meant):
        assert is_sensible(Edit(1, edited), lines) is is_meant


class TestOneOfSeveral:
    def named(self, other_bug):
        problem = registry.load("snake").with_rules()
        mistake = next(each for each in problem.mistakes if each.id == "apples-transposed")
        theory = Theory(problem, (mistake,))

        def behave(change, text):
            (answer,) = theory.predict(problem.parse(text), guessing=True)
            return str(other_bug(text, int(answer)))

        program = FakeSolution(behave).build(Change())
        outcomes = run_tests(program, small_tests(problem), Budget(), keep_going=True).outcomes
        failure = next(
            each
            for each in outcomes
            if each.failed and [each.run.stdout] == theory.predict(each.test.case)
        )
        return name_one_of_several(problem, Trials(program), failure, 0, Budget())

    def test_it_is_named_where_the_other_bug_does_not_show(self):
        found = self.named(lambda text, answer: answer + 1000 * (len(text) % 11 == 0))
        assert found.mistake.id == "apples-transposed"
        assert found.others

    def test_no_other_bug_is_claimed_without_one(self):
        assert self.named(lambda text, answer: answer) is None
