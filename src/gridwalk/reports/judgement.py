"""A judgement in the terminal."""

from __future__ import annotations

from collections.abc import Mapping

from rich.table import Table

from gridwalk.judging.judge import Judgement
from gridwalk.programs.verdicts import Verdict, first_difference
from gridwalk.reports.endings import BUILD_STOPPED, crash
from gridwalk.reports.screen import ERRORS, Screen
from gridwalk.text import Text, printable, tr

_PASSED = tr("{passed} of {total} tests passed")
_STOPPED_EARLY = tr("stopped at the first failure, test {run} of {total}")
_USED = tr("at most {seconds} s of {limit} s, {megabytes} MB of {room} MB")
FAILED_INPUT = tr("Input of the test {name}")
_FIXED = tr("With that changed, the verdict is {verdict} ({meaning}).")
_CUT_SHORT = tr("+ It stopped at the first failure, so more tests may pass. --all runs them all.")
_COLUMNS = (
    tr("solution"),
    tr("verdict"),
    tr("passed"),
    tr("time"),
    tr("memory"),
    tr("first failure"),
)
_ERROR_LINES = 20


def advice(judgement: Judgement) -> list[Text]:
    said = [BUILD_STOPPED] if judgement.verdict is None else []
    said += [*crash(judgement.failure), *(hint.text for hint in judgement.obstacles)]
    if fixed := judgement.fixed_verdict:
        said.append(_FIXED.format(verdict=fixed, meaning=fixed.text))
    return said + [hint.text for hint in judgement.hints]


def tally(judgement: Judgement) -> Text:
    count = _STOPPED_EARLY if _stopped_early(judgement) else _PASSED
    return count.format(passed=judgement.passed, run=len(judgement.scores), total=judgement.total)


def show_judgement(screen: Screen, judgement: Judgement, *, every_test: bool) -> None:
    screen.title(judgement.solution, judgement.verdict)
    if judgement.compiler_message is not None:
        screen.compiler_message(judgement.compiler_message, is_explained=bool(judgement.obstacles))
    if judgement.limits:
        seconds, megabytes = _peaks(judgement)
        used = _USED.format(
            seconds=f"{seconds:.2f}",
            limit=f"{judgement.limits.seconds:g}",
            megabytes=f"{megabytes:.0f}",
            room=f"{judgement.limits.megabytes:g}",
        )
        screen.line(tally(judgement) + Text("; ") + used)
    for score in judgement.scores if every_test else ():
        figures = f"{score.seconds:5.2f} s {score.memory_mb:6.1f} MB"
        screen.line(f"  {score.verdict:3} {figures}  {printable(score.name)}")
    if failure := judgement.failure:
        screen.block(FAILED_INPUT.format(name=printable(failure.test.name)), failure.test.input)
        difference = first_difference(failure.test.answer, failure.run.stdout)
        if failure.verdict is Verdict.WA and difference:
            screen.line(Text("\n") + difference.text)
        if failure.run.stderr.strip():
            screen.block(ERRORS, failure.run.stderr, _ERROR_LINES)
    for sentence in advice(judgement):
        screen.paragraph(sentence)


def show_table(screen: Screen, rows: Mapping[str, Judgement | Text]) -> None:
    """A row that is a Text says why that entry was not judged."""
    table = Table(*(column.say(screen.language) for column in _COLUMNS), box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    for column in table.columns[2:5]:
        column.justify = "right"
    for name, row in rows.items():
        if isinstance(row, Text):
            table.add_row(printable(name), row.say(screen.language))
            continue
        seconds, megabytes = _peaks(row)
        passed = f"{row.passed}{'+' * _stopped_early(row)}/{row.total}"
        figures = [passed, f"{seconds:.2f} s", f"{megabytes:.0f} MB"] if row.scores else [""] * 3
        causes = [printable(row.failure.test.name)] if row.failure else []
        causes += [f"({hint})" for hint in row.to_json()["hints"]]
        table.add_row(printable(name), screen.badge(row.verdict), *figures, " ".join(causes))
    screen.console().print(table)
    if any(isinstance(row, Judgement) and _stopped_early(row) for row in rows.values()):
        screen.paragraph(_CUT_SHORT)


def _stopped_early(judgement: Judgement) -> bool:
    return 0 < len(judgement.scores) < judgement.total


def _peaks(judgement: Judgement) -> tuple[float, float]:
    return (
        max((score.seconds for score in judgement.scores), default=0),
        max((score.memory_mb for score in judgement.scores), default=0),
    )
