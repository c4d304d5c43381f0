"""Watch a program beside the right one, on an input on which they differ."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gridwalk.debugging.diagnosis import Finding
from gridwalk.debugging.difference import TwoRuns
from gridwalk.debugging.history.explanation import Explanation, explain, explain_hang
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.symptoms import Crashed, Symptom, WrongOutput, WrongValue
from gridwalk.debugging.history.watching import watch_in_detail
from gridwalk.debugging.observe import Observation, observe_crash
from gridwalk.debugging.parting import find_parting
from gridwalk.debugging.repair import FailingProgram, find_fixes
from gridwalk.debugging.watch import adapted
from gridwalk.judging.against.inputs import Inputs
from gridwalk.judging.against.oracle import ByProgram
from gridwalk.judging.examination import PatchedProgram
from gridwalk.judging.habits import spread
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.suite import Test
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs import tracing
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.runner import Change, Solution
from gridwalk.programs.trace import Trace, UnwatchableError
from gridwalk.programs.verdicts import COSTLY, Verdict

_AGREEING_RUNS, _SECONDS = 5, 2
_KNOWN_INPUTS, _NEW_INPUTS = 30, 40


def watch_both(
    oracle: ByProgram, solution: Solution, version: PatchedProgram, finding: Finding, budget: Budget
) -> tuple[Finding, Observation]:
    failure = finding.failure
    seen = observe_crash(solution, version, failure, budget)
    if finding.other_answer or failure.run.idle:
        return finding, seen
    known = {each.test.input: each for each in (*version.results.outcomes, *finding.probes)}
    agreeing = spread((each.test for each in known.values() if not each.failed), _AGREEING_RUNS)
    try:
        budget.check()
        watcher = adapted(tracing.watcher(solution, version.change), version.adapters)
        steps = watch_in_detail(watcher, failure.test.input, solution.source.lines)
        others = [watcher.watch(test.input, seconds=_SECONDS) for test in agreeing]
    except UnwatchableError as error:
        return finding, replace(seen, unwatched=error.reason)
    except OutOfTimeError:
        return finding, seen
    runs = TwoRuns(steps.trace)
    if not _repeats(steps.trace, failure):
        return finding, seen
    with suppress(UnwatchableError, OutOfTimeError):
        budget.check()
        right = tracing.watcher(oracle.inputs.right.solution, Change())
        shown, *theirs = (right.watch(t.input, seconds=_SECONDS) for t in [failure.test, *agreeing])
        parting = find_parting((steps.trace, shown), list(zip(others, theirs, strict=True)))
        runs = replace(runs, right=shown, parting=parting)
    seen = replace(seen, explanation=_explained(steps, failure, seen, runs, others))
    if failure.verdict is Verdict.WA:
        with suppress(OutOfTimeError):
            outcomes = [failure, *(each for each in known.values() if each.verdict is Verdict.WA)]
            names = {write.variable.name for write in steps.trace.writes}
            suspects = list(dict.fromkeys([*seen.explanation.suspects, *_lines_run(steps)]))
            tests = _inputs_to_pass(oracle.inputs, budget)
            program = FailingProgram(solution, version, outcomes, tests, suspects, names, budget)
            seen = replace(seen, fixes=tuple(find_fixes(program)))
            runs = replace(runs, agreeing=len({t.input for t in [failure.test, *tests]}))
    return replace(finding, two_runs=runs), seen


def _repeats(trace: Trace, failure: Outcome) -> bool:
    """Whether the watched run failed as the plain one did, and so can speak for it."""
    if failure.verdict is Verdict.WA:
        return trace.run.stdout.split() == failure.run.stdout.split()
    return bool(trace.lines)


def _explained(
    steps: Steps, failure: Outcome, seen: Observation, runs: TwoRuns, agreeing: Sequence[Trace]
) -> Explanation:
    spectrum, last = Spectrum(), len(steps.lines) - 1
    for tally in (spectrum.wrong_runs, spectrum.wrong_stretches):
        tally.add(steps.lines)
    for trace in agreeing:
        for tally in (spectrum.right_runs, spectrum.right_stretches):
            tally.add(trace.lines)
    if failure.verdict in COSTLY:
        return explain_hang(steps, spectrum)
    if not steps.trace.is_whole:
        return Explanation()
    parted = None
    if parting := runs.parting:
        since, places = parting.last_shared.tick, [Place(parting.yours.variable)]
        parted = WrongValue(since=since, tick=parting.yours.tick, places=places)
    symptom: Symptom = parted or WrongOutput(tick=last)
    if seen.crash:
        symptom = Crashed(line=seen.crash.lines[0], tick=last, earlier=parted)
    return explain(steps, symptom, spectrum)


def _lines_run(steps: Steps) -> list[int]:
    """With those that are never seen to run, such as the later lines of a table."""
    unseen = (line for line in range(1, max(steps.outline, default=0)) if line not in steps.outline)
    return [*steps.visits, *unseen]


def _inputs_to_pass(inputs: Inputs, budget: Budget) -> list[Test]:
    """A change may suit the inputs so far by luck, so some that assume more follow them."""
    rng, tests = Rng("fixes"), spread(inputs.made.values(), _KNOWN_INPUTS)
    for number in range(_NEW_INPUTS):
        budget.check()
        tests += filter(None, [inputs.next_test(rng, 0.2 + 0.4 * number / _NEW_INPUTS, budget)])
    return [*(inputs.test("sample", text) for text in inputs.samples), *tests]
