"""A crashed program, which can be run again on the same input to learn more."""

from __future__ import annotations

from dataclasses import dataclass, replace

from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Change, CompileError, Run, Solution, UnfinishedBuildError
from gridwalk.programs.source import Source


def source_of(solution: Solution, change: Change) -> Source:
    return solution.source if change.text is None else replace(solution.source, text=change.text)


@dataclass(frozen=True)
class Crashed:
    solution: Solution
    change: Change
    input: str
    run: Run
    budget: Budget

    @property
    def source(self) -> Source:
        return source_of(self.solution, self.change)

    @property
    def stderr(self) -> str:
        return self.run.stderr.replace("\r\n", "\n")

    def stderr_of(self, change: Change) -> str:
        """What another build says on the same input. Empty if it cannot be had in time."""
        try:
            self.budget.check()
            program = self.solution.build(change)
            self.budget.check()
            seconds = min(program.limits.seconds, self.budget.left)
            run = program.fresh.run(self.input, seconds=seconds)
        except (CompileError, UnfinishedBuildError, OutOfTimeError):
            return ""
        return run.stderr.replace("\r\n", "\n")
