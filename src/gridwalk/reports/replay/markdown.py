"""The Markdown of statements, for pages and exports."""

from __future__ import annotations

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

# Statements use *, _ and & as symbols, and a page must load nothing from elsewhere.
_PARSER = MarkdownIt("commonmark", {"html": False})
_PARSER.disable(["emphasis", "entity", "image", "reference"])


def as_html(text: str) -> Markup:
    return Markup(_PARSER.render(text))


def line_as_html(text: str) -> Markup:
    return Markup(_PARSER.renderInline(text))


def as_tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_PARSER.parse(text))


def line_as_tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_PARSER.parseInline(text))
