"""Judge programs on a problem's suite."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gridwalk.cli import running, streams
from gridwalk.judging.judge import Judgement, judge_file
from gridwalk.judging.suite import Test, own_tests, small_tests, suite
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs import interrupts
from gridwalk.programs.folders import Skipped, entries
from gridwalk.programs.options import Options
from gridwalk.programs.projects import helpers_among
from gridwalk.reports.judgement import advice, show_judgement, show_table
from gridwalk.reports.layout import clip, shell_words
from gridwalk.reports.screen import Screen
from gridwalk.text import Text, UserError, tr

_EMPTY = tr("{folder} holds no solutions")
_NEXT = tr("\nTo find out why: {command}")
_NOT_RUN = tr("not run")
_SKIPPED = tr("skipped")
_HELPER = tr("part of another program")
_COMPILER_LINES = 40


def run(arguments: Namespace) -> int:
    problem, screen = registry.load(arguments.problem), Screen(sys.stdout, arguments.lang)
    found = _entries(arguments)
    tests = _tests(problem, arguments)
    options = _options(arguments)
    is_table = sum(not isinstance(entry, Skipped) for entry in found) > 1
    rows: dict[str, Judgement | Text] = {}
    statuses = {running.ACCEPTED}
    for entry in found:
        if isinstance(entry, Skipped):
            rows[str(entry.path)] = reason = _why_skipped(entry)
            statuses.add(running.BAD_USAGE if entry.may_hold_work else running.ACCEPTED)
            if arguments.json or not is_table:
                streams.note(Text(f"{entry.path}: ") + reason, arguments.lang)
            continue
        try:
            judgement = _judge(problem, entry, tests, options, arguments)
        except UserError as error:
            if not is_table:
                raise
            streams.tell(Text(f"{entry}: ") + error.text, arguments.lang)
            rows[str(entry)] = _NOT_RUN
            statuses.add(running.BAD_USAGE)
            continue
        rows[judgement.solution] = judgement
        statuses.add(running.exit_status(judgement.verdict))
        if arguments.json:
            _print_json(judgement, arguments.lang)
        elif not is_table:
            show_judgement(screen, judgement, every_test=arguments.all)
            if options == Options():  # `debug` would not run it in the same way
                _suggest_debug(screen, judgement, arguments)
    if is_table and not arguments.json:
        show_table(screen, rows)
    return running.worst(statuses)


def _entries(arguments: Namespace) -> list[Path | Skipped | None]:
    if not arguments.solutions and arguments.run_with is None:
        raise UserError(running.NO_SOLUTION)
    found: list[Path | Skipped | None] = []
    for word in arguments.solutions:
        path = Path(word)
        if path.is_dir():
            inside = list(entries(path, any_suffix=arguments.run_with is not None))
            found += inside or [Skipped(path, _EMPTY.format(folder=path))]
        else:
            # Windows shells leave patterns such as *.py to the program.
            is_pattern = "*" in path.name and not path.exists()
            found += (is_pattern and sorted(path.parent.glob(path.name))) or [path]
    skipped = [entry for entry in found if isinstance(entry, Skipped)]
    if found and len(skipped) == len(found):
        for entry in skipped:
            streams.note(Text(f"{entry.path}: ") + _why_skipped(entry), arguments.lang)
        raise UserError(_EMPTY.format(folder=", ".join(arguments.solutions)))
    found = list(dict.fromkeys(found))
    return _without_helpers(found) if len(found) > 1 else found or [None]


def _without_helpers(found: list[Path | Skipped | None]) -> list[Path | Skipped | None]:
    paths = [entry.path if isinstance(entry, Skipped) else entry for entry in found]
    helpers = helpers_among(filter(None, paths))
    return [
        Skipped(path, _HELPER) if path and path in helpers else entry
        for entry, path in zip(found, paths, strict=True)
    ]


def _options(arguments: Namespace) -> Options:
    options = running.options(arguments)
    if not arguments.sandbox:
        return options
    paths = map(Path, filter(None, [*arguments.solutions, arguments.tests]))
    folders = [path if path.is_dir() else path.parent for path in paths]
    return replace(options, sandbox=running.sandbox([arguments.problem], folders))


def _why_skipped(entry: Skipped) -> Text:
    return (_NOT_RUN if entry.may_hold_work else _SKIPPED) + Text(": ") + entry.reason


def _tests(problem: AnyProblem, arguments: Namespace) -> Sequence[Test]:
    if not arguments.tests:
        return suite(problem)
    folder = Path(arguments.tests)
    added = own_tests(problem, folder, lambda text: streams.note(text, arguments.lang))
    quick = small_tests(problem)  # the others come last, and are slow to make
    first = sorted([*added, *quick], key=lambda test: len(test.input))
    return [*first, *suite(problem)[len(quick) :]]


def _judge(
    problem: AnyProblem,
    path: Path | None,
    tests: Sequence[Test],
    options: Options,
    arguments: Namespace,
) -> Judgement:
    label = path.name if path else ""
    with interrupts.like_ctrl_c(), running.progress(len(tests), arguments.lang) as meter:
        return judge_file(
            problem,
            path,
            tests,
            options,
            keep_going=arguments.all,
            starting=lambda index, test: meter.update(index, f"{label}  {test.name}"),
            waiting=meter.tick,
        )


def _print_json(judgement: Judgement, language: str) -> None:
    print(json.dumps(judgement.to_json()), flush=True)
    if judgement.compiler_message:
        streams.note(Text(clip(judgement.compiler_message, _COMPILER_LINES)), language)
    for sentence in advice(judgement):
        streams.note(Text(f"{judgement.solution}: ") + sentence, language)


def _suggest_debug(screen: Screen, judgement: Judgement, arguments: Namespace) -> None:
    if judgement.failure:
        words = ["gridwalk", "debug", arguments.problem, judgement.solution]
        if arguments.lang != streams.default_language():
            words += ["--lang", arguments.lang]
        screen.line(_NEXT.format(command=shell_words(words)))
