"""A problem's folder for a DMOJ judge, and its statement for the site's editor."""

from __future__ import annotations

import re

from gridwalk.judging.suite import suite
from gridwalk.kit import solving
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.statement import sections
from gridwalk.text import Text

# Markdown's own marks, with the ~ and $ that DMOJ takes for mathematics.
_MARKS = re.compile(r"[\\*_\[\]<>&|~$]|^#", re.MULTILINE)
_LIMITS = Text(
    "DMOJ keeps limits on its site: set {seconds} s and {kilobytes} KB there",
    "DMOJ는 제한을 사이트에서 정합니다. 시간은 {seconds}초, 메모리는 {kilobytes} KB로 설정하세요",
)


def contents(problem: AnyProblem, language: str) -> dict[str, str]:
    files, cases = {}, []
    for number, test in enumerate(suite(problem), 1):
        # The site's editor fills in its table from names of this shape.
        stem = f"case.{number}"
        files[f"{stem}.in"], files[f"{stem}.out"] = test.input, test.answer
        cases.append(f"- {{in: {stem}.in, out: {stem}.out, points: 1}}\n")
    files["init.yml"] = f"# {limits(problem).en}\ntest_cases:\n{''.join(cases)}"
    if problem.statement:
        files["problem.md"] = _markdown(problem, language)
    return files


def limits(problem: AnyProblem) -> Text:
    return _LIMITS.format(seconds=f"{problem.seconds:g}", kilobytes=problem.megabytes << 10)


def _markdown(problem: AnyProblem, language: str) -> str:
    assert problem.statement
    parts = []
    for heading, body in sections(problem.statement, lambda text: solving.answer(problem, text)):
        parts.append(f"## {heading.say(language)}")
        if isinstance(body, str):
            parts.append(f"```\n{body}```")
        elif isinstance(body, tuple):
            parts.append("\n".join(f"- {_paragraph(line.say(language))}" for line in body))
        else:
            parts += map(_paragraph, body.say(language).split("\n\n"))
    return "\n\n".join(parts) + "\n"


def _paragraph(text: str) -> str:
    """Marks become character references, since a backslash can itself open mathematics."""
    if text.startswith("    "):
        return text
    pieces = re.split("(`[^`]*`)", text)
    pieces[::2] = [_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", each) for each in pieces[::2]]
    return "".join(pieces)
