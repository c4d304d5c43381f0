"""Show a run step by step."""

from __future__ import annotations

import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path

from gridwalk import registry
from gridwalk.cli import files, streams
from gridwalk.replay import terminal
from gridwalk.replay.page import WIDEST_WINDOW, page
from gridwalk.replay.recording import WINDOW, Input, past_end, record
from gridwalk.replay.states import step_json
from gridwalk.replay.still import still_picture
from gridwalk.text import Text

_WINDOWED = Text(
    "these are steps {first} to {last} of {total}; choose others with --steps A:B",
    "전체 {total}단계 중 {first}~{last}단계입니다. 다른 단계는 --steps A:B로 고르세요",
)
_TOO_WIDE = Text(
    "a page holds at most {most} steps after its first",
    "페이지에는 첫 단계 뒤로 {most}단계까지만 들어갑니다",
)


def run(arguments: Namespace) -> int:
    problem, language = registry.load(arguments.problem), arguments.lang
    targets = [(name, files.is_our_picture) for name in (arguments.html, arguments.svg)]
    files.check_targets(targets, [arguments.file], force=arguments.force)
    chunks = streams.chunks(arguments.file, language)
    source = Input.read(problem, chunks, lambda text: streams.note(text, language))
    first, last = arguments.steps or (0, None)
    window = range(first, (first + WINDOW if last is None else last) + 1)

    if arguments.html:
        name = "stdin" if arguments.file == "-" else Path(arguments.file).name
        files.write(arguments.html, page(source, name, language, window), language)
        if last is not None and last - first > WIDEST_WINDOW:
            streams.note(_TOO_WIDE.format(most=WIDEST_WINDOW), language)
    if arguments.svg:
        files.write(arguments.svg, still_picture(source, language), language)
    if arguments.json:
        _print_json(source, range(first, sys.maxsize) if last is None else window)
    elif not (arguments.html or arguments.svg):
        _print_steps(source, window, language)
    return 0


def _print_steps(source: Input, window: range, language: str) -> None:
    recording = record(source, window)
    if not recording.moments:
        raise past_end(window.start, recording.last_step)
    for moment in recording.moments:
        print(terminal.show(moment, language), end="\n\n")
    if len(recording.moments) <= recording.last_step:
        last = recording.moments[-1].number
        streams.note(
            _WINDOWED.format(first=window.start, last=last, total=recording.last_step), language
        )


def _print_json(source: Input, window: range) -> None:
    number = 0
    for number, step in enumerate(islice(source.steps(), window.stop)):
        if number in window:
            print(step_json(number, step))
    if number < window.start:
        raise past_end(window.start, number)
