"""A problem's folder for a DMOJ judge, and its statement for the site's editor."""

from __future__ import annotations

import re
from textwrap import indent

from markdown_it.tree import SyntaxTreeNode

from gridwalk.judging.suite import suite
from gridwalk.kit import solving
from gridwalk.kit.problem.definition import AnyProblem, RuledProblem
from gridwalk.kit.problem.statement import sections
from gridwalk.reports.replay.markdown import as_tree, line_as_tree
from gridwalk.text import Text, tr

# Markdown's own marks, with the ~ and $ that DMOJ takes for mathematics.
_MARKS = re.compile(r"[\\*_\[\]<>&|~$]|^#", re.MULTILINE)
_LIMITS = tr("DMOJ keeps limits on its site: set {seconds} s and {kilobytes} KB there")
_FOR_CPYTHON = tr(", and {seconds} s for Python 3 (CPython) under the limits by language")


def contents(problem: AnyProblem, language: str) -> dict[str, str]:
    files, cases = {}, []
    for number, test in enumerate(suite(problem), 1):
        # The site's editor fills in its table from names of this shape.
        stem = f"case.{number}"
        files[f"{stem}.in"], files[f"{stem}.out"] = test.input, test.answer
        cases.append(f"- {{in: {stem}.in, out: {stem}.out, points: 1}}\n")
    files["init.yml"] = f"# {limits(problem).en}\ntest_cases:\n{''.join(cases)}"
    if problem.statement:
        files["problem.md"] = _markdown(problem.with_rules(), language)
    return files


def limits(problem: AnyProblem) -> Text:
    usual = _LIMITS.format(seconds=f"{problem.seconds:g}", kilobytes=problem.megabytes << 10)
    if problem.python_seconds:
        return usual + _FOR_CPYTHON.format(seconds=f"{problem.python_seconds:g}")
    return usual


def _markdown(problem: RuledProblem, language: str) -> str:
    assert problem.statement
    parts = []
    for heading, body in sections(problem.statement, lambda text: solving.answer(problem, text)):
        parts.append(f"## {heading.say(language)}")
        if isinstance(body, str):
            parts.append(f"```\n{body}```")
        elif isinstance(body, tuple):
            parts.append(
                "\n".join(f"- {_written(line_as_tree(line.say(language)))}" for line in body)
            )
        else:
            parts.append(_written(as_tree(body.say(language))))
    return "\n\n".join(parts) + "\n"


def _written(node: SyntaxTreeNode) -> str:
    """Marks become character references, since a backslash can itself open mathematics."""
    parts = list(map(_written, node.children))
    match node.type:
        case "text":
            return _MARKS.sub(lambda mark: f"&#{ord(mark[0])};", node.content)
        case "code_inline":
            space = " " * ("`" in node.content)
            return f"{node.markup}{space}{node.content}{space}{node.markup}"
        case "softbreak" | "hardbreak":
            return "\n"
        case "code_block" | "fence":
            return indent(node.content.rstrip("\n"), "    ")
        case "inline":
            return "".join(parts)
        case "list_item":
            body = indent("\n\n".join(parts), "    ").lstrip()
            return f"{node.info}{node.markup} ".ljust(4) + body
    return "\n\n".join(parts)
