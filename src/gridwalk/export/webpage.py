"""A statement as plain HTML, which judges show as it is and in any language."""

from __future__ import annotations

import re
from html import escape
from textwrap import dedent

from gridwalk import solving
from gridwalk.problem.definition import AnyProblem
from gridwalk.problem.statement import sections
from gridwalk.text import say

_STYLE = "body{max-width:46em;margin:auto;font-family:sans-serif}pre{background:#8882;padding:.5em}"


def statement_html(problem: AnyProblem, language: str) -> str:
    assert problem.statement
    title = escape(say(problem.title or problem.name, language))
    parts = [f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">']
    parts += [f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>"]
    for heading, body in sections(problem.statement, lambda text: solving.answer(problem, text)):
        parts.append(f"<h2>{escape(heading.say(language))}</h2>")
        if isinstance(body, str):
            parts.append(f"<pre>{escape(body)}</pre>")
        elif isinstance(body, tuple):
            parts += [
                "<ul>",
                *(f"<li>{_marked(line.say(language))}</li>" for line in body),
                "</ul>",
            ]
        else:
            parts += map(_paragraph, body.say(language).split("\n\n"))
    return "\n".join(parts) + "\n</html>\n"


def _paragraph(text: str) -> str:
    if text.startswith("    "):
        return f"<pre>{escape(dedent(text))}</pre>"
    return f"<p>{_marked(text)}</p>"


def _marked(text: str) -> str:
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(text))
