"""The rules against solution.py, which was written from the statement alone."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path

from gridwalk.judging.judge import judge_file
from gridwalk.judging.suite import suite
from gridwalk.kit import solving
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Limits
from gridwalk.programs.verdicts import Verdict
from gridwalk.teaching.checking.faults import Fault
from gridwalk.text import Text, tr

# An ordinary solution should pass with room to spare.
_MOST_OF_THE_LIMIT = 0.6
_TIMED_TESTS = 3

_NO_SOLUTION = tr("There is no solution.py.")
_WRITE_ONE = tr(
    "Write one from the statement alone. It checks the rules, and is exported as the solution."
)
_DISAGREES = tr("solution.py gets {verdict} ({test}).")
_FIND_OUT = tr(
    "One of the two is wrong. `gridwalk debug` on solution.py finds a small input to read."
)
_SLOW = tr("{what} took {seconds} s on the test {test}, and Python is allowed {limit} s.")
_RULES = tr("Running the rules")
_SPEED_UP = tr(
    "Make it faster, with a Draft for a board that changes a lot, or raise `python-seconds`."
)


def disagreements(problem: RuledProblem, folder: Path) -> Iterator[Fault]:
    if not (folder / "solution.py").is_file():
        yield Fault("no-solution", _NO_SOLUTION, _WRITE_ONE)
        return
    judgement = judge_file(problem, folder / "solution.py", suite(problem), Options())
    if judgement.verdict not in (Verdict.AC, Verdict.TLE):
        test = judgement.failure.test.name if judgement.failure else judgement.compiler_message
        what = _DISAGREES.format(verdict=judgement.verdict, test=str(test).strip())
        yield Fault("solution-disagrees", what, _FIND_OUT)
    elif judgement.limits:
        slowest = max(judgement.scores, key=lambda score: score.seconds)
        yield from _if_slow(
            Text("solution.py"), slowest.name, slowest.seconds, judgement.limits.seconds
        )


def slow_rules(problem: RuledProblem) -> Iterator[Fault]:
    limit = Limits(problem.seconds, problem.megabytes, problem.python_seconds).cpython_seconds
    for test in suite(problem)[-_TIMED_TESTS:]:
        began = time.process_time()
        solving.answer(problem, test.input)
        if faults := list(_if_slow(_RULES, test.name, time.process_time() - began, limit)):
            yield from faults
            return


def _if_slow(what: Text, test: str, seconds: float, limit: float) -> Iterator[Fault]:
    if seconds > _MOST_OF_THE_LIMIT * limit:
        said = _SLOW.format(what=what, test=test, seconds=f"{seconds:.1f}", limit=f"{limit:g}")
        yield Fault("slow-reference", said, _SPEED_UP)
