"""Record a program's run on any input, for a page on which to question it."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from pathlib import Path

from gridwalk.cli import files, running, streams
from gridwalk.debugging.inspection import Inspection, inspect
from gridwalk.kit.reading.decoding import decode, tidy
from gridwalk.kit.reading.hangul_twins import as_meant
from gridwalk.programs import interrupts
from gridwalk.programs.options import Options
from gridwalk.programs.projects import project_at
from gridwalk.programs.recording.writes import writes
from gridwalk.programs.runner import CompileError, Limits, UnfinishedBuildError
from gridwalk.programs.solution import SolutionFile
from gridwalk.programs.trace import UnwatchableError
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.workspace import workspace
from gridwalk.reports.blocks import CompilerMessage, Paragraph, Title
from gridwalk.reports.endings import BUILD_STOPPED
from gridwalk.reports.inspected import inspected_report
from gridwalk.reports.screen import Screen
from gridwalk.reports.terminal import show_report
from gridwalk.text import UserError, tr

# With no problem to set them, these are a usual problem's, before each language's allowance.
_LIMITS = Limits(seconds=2, megabytes=1024)
_ONLY_THE_START = tr("the run is too long to record, so these are the writes of its beginning")


def run(arguments: Namespace) -> int:
    name, language = arguments.solution, arguments.lang
    html = files.page(arguments.html, force=arguments.force)
    files.check_all([html], [name, arguments.file, arguments.python])
    screen = Screen(sys.stderr if arguments.json or arguments.html == "-" else sys.stdout, language)
    try:
        inspection = _inspect(arguments)
    except CompileError as error:
        show_report(screen, [Title(name, Verdict.CE), CompilerMessage(str(error), False)])
        return running.NOT_ACCEPTED
    except UnfinishedBuildError as error:
        raise UserError(BUILD_STOPPED) from error
    except UnwatchableError as error:
        raise UserError(error.reason) from error

    if arguments.json:
        for write in writes(inspection.recording):
            print(json.dumps(vars(write)))
        sys.stdout.flush()
        if not inspection.recording.is_whole:
            streams.note(_ONLY_THE_START, language)
    blocks = inspected_report(name, inspection)
    if any(isinstance(block, Paragraph) for block in blocks):
        show_report(screen, blocks)
    if html:
        from gridwalk.reports.page import inspection_page  # Jinja is slow to import

        html.write(inspection_page(name, inspection, language), language)
    return 0


def _inspect(arguments: Namespace) -> Inspection:
    path = Path(arguments.solution)
    project_at(path)  # a missing file is reported before anyone types an input
    data = b"".join(streams.chunks(arguments.file, arguments.lang))
    text = tidy(as_meant(decode(data))).rstrip("\n") + "\n"
    options = Options(arguments.python, None, arguments.time_limit, arguments.memory_limit)
    with (
        interrupts.like_ctrl_c(),
        running.progress(None, arguments.lang) as meter,
        workspace(meter.tick) as space,
    ):
        return inspect(SolutionFile(space, path, _LIMITS, options), text)
