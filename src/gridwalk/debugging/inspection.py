"""Record a program's run for a page: on any input, or on the one that `debug` found."""

from __future__ import annotations

from dataclasses import dataclass

from gridwalk.debugging.history.explanation import Explanation
from gridwalk.debugging.history.loops import Loop, find_loop
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.observe import Observation
from gridwalk.judging.outcomes import Outcome
from gridwalk.judging.versions import PatchedProgram, fed_input
from gridwalk.programs.budget import Budget
from gridwalk.programs.crashes import explain_crash
from gridwalk.programs.recording import LONG, SHORT, Recording, record
from gridwalk.programs.runner import Change, Run, Solution
from gridwalk.programs.trace import Trace, UnwatchableError
from gridwalk.text import Text

_CRASH_SECONDS = 30


@dataclass(frozen=True)
class Inspection:
    run: Run
    """Of the program as it is written, which may differ from the copy that was recorded."""
    recording: Recording
    observation: Observation


def inspect(solution: Solution, text: str) -> Inspection:
    """Raises CompileError, UnfinishedBuildError or UnwatchableError."""
    program = solution.build(Change())
    run = program.fresh.run(text, seconds=program.limits.seconds)
    # No page holds all of a run that never ends, so nobody should wait for a long recording of it.
    recording = record(solution, Change(), text, SHORT if run.exceeded else LONG)
    crash = None
    if not run.exceeded and (run.status or "Exception in thread" in run.stderr):
        crash = explain_crash(solution, Change(), text, run, Budget().share(_CRASH_SECONDS))
    explanation = Explanation(loop=_last_loop(recording) if run.exceeded else None)
    return Inspection(
        run, recording, Observation(solution.source, crash=crash, explanation=explanation)
    )


def _last_loop(recording: Recording) -> Loop | None:
    """Only its line, since its state is not looked at."""
    trace = Trace(recording.run, [step.line for step in recording.steps], (), is_whole=False)
    loop = find_loop(Steps(trace, recording.outline, recording.source.lines))
    return loop and Loop(loop.line, loop.rounds)


def record_outcome(
    solution: Solution, version: PatchedProgram | None, outcome: Outcome
) -> Recording | Text:
    """The run of `version`, or of the program as it is written. Otherwise, why there is none."""
    text = fed_input(version, outcome.test) if version else outcome.test.input
    try:
        return record(solution, version.change if version else Change(), text, SHORT)
    except UnwatchableError as error:
        return error.reason
