"""A statement as problemtools' LaTeX. It is English only: a judge's TeX may have no Hangul."""

from __future__ import annotations

from textwrap import fill

from markdown_it.tree import SyntaxTreeNode

from gridwalk.kit.problem.statement import Statement
from gridwalk.reports.replay.markdown import as_tree, line_as_tree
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
    limits = "\n".join(f"\\item {_latex(line_as_tree(limit.en))}" for limit in statement.limits)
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
    return _latex(as_tree(text.en))


def _latex(node: SyntaxTreeNode) -> str:
    parts = list(map(_latex, node.children))
    match node.type:
        case "text":
            return node.content.translate(_SPELLING)
        case "code_inline":
            return f"\\texttt{{{node.content.translate(_SPELLING)}}}"
        case "softbreak" | "hardbreak":
            return " "
        case "code_block" | "fence":
            return f"\\begin{{verbatim}}\n{node.content.translate(_ARROWS)}\\end{{verbatim}}"
        case "inline":
            return fill("".join(parts), 96, break_long_words=False, break_on_hyphens=False)
        case "bullet_list" | "ordered_list":
            kind = "itemize" if node.type == "bullet_list" else "enumerate"
            items = "".join(f"\\item{{}} {part}\n" for part in parts)
            return f"\\begin{{{kind}}}\n{items}\\end{{{kind}}}"
    return "\n\n".join(parts)
