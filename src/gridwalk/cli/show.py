"""Print a problem's statement, or write it as a page."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from textwrap import indent

from gridwalk.cli import files
from gridwalk.judging.oracles import oracle_of
from gridwalk.kit import solving
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.statement import sections
from gridwalk.reports.layout import wrap
from gridwalk.text import Text, UserError, printable, tr

_LIMITS = tr("Time limit {seconds} s, memory limit {megabytes} MB")
_NO_STATEMENT = tr("This problem has no statement. `gridwalk gen {name}` prints an input.")
_ONLY_TESTS = tr("This problem has no statement, only its tests ({count}).")


def run(arguments: Namespace) -> int:
    problem = registry.load(arguments.problem)
    if html := files.page(arguments.html, force=arguments.force):
        files.check_all([html], [])
        html.write(_page(problem, arguments.lang), arguments.lang)
    else:
        _print(problem, arguments.lang)
    return 0


def _page(problem: AnyProblem, language: str) -> str:
    from gridwalk.reports.replay.statement_page import statement_page  # Jinja is slow to import

    if problem.statement is None:
        raise UserError(_no_statement(problem))
    return statement_page(problem.with_rules(), language, facts=facts(problem), has_replays=True)


def facts(problem: AnyProblem) -> list[Text]:
    """What stands under the title of a page."""
    lines = [Text(f"{_label(problem)} · ") + _limits(problem), problem.raised_allowance()]
    return list(filter(None, lines))


def _print(problem: AnyProblem, language: str) -> None:
    def prose(text: Text) -> str:
        return "\n\n".join(
            paragraph if paragraph.startswith("    ") else wrap(paragraph.replace("`", ""))
            for paragraph in text.say(language).split("\n\n")
        )

    title = f": {problem.title.say(language)}" if problem.title else ""
    print(printable(f"{_label(problem)}{title}"))
    print(_limits(problem).say(language))
    if raised := problem.raised_allowance():
        print(prose(raised))
    statement = problem.statement
    if statement is None:
        print(_no_statement(problem).say(language))
        return
    for heading, body in sections(statement, partial(solving.answer, problem.with_rules())):
        if isinstance(body, tuple):
            body = "\n".join(map(prose, body))
        shown = body if isinstance(body, str) else prose(body)
        print(printable(f"\n{heading.say(language)}\n{indent(shown.rstrip(), '  ')}"))


def _label(problem: AnyProblem) -> str:
    return f"{problem.name} ({problem.number})" if problem.number else problem.name


def _limits(problem: AnyProblem) -> Text:
    return _LIMITS.format(seconds=f"{problem.seconds:g}", megabytes=problem.megabytes)


def _no_statement(problem: AnyProblem) -> Text:
    if (oracle := oracle_of(problem)).maker is None:
        return _ONLY_TESTS.format(count=len(oracle.tests))
    return _NO_STATEMENT.format(name=problem.name)
