from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from gridwalk.crashes import java, javascript, native, python, rust
from gridwalk.crashes.crash import Crash
from gridwalk.crashes.rerun import Crashed, source_of
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.running.budget import Budget, OutOfTimeError
from gridwalk.running.runner import Change, CompileError, Solution, UnfinishedBuildError
from gridwalk.running.verdicts import Verdict

_EXPLAINERS = {
    "Python": python.explain,
    "Java": java.explain,
    "JavaScript": javascript.explain,
    "Rust": rust.explain,
    "C": native.explain,
    "C++": native.explain,
}


def explain_crash(
    solution: Solution, change: Change, failure: Outcome, budget: Budget
) -> Crash | None:
    """`change` is what `failure` ran under. With no budget, only its own output is read."""
    explain = _EXPLAINERS.get(solution.source.language or "")
    if explain is None or failure.verdict is not Verdict.RE:
        return None
    return explain(Crashed(solution, change, failure, budget))


def undefined_behaviour(
    solution: Solution, change: Change, tests: Iterable[Test], budget: Budget
) -> tuple[Test, Crash] | None:
    """The first of `tests` on which a C or C++ program is seen to do something undefined."""
    source = source_of(solution, change)
    if source.language not in ("C", "C++"):
        return None
    with suppress(CompileError, UnfinishedBuildError, OutOfTimeError):
        budget.check()
        program = solution.build(replace(change, checked=True))
        for test in tests:
            budget.check()
            run = program.fresh.run(test.input, seconds=min(program.limits.seconds, budget.left))
            if run.status and (crash := native.undefined(source, run.stderr)):
                return test, crash
    return None
