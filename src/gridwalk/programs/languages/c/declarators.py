"""Declarations in C and C++."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import children, field, text

_NAMES = {
    *("identifier", "field_identifier", "type_identifier", "qualified_identifier"),
    "primitive_type",
}
ARRAY, POINTER, REFERENCE, CALL = "[", "*", "&", "("
_MARKS = {
    "array_declarator": ARRAY,
    "pointer_declarator": POINTER,
    "reference_declarator": REFERENCE,
    "function_declarator": CALL,
}


class Declarator(NamedTuple):
    name: str
    marks: str
    """What it is, from the outside in: `int *a[3]` is an array of pointers, "[*"."""
    has_value: bool
    node: Node


def declarators(declaration: Node) -> Iterator[Declarator]:
    for node in declaration.children_by_field_name("declarator"):
        marks = ""
        inner: Node | None = node
        while inner and inner.type not in _NAMES and inner.type != "structured_binding_declarator":
            marks = _MARKS.get(inner.type, "") + marks
            inner = field(inner, "declarator") or next(iter(children(inner)), None)
        if inner:
            for name in [inner] if inner.type in _NAMES else children(inner):
                yield Declarator(text(name), marks, node.type == "init_declarator", node)


def parameter_nodes(function: Node) -> list[Node]:
    inner = field(function, "declarator")
    while inner and not field(inner, "parameters"):
        inner = field(inner, "declarator") or next(iter(children(inner)), None)
    return children(field(inner, "parameters"))
