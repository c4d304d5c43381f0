"""Print a problem's statement."""

from __future__ import annotations

from argparse import Namespace
from textwrap import indent

from gridwalk import registry, solving
from gridwalk.problem.statement import sections
from gridwalk.reports.layout import wrap
from gridwalk.text import Text, printable

_LIMITS = Text(
    "Time limit {seconds} s, memory limit {megabytes} MB",
    "시간 제한 {seconds}초, 메모리 제한 {megabytes} MB",
)
_NO_STATEMENT = Text(
    "This problem has no statement. `gridwalk gen {name}` prints an input.",
    "이 문제에는 설명이 없습니다. 입력의 예를 보려면: `gridwalk gen {name}`",
)


def run(arguments: Namespace) -> int:
    problem, language = registry.load(arguments.problem), arguments.lang

    def prose(text: Text) -> str:
        return "\n\n".join(
            paragraph if paragraph.startswith("    ") else wrap(paragraph.replace("`", ""))
            for paragraph in text.say(language).split("\n\n")
        )

    number = f" ({problem.number})" if problem.number else ""
    title = f": {problem.title.say(language)}" if problem.title else ""
    print(printable(f"{problem.name}{number}{title}"))
    print(_LIMITS.format(seconds=f"{problem.seconds:g}", megabytes=problem.megabytes).say(language))
    if raised := problem.raised_allowance():
        print(prose(raised))
    statement = problem.statement
    if statement is None:
        print(_NO_STATEMENT.format(name=problem.name).say(language))
        return 0
    for heading, body in sections(statement, lambda text: solving.answer(problem, text)):
        if isinstance(body, tuple):
            body = "\n".join(map(prose, body))
        shown = body if isinstance(body, str) else prose(body)
        print(printable(f"\n{heading.say(language)}\n{indent(shown.rstrip(), '  ')}"))
    return 0
