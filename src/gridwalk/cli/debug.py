"""Find a small input on which a program fails, and the mistake behind it."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from gridwalk.debugging.against import Against
    from gridwalk.judging.against.samples import Sample

_USAGE = tr(
    "give your program, a right one and at least one sample input, and no PROBLEM: gridwalk debug "
    "SOLUTION --against RIGHT SAMPLE... [--gen COMMAND]"
)
_WORKING = tr("runs so far")
_NOT_WRITTEN = tr("there is no failing input, so {path} was not written")


def run(arguments: Namespace) -> int:
    is_against, language = arguments.against or arguments.gen is not None, arguments.lang
    problem = _without_a_problem(arguments) if is_against else registry.load(arguments.problem)
    if arguments.solution is None and arguments.run_with is None:
        raise UserError(running.NO_SOLUTION)
    save = files.Output(arguments.save, arguments.force, None) if arguments.save else None
    html = files.page(arguments.html, force=arguments.force)
    sources = [arguments.solution, arguments.input, arguments.python, *(arguments.against or ())]
    sources += (arguments.gen or "").split()
    files.check_all([save, html], sources + named_files(arguments.run_with))

    screen, shown = Screen(sys.stderr if arguments.json else sys.stdout, language), 0

    def show_early(so_far: Diagnosis) -> None:
        nonlocal shown
        shown = show_opening(screen, report(so_far))

    against = _against(arguments) if arguments.against else None
    diagnosis = _debug(problem, against, arguments, show_early)
    blocks = report(diagnosis)
    if arguments.json:
        print(json.dumps(report_json(blocks)), flush=True)
    show_report(screen, blocks, shown)
    if failure := diagnosis.failure:
        if save:
            save.write(failure.test.input, language)
        if html:
            from gridwalk.cli.debug_page import debug_page  # Jinja is slow to import

            html.write(debug_page(problem, against, diagnosis, arguments), language)
    else:
        for path in filter(None, [arguments.save, arguments.html]):
            streams.note(_NOT_WRITTEN.format(path=path), language)
    return running.INTERRUPTED if diagnosis.interrupted else running.exit_status(diagnosis.verdict)


def _without_a_problem(arguments: Namespace) -> AnyProblem:
    """The first word is then the solution."""
    from gridwalk.judging.against.inputs import UNKNOWN

    if arguments.solution or len(arguments.against or ()) < 2:
        raise UserError(_USAGE)
    arguments.solution = arguments.problem
    return UNKNOWN


def _against(arguments: Namespace) -> Against:
    from gridwalk.debugging.against import Against, confined
    from gridwalk.judging.against.samples import sample_of

    def read(name: str) -> Sample:
        return sample_of(name, b"".join(streams.chunks(name, arguments.lang)))

    right, *names = arguments.against
    samples, start = list(map(read, names)), read(arguments.input) if arguments.input else None
    options = confined(running.options(arguments), partial(streams.note, language=arguments.lang))
    return Against(Path(right), options, samples, arguments.gen, start)


def _debug(
    problem: AnyProblem,
    against: Against | None,
    arguments: Namespace,
    show: Callable[[Diagnosis], None],
) -> Diagnosis:
    language, start, stop = arguments.lang, None, Event()
    if arguments.input and not against:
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
            against=against,
        )
