"""A solution as gridwalk has changed it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from gridwalk.judging.outcomes import Results
from gridwalk.judging.suite import Test
from gridwalk.programs.runner import Change, Program, Run, Runner, Solution

Adapter = Callable[[Runner], Runner]
"""A change to what a program reads and prints, not to the program."""


@dataclass(frozen=True)
class PatchedProgram:
    """The solution with some changes, and what that did on the tests."""

    program: Program
    results: Results
    change: Change
    adapters: tuple[Adapter, ...] = ()

    def adapted(self, adapt: Adapter) -> PatchedProgram:
        program = _adapted(self.program, adapt)
        return replace(self, program=program, adapters=(*self.adapters, adapt))

    def rebuilt(self, solution: Solution, change: Change) -> PatchedProgram:
        """Raises CompileError, or UnfinishedBuildError."""
        program = solution.build(change)
        for adapt in self.adapters:
            program = _adapted(program, adapt)
        return replace(self, program=program, change=change)


def fed_input(version: PatchedProgram, test: Test) -> str:
    """What the program itself reads, once the adapters have had their turn."""
    runner: Runner = (listener := _Listener())
    for adapt in version.adapters:
        runner = adapt(runner)
    runner.run(test.input, seconds=0)
    return listener.text


class _Listener:
    text = ""

    def run(self, text: str, *, seconds: float) -> Run:
        self.text = text
        return Run()


def _adapted(program: Program, adapt: Adapter) -> Program:
    return replace(program, fresh=adapt(program.fresh), warm=program.warm and adapt(program.warm))
