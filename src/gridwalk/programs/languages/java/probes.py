"""The calls that report the details of a Java program."""

from __future__ import annotations

from collections.abc import Sequence

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import all_nodes, children, field, has_word, text
from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect
from gridwalk.programs.languages.shared.tracing.braces.probes import Probes, Store, Wrap

_BINDERS = {"catch_formal_parameter", "resource", "instanceof_expression"}
_WATCH = "GridwalkDetails"


class JavaProbes(Probes):
    getters = frozenset({"get", "charAt"})

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(dialect)
        self._has_length = False
        for node in dialect.nodes:
            if node.type in _BINDERS:
                self.unscoped.add(text(field(node, "name")))
            elif node.type == "record_declaration":
                given = children(field(node, "parameters"))
                self.unscoped.update(text(field(each, "name")) for each in given)
            elif node.type == "variable_declarator" and node.parent:
                name, value = text(field(node, "name")), field(node, "value")
                self._has_length |= name == "length" and node.parent.type == "field_declaration"
                is_final = has_word(node.parent, "final")
                if (
                    is_final
                    and value
                    and (has_word(node.parent, "static") or self.is_constant(value))
                ):
                    self.constants.add(name)

    def field_step(self, name: str) -> str | None:
        return (
            None
            if name in ("this", "class") or (name == "length" and not self._has_length)
            else name
        )

    def may_test(self, node: Node) -> bool:
        # A pattern's variable would not be in scope after the test.
        patterns = (part for part in all_nodes(node) if part.type == "instanceof_expression")
        return super().may_test(node) and not any(field(p, "name", "pattern") for p in patterns)

    def note(self, site: int, node: Node) -> Wrap:
        return Wrap(node, f" {_WATCH}.note({site}, ", ")")

    def variable(self, site: int, variable: Declared) -> str:
        return f"{_WATCH}.note({site}, {variable.code})"

    def test(self, site: int, node: Node) -> Wrap:
        if not any(part.type == "assignment_expression" for part in all_nodes(node)):
            return Wrap(node, f" {_WATCH}.test({site}, ", ")")
        # The literals keep what the compiler knows about which variables have a value.
        yes, no = (f"{_WATCH}.test({site}, {outcome})" for outcome in ("true", "false"))
        return Wrap(node, " ((", f") && ({yes} || true) || {no} && false)")

    def store(self, store: Store) -> list[Wrap]:
        links, site = store.target.links, str(store.write)
        old = []
        if store.read is not None and all(isinstance(link.step, str) for link in links):
            site = f"{_WATCH}.before({store.read}, {' '.join(text(store.target.node).split())})"
        elif store.read is not None and isinstance(step := links[-1].step, Node):
            old = [
                Wrap(links[-1].holder, f" {_WATCH}.hold(", ")"),
                Wrap(step, f" {_WATCH}.at({store.read}, ", ")"),
            ]
        elif store.read is not None:
            old = [Wrap(links[-1].holder, f' {_WATCH}.owner({store.read}, "{step}", ', ")")]
        if store.is_postfix:
            site += f" | {_WATCH}.{'PLUS_ONE' if text(store.node).endswith('++') else 'MINUS_ONE'}"
        return [Wrap(store.node, f" {_WATCH}.note({site}, ", ")"), *old]

    def changed(self, site: int, call: Node, *, is_unused: bool) -> Wrap | None:
        # Only in these three places may a call have no value.
        kind = call.parent.type if call.parent else ""
        if kind == "expression_statement":
            return Wrap(call, "", f"; {_WATCH}.note({site}, null)")
        if kind in ("for_statement", "lambda_expression"):
            return None
        return Wrap(call, f" {_WATCH}.note({site} | {_WATCH}.BLANK, ", ")")

    def declarator(self, site: int, calls: Sequence[str], declaration: Node) -> str:
        if text(field(declaration, "type")) == "var":
            return ""
        return f", gridwalk${site}[] = {_WATCH}.nothing({calls[0]})"
