"""Parts that several replies share."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from gridwalk.judging.hints import Hint
from gridwalk.programs.runner import Run
from gridwalk.programs.verdicts import Verdict
from gridwalk.reports.blocks import Block, CompilerMessage, Errors, Paragraph, Title
from gridwalk.reports.html import error_line
from gridwalk.reports.layout import shell_words
from gridwalk.site.engine.messages import SOLUTION, Reply, Request
from gridwalk.text import Text, tr

NAME = str(SOLUTION)
NOT_FINISHED = tr("Not finished here")
_COMMAND = tr("For a verdict, save the program and use the command: `{command}`")
_NOT_CHECKED = tr("The program could not be compiled in a browser.")
_PLACE = re.compile(rf'^ *File "{re.escape(NAME)}", line (\d+)', re.M)


def named(verdict: Verdict) -> Text:
    return Text(f"{verdict}: ") + verdict.text


def command_for(request: Request, name: str = NAME) -> str:
    if request.problem:
        verb = "judge" if request.action == "judge" else "debug"
        return shell_words(["gridwalk", verb, request.problem, name])
    if request.action == "explain":
        return f"gridwalk debug {name} --against RIGHT SAMPLE..."
    return f"gridwalk inspect {name} input.txt --html run.html"


def undecided(request: Request, why: Text, label: Text = NOT_FINISHED) -> list[Block]:
    """The start of a card that gives no verdict, since the command's might be another."""
    command = _COMMAND.format(command=command_for(request))
    return [Title(NAME, None, label=label), Paragraph([why]), Paragraph([command])]


def errors_of(run: Run) -> list[Block]:
    return [Errors(run.stderr, bool(run.status and not run.exceeded))] if run.stderr.strip() else []


def not_built(request: Request, message: str | None, hints: Sequence[Hint] = ()) -> Reply:
    """`message` is None if the compiler was stopped."""
    if message is None:
        return Reply(NOT_FINISHED, [undecided(request, _NOT_CHECKED)])
    card = [Title(NAME, Verdict.CE), *paragraphs(hints), CompilerMessage(message, bool(hints))]
    return Reply(named(Verdict.CE), [card], Verdict.CE, hint_marks(hints) | error_mark(message))


def paragraphs(hints: Iterable[Hint]) -> list[Block]:
    return [Paragraph([hint.text]) for hint in hints]


def hint_marks(hints: Iterable[Hint]) -> dict[int, Text]:
    return {line: hint.text for hint in hints for line in hint.lines}


def error_mark(errors: str) -> dict[int, Text]:
    """The last of the learner's lines in a traceback."""
    lines, error = _PLACE.findall(errors), error_line(errors)
    return {int(lines[-1]): Text(error)} if lines and error else {}


def holds_anywhere(hint: Hint) -> bool:
    """A time that was measured in a browser says nothing of a judge's."""
    return hint.id != "over-usual-time"
