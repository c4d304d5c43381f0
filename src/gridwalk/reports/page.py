"""A report as a page: its finding, the program's run to question, and the true run beside it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from markupsafe import Markup

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.difference import TwoRuns
from gridwalk.debugging.follow import Followed
from gridwalk.debugging.inspection import Inspection
from gridwalk.debugging.observe import Observation
from gridwalk.judging.suite import Test
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.recording import Recording
from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.blocks import Block, Lines, Paragraph, Title, on_a_page
from gridwalk.reports.followed import followed_report
from gridwalk.reports.html import Links, report_html
from gridwalk.reports.inspected import inspected_report
from gridwalk.reports.inspector.landmarks import Landmarks, address
from gridwalk.reports.inspector.packing import MOST_BYTES
from gridwalk.reports.inspector.pane import Marks, Pane
from gridwalk.reports.inspector.sections import Section, Workspace, page_of
from gridwalk.reports.layout import shell_words
from gridwalk.reports.replay.page import Replay, window_around
from gridwalk.reports.replay.recording import Input
from gridwalk.reports.replay.runs import run_of_steps
from gridwalk.reports.report import report
from gridwalk.text import Text, printable, tr

_MISTAKEN_RUN = tr("A run with that mistake")
_RIGHT_PROGRAM = tr("The right program: {name}")
_NOT_RECORDED = tr("Your own run is not shown: {reason}.")
_RIGHT_NOT_RECORDED = tr("The right program's run is not shown: {reason}.")
_TRUE_STEP = tr("Go to step {n}")
_PARTING = tr("Go to where the runs part")

Recorded = Recording | Text | None
"""A program's run, or why it could not be recorded."""


@dataclass(frozen=True)
class _Subject:
    """What one section shows."""

    blocks: Sequence[Block]
    seen: Observation
    recorded: Recorded
    expected: str | None = None
    """The right output, if the program's is wrong."""
    truth: Replay | None = None
    true_links: Sequence[tuple[Text, str]] = ()
    """For when the program's own run has no landmark."""
    other: Recorded = None
    """A right program's run on the same input."""
    two_runs: TwoRuns | None = None


def inspection_page(
    name: str, inspection: Inspection, language: str, blocks: Sequence[Block] = ()
) -> str:
    """`blocks` take the place of the usual report."""
    blocks = blocks or inspected_report(name, inspection)
    section = _section(_Subject(blocks, inspection.observation, inspection.recording), language)
    return page_of([section], language, printable(Path(name).name), "gridwalk inspect")


def diagnosis_page(
    diagnosis: Diagnosis, language: str, recorded: Recorded = None, other: Recorded = None
) -> str:
    """`other` is a right program's run on the same input."""
    assert diagnosis.failure
    section = _section(replace(_diagnosed(diagnosis, recorded), other=other), language)
    return _page(section, diagnosis.failure.test.problem, diagnosis.solution, language)


def feedback_section(
    diagnosis: Diagnosis, language: str, recorded: Recorded, problem: str
) -> Section:
    """For a reader who did not run the command, on a page that may have other problems."""
    subject = _diagnosed(diagnosis, recorded)
    truth = subject.truth and replace(subject.truth, command=None, is_embedded=True)
    return _section(replace(subject, truth=truth), language, problem)


def site_page(
    diagnosis: Diagnosis,
    blocks: Sequence[Block],
    language: str,
    recorded: Recorded,
    other: Recorded,
) -> str:
    """For a reader who has no command. `blocks` take the place of the usual report."""
    assert diagnosis.failure
    subject = _diagnosed(diagnosis, recorded)
    truth = subject.truth and replace(subject.truth, command=None)
    section = _section(replace(subject, blocks=blocks, truth=truth, other=other), language)
    return _page(section, diagnosis.failure.test.problem, diagnosis.solution, language)


def followed_page(
    test: Test,
    solution: str,
    followed: Followed,
    recorded: Recorded,
    language: str,
    window: range | None,
    *,
    may_stretch: bool,
    note: Callable[[Text], None],
) -> str:
    """Without a `window`, the true steps that lead up to the departure."""
    seen = followed.observation or Observation(Source())
    opening = _departure(seen) or 0
    truth = Replay(
        _source(test),
        window or window_around(opening, opening),
        opening,
        is_compared=True,
        may_stretch=may_stretch,
        note=note,
    )
    subject = _Subject(
        followed_report(solution, test, followed), seen, recorded, test.answer, truth
    )
    return _page(_section(subject, language), test.problem, solution, language)


def _page(section: Section, problem: AnyProblem, solution: str, language: str) -> str:
    name = printable(Path(solution).name)
    if title := problem.title or problem.name:
        return page_of([section], language, title, name)
    return page_of([section], language, name, "gridwalk debug")


