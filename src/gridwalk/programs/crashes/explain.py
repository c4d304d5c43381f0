from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.crashes.rerun import source_of, stderr_of
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.crashes.crash import Crash, Crashed
from gridwalk.programs.runner import Change, CompileError, Run, Solution, UnfinishedBuildError


def explain_crash(
    solution: Solution, change: Change, text: str, run: Run, budget: Budget
) -> Crash | None:
    """`run` crashed on the input `text`, under `change`.

    With no budget, only its own output is read.
    """
    source, again = source_of(solution, change), partial(stderr_of, solution, text, budget)
    language = language_of(source)
    return language.crash(Crashed(source, change, run, again)) if language else None


def undefined_behaviour(
    solution: Solution, change: Change, inputs: Iterable[str], budget: Budget
) -> Crash | None:
    """The first undefined thing that a program is seen to do on these inputs."""
    source = source_of(solution, change)
    if not ((language := language_of(source)) and language.has_undefined_behaviour):
        return None
    with suppress(CompileError, UnfinishedBuildError, OutOfTimeError):
        budget.check()
        program = solution.build(replace(change, checked=True))
        for text in inputs:
            budget.check()
            run = program.fresh.run(text, seconds=min(program.limits.seconds, budget.left))
            if run.status and (crash := language.undefined(source, run.stderr)):
                return crash
    return None
