"""Show a program's run beside the true one."""

from __future__ import annotations

import json
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from itertools import chain, repeat
from pathlib import Path

from gridwalk.cli import files, running, streams
from gridwalk.debugging.follow import Followed, follow
from gridwalk.debugging.inspection import record_outcome
from gridwalk.judging.suite import tidy_test
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.programs.budget import Budget
from gridwalk.programs.options import Options
from gridwalk.programs.solution import open_solution
from gridwalk.reports.followed import followed_report
from gridwalk.reports.page import followed_page
from gridwalk.reports.replay import overview, terminal
from gridwalk.reports.replay.overview import GLANCE, Length
from gridwalk.reports.replay.recording import Input, moments, past_end
from gridwalk.reports.replay.states import step_data
from gridwalk.reports.replay.still import still_picture
from gridwalk.reports.screen import Screen
from gridwalk.reports.terminal import show_report
from gridwalk.reports.your_run import YOUR_RUN, YourRun, your_run

_BUDGET_SECONDS = 60


def replay_with(
    problem: RuledProblem,
    arguments: Namespace,
    window: range,
    html: files.Output | None,
    svg: files.Output | None,
) -> None:
    language, name = arguments.lang, arguments.solution
    note = partial(streams.note, language=language)
    input_name = "stdin" if arguments.file == "-" else arguments.file
    test = tidy_test(problem, input_name, streams.chunks(arguments.file, language), note)
    source = Input.read(problem, [test.input.encode()])
    options = Options(arguments.python, None, arguments.time_limit, arguments.memory_limit)
    seconds = arguments.budget or _BUDGET_SECONDS
    with (
        running.progress(None, language) as meter,
        open_solution(problem, Path(name), options, meter.tick) as solution,
    ):
        followed = follow(problem, solution, test, Budget().share(seconds))
        recorded = None
        if html and followed.outcome:
            recorded = record_outcome(solution, followed.version, followed.outcome)
    yours = your_run(followed.observation)
    is_open_ended = not arguments.steps or arguments.steps[1] is None

    if html:
        asked = window if arguments.steps else None
        text = followed_page(
            test, name, followed, recorded, language, asked, may_stretch=is_open_ended, note=note
        )
        html.write(text, language)
    if svg:
        svg.write(still_picture(source, language), language)
    if arguments.json:
        steps = range(window.start, sys.maxsize) if is_open_ended else window
        for line in _json_lines(source, followed, yours, steps):
            print(line)
    elif not (html or svg):
        _print_steps(source, yours, name, window, language)
    sys.stdout.flush()
    is_taken = arguments.json or "-" in (arguments.html, arguments.svg)
    screen = Screen(sys.stderr if is_taken else sys.stdout, language)
    show_report(screen, followed_report(name, test, followed))


def _print_steps(
    source: Input, yours: YourRun | None, name: str, window: range, language: str
) -> None:
    steps, last, theirs = source.steps(), None, yours.steps if yours else range(0)
    columns = shutil.get_terminal_size().columns
    true = chain(moments(source, window, steps), repeat(None))
    for number, moment in zip(window, true, strict=False):
        if yours and (moment or number in theirs):
            shot = yours.shot(number) if number in theirs else None
            beside = terminal.Beside(YOUR_RUN, name, shot, yours.ending)
            print(terminal.show_pair(number, moment, beside, language, columns), end="\n\n")
        elif moment:
            print(terminal.show(moment, language), end="\n\n")
        else:
            break
        last = number
    if last is None:
        raise past_end(window.start, max(sum(1 for _ in source.steps()), len(theirs)) - 1)
    length = overview.follow(steps, last + 1, GLANCE)
    length = Length(max(length.last_step, len(theirs) - 1), length.has_ended)
    if window.start > 0 or length != Length(last, has_ended=True):
        streams.note(terminal.WINDOWED.format(part=length.part(window.start, last)), language)


def _json_lines(
    source: Input, followed: Followed, yours: YourRun | None, window: range
) -> Iterator[str]:
    """Past the true run's end, `state` and `output` are null."""
    last = 0
    departure = followed.observation and followed.observation.departure_json()
    for number, step in zip(range(window.stop), chain(source.steps(), repeat(None)), strict=False):
        if step is None and not (yours and number in yours.steps):
            break
        if number in window:
            ours = (
                step_data(number, step) if step else {"step": number, "output": None, "state": None}
            )
            departs = departure if yours and number == yours.departure else None
            yield json.dumps(
                {**ours, "yours": yours and yours.to_json(number), "departure": departs}
            )
        last = number
    if last < window.start:
        raise past_end(window.start, last)
