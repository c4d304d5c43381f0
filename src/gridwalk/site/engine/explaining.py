"""Explain: `debug`, on one of the site's problems or against a right program."""

from __future__ import annotations

from dataclasses import replace

from gridwalk.debugging.against import Against
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.pipeline import debug_file
from gridwalk.debugging.recordings import record_failure
from gridwalk.judging.against.inputs import UNKNOWN
from gridwalk.judging.against.samples import sample_of
from gridwalk.judging.hints import hint_ids
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, CompileError, UnfinishedBuildError
from gridwalk.programs.solution import open_solution
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.blocks import Block, Detail, InputText, Paragraph, Title
from gridwalk.reports.page import line_notes, site_page
from gridwalk.reports.report import report
from gridwalk.site.engine import cards, problems
from gridwalk.site.engine.doubts import doubt
from gridwalk.site.engine.messages import RIGHT, SOLUTION, Reply, Request, Tell
from gridwalk.text import Text, UserError, tr

_BUDGET_SECONDS, _RUNS_BETWEEN_NEWS = 60, 10
_RUNS = tr("Working: {runs} runs so far")
_INPUT = tr("Input")
_NO_SAMPLE = tr("Give a right program and at least one example input first.")
_RIGHT_NOT_FINISHED = tr("The right program could not be run in a browser.")


def explain(request: Request, tell: Tell) -> Reply:
    problem = problems.load(request.problem) if request.problem else UNKNOWN
    against = None if request.problem else _against(request)
    if against and (why := _doubt_of_the_right_one(against)):
        card = cards.undecided(request, _RIGHT_NOT_FINISHED + Text(" ") + why)
        return Reply(cards.NOT_FINISHED, [card])

    def ran(runs: int) -> None:
        if runs and not runs % _RUNS_BETWEEN_NEWS:
            tell(Reply(_RUNS.format(runs=runs)))

    found = debug_file(
        problem, SOLUTION, Options(), seconds=_BUDGET_SECONDS, ran=ran, against=against
    )
    found = replace(found, hints=tuple(filter(cards.holds_anywhere, found.hints)))
    blocks, failure = _without_advice(report(found)), found.failure
    title = next(block for block in blocks if isinstance(block, Title))
    verdict = found.verdict
    summary = title.label or (cards.named(verdict) if verdict else cards.NOT_FINISHED)
    if failure and (why := doubt(failure.run)):
        opening, summary, verdict = cards.undecided(request, why), cards.NOT_FINISHED, None
        if not _is_endless(found):
            evidence = [InputText(_INPUT, failure.test.input), *cards.errors_of(failure.run)]
            return Reply(summary, [opening + evidence])
        blocks = [opening[0] if block is title else block for block in blocks]
    marks = cards.error_mark(found.compiler_message or "")
    marks |= cards.hint_marks(found.obstacles + found.hints)
    marks |= line_notes([block for block in blocks if not isinstance(block, Detail)])
    page = None
    if failure:
        runs = record_failure(problem, SOLUTION, Options(), against, found)
        page = site_page(found, blocks, request.language, *runs)
    return Reply(summary, [blocks], verdict, marks, page)


def _is_endless(found: Diagnosis) -> bool:
    """On so small an input, a browser's slowness cannot be the cause."""
    return found.verdict is Verdict.TLE and "endless-loop" in hint_ids(found.hints)


def _without_advice(blocks: list[Block]) -> list[Block]:
    """It speaks of the command's options."""
    return [replace(each, advice=()) if isinstance(each, Paragraph) else each for each in blocks]


def _against(request: Request) -> Against:
    given = [(at, text) for at, text in enumerate(request.samples, 1) if text.strip()]
    if not (given and request.right.strip()):
        raise UserError(_NO_SAMPLE)
    samples = [sample_of(f"#{at}", text.encode(errors="replace")) for at, text in given]
    return Against(RIGHT, Options(), samples)


def _doubt_of_the_right_one(against: Against) -> Text | None:
    """`debug` would blame the program or the sample."""
    with open_solution(UNKNOWN, against.right, against.options) as right:
        try:
            program = right.build(Change())
        except (CompileError, UnfinishedBuildError):
            return None
        seconds = program.limits.seconds
        runs = (program.fresh.run(sample.text, seconds=seconds) for sample in against.samples)
        return next(filter(None, map(doubt, runs)), None)
