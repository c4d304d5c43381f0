from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.crashes import java, javascript, native, python, rust
from gridwalk.programs.crashes.crash import Crash
from gridwalk.programs.crashes.rerun import Crashed, source_of
from gridwalk.programs.runner import Change, CompileError, Run, Solution, UnfinishedBuildError

_EXPLAINERS = {
    "Python": python.explain,
    "Java": java.explain,
    "JavaScript": javascript.explain,
    "Rust": rust.explain,
    "C": native.explain,
    "C++": native.explain,
}


def explain_crash(
    solution: Solution, change: Change, text: str, run: Run, budget: Budget
) -> Crash | None:
    """`run` crashed on the input `text`, under `change`.

    With no budget, only its own output is read.
    """
    explain = _EXPLAINERS.get(solution.source.language or "")
    if explain is None:
        return None
    return explain(Crashed(solution, change, text, run, budget))


def undefined_behaviour(
    solution: Solution, change: Change, inputs: Iterable[str], budget: Budget
) -> Crash | None:
    """The first undefined thing that a C or C++ program is seen to do on these inputs."""
    source = source_of(solution, change)
    if source.language not in ("C", "C++"):
        return None
    with suppress(CompileError, UnfinishedBuildError, OutOfTimeError):
        budget.check()
        program = solution.build(replace(change, checked=True))
        for text in inputs:
            budget.check()
            run = program.fresh.run(text, seconds=min(program.limits.seconds, budget.left))
            if run.status and (crash := native.undefined(source, run.stderr)):
                return crash
    return None
