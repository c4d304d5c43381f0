"""In C++ templates find the type of a variable, and each struct is made to list its fields."""

from __future__ import annotations

import tree_sitter_cpp
from tree_sitter import Node

from gridwalk.programs.languages.c.declarators import ARRAY, CALL, Declarator, declarators
from gridwalk.programs.languages.c.probes import CppProbes
from gridwalk.programs.languages.c.trace import Native
from gridwalk.programs.languages.shared.syntax import children, field, has_word, own_nodes, text
from gridwalk.programs.languages.shared.tracing.braces.variables import Declared


class CppDialect(Native):
    headers = ("trace.h", "values.h", "watch.h", "calls.h", "watch.hpp", "details.h", "details.hpp")

    def __init__(self, source: str) -> None:
        super().__init__(tree_sitter_cpp.language(), source)
        self.probes = CppProbes(self)
        self._classes = {
            text(field(node.parent, "name")): node
            for node in self.nodes
            if node.type == "field_declaration_list"
        }

    def shape(self, declaration: Node, declarator: Declarator) -> str:
        # A template cannot take an array whose size is a variable.
        code, marks = declarator.name, declarator.marks
        depth = len(marks) - len(marks.lstrip(ARRAY))
        shape = f"gw_shape_of({code}{'[0]' * depth})"
        for level in reversed(range(depth)):
            shape = f"gw_rows(sizeof({code}{'[0]' * level}), {shape})"
        if depth == 0 and ARRAY in marks and declaration.type.endswith("parameter_declaration"):
            return "gw_shape_of(nullptr)"
        return shape

    def this(self, scope: str) -> Declared:
        return Declared("this", scope, is_alias=True, spelling="*this", shape="gw_shape_of(*this)")

    def around_expression(self, node: Node) -> tuple[str, str]:
        if node.type == "new_expression" and not field(node, "declarator", "placement"):
            return " gw_made(", ")"
        if node.parent and node.parent.type == "delete_expression":
            return " gw_unmade(", ")"
        return "", ""

    def members(self, body: Node) -> list[Declared]:
        inherited = [member for base in self._bases(body) for member in self.members(base)]
        return inherited + [
            Declared(each.name, is_field=not is_static, shape=self.shape(member, each))
            for member, each, is_static in _fields(body)
        ]

    def outer_members(self, function: Node) -> list[Declared]:
        declarator = field(function, "declarator")
        nodes = own_nodes(declarator) if declarator else ()
        name = next((node for node in nodes if node.type == "qualified_identifier"), None)
        body = self._classes.get(text(field(name, "scope"))) if name else None
        return self.members(body) if body else []

    def end_of_class(self, body: Node) -> str:
        owner = body.parent
        if body.has_error or owner is None or owner.type == "union_specifier":
            return ""
        # A struct with neither a name nor a variable may not have methods.
        if not field(owner, "name") and not field(owner.parent, "declarator"):
            return ""
        bases = (text(field(base.parent, "name")) for base in self._bases(body))
        calls = [f"{base}::gw_fields();" for base in bases]
        own = (each.name for _, each, is_static in _fields(body) if not is_static)
        calls += [f'gw_field_of("{name}", this->{name});' for name in own]
        return f" public: void gw_fields() const {{{''.join(calls)}}}"

    def _bases(self, body: Node) -> list[Node]:
        clauses = (child for child in children(body.parent) if child.type == "base_class_clause")
        bases = (self._classes.get(text(name)) for clause in clauses for name in children(clause))
        return [base for base in bases if base and base != body]


def _fields(body: Node) -> list[tuple[Node, Declarator, bool]]:
    return [
        (member, each, has_word(member, "static"))
        for member in children(body)
        if member.type == "field_declaration"
        for each in declarators(member)
        if CALL not in each.marks
    ]
