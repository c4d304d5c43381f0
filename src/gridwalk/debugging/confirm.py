"""Run the final input again in ordinary fresh processes."""

from __future__ import annotations

from dataclasses import dataclass

from gridwalk.debugging.trials import Trials
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import COSTLY, Verdict, tokens

# An unstable program may give the same answer a few times by luck, so a quick one is asked more.
_FEWEST_REPEATS, _MOST_REPEATS, _REPEATING_SECONDS = 2, 5, 0.3
_START_UP_SECONDS = 0.01
_COMPARED_TOKENS = 100_000


@dataclass(frozen=True)
class Confirmed:
    failure: Outcome
    other_answer: Outcome | None = None
    """A different result for the same input."""


def confirm(trials: Trials, failure: Outcome, found: Outcome, budget: Budget) -> Confirmed | None:
    """None if the failure comes from the warm runner, not from the program.

    `found` is the failure before it was shrunk, to fall back on.
    """
    test = failure.test
    if failure.verdict in COSTLY:
        again = trials.judge(test, budget)
        if again.verdict is failure.verdict:
            return Confirmed(again)
        again = trials.judge(found.test, budget)
        return Confirmed(again) if again.failed else None
    repeats = [trials.fresh_run(test, budget)]
    affordable = int(_REPEATING_SECONDS / (repeats[0].run.seconds + _START_UP_SECONDS))
    count = max(_FEWEST_REPEATS, min(_MOST_REPEATS, affordable))
    repeats += [trials.fresh_run(test, budget) for _ in range(count - 1)]
    # A run that was stopped at a limit gave no answer, so it is not a second one.
    results = {_result(each): each for each in repeats if each.verdict not in COSTLY}
    if not results:
        return Confirmed(repeats[-1])
    if list(results) == [_result(failure)]:
        return Confirmed(results[_result(failure)])
    is_steady_when_fresh = len(results) == 1 and not trials.is_fresh(test)
    if is_steady_when_fresh and _result(trials.quick_run(test, budget)) == _result(failure):
        return None
    other = next(each for result, each in results.items() if result != _result(failure))
    return Confirmed(failure, other)


def _result(outcome: Outcome) -> tuple[Verdict, tuple[str, ...]]:
    return outcome.verdict, tuple(tokens(outcome.run.stdout, _COMPARED_TOKENS))
