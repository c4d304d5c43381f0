"""Add a fix to what was seen of a wrong answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.naming import Naming
from gridwalk.debugging.observe import Observation, Observer, Watching
from gridwalk.debugging.repair import FailingProgram, find_fixes, inputs_to_pass
from gridwalk.judging.examination import PatchedProgram
from gridwalk.programs.budget import Budget
from gridwalk.programs.verdicts import Verdict

_ENDED = (Verdict.AC, Verdict.WA)


def refine(
    observer: Observer,
    version: PatchedProgram,
    naming: Naming | None,
    seen: Observation,
    watching: Watching,
    budget: Budget,
) -> Observation:
    if naming and len(naming.mistakes) != 1:  # one token seldom makes two mistakes
        return seen
    runs = [run for run in watching.runs if run.outcome and run.outcome.verdict in _ENDED]
    outcomes = [run.outcome for run in runs if run.outcome]
    outcomes.sort(key=lambda each: (not each.failed, len(each.test.input)))
    names = {variable.name for run in runs for variable in run.variables}
    tests, suspects = inputs_to_pass(observer.problem), _suspects(seen, watching, runs)
    program = FailingProgram(observer.solution, version, outcomes, tests, suspects, names, budget)
    return replace(seen, fixes=tuple(find_fixes(program)))


def _suspects(seen: Observation, watching: Watching, runs: Sequence[Watched]) -> list[int]:
    """The lines that ran on the way to the wrong value come first, and then all others."""
    outline, visits = watching.outline, {run: set(run.trace.lines) for run in runs}
    ran = Counter(line for each in visits.values() for line in each)
    failed = Counter(line for run in runs if not run.is_right for line in visits[run])
    found = seen.departure
    recent = set(found.trace.lines[found.since + 1 : (found.tick or 0) + 1]) if found else set()

    def suspicion(line: int) -> tuple[bool, float]:
        # A line of a table that spans several is never seen to run.
        line = max((at for at in outline if at <= line), default=0)
        return line in recent, failed[line] / sqrt(ran[line] or 1)

    others = sorted(range(1, len(seen.source.lines) + 1), key=suspicion, reverse=True)
    # An edit cannot change a run that never reaches its line.
    guarded = {line for line, statement in outline.items() if statement.guards}
    failing = [run for run in runs if not run.is_right and run.trace.is_whole]
    return [
        line
        for line in dict.fromkeys([*seen.explanation.suspects, *others])
        if line not in guarded or all(line in visits[run] for run in failing)
    ]
