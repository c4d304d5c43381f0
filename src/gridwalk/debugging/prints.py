"""A program without its prompts and debugging text, so that the logic behind them can be judged."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from gridwalk.debugging.filters import EXTRA_OUTPUT, FILTERS, WORDING, Filter
from gridwalk.debugging.trials import Trials
from gridwalk.judging.examination import PatchedProgram
from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome, outcome_of, try_test
from gridwalk.judging.suite import Test, small_tests
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Run, Runner, Solution
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict, tokens

# Debugging text is on nearly every run. A stray answer now and then is a bug in the logic.
_MOST_CLEAN = 0.25
_ENOUGH_ANSWERS, _FEWEST_PROBES = 3, 8
_LONGEST_INPUT, _LONGEST_OUTPUT = 500, 20_000
# What a literal does not print as it stands: a gap for a value, or an escape.
_GAP = re.compile(r"\$?\{[^{}]*\}|%[-+#\d.]*l{0,2}[a-zA-Z]|\\.|\n")

Cleaner = Callable[[str], str]


def without_prints(
    problem: AnyProblem, solution: Solution, version: PatchedProgram, budget: Budget
) -> tuple[Hint, PatchedProgram] | None:
    """The version with only its answers printed, and its runs so far judged again."""
    filtered = filter_prints(small_tests(problem), solution.source, version, budget)
    return (EXTRA_OUTPUT, filtered) if filtered else None


def filter_prints(
    tests: Sequence[Test], source: Source, version: PatchedProgram, budget: Budget
) -> PatchedProgram | None:
    """None unless a filter finds right answers in the output on `tests`."""
    failure, program = version.results.failure, version.program
    if failure is None or not _prints_too_much(failure):
        return None
    trials = Trials(program, (each for each in version.results.outcomes if each.has_output))
    with suppress(OutOfTimeError):
        for index, test in enumerate(tests):
            if index < _FEWEST_PROBES or len(test.input) <= _LONGEST_INPUT:
                trials.probe(test, budget)
    if (clean := _best_cleaner(tests, source, trials.outcomes)) is None:
        return None
    adapt = partial(_Filtered, clean)
    program = replace(
        program, fresh=adapt(program.fresh), warm=program.warm and adapt(program.warm)
    )

    def again(outcome: Outcome) -> Outcome:
        if outcome.has_output:
            return _judged_again(clean, outcome)
        budget.check()
        return try_test(program.fresh, outcome.test, program.limits.seconds)

    with suppress(OutOfTimeError):
        results = replace(version.results, outcomes=tuple(map(again, version.results.outcomes)))
        return PatchedProgram(program, results, version.change, (*version.adapters, adapt))
    return None


def _best_cleaner(tests: Sequence[Test], source: Source, runs: Sequence[Outcome]) -> Cleaner | None:
    ended = [
        each
        for each in runs
        if each.verdict in (Verdict.AC, Verdict.WA) and len(each.run.stdout) <= _LONGEST_OUTPUT
    ]
    if sum(not _prints_too_much(each) for each in ended) > _MOST_CLEAN * len(ended):
        return None
    answers = {test.answer for test in tests}
    width = max(len(answer.partition("\n")[0].split()) for answer in answers) or 1
    cleaners: list[Cleaner] = [partial(_numbers, each, width) for each in FILTERS]
    if len(answers) < _ENOUGH_ANSWERS:
        # With so few answers, some number in the output is often right by chance.
        cleaners = [c for c in cleaners if not any(_judged_again(c, e).failed for e in ended)]
    cleaners.append(partial(_without, _stray_literals(source, answers)))

    def right_answers(clean: Cleaner) -> int:
        outcomes = (_judged_again(clean, each) for each in ended if each.failed)
        return len({each.test.answer for each in outcomes if not each.failed})

    best = max(cleaners, key=right_answers)
    return best if right_answers(best) >= min(_ENOUGH_ANSWERS, len(answers)) else None


def _prints_too_much(outcome: Outcome) -> bool:
    output = outcome.run.stdout
    is_longer = len(tokens(output)) > len(tokens(outcome.test.answer))
    return outcome.verdict is Verdict.WA and (is_longer or bool(WORDING.search(output)))


def _stray_literals(source: Source, answers: set[str]) -> list[str]:
    """Patterns for the wording in the source's strings that no answer has, longest first."""
    prompts, pieces = set(), set()
    for literal in source.strings():
        parts = [part.strip() for part in _GAP.split(literal.strip(literal[0]))]
        stray = [p for p in parts if WORDING.search(p) and not any(p in each for each in answers)]
        pieces |= set(map(re.escape, stray))
        if len(parts) > 1 and parts[0] in stray and parts[-1].endswith((":", "?", ">")):
            # A number inside a prompt, as in "Row 2: ", is no answer.
            prompts.add(r" ?\d{0,9} ?".join(map(re.escape, parts)))
    return sorted(prompts | pieces, key=lambda pattern: (-len(pattern), pattern))


def _without(patterns: Sequence[str], output: str) -> str:
    for pattern in patterns:
        output = re.sub(pattern, "", output)
    return "".join(f"{line.strip()}\n" for line in output.splitlines() if line.strip())


def _numbers(output_filter: Filter, width: int, output: str) -> str:
    words = output_filter([line for line in output.splitlines() if line.strip()], width)
    return "".join(" ".join(words[at : at + width]) + "\n" for at in range(0, len(words), width))


def _judged_again(clean: Cleaner, outcome: Outcome) -> Outcome:
    return outcome_of(outcome.test, replace(outcome.run, stdout=clean(outcome.run.stdout)))


@dataclass(frozen=True)
class _Filtered:
    clean: Cleaner
    runner: Runner

    def run(self, text: str, *, seconds: float) -> Run:
        run = self.runner.run(text, seconds=seconds)
        return replace(run, stdout=self.clean(run.stdout))
