"""Find a small input on which a program fails, and the mistake behind it."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event

from gridwalk.cli import files, running, streams
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.pipeline import debug_file
from gridwalk.judging.suite import tidy_test
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs import interrupts
from gridwalk.programs.commands import named_files
from gridwalk.reports.data import report_json
from gridwalk.reports.report import report
from gridwalk.reports.screen import Screen
from gridwalk.reports.terminal import show_opening, show_report
from gridwalk.text import UserError, tr

_WORKING = tr("runs so far")
_NOT_WRITTEN = tr("there is no failing input, so {path} was not written")


def run(arguments: Namespace) -> int:
    problem, language = registry.load(arguments.problem), arguments.lang
    if arguments.solution is None and arguments.run_with is None:
        raise UserError(running.NO_SOLUTION)
    save = files.Output(arguments.save, arguments.force, None) if arguments.save else None
    html = files.page(arguments.html, force=arguments.force)
    sources = [arguments.solution, arguments.input, arguments.python]
    files.check_all([save, html], sources + named_files(arguments.run_with))

    screen, shown = Screen(sys.stderr if arguments.json else sys.stdout, language), 0

    def show_early(so_far: Diagnosis) -> None:
        nonlocal shown
        shown = show_opening(screen, report(so_far))

    diagnosis = _debug(problem, arguments, show_early)
    blocks = report(diagnosis)
    if arguments.json:
        print(json.dumps(report_json(blocks)), flush=True)
    show_report(screen, blocks, shown)
    if failure := diagnosis.failure:
        if save:
            save.write(failure.test.input, language)
        if html:
            from gridwalk.cli.debug_page import debug_page  # Jinja is slow to import

            html.write(debug_page(problem, diagnosis, arguments), language)
    else:
        for path in filter(None, [arguments.save, arguments.html]):
            streams.note(_NOT_WRITTEN.format(path=path), language)
    return running.INTERRUPTED if diagnosis.interrupted else running.exit_status(diagnosis.verdict)


def _debug(
    problem: AnyProblem, arguments: Namespace, show: Callable[[Diagnosis], None]
) -> Diagnosis:
    language, start, stop = arguments.lang, None, Event()
    if arguments.input:
        chunks = streams.chunks(arguments.input, language)
        note = partial(streams.note, language=language)
        start = tidy_test(problem, arguments.input, chunks, note)
    with interrupts.setting(stop), running.progress(None, language) as meter:
        return debug_file(
            problem,
            Path(arguments.solution) if arguments.solution else None,
            running.options(arguments),
            start=start,
            seed=arguments.seed,
            seconds=arguments.budget,
            failing=meter.hidden()(show),
            stop=stop,
            ran=lambda runs: meter.update(runs, _WORKING.say(language)),
            waiting=meter.tick,
        )
