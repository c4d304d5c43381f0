"""`debug --against`, given only each problem's examples and its solution.py.

Every third problem was set aside while the shape learner was written, and is counted apart.
GRIDWALK_RIGHT may name a folder of right programs, with a labels.jsonl that has for each its `file`
and `problem`. GRIDWALK_PROBLEMS may list the problems to run. GRIDWALK_UNTIMED skips the times.

The search and the shrinking are `debug`'s own, but our Python programs run in this process, which
is far quicker. Only the times are of whole commands.
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.measure import GRIDWALK, table
from benchmarks.one_line_slips import slips
from gridwalk import InputError
from gridwalk.debugging.against import TRIES
from gridwalk.debugging.reduction import Reduction
from gridwalk.judging.against.inputs import Inputs
from gridwalk.judging.against.right import RightProgram
from gridwalk.judging.outcomes import outcome_of, try_test
from gridwalk.judging.suite import Test, small_tests
from gridwalk.kit.inferring.shrinking import assuming_least
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Run, Runner
from gridwalk.programs.solution import open_solution
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from tests.corpus import wrong_programs
from tests.debugging.in_process import in_process
from tests.fakes import FakeSolution

SLIPS, TRIES_FOR_SLIPS, SEED = 3, 40, "against"
SECONDS = 0.25
NEEDS_A_PROCESS = re.compile(r"thread|open\(|\bos\.")


@cache
def _runner(source: str) -> Runner:
    return in_process(source, SECONDS).build(Change()).fresh


def _run(source: str, text: str) -> Run:
    depth = sys.getrecursionlimit()
    try:
        return _runner(source).run(text, seconds=SECONDS)
    except SyntaxError:
        return Run(status=1)
    finally:
        sys.setrecursionlimit(depth)


def _fails(source: str, test: Test) -> bool:
    return outcome_of(test, _run(source, test.input)).failed


def _is_legal(problem: RuledProblem, text: str) -> bool:
    with suppress(InputError):
        return problem.parse(text) is not None
    return False


class Unknown:
    """A problem as `--against` sees it. Its inputs do not depend on the program under study."""

    def __init__(self, name: str) -> None:
        self.problem = problem = registry.load(name).with_rules()
        self.path = problem.folder.path / "solution.py"
        self.source = source = self.path.read_text("utf-8")
        self.samples = [example.input for example in problem.statement.examples]
        solution = FakeSolution(lambda _, text: _run(source, text), Source(text=source))
        right, rng = RightProgram(name, solution), Rng("against 0")
        right.calibrate(self.samples)
        self.inputs = Inputs(right, self.samples, None)
        self.inputs.learn(Budget())
        tests = (self.inputs.next_test(rng, number / TRIES, Budget()) for number in range(TRIES))
        self.tests = list(filter(None, tests))

    def passes_the_examples(self, source: str) -> bool:
        return not any(_fails(source, self.inputs.test("sample", text)) for text in self.samples)

    def corpus(self) -> Iterator[str]:
        for folder in ("wrong", "slips", "structural"):
            for each in wrong_programs(folder):
                is_ours = (each.problem, each.suffix) == (self.problem.name, ".py")
                is_wanted = is_ours and each.verdict not in ("TLE", "MLE")
                if is_wanted and not NEEDS_A_PROCESS.search(each.source):
                    yield from filter(self.passes_the_examples, [each.source])

    def slips(self) -> Iterator[str]:
        """Those of solution.py that fail a small test."""
        drawn = islice(slips(self.source, is_python=True, seed=SEED), TRIES_FOR_SLIPS)
        for source in filter(self.passes_the_examples, (slip.text for slip in drawn)):
            verdicts = (_run(source, t.input).verdict(t.answer) for t in small_tests(self.problem))
            if any(verdict in (Verdict.WA, Verdict.RE) for verdict in islice(verdicts, 60)):
                yield source

    def reported_input(self, source: str) -> str | None:
        inputs = self.inputs
        if (failing := next((test for test in self.tests if _fails(source, test)), None)) is None:
            return None

        def differs(text: str) -> bool:
            test = inputs.test("changed", text)
            return test.is_valid() and _fails(source, test)

        plainer = inputs.test("plainer", str(assuming_least(inputs.shape, failing.case, differs)))
        reduction = Reduction(inputs, plainer, lambda test: _fails(source, test))
        reduction.run(0)
        return reduction.text

    def right_programs_differ(self) -> Iterator[bool]:
        """Each beside solution.py. Being right, they are run only on the illegal inputs."""
        if not (folder := os.environ.get("GRIDWALK_RIGHT")):
            return
        illegal = [test for test in self.tests if not _is_legal(self.problem, test.input)]
        for label in map(json.loads, Path(folder, "labels.jsonl").read_text("utf-8").splitlines()):
            if label["problem"] == self.problem.name:
                yield bool(illegal) and self._differs(Path(folder, label["file"]), illegal)

    def _differs(self, path: Path, tests: Sequence[Test]) -> bool:
        with open_solution(self.problem, path, Options()) as solution:
            program = solution.build(Change())
            return any(try_test(program.warm or program.fresh, test, 2).failed for test in tests)

    def slowdown(self, source: str, scratch: Path) -> float:
        """Of the whole command, beside `debug` with the problem known."""
        paths = [scratch / "mine.py", *(scratch / f"{n}.in" for n in range(len(self.samples)))]
        for path, text in zip(paths, [source, *self.samples], strict=True):
            path.write_text(text, "utf-8")
        against = _seconds(paths[0], "--against", self.path, *paths[1:])
        return against / _seconds(self.problem.name, paths[0])


def _seconds(*words: str | Path) -> float:
    start = perf_counter()
    subprocess.run([GRIDWALK, "debug", *words], capture_output=True)
    return perf_counter() - start


def _row(label: str, names: Sequence[str], scratch: Path) -> list[str]:
    total: Counter[str] = Counter()
    slowdowns = []
    for name in names:
        unknown, counts = Unknown(name), Counter[str]()
        groups = {"corpus": list(unknown.corpus()), "slips": list(islice(unknown.slips(), SLIPS))}
        for group, sources in groups.items():
            reported = list(filter(None, map(unknown.reported_input, sources)))
            legal = sum(_is_legal(unknown.problem, text) for text in reported)
            counts.update({group: len(sources), f"found {group}": len(reported)})
            counts.update(wrong=len(sources), found=len(reported), legal=legal)
        differing = list(unknown.right_programs_differ())
        counts.update(pairs=len(differing), differing=sum(differing))
        timed = [*groups["corpus"], *groups["slips"]][: not os.environ.get("GRIDWALK_UNTIMED")]
        slowdowns += [unknown.slowdown(source, scratch) for source in timed]
        print(name, dict(counts), slowdowns[-1:], file=sys.stderr, flush=True)
        total += counts
    shares = ("found", "wrong"), ("legal", "found"), ("differing", "pairs")
    cells = [f"{total[a]} of {total[b]} ({total[a] / max(1, total[b]):.0%})" for a, b in shares]
    return [label, *cells, f"{median(slowdowns):.1f}× of {len(slowdowns)}" if slowdowns else "–"]


def run(scratch: Path) -> None:
    names = sorted(registry.built_in())
    chosen = os.environ.get("GRIDWALK_PROBLEMS", "").split() or names
    groups = {
        "set aside": [name for name in names[2::3] if name in chosen],
        "tuned on": [name for name in names if name in chosen and name not in names[2::3]],
    }
    header = ["problems", "difference found", "input is legal", "right pairs differ", "median time"]
    table(header, (_row(label, group, scratch) for label, group in groups.items() if group))
