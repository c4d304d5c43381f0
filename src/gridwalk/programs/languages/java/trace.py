from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

import tree_sitter_java
from tree_sitter import Node

from gridwalk.programs.languages.java.probes import JavaProbes
from gridwalk.programs.languages.shared.syntax import (
    CLASS_BODIES,
    children,
    field,
    has_word,
    line,
    text,
)
from gridwalk.programs.languages.shared.tracing.braces.dialect import Dialect, Lookup, statements
from gridwalk.programs.languages.shared.tracing.braces.variables import Declared
from gridwalk.programs.languages.shared.tracing.copies import runtime


class JavaDialect(Dialect):
    prefix = "GridwalkWatch."

    def __init__(self, source: str) -> None:
        super().__init__(tree_sitter_java.language(), source)
        self.probes = JavaProbes(self)
        self._classes = {
            text(field(node.parent, "name")): node
            for node in self.nodes
            if node.type in CLASS_BODIES
        }

    def constant(self, calls: Sequence[str], *, value: bool) -> str:
        # The literal keeps what the compiler knows about which variables have a value.
        return f"({' | '.join(calls)} {'|| true' if value else '&& false'})"

    def declared(self, node: Node, lookup: Lookup) -> list[Declared]:
        if node.type == "enhanced_for_statement":
            return [Declared(text(field(node, "name")))]
        return [
            Declared(text(field(each, "name")), has_value=field(each, "value") is not None)
            for each in node.children_by_field_name("declarator")
        ]

    def parameters(self, function: Node) -> list[Declared]:
        given = field(function, "parameters")
        each = [given] if given and given.type == "identifier" else children(given)
        named = (children(one)[-1] if one.type == "spread_parameter" else one for one in each)
        return [Declared(text(field(one, "name") or one)) for one in named]

    def members(self, body: Node) -> list[Declared]:
        parent = self._classes.get(text(field(body.parent, "superclass")).rpartition(" ")[2])
        inherited = self.members(parent) if parent and parent != body else []
        return inherited + [
            replace(variable, has_value=True, is_field=not has_word(member, "static"))
            for member in _members(body)
            for variable in self.declared(member, _nothing)
        ]

    def outside(self, path: Sequence[str]) -> Declared | None:
        body = self._classes.get(path[0])
        for member in self.members(body) if body and path[1:] else ():
            if member.name == path[1] and not member.is_field:
                return replace(member, spelling=f"{path[0]}.{path[1]}")
        return None

    def after_member(self, member: Node) -> str:
        if member.type != "field_declaration" or not has_word(member, "static"):
            return ""
        at, is_final = line(member), has_word(member, "final")
        known = (each for each in self.declared(member, _nothing) if each.has_value or not is_final)
        return f"static {{{statements([self.tick(at), *(self.see(at, each) for each in known)])}}}"

    def around_function(self, node: Node, name: str) -> tuple[str, str]:
        start, end = super().around_function(node, name)
        if name == "main":
            return (
                f"{self.prefix}relax(); try {{{start}",
                f"{end}}} finally {{{self.before_exit()}}}",
            )
        return start, end

    def program(self, rewritten: str, trace_path: str, left_out: Callable[[int], bool]) -> str:
        code = runtime(__file__, "GridwalkWatch.java").replace(
            '"TRACE_PATH"', json.dumps(trace_path)
        )
        more = (runtime(__file__, f"Gridwalk{name}.java") for name in ("Details", "Calls"))
        return f"{rewritten}\n{code}{''.join(more)}"


def _members(body: Node) -> list[Node]:
    last = children(body)[-1:]
    return children(last[0] if last and last[0].type == "enum_body_declarations" else body)


def _nothing(name: str) -> None:
    return None
