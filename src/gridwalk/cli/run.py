"""Run a program on the examples or on the learner's own input, and show what it prints."""

from __future__ import annotations

import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from gridwalk.cli import running, streams
from gridwalk.cli.next_step import suggest
from gridwalk.judging.suite import Test, small_tests, tidy_test
from gridwalk.judging.tryout import Tryout, Unanswered, try_out
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.pairs import UnknownInputError
from gridwalk.kit.reading.decoding import decode, tidy
from gridwalk.kit.reading.hangul_twins import as_meant
from gridwalk.programs import interrupts
from gridwalk.programs.options import Options
from gridwalk.programs.solution import open_solution
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.screen import Screen
from gridwalk.reports.tryout import show_tryout
from gridwalk.teaching.practice.examples import examples
from gridwalk.teaching.practice.saves import Saves
from gridwalk.text import UserError, tr, unreadable

_TO_JUDGE = tr("\nTo judge it on every test")
_TO_DEBUG = tr("\nTo find out why")
_CANNOT_WATCH = tr("--watch needs files to watch: give SOLUTION, and no - for FILE")
_WATCHING = tr("watching {paths}; Ctrl-C stops")
_RULE = "─" * 30


class _SavedAgainError(Exception):
    """The run under way is of an old version."""


def run(arguments: Namespace) -> int:
    problem = registry.load(arguments.problem)
    if arguments.solution is None and arguments.run_with is None:
        raise UserError(running.NO_SOLUTION)
    if arguments.watch:
        _watch(problem, arguments)
    return _run_once(problem, arguments)


def _watch(problem: AnyProblem, arguments: Namespace) -> NoReturn:
    if arguments.solution is None or arguments.file == "-":
        raise UserError(_CANNOT_WATCH)
    paths = [Path(name) for name in (arguments.solution, arguments.file) if name]
    for path in paths:
        try:
            path.stat()
        except OSError as error:
            raise unreadable(path, error) from error
    saves = Saves(paths)

    def heed_saves() -> None:
        if saves.has_new():
            raise _SavedAgainError

    while True:
        try:
            _run_once(problem, arguments, heed_saves)
        except _SavedAgainError:
            saves.wait()
            continue
        except UserError as error:  # the next save may fix it
            streams.tell(error.text, arguments.lang)
        sys.stdout.flush()
        streams.tell(_WATCHING.format(paths=", ".join(map(str, paths))), arguments.lang)
        saves.wait()
        print(f"\n{_RULE} {time.strftime('%H:%M:%S')} {_RULE}\n", flush=True)


def _run_once(
    problem: AnyProblem, arguments: Namespace, heed: Callable[[], None] = lambda: None
) -> int:
    inputs = _inputs(problem, arguments)
    path = Path(arguments.solution) if arguments.solution else None
    with interrupts.like_ctrl_c(), running.progress(None, arguments.lang) as meter:

        def waiting() -> None:
            meter.tick()
            heed()

        options, ran = running.options(arguments), partial(meter.update, label="")
        with open_solution(problem, path, options, waiting, ran) as solution:
            tryout = try_out(solution, inputs, small_tests(problem))
    screen = Screen(sys.stdout, arguments.lang)
    show_tryout(screen, arguments.solution or arguments.run_with, tryout)
    _suggest(tryout, arguments)
    return running.exit_status(tryout.verdict)


def _inputs(problem: AnyProblem, arguments: Namespace) -> Sequence[Test | Unanswered]:
    if arguments.file is None:
        return examples(problem)
    name = "stdin" if arguments.file == "-" else arguments.file
    chunks = list(streams.chunks(arguments.file, arguments.lang))
    try:
        return [tidy_test(problem, name, chunks, partial(streams.note, language=arguments.lang))]
    except UnknownInputError:
        return [Unanswered(name, tidy(as_meant(decode(b"".join(chunks)))).rstrip("\n") + "\n")]


def _suggest(tryout: Tryout, arguments: Namespace) -> None:
    has_answers = tryout.attempts and tryout.attempts[0].answer is not None
    if not has_answers or running.options(arguments) != Options():
        return
    words = [arguments.problem, arguments.solution]
    if tryout.verdict is Verdict.AC:
        suggest(_TO_JUDGE, "judge", *words, language=arguments.lang)
    else:
        own = ["--input", arguments.file] if arguments.file not in (None, "-") else []
        suggest(_TO_DEBUG, "debug", *words, *own, language=arguments.lang)