def _diagnosed(diagnosis: Diagnosis, recorded: Recorded) -> _Subject:
    failure, found, seen = diagnosis.failure, diagnosis.finding, diagnosis.observation
    subject = _Subject(report(diagnosis), seen, recorded, failure.test.answer if failure else None)
    subject = replace(subject, two_runs=found.two_runs if found else None)
    if found and found.unfiltered:  # the recording has the stray prints too
        subject = replace(subject, expected=None)
    if not (failure and diagnosis.has_rules):
        return subject
    source, beside, departure = _source(failure.test), None, _departure(seen)
    wrong_step = found.location.step if found and found.location else None
    parting = found.parting if found and departure is None else departure
    named = found.naming if found and not isinstance(recorded, Recording) else None
    if named and named.theory.mistakes:
        beside = run_of_steps(_MISTAKEN_RUN, source, partial(named.theory.steps, source.case))
    opening = (wrong_step or parting or 0) if departure is None else departure
    truth = Replay(
        source,
        window_around(opening, parting or 0),
        opening,
        beside=beside,
        is_compared=True,
        may_stretch=True,
        command=_replay_command(failure.test.problem),
    )
    links = [(_TRUE_STEP.format(n=wrong_step), address(step=wrong_step))] if wrong_step else []
    if parting is not None and parting != wrong_step:
        links.append((_PARTING, address(step=parting)))
    return replace(subject, truth=truth, true_links=links)


def _section(subject: _Subject, language: str, problem: str = "") -> Section:
    blocks, seen, recorded, truth = subject.blocks, subject.seen, subject.recorded, subject.truth
    true_step, shown = (truth.opening, truth.html(language)) if truth else (None, None)
    if not isinstance(recorded, Recording):
        if recorded and recorded is not seen.unwatched:
            blocks = [*blocks, Paragraph([_NOT_RECORDED.format(reason=recorded)])]
        links = Links(subject.true_links, problem=problem)
        alone = Workspace([], shown, address(step=true_step), (), problem) if shown else None
        return Section(report_html(blocks, language, links, has_advice=not problem), alone)

    if isinstance(subject.other, Text):
        blocks = [*blocks, Paragraph([_RIGHT_NOT_RECORDED.format(reason=subject.other)])]
    share = MOST_BYTES // (1 + bool(truth) + isinstance(subject.other, Recording))
    pane = Pane(recorded, share)
    landmarks, departure = Landmarks(pane.recording, seen), _departure(seen)
    events = list(landmarks.events(subject.expected, true_step))
    marks = Marks(line_notes(blocks), landmarks.parting, landmarks.wrong_places)
    panes: list[Markup] = [pane.html(recorded.source.name, marks, language)]
    if isinstance(subject.other, Recording):
        right = Pane(subject.other, share)
        label = _RIGHT_PROGRAM.format(name=subject.other.source.name)
        panes.append(right.html(label, Marks(), language))
        events = list(landmarks.events_beside(right.recording, subject.two_runs))
    matches = landmarks.matches(seen.comparison, departure) if seen.comparison else []
    # With no event to open at, the end is where a wrong or an unfinished run shows most.
    title = next(block for block in blocks if isinstance(block, Title))
    has_failed = title.verdict not in (None, Verdict.AC)
    opening = address(at=len(pane.recording.steps) - 1 if has_failed else 0)
    workspace = Workspace(panes, shown, events[0][1] if events else opening, matches, problem)
    links = Links(events, landmarks.of_line, landmarks.of_name, problem)
    return Section(report_html(blocks, language, links, has_advice=not problem), workspace)


def line_notes(blocks: Sequence[Block]) -> dict[int, Text]:
    """What the report says of each line that it lists."""
    notes: dict[int, Text] = {}
    for block in (each for each in on_a_page(blocks) if isinstance(each, Lines)):
        for number, code, note in block.lines:
            said = note or block.heading + Text(f": `{code}`")
            # A change that fixes the line says more than a note that points to it.
            notes[number] = said if note is None else notes.get(number, said)
    return notes


def _departure(seen: Observation) -> int | None:
    """The true step at which the program's variables leave the true run."""
    found = seen.comparison.departure if seen.comparison else None
    return found.run.truth.number(found.step) if found else None


def _source(test: Test) -> Input:
    return Input.read(test.problem.with_rules(), [test.input.encode()])


def _replay_command(problem: AnyProblem) -> str:
    """Only its path is sure to lead to a problem that is not built in."""
    folder = None if registry.is_ours(problem) else problem.folder
    name = str(folder.path) if folder else problem.name
    return shell_words(["gridwalk", "replay", name, "failing.txt"])
