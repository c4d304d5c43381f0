"""Judge a class's solutions into one table."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from pathlib import Path

from gridwalk.cli import files, running, streams
from gridwalk.programs import interrupts
from gridwalk.programs.options import Options
from gridwalk.reports.screen import Screen
from gridwalk.teaching.grading.grade import grade
from gridwalk.teaching.grading.gradebook import Entry, Gradebook
from gridwalk.teaching.grading.pool import usable_cores
from gridwalk.teaching.grading.report import not_judged, show_gradebook
from gridwalk.teaching.grading.sheet import is_our_sheet, sheet
from gridwalk.text import Text, UserError

_EMPTY = Text("{folder} holds no solutions", "{folder}에 풀이 파일이 없습니다")
_JUDGING = Text("judging", "채점하는 중")
_REUSED = Text(
    "unchanged solutions that were not judged again: {count}",
    "바뀌지 않은 풀이 {count}개는 다시 채점하지 않았습니다",
)
_ONE_OUTPUT = Text(
    "--json and `--csv -` cannot share standard output",
    "--json과 `--csv -`는 둘 다 표준 출력에 쓰므로 함께 쓸 수 없습니다",
)


def run(arguments: Namespace) -> int:
    language, target = arguments.lang, arguments.csv
    if arguments.json and target == "-":
        raise UserError(_ONE_OUTPUT)
    files.check_targets([(target, is_our_sheet)], [arguments.folder], force=arguments.force)
    book = _grade(arguments)
    has_work = any(entry.submission.is_work for entry in book.entries)
    if book.reused:
        streams.note(_REUSED.format(count=book.reused), language)
    if has_work and not arguments.json and target != "-":
        show_gradebook(Screen(sys.stdout, language), book)
    else:
        for line in not_judged(book):
            streams.note(line, language)
    if not has_work:
        raise UserError(_EMPTY.format(folder=arguments.folder))
    for row in book.to_json() if arguments.json else ():
        print(json.dumps(row))
    if target:
        files.write(target, sheet(book, language), language)
    return running.worst(map(_exit_status, book.entries))


def _grade(arguments: Namespace) -> Gradebook:
    root, problems = Path(arguments.folder), arguments.problems or []
    options = Options(
        python=arguments.python,
        seconds=arguments.time_limit,
        megabytes=arguments.memory_limit,
        sandbox=running.sandbox(problems, [root]) if arguments.sandbox else None,
    )
    label = _JUDGING.say(arguments.lang)
    with interrupts.like_ctrl_c(), running.progress(None, arguments.lang) as meter:
        return grade(
            root,
            problems,
            options,
            jobs=arguments.jobs or usable_cores(),
            use_cache=not arguments.no_cache,
            progress=lambda done, total: meter.update(done, label, total),
        )


def _exit_status(entry: Entry) -> int:
    if entry.mark:
        return running.exit_status(entry.verdict)
    return running.BAD_USAGE if entry.submission.is_work else running.ACCEPTED
