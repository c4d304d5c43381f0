"""Undefined behaviour in C and C++, which may be there even if every answer is right."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from gridwalk.debugging.observe import Observation
from gridwalk.judging.examination import PatchedProgram
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.budget import Budget
from gridwalk.programs.crashes import undefined_behaviour
from gridwalk.programs.languages import language_of
from gridwalk.programs.runner import Change, Solution
from gridwalk.text import tr

_SECONDS = 10

_UNDEFINED = tr(
    "Line {line} does something that the language leaves undefined, so another compiler or "
    "machine may give another result. {what}"
)


def prepare_sanitizers(solution: Solution, change: Change) -> None:
    """Their build serves a pass, a wrong answer and a crash, so it need not wait for a verdict."""
    if (language := language_of(solution.source)) and language.has_undefined_behaviour:
        solution.prepare(replace(change, checked=True))


def run_sanitizers(
    solution: Solution,
    version: PatchedProgram,
    runs: Iterable[Outcome],
    seen: Observation,
    budget: Budget,
) -> Observation:
    inputs = (run.test.input for run in runs)
    found = undefined_behaviour(solution, version.change, inputs, budget.share(_SECONDS))
    return replace(seen, undefined=found)


def undefined_hints(seen: Observation) -> tuple[Hint, ...]:
    if (found := seen.undefined) is None:
        return ()
    return (Hint("undefined-behaviour", _UNDEFINED.format(line=found.lines[0], what=found.text)),)
