"""A statement as problemtools' LaTeX. It is English only: a judge's TeX may have no Hangul."""

from __future__ import annotations

import re
from textwrap import dedent, fill

from gridwalk.kit.problem.statement import Statement
from gridwalk.text import Text

_SPELLING = str.maketrans(
    {
        **{char: f"\\{char}" for char in "#$%&_{}"},
        **{"≤": r"$\le$", "≥": r"$\ge$", "×": r"$\times$", "−": "$-$", "²": "$^2$"},
        **{"<": "$<$", ">": "$>$", "°": r"$^\circ$", "^": r"\^{}", "\\": r"\textbackslash{}"},
    }
)
# TeX's typewriter font has no arrows.
_ARROWS = str.maketrans("→←↑↓", "><^v")


def statement_latex(title: str, statement: Statement) -> str:
    limits = "\n".join(f"\\item {_prose(limit)}" for limit in statement.limits)
    notes = [f"Sample {n}: {_prose(each.note)}" for n, each in enumerate(statement.examples, 1)]
    parts = [
        f"\\problemname{{{title.translate(_SPELLING)}}}",
        _prose(statement.story),
        "\\section*{Input}",
        _prose(statement.input),
        f"\\begin{{itemize}}\n{limits}\n\\end{{itemize}}",
        "\\section*{Output}",
        _prose(statement.output),
        "\\section*{Notes on the samples}",
        *notes,
    ]
    return "\n\n".join(parts) + "\n"


def _prose(text: Text) -> str:
    return "\n\n".join(map(_paragraph, text.en.split("\n\n")))


def _paragraph(text: str) -> str:
    if text.startswith("    "):
        return f"\\begin{{verbatim}}\n{dedent(text).translate(_ARROWS)}\n\\end{{verbatim}}"
    marked = re.sub(r"`([^`]*)`", r"\\texttt{\1}", text.translate(_SPELLING))
    return fill(marked, 96, break_long_words=False, break_on_hyphens=False)
