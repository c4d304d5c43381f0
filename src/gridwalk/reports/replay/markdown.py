"""The Markdown of statements, for pages and exports."""

from __future__ import annotations

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

# Only these rules are on, since statements use *, _, #, <, [ and \ as symbols of a board.
_PARSER = MarkdownIt("zero").enable(["backticks", "code", "fence", "list", "newline"])


def as_html(text: str) -> Markup:
    return Markup(_PARSER.render(text))


def line_as_html(text: str) -> Markup:
    return Markup(_PARSER.renderInline(text))


def as_tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_PARSER.parse(text))


def line_as_tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_PARSER.parseInline(text))
