"""Show a run step by step."""

from __future__ import annotations

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from gridwalk.cli import files, streams
from gridwalk.kit.loading import registry
from gridwalk.reports.replay import terminal
from gridwalk.reports.replay.overview import GLANCE, Length, follow
from gridwalk.reports.replay.page import Replay, page
from gridwalk.reports.replay.plays import remark
from gridwalk.reports.replay.recording import WINDOW, Input, moments, past_end
from gridwalk.reports.replay.states import step_json
from gridwalk.reports.replay.still import still_picture
from gridwalk.text import UserError, tr

_NEEDS_WITH = tr("{option} needs --with SOLUTION")
_FOR_A_SOLUTION = ("python", "time_limit", "memory_limit", "budget")


def run(arguments: Namespace) -> int:
    problem, language = registry.load(arguments.problem).with_rules(), arguments.lang
    html, svg = (
        files.page(each, force=arguments.force) for each in (arguments.html, arguments.svg)
    )
    files.check_all([html, svg], [arguments.file, arguments.solution, arguments.python])
    first, last = arguments.steps or (0, None)
    window = range(first, (first + WINDOW if last is None else last) + 1)
    if arguments.solution is not None:
        from gridwalk.cli.replay_with import replay_with  # running programs is slow to import

        replay_with(problem, arguments, window, html, svg)
        return 0
    if given := [name for name in _FOR_A_SOLUTION if getattr(arguments, name) is not None]:
        raise UserError(_NEEDS_WITH.format(option=f"--{given[0].replace('_', '-')}"))

    chunks = streams.chunks(arguments.file, language)
    note = partial(streams.note, language=language)
    source = Input.read(problem, chunks, note)

    if html:
        name = "stdin" if arguments.file == "-" else Path(arguments.file).name
        replay = Replay(source, window, may_stretch=last is None, note=note)
        html.write(page(replay, name, language), language)
    if svg:
        svg.write(still_picture(source, language), language)
    if arguments.json:
        _print_json(source, range(first, sys.maxsize) if last is None else window)
    elif not (html or svg):
        _print_steps(source, window, language)
    return 0


def _print_steps(source: Input, window: range, language: str) -> None:
    steps, last = source.steps(), None
    for moment in moments(source, window, steps):
        print(terminal.show(moment, language), end="\n\n")
        last = moment.number
    if last is None:
        raise past_end(window.start, sum(1 for _ in source.steps()) - 1)
    if said := remark(source):
        print(said.say(language))
    length = follow(steps, last + 1, GLANCE)
    if window.start > 0 or length != Length(last, has_ended=True):
        streams.note(terminal.WINDOWED.format(part=length.part(window.start, last)), language)


def _print_json(source: Input, window: range) -> None:
    number = 0
    for number, step in zip(range(window.stop), source.steps(), strict=False):
        if number in window:
            print(step_json(number, step))
    if number < window.start:
        raise past_end(window.start, number)
