"""C has no overloads, so the type of each variable is spelt out from its declaration."""

from __future__ import annotations

import tree_sitter_c
from tree_sitter import Node

from gridwalk.programs.languages.c.declarators import (
    ARRAY,
    CALL,
    POINTER,
    Declarator,
    declarators,
)
from gridwalk.programs.languages.c.probes import CProbes
from gridwalk.programs.languages.c.trace import Native
from gridwalk.programs.languages.shared.syntax import children, field, text

_MOST_LINKS = 3


class CDialect(Native):
    headers = ("trace.h", "values.h", "watch.h", "calls.h", "details.h")
    orders_assignments = False

    def __init__(self, source: str) -> None:
        super().__init__(tree_sitter_c.language(), source)
        self.probes = CProbes(self)
        self._structs = {
            text(field(node, "name")): node
            for node in self.nodes
            if node.type == "struct_specifier" and field(node, "body")
        }

    def shape(self, declaration: Node, declarator: Declarator) -> str:
        is_parameter = declaration.type == "parameter_declaration"
        kind, marks = self._resolved(field(declaration, "type"), declarator.marks)
        if is_parameter and marks[:1] == ARRAY:
            marks = POINTER + marks[1:]
        return self._shape(declarator.name, kind, marks, 0)

    def _resolved(self, kind: Node | None, marks: str) -> tuple[Node | None, str]:
        for _ in self.typedefs:
            if named := self.typedefs.get(text(kind)):
                kind, marks = field(named[0], "type"), marks + named[1].marks
        return kind, marks

    def _shape(self, code: str, kind: Node | None, marks: str, links: int) -> str:
        if marks[:1] == ARRAY:
            return f"GW_ARRAY({code}, {self._shape(f'{code}[0]', kind, marks[1:], links)})"
        body = field(kind, "body") or field(self._structs.get(text(field(kind, "name"))), "body")
        is_struct = kind is not None and kind.type == "struct_specifier"
        if marks:
            is_opaque = text(kind) in ("void", "FILE") or (is_struct and not body)
            if is_opaque or CALL in marks or links >= _MOST_LINKS:
                return f"GW_SCALAR({code})"
            return f"GW_POINTER({self._shape(f'{code}[0]', kind, marks[1:], links + is_struct)})"
        if not is_struct:
            return f"GW_SCALAR({code})"
        fields = ""
        for member in children(body):
            is_bits = any(child.type == "bitfield_clause" for child in member.children)
            for each in () if is_bits else declarators(member):
                inner = self._resolved(field(member, "type"), each.marks)
                shape = self._shape(f"{code}.{each.name}", *inner, links)
                fields += f"GW_FIELD({code}, {each.name}, {shape}), "
        return f"GW_STRUCT({code}, {fields}{{0}})"
