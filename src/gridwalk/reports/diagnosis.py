"""A diagnosis in the terminal."""

from __future__ import annotations

from gridwalk.debugging.diagnosis import Diagnosis, Finding
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports import findings
from gridwalk.reports.observation import show_observation
from gridwalk.reports.replay import terminal
from gridwalk.reports.replay.recording import Input, record
from gridwalk.reports.screen import ERRORS, Screen
from gridwalk.text import Text, join

_TRUE_RUN = Text("The true run, ", "올바른 실행, ")
_RUNS = (Text("true:     ", "올바른 실행: "), Text("mistaken: ", "실수한 실행: "))
_INPUT_LINES, _ERROR_LINES = 24, 20


def show_diagnosis(screen: Screen, diagnosis: Diagnosis) -> None:
    screen.title(diagnosis.solution, diagnosis.verdict)
    if diagnosis.compiler_message is not None:
        screen.compiler_message(diagnosis.compiler_message, is_explained=bool(diagnosis.obstacles))
    for sentence in findings.obstacles(diagnosis.obstacles) + findings.nothing_failed(diagnosis):
        screen.paragraph(sentence)
    finding, has_departure = diagnosis.finding, findings.has_departure(diagnosis)
    if finding:
        _show_failure(screen, finding)
    if finding and not has_departure:
        _show_location(screen, finding)
    for cause in findings.causes(diagnosis):
        screen.paragraph(cause)
    if finding and not has_departure:
        _show_parting(screen, finding)
    is_explained = findings.is_explained(diagnosis)
    show_observation(screen, diagnosis.solution, diagnosis.observation, is_explained=is_explained)
    if loose_ends := findings.loose_ends(diagnosis):
        screen.paragraph(*loose_ends)


def _show_failure(screen: Screen, finding: Finding) -> None:
    test, run = finding.failure.test, finding.failure.run
    screen.block(findings.SMALLEST.format(size=f"{len(test.input):,}"), test.input, _INPUT_LINES)
    if finding.failure.verdict is Verdict.WA:
        screen.outputs(test.answer, run.stdout)
    if run.stderr.strip():
        screen.block(ERRORS, run.stderr, _ERROR_LINES)
    if other := finding.other_answer:
        screen.block(findings.ANOTHER_RUN.format(verdict=other.verdict), other.run.stdout)
    if finding.costs:
        measurements = join("\n", list(finding.costs.measurements))
        screen.block(findings.MEASURED, measurements.say(screen.language))


def _show_location(screen: Screen, finding: Finding) -> None:
    if finding.location:
        screen.paragraph(*findings.location(finding))
        step = finding.location.step
        for moment in record(_input(finding), range(step, step + 1)).moments:
            shown = terminal.show(moment, screen.language)
            screen.line(f"\n{_TRUE_RUN.say(screen.language)}{shown}")


def _show_parting(screen: Screen, finding: Finding) -> None:
    if finding.naming is None or finding.parting is None:
        return
    screen.paragraph(*findings.parting(finding))
    source, window = _input(finding), range(finding.parting, finding.parting + 1)
    runs = (source.steps(), finding.naming.theory.steps(source.case))
    moments = [next(iter(record(source, window, run).moments), None) for run in runs]
    for label, line in zip(_RUNS, terminal.contrast(moments, screen.language), strict=True):
        screen.line(f"  {label.say(screen.language)}{line}")


def _input(finding: Finding) -> Input:
    test = finding.failure.test
    return Input.read(test.problem, [test.input.encode()])
