"""Right runs for a program that has too few of its own to show what its variables mean."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from gridwalk.debugging.following.truth import Truth, truth_of
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.theories import Theory
from gridwalk.kit.rules.mistake import EndlessError, UndecidedError, UndefinedError
from gridwalk.kit.rules.mistaken import mistaken
from gridwalk.programs.trace import Watcher
from gridwalk.programs.verdicts import Verdict, tokens

_SECONDS = 2


def right_by_mistaken_rules(theory: Theory, runs: Sequence[Watched]) -> Iterator[Watched]:
    """The program's own runs, which are right by the rules that it really follows."""
    if any(vars(mistake).get("phases") for mistake in theory.mistakes):
        return  # its steps come in another order than the true ones
    for run in runs:
        is_predicted = theory.expects(run.truth.case) == tokens(run.trace.run.stdout)
        if is_predicted and (truth := run_with_mistakes(theory, run.truth)):
            yield Watched(run.trace, truth, is_right=True)


def runs_of_fixed_copy(fixed: Watcher, runs: Sequence[Watched]) -> Iterator[Watched]:
    """The runs of a fixed copy, which has the same lines and variables."""
    for run in runs:
        if run.outcome:
            trace = fixed.watch(run.outcome.test.input, seconds=_SECONDS)
            if not trace.is_whole or trace.run.verdict(run.outcome.test.answer) is Verdict.AC:
                yield Watched(trace, run.truth, is_right=True)


def run_with_mistakes(theory: Theory, truth: Truth) -> Truth | None:
    """The run of the same input with the mistakes mixed in."""
    with (
        suppress(UndefinedError, UndecidedError, EndlessError),
        mistaken(theory.mistakes, truth.case, theory.choices, guessing=True) as rules,
    ):
        return truth_of(theory.problem, rules)
    return None
