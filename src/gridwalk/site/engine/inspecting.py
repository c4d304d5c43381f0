"""Inspect: a run on any input, recorded for questioning."""

from __future__ import annotations

from gridwalk.debugging.inspection import inspect
from gridwalk.judging.against.inputs import UNKNOWN
from gridwalk.programs.options import Options
from gridwalk.programs.runner import CompileError, UnfinishedBuildError
from gridwalk.programs.solution import open_solution
from gridwalk.programs.trace import UnwatchableError
from gridwalk.reports.blocks import Title
from gridwalk.reports.inspected import inspected_report
from gridwalk.reports.page import inspection_page
from gridwalk.site.engine import cards, problems
from gridwalk.site.engine.doubts import doubt
from gridwalk.site.engine.messages import SOLUTION, Reply, Request, Tell
from gridwalk.site.engine.running import as_given
from gridwalk.text import UserError, tr

_RECORDED = tr("The run is recorded.")


def inspect_run(request: Request, tell: Tell) -> Reply:
    problem = problems.load(request.problem) if request.problem else UNKNOWN
    try:
        with open_solution(problem, SOLUTION, Options()) as solution:
            inspection = inspect(solution, as_given(request.input))
    except CompileError as error:
        return cards.not_built(request, str(error))
    except UnfinishedBuildError:
        return cards.not_built(request, None)
    except UnwatchableError as error:
        raise UserError(error.reason) from error
    title, *rest = blocks = inspected_report(cards.NAME, inspection)
    assert isinstance(title, Title)
    verdict, marks = title.verdict, {}
    summary = cards.named(verdict) if verdict else _RECORDED
    if why := doubt(inspection.run):
        summary, verdict = cards.NOT_FINISHED, None
        evidence = rest if inspection.run.exceeded else cards.errors_of(inspection.run)
        blocks = cards.undecided(request, why) + evidence
    elif verdict:
        marks = cards.error_mark(inspection.run.stderr)
    page = inspection_page(cards.NAME, inspection, request.language, blocks)
    return Reply(summary, [blocks], verdict, marks, page)
