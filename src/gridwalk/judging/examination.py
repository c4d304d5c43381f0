"""Run the tests, then look past whatever fails them before the logic has had its say."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from gridwalk.judging.clashes import without_clashes
from gridwalk.judging.habits import Experiment, hint_of, without_extensions
from gridwalk.judging.hints import Hint, Remedy, observed_hints, over_usual_time
from gridwalk.judging.outcomes import Outcome, Progress, Results, run_tests, screen, try_test
from gridwalk.judging.remedies import FINAL_LINE_BREAK, suspects
from gridwalk.judging.suite import Test
from gridwalk.judging.symptoms import missing_module, no_output
from gridwalk.judging.versions import PatchedProgram
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.habits import Proof
from gridwalk.programs.runner import (
    Change,
    CompileError,
    Program,
    Solution,
    UnfinishedBuildError,
)
from gridwalk.programs.verdicts import Verdict

__all__ = ["Examination", "PatchedProgram", "examine", "look_further"]

_MOST_REMEDIES = 6
_GUESS_SECONDS, _GUESS_FACTOR = 0.5, 3


@dataclass(frozen=True)
class Examination:
    written: PatchedProgram | None = None
    """The solution as it is. None if it was not built."""
    compiler_message: str | None = None
    removed: tuple[Hint, ...] = ()
    """Causes of failure that a change removed."""
    fixed: PatchedProgram | None = None
    """The solution with those changes."""
    observed: tuple[Hint, ...] = ()
    """What was seen of the failure that remains, or of a pass that other judges may not give."""

    @property
    def verdict(self) -> Verdict | None:
        if self.compiler_message is not None:
            return Verdict.CE
        return self.written.results.verdict if self.written else None

    @property
    def latest(self) -> PatchedProgram | None:
        return self.fixed or self.written


def examine(
    solution: Solution,
    tests: Sequence[Test],
    budget: Budget,
    *,
    more_evidence: Sequence[Test] = (),
    screened: Sequence[Test] = (),
    keep_going: bool = False,
    starting: Progress | None = None,
) -> Examination:
    """A guess at a cause must pass `more_evidence` as well as `tests`.

    `screened` are the first of `tests`, if the failure is wanted and the times are not.
    """
    found = Examination()
    with suppress(UnfinishedBuildError, OutOfTimeError):
        try:
            program = solution.build(Change())
        except CompileError as error:
            found = Examination(compiler_message=str(error))
            message = str(error)
            if cause := without_extensions(solution, message) or without_clashes(solution, message):
                hint, change, copy = cause
                found = replace(found, observed=(hint,))
                if copy:
                    results = run_tests(copy, tests, budget, starting=starting)
                    fixed = PatchedProgram(copy, results, change)
                    found = replace(found, removed=(hint,), fixed=fixed, observed=())
        else:
            results = screen(program, screened, budget) or run_tests(
                program, tests, budget, keep_going=keep_going, starting=starting
            )
            found = Examination(PatchedProgram(program, results, Change()))
    found = look_further(solution, found, tests, more_evidence, budget)
    if found.removed == (FINAL_LINE_BREAK,) and found.written:
        # Judges differ in how an input ends, so a program that is right on either is right.
        found = Examination(found.fixed, observed=found.removed)
    if latest := found.latest:
        slow = over_usual_time(latest.results, latest.program.limits)
        found = replace(found, observed=found.observed + slow)
    return found


def look_further(
    solution: Solution,
    found: Examination,
    tests: Sequence[Test],
    more_evidence: Sequence[Test],
    budget: Budget,
) -> Examination:
    """Remove the causes of the latest version's failure, one after another."""
    with suppress(UnfinishedBuildError, OutOfTimeError):
        for _ in range(_MOST_REMEDIES):
            further = _look_past(solution, found, tests, more_evidence, budget)
            found, is_stuck = further, further.latest is found.latest
            if is_stuck:
                break
    return found


def _look_past(
    solution: Solution,
    found: Examination,
    tests: Sequence[Test],
    more_evidence: Sequence[Test],
    budget: Budget,
) -> Examination:
    """Remove one more cause of the latest failure, if one can be confirmed."""
    version = found.latest
    if version is None or (failure := version.results.failure) is None:
        return found
    for remedy in suspects(solution, version.change, failure):
        budget.check()
        if remedy.change is None and remedy.adapt is None:
            if remedy.confirms(failure):
                return replace(found, observed=(remedy.hint,))
        elif changed := _confirmed(solution, version, remedy, failure):
            changed = replace(changed, results=run_tests(changed.program, tests, budget))
            if (
                not remedy.is_a_guess
                or _passes_all(changed, more_evidence, budget)
                or _is_proved(remedy, version.program, changed.results, failure)
            ):
                return replace(found, removed=(*found.removed, remedy.hint), fixed=changed)
    source, evidence = source_of(solution, version.change), [*tests, *more_evidence]
    experiment = Experiment(solution, version, failure, evidence, budget)
    for habit in language.habits(source, failure.run) if (language := language_of(source)) else ():
        if habit.proof is Proof.NONE:
            return replace(found, observed=(hint_of(habit, habit.sites),))
        if corrected := experiment.correct(habit):
            changed = corrected.version
            changed = replace(changed, results=run_tests(changed.program, tests, budget))
            return replace(found, removed=(*found.removed, corrected.hint), fixed=changed)
    observed = (
        observed_hints(failure, version.change)
        or missing_module(source, failure)
        or no_output(source, version, evidence, budget)
    )
    return replace(found, observed=observed)


def _confirmed(
    solution: Solution, version: PatchedProgram, remedy: Remedy, failure: Outcome
) -> PatchedProgram | None:
    if remedy.adapt:
        changed = version.adapted(remedy.adapt)
    else:
        assert remedy.change
        try:
            changed = version.rebuilt(solution, remedy.change)
        except CompileError:
            return None
    seconds = changed.program.limits.seconds
    if remedy.is_a_guess:
        seconds = _wait_for_a_guess(changed.program, failure)
    again = try_test(changed.program.fresh, failure.test, seconds)
    return changed if remedy.confirms(again) else None


def _wait_for_a_guess(program: Program, failure: Outcome) -> float:
    """A wrong guess feeds the program nonsense, on which it may never stop."""
    return min(program.limits.seconds, _GUESS_SECONDS + _GUESS_FACTOR * failure.run.seconds)


def _is_proved(remedy: Remedy, unchanged: Program, changed: Results, failure: Outcome) -> bool:
    """Proof is sought on the last test that the changed program passed, if there is one."""
    passed = [outcome.test for outcome in changed.outcomes if not outcome.failed]
    run = partial(unchanged.fresh.run, seconds=_wait_for_a_guess(unchanged, failure))
    return remedy.proof is not None and remedy.proof(run, passed[-1] if passed else failure.test)


def _passes_all(version: PatchedProgram, more: Sequence[Test], budget: Budget) -> bool:
    return (
        version.results.verdict is Verdict.AC
        and run_tests(version.program, more, budget).verdict is Verdict.AC
    )
