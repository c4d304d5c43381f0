"""Run a crashed program again on the same input, to learn more."""

from __future__ import annotations

from dataclasses import replace

from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Change, CompileError, Solution, UnfinishedBuildError
from gridwalk.programs.source import Source


def source_of(solution: Solution, change: Change) -> Source:
    return solution.source if change.text is None else replace(solution.source, text=change.text)


def stderr_of(solution: Solution, text: str, budget: Budget, change: Change) -> str:
    try:
        budget.check()
        program = solution.build(change)
        budget.check()
        run = program.fresh.run(text, seconds=min(program.limits.seconds, budget.left))
    except (CompileError, UnfinishedBuildError, OutOfTimeError):
        return ""
    return run.stderr.replace("\r\n", "\n")
