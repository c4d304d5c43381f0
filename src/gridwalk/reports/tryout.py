"""What `run` shows: each input, and the program's output beside the right answer."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text as Styled

from gridwalk.judging.hints import ending
from gridwalk.judging.tryout import Attempt, Tryout
from gridwalk.programs.verdicts import COSTLY, Verdict, first_difference
from gridwalk.reports.endings import BUILD_STOPPED
from gridwalk.reports.screen import ACTUAL, ERRORS, EXPECTED, NOTHING, Screen
from gridwalk.text import Text, printable, tr

# A learner wants to see every print, so only a flood is cut.
_MOST_LINES, _MOST_FLOOD_LINES, _LONGEST_LINE = 400, 30, 2000
_WIDEST_ANSWER = 60
_GAP = 3

_INPUT = tr("Input")
_AMONG_OTHERS = tr(
    "The lines of the answer are all there, among others (marked +). If those are for debugging, "
    "print them to standard error, which a judge ignores."
)
_AMONG_OTHERS_UNMARKED = tr(
    "The lines of the answer are all there, among others. If those are for debugging, print them "
    "to standard error, which a judge ignores."
)
NO_ANSWER = tr("This input is none of the problem's tests, so its answer is not known.")
_SUPPLIED = tr(
    "For these runs, gridwalk supplied the input under that name; your own file was not used."
)
_CHANGED = tr("These runs had that changed.")
_PASSED = tr("{passed} of {total} examples passed.")
_STOPPED = tr("The rest were not run.")

Row = tuple[str, str, str]
"""A line of the answer, a mark, and a line of the output."""


def show_tryout(screen: Screen, name: str, tryout: Tryout) -> None:
    if not tryout.attempts:
        screen.title(name, tryout.verdict)
        if tryout.compiler_message is None:
            screen.paragraph(BUILD_STOPPED)
        else:
            screen.compiler_message(tryout.compiler_message, is_explained=bool(tryout.hints))
    for index, attempt in enumerate(tryout.attempts):
        if index:
            screen.line()
        _show_attempt(screen, attempt)
    for sentences in remarks(tryout):
        screen.paragraph(*sentences)


def remarks(tryout: Tryout) -> Iterator[list[Text]]:
    """The paragraphs that follow the attempts."""
    if tryout.supplied:
        yield [*(hint.text for hint in tryout.supplied), _SUPPLIED]
    yield from ([hint.text, _CHANGED] for hint in tryout.fixed)
    yield from ([hint.text] for hint in tryout.hints)
    if tryout.attempts and tryout.total > 1:
        passed = sum(attempt.verdict is Verdict.AC for attempt in tryout.attempts)
        stopped = [_STOPPED] if len(tryout.attempts) < tryout.total else []
        yield [_PASSED.format(passed=passed, total=tryout.total), *stopped]


def what_differs(answer: str, output: str) -> Text | None:
    difference, expected = first_difference(answer, output), _lines(answer)
    if difference and expected and _among_others(expected, _lines(output)):
        return _AMONG_OTHERS_UNMARKED
    return difference.text if difference else None


def _show_attempt(screen: Screen, attempt: Attempt) -> None:
    run, verdict = attempt.run, attempt.verdict
    screen.title(attempt.test.name, verdict)
    screen.block(_INPUT, attempt.test.input)
    most = _MOST_FLOOD_LINES if verdict in COSTLY else _MOST_LINES
    if attempt.answer is None:
        _show_lines(screen, ACTUAL, run.stdout, most)
        screen.paragraph(NO_ANSWER)
    else:
        _show_outputs(screen, attempt.answer, attempt, most)
    if run.stderr.strip():
        _show_lines(screen, ERRORS, run.stderr, most)
    if verdict is Verdict.RE:
        screen.paragraph(ending(run.status))


def _show_outputs(screen: Screen, answer: str, attempt: Attempt, most: int) -> None:
    expected, actual = _lines(answer), _lines(attempt.run.stdout)
    difference = first_difference(answer, attempt.run.stdout)
    aligned = _among_others(expected, actual) if difference and expected else None
    nothing = [NOTHING.say(screen.language)]
    pairs = zip_longest(expected or nothing, actual or nothing, fillvalue="")
    rows = aligned or [
        (one, "≠" if difference and one.split() != other.split() else " ", other)
        for one, other in pairs
    ]
    first_marked = next((index for index, row in enumerate(rows) if row[1] != " "), 0)
    rows = [(EXPECTED.say(screen.language), " ", ACTUAL.say(screen.language))] + [
        (_shown(one, _WIDEST_ANSWER), mark, _shown(other, _LONGEST_LINE))
        for one, mark, other in _cut(rows, most, first_marked)
    ]
    width = max(cell_len(row[0]) for row in rows) + _GAP
    console = screen.console()
    screen.line()
    for index, (one, mark, other) in enumerate(rows):
        margin = "  " if index else ""
        line = f"{set_cell_size(margin + one, width)} {mark} {margin}{other}".rstrip()
        console.print(Styled(line, {"≠": "red", "+": "yellow"}.get(mark, "")), soft_wrap=True)
    if difference and attempt.verdict is Verdict.WA:
        screen.paragraph(_AMONG_OTHERS if aligned else difference.text)


def _among_others(expected: list[str], actual: list[str]) -> list[Row] | None:
    """The output's lines beside the answer's, if it has them all and in order.

    The match runs backward, since prints for debugging come before the answer that they explain.
    """
    waiting, rows = list(expected), []
    for line in reversed(actual):
        is_next = waiting and waiting[-1].split() == line.split()
        rows.append((waiting.pop(), " ", line) if is_next else ("", "+", line))
    return None if waiting else rows[::-1]


def _show_lines(screen: Screen, heading: Text, output: str, most: int) -> None:
    lines = _lines(output) or [NOTHING.say(screen.language)]
    screen.line(Text("\n") + heading)
    for _, _, line in _cut([("", "", line) for line in lines], most):
        screen.line(f"  {_shown(line, _LONGEST_LINE)}".rstrip())


def _cut(rows: list[Row], most: int, wanted: int = 0) -> Iterator[Row]:
    """At most `most` rows: those around the one that is wanted, and the last."""
    half = most // 2
    start = 0 if len(rows) <= most or wanted < half else wanted - half // 2
    kept = {*range(len(rows))[start : start + half], *range(len(rows))[-half:]}
    reached = 0
    for index in sorted(kept):
        if index > reached:
            yield "", " ", f"... (+{index - reached:,})"
        yield rows[index]
        reached = index + 1


def _lines(output: str) -> list[str]:
    return output.replace("\r\n", "\n").rstrip().split("\n") if output.strip() else []


def _shown(line: str, longest: int) -> str:
    extra = f"... (+{len(line) - longest:,})" if len(line) > longest else ""
    return printable(line[:longest].expandtabs(4)) + extra
