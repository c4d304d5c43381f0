"""A program run on a few inputs, with all that it printed kept for the learner to read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridwalk.judging.examination import PatchedProgram, examine
from gridwalk.judging.hints import Hint
from gridwalk.judging.remedies import FINAL_LINE_BREAK
from gridwalk.judging.suite import Test
from gridwalk.programs.budget import Budget
from gridwalk.programs.runner import Run, Solution
from gridwalk.programs.verdicts import COSTLY, Verdict

_LEFTOVER = "leftover-file"


class Unanswered(NamedTuple):
    """An input whose answer is not known."""

    name: str
    input: str


@dataclass(frozen=True)
class Attempt:
    test: Test | Unanswered
    run: Run

    @property
    def answer(self) -> str | None:
        return self.test.answer if isinstance(self.test, Test) else None

    @property
    def verdict(self) -> Verdict | None:
        """None if the run ended well, but there is no answer to compare it with."""
        if self.answer is not None:
            return self.run.verdict(self.answer)
        verdict = self.run.verdict(self.run.stdout)
        return None if verdict is Verdict.AC else verdict


@dataclass(frozen=True)
class Tryout:
    verdict: Verdict | None
    total: int
    attempts: tuple[Attempt, ...] = ()
    """They stop at the first that breaks a limit, since each of those takes long."""
    compiler_message: str | None = None
    supplied: tuple[Hint, ...] = ()
    """Files that the program opens, and that were given the input."""
    fixed: tuple[Hint, ...] = ()
    """What else was changed for these runs."""
    hints: tuple[Hint, ...] = ()


def try_out(
    solution: Solution, inputs: Sequence[Test | Unanswered], evidence: Sequence[Test]
) -> Tryout:
    """A hint must hold on `evidence` too, since a few inputs can agree with it by chance."""
    tests = [each for each in inputs if isinstance(each, Test)]
    found = examine(solution, tests or evidence[:1], Budget(), more_evidence=evidence)
    if found.written is None:
        message = found.compiler_message
        return Tryout(found.verdict, len(inputs), compiler_message=message, hints=found.removed)

    supplied = tuple(hint for hint in found.removed if hint.id == _LEFTOVER)
    others = tuple(hint for hint in found.removed if hint not in supplied)
    version = found.fixed if found.fixed and supplied else found.written
    attempts = tuple(_attempts(version, inputs))
    verdict = next(
        (each.verdict for each in attempts if each.verdict is not Verdict.AC), Verdict.AC
    )
    if version is not found.written:
        # A judge would still fail a program that passes only with these other changes.
        verdict = verdict if set(others) <= {FINAL_LINE_BREAK} else found.verdict
        return Tryout(verdict, len(inputs), attempts, None, supplied, others, found.observed)
    hints = (others or found.observed) if tests else ()
    return Tryout(verdict, len(inputs), attempts, hints=hints)


def _attempts(version: PatchedProgram, inputs: Sequence[Test | Unanswered]) -> Iterator[Attempt]:
    program = version.program
    done: dict[object, Run] = {outcome.test: outcome.run for outcome in version.results.outcomes}
    for test in inputs:
        run = done.get(test) or program.fresh.run(test.input, seconds=program.limits.seconds)
        yield (attempt := Attempt(test, test.as_compared(run) if isinstance(test, Test) else run))
        if attempt.verdict in COSTLY:
            return
