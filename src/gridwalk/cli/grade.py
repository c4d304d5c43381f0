"""Judge a class's solutions into one table."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from gridwalk.cli import files, running, streams
from gridwalk.programs import interrupts
from gridwalk.programs.options import Options
from gridwalk.programs.sandbox import Sandbox
from gridwalk.reports.screen import Screen
from gridwalk.teaching.grading.assignment import Assignment, Choice
from gridwalk.teaching.grading.grade import grade
from gridwalk.teaching.grading.gradebook import Entry, Gradebook
from gridwalk.teaching.grading.pool import usable_cores
from gridwalk.teaching.grading.report import not_judged, show_gradebook, summary
from gridwalk.teaching.grading.roster import Person, read_roster
from gridwalk.teaching.grading.rows import json_rows
from gridwalk.teaching.grading.sheet import sheet
from gridwalk.teaching.grading.submissions import HandIn, collect
from gridwalk.text import UserError, tr

_EMPTY = tr("{folder} holds no solutions")
_JUDGING, _EXPLAINING = tr("judging"), tr("writing feedback")
_REUSED = tr("unchanged solutions that were not judged again: {count}")
_ONE_OUTPUT = tr("--json and `--csv -` cannot share standard output")
_BOTH = tr("--sandbox and --no-sandbox cannot both be given")
_OR_TRUST = tr("\nIf you trust this work, --no-sandbox runs it with your own rights")
_KEPT = tr("feedback pages that were up to date: {count}")
_WROTE = tr("wrote {path} ({done} of {total})")
_GAP = tr("{path} lacks an explanation: {reason}")


def run(arguments: Namespace) -> int:
    root, language = Path(arguments.folder), arguments.lang
    if arguments.json and arguments.csv == "-":
        raise UserError(_ONE_OUTPUT)
    assignment = Assignment([Choice.parse(each) for each in arguments.problems or ()])
    roster = read_roster(Path(arguments.roster)) if arguments.roster else None
    own = [Path(name) for name in (arguments.roster, arguments.csv, arguments.feedback) if name]
    sandbox = _sandbox(arguments, assignment, [root, *own])
    options = Options(arguments.python, None, arguments.time_limit, arguments.memory_limit, sandbox)
    hand_in = collect(root, assignment, roster, own)
    if not hand_in.submissions:
        raise UserError(_EMPTY.format(folder=root))
    marks, pages = _outputs(arguments, assignment, hand_in)

    jobs, label = arguments.jobs or usable_cores(), _JUDGING.say(language)
    with interrupts.like_ctrl_c(), running.progress(None, language) as meter:
        book = grade(
            hand_in,
            assignment.places,
            options,
            jobs=jobs,
            use_cache=not arguments.no_cache,
            progress=lambda done, total: meter.update(done, label, total),
        )
    _show(book, root, arguments)
    if marks:
        marks.write(sheet(book, language), language)
    if pages:
        _write_feedback(book, pages, assignment.places, jobs, language)
    return running.worst(_exit_status(book, entry) for entry in book.entries)


def _sandbox(arguments: Namespace, assignment: Assignment, hidden: list[Path]) -> Sandbox | None:
    if arguments.no_sandbox:
        if arguments.sandbox:
            raise UserError(_BOTH)
        return None
    try:
        return running.sandbox(assignment.places.values(), hidden)
    except UserError as error:
        raise UserError(error.text + _OR_TRUST) from error


def _outputs(
    arguments: Namespace, assignment: Assignment, hand_in: HandIn
) -> tuple[files.Output | None, dict[Person, files.Output]]:
    """Each may replace only what was written for the same download, problems and people."""
    problems = [*assignment.places] or {each.placement.problem for each in hand_in.submissions}
    subject = f"{os.path.realpath(arguments.folder)} {sorted(filter(None, problems))}"
    marks, pages = None, {}
    if arguments.csv:
        people = sorted(map(str, hand_in.people))
        subject_of_marks = f"{subject} {people}"
        marks = files.Output(arguments.csv, arguments.force, files.in_the_heading, subject_of_marks)
    if arguments.feedback:
        from gridwalk.teaching.grading.feedback import page_names  # Jinja is slow to import

        os.makedirs(arguments.feedback, exist_ok=True)
        for person, name in page_names(hand_in.people).items():
            path = os.path.join(arguments.feedback, name)
            pages[person] = files.Output(path, arguments.force, subject=f"{subject} {person}")
    handed_in = (os.path.join(arguments.folder, *file.parts) for file in hand_in.files)
    files.check_all([marks, *pages.values()], [arguments.folder, arguments.roster, *handed_in])
    return marks, pages


def _show(book: Gradebook, root: Path, arguments: Namespace) -> None:
    if book.reused:
        streams.note(_REUSED.format(count=book.reused), arguments.lang)
    if arguments.json or arguments.csv == "-":
        for line in [*not_judged(book, root), summary(book)]:
            streams.note(line, arguments.lang)
    else:
        show_gradebook(Screen(sys.stdout, arguments.lang), book, root)
    for row in json_rows(book, root) if arguments.json else ():
        print(json.dumps(row))
    sys.stdout.flush()


def _write_feedback(
    book: Gradebook,
    outputs: Mapping[Person, files.Output],
    places: Mapping[str, str],
    jobs: int,
    language: str,
) -> None:
    from gridwalk.teaching.grading.feedback import basis, pages

    due = [
        person
        for person, output in outputs.items()
        if basis(book, person, language) not in (output.own_text() or "")
    ]
    if done := len(outputs) - len(due):
        streams.note(_KEPT.format(count=done), language)
    total, label = len(outputs), _EXPLAINING.say(language)
    with (
        interrupts.like_ctrl_c(),
        running.progress(total, language) as meter,
        closing(pages(book, due, places, language, jobs=jobs, waiting=meter.tick)) as made,
    ):
        meter.update(done, label)
        for page in made:
            output, done = outputs[page.person], done + 1
            output.save(page.html)
            meter.update(done, label)
            streams.tell(_WROTE.format(path=output.name, done=done, total=total), language)
            for reason in page.gaps:
                streams.note(_GAP.format(path=output.name, reason=reason), language)


def _exit_status(book: Gradebook, entry: Entry) -> int:
    if entry.mark:
        return running.exit_status(entry.verdict)
    return running.BAD_USAGE if book.leaves_a_gap(entry) else running.ACCEPTED
