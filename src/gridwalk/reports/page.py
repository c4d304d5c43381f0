"""A report as a page, above the replay of its input."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.follow import Followed
from gridwalk.judging.suite import Test
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.blocks import (
    Block,
    Drawing,
    Errors,
    InputText,
    Outputs,
    Paragraph,
    Shown,
    Title,
    TrueStep,
)
from gridwalk.reports.followed import followed_report
from gridwalk.reports.html import Html, error_line
from gridwalk.reports.layout import shell_words
from gridwalk.reports.replay.excerpts import shortened
from gridwalk.reports.replay.finding import Finding
from gridwalk.reports.replay.page import page, window_around
from gridwalk.reports.replay.recording import Input
from gridwalk.reports.replay.runs import run_of_steps
from gridwalk.reports.report import has_departure, report
from gridwalk.reports.your_run import your_run
from gridwalk.text import Text, tr

_MISTAKEN_RUN = tr("A run with that mistake")
_LONGEST_INPUT = 2_000_000


def diagnosis_page(diagnosis: Diagnosis, language: str) -> str:
    failure, found = diagnosis.failure, diagnosis.finding
    assert failure
    source, yours = _source(failure.test), your_run(diagnosis.observation)
    finding = replace(
        _finding(report(diagnosis), language),
        step=found.location.step if found and found.location else None,
        parting=yours.departure if yours else found.parting if found else None,
        opens_at_parting=has_departure(diagnosis),
        command=_replay_command(failure.test.problem, diagnosis.solution if yours else None),
    )
    beside = None
    if yours:
        beside = yours.shown(failure.run.stdout)
    elif found and found.naming and found.naming.theory.mistakes:
        steps = partial(found.naming.theory.steps, source.case)
        beside = run_of_steps(_MISTAKEN_RUN, source, steps)
    name, window = Path(diagnosis.solution).name, window_around(finding)
    return page(source, name, language, window, finding, beside=beside, may_stretch=True)


def followed_page(
    test: Test,
    solution: str,
    followed: Followed,
    language: str,
    window: range | None,
    *,
    may_stretch: bool,
    note: Callable[[Text], None],
) -> str:
    """Without a `window`, the steps that lead up to the departure."""
    yours = your_run(followed.observation)
    finding = replace(
        _finding(followed_report(solution, test, followed), language),
        parting=yours.departure if yours else None,
        is_right=followed.verdict is Verdict.AC,
    )
    return page(
        _source(test),
        Path(solution).name,
        language,
        window or window_around(finding),
        finding,
        beside=yours.shown(followed.outcome.run.stdout) if yours and followed.outcome else None,
        may_stretch=may_stretch,
        note=note,
    )


def _finding(blocks: Sequence[Block], language: str) -> Finding:
    """A crash leads, then come the words, and then what bears them out."""
    html = Html(blocks, language)
    (given,) = (block for block in html.blocks if isinstance(block, InputText))
    (outputs,) = (block for block in html.blocks if isinstance(block, Outputs))
    words: list[Shown] = []
    details: list[Shown] = []
    for block in html.blocks:
        if isinstance(block, Errors) and block.has_crashed and error_line(block.text):
            words.insert(0, block)
        elif isinstance(block, Paragraph) or (isinstance(block, Drawing) and not block.heading):
            words.append(block)
        elif not isinstance(block, Title | InputText | Outputs | TrueStep):
            details.append(block)
    return Finding(
        verdict=html.verdict,
        words=html.of(words),
        details=html.of(details),
        input_heading=given.heading,
        input=shortened(given.text, _LONGEST_INPUT),
        is_input_whole=len(given.text) <= _LONGEST_INPUT,
        outputs=html.outputs(outputs, has_ids=True),
    )


def _source(test: Test) -> Input:
    return Input.read(test.problem.with_rules(), [test.input.encode()])


def _replay_command(problem: AnyProblem, solution: str | None) -> str:
    """Only its path is sure to lead to a problem that is not built in."""
    folder = None if registry.is_ours(problem) else problem.folder
    name = str(folder.path) if folder else problem.name
    beside = ["--with", solution] if solution else []
    return shell_words(["gridwalk", "replay", name, "failing.txt", *beside])
