"""The calls that report the details of a C or C++ program."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tree_sitter import Node

from gridwalk.programs.languages.c.declarators import declarators
from gridwalk.programs.languages.shared.syntax import all_nodes, children, field, has_word, text
from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect
from gridwalk.programs.languages.shared.tracing.braces.effects import callee_of
from gridwalk.programs.languages.shared.tracing.braces.paths import Path
from gridwalk.programs.languages.shared.tracing.braces.probes import Probes, Store, Wrap

# A macro that does any of this needs its argument as it was written.
_NEEDS_SPELLING = re.compile(r"#|sizeof|typeof|decltype|(?<!&)&(?!&)|\+\+|--|[^=!<>]=[^=]|\.|->")
# The block that a probe opens in C would end the life of such a literal.
_POINTS_TO_LITERAL = re.compile(r"&\s*\([\w\s]*\)\s*\{|\]\s*\)\s*\{")
_PAIR = {"first": 0, "second": 1}


class CProbes(Probes):
    has_fixed_order = False

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(dialect)
        self._macros: dict[str, str] = {}
        self._opaque = {"va_start", "va_arg", "va_end", "va_copy", "offsetof", "decltype", "typeid"}
        self._fields: set[str] = set()
        for node in dialect.nodes:
            name, kind = text(field(node, "name")), node.type
            if kind == "preproc_def":
                self._macros[name] = re.sub(r"//.*", "", text(field(node, "value"))).strip()
                self.constants.add(name)
            elif kind == "preproc_function_def":
                body = text(field(node, "value"))
                if _NEEDS_SPELLING.search(body) or self._opaque & set(re.findall(r"\w+", body)):
                    self._opaque.add(name)
            elif kind == "enumerator":
                self.constants.add(name)
            elif kind in ("declaration", "field_declaration"):
                self._declaration(node)
            elif kind == "catch_clause":
                given = children(field(node, "parameters"))
                self.unscoped.update(each.name for one in given for each in declarators(one))
            elif kind == "lambda_capture_specifier":
                self.unscoped.update(re.findall(r"(\w+)\s*=", text(node)))

    def _declaration(self, node: Node) -> None:
        for each in declarators(node):
            value = field(each.node, "value") or field(node, "default_value")
            if node.type == "field_declaration":
                self._fields.add(each.name)
            if node.parent and node.parent.type == "condition_clause":
                self.unscoped.add(each.name)
            is_fixed = (
                has_word(node, "const")
                and value
                and (
                    self.is_constant(value)
                    or "sizeof" in text(value)
                    or node.parent == self.dialect.root
                )
            )
            if not each.marks and (is_fixed or has_word(node, "constexpr")):
                self.constants.add(each.name)

    def is_certain(self, variable: Declared, scope: str) -> bool:
        return super().is_certain(variable, scope) and (
            variable.name not in self._macros or self._macros[variable.name].isidentifier()
        )

    def is_safe(self, node: Node) -> bool:
        if node.has_error or _POINTS_TO_LITERAL.search(text(node)):
            return False
        # `a < b || c > (d)` may be parsed as the call of a template.
        lists = (part for part in all_nodes(node) if part.type == "template_argument_list")
        return not any(re.search(r"&&|\|\||\band\b|\bor\b|\?", text(each)) for each in lists)

    def may_enter(self, node: Node) -> bool:
        return node.type != "call_expression" or text(field(node, "function")) not in self._opaque

    def may_test(self, node: Node) -> bool:
        # With nothing between `?` and `:`, the test is also the value.
        parent = node.parent
        is_value = (
            parent and parent.type == "conditional_expression" and not field(parent, "consequence")
        )
        return super().may_test(node) and not is_value

    def test(self, site: int, node: Node) -> Wrap:
        return Wrap(node, f" gw_test({site}, !!(", "))")

    def _place(self, site: int, node: Node) -> Wrap:
        """As `note`, for what must stay assignable."""
        return Wrap(node, f" gw_place({site}, ", ")")

    def store(self, store: Store) -> list[Wrap]:
        target = store.target.node
        old = [] if store.read is None else [self._place(store.read, target)]
        if not store.is_postfix:
            return [self.note(store.write, store.node), *old]
        after = _then(store.node, "gw_written", store.write, is_unused=store.is_unused)
        return [after, Wrap(target, f" gw_later({store.write}, ", ")"), *old]

    def changed(self, site: int, call: Node, *, is_unused: bool) -> Wrap | None:
        return _then(call, "gw_blank", site, is_unused=is_unused)

    def declarator(self, site: int, calls: Sequence[str], declaration: Node) -> str:
        return f", *gw_extra_{site} = ({', '.join(calls)}, GW_NULL)"

    def filled(self, site: int, node: Node, path: Path, position: int) -> list[Wrap]:
        later = Wrap(path.node, f" gw_later({site}, ", ")")
        name = text(callee_of(node)[1]) if node.type == "call_expression" else ""
        if name.endswith("scanf"):
            parent = path.node.parent
            if parent and parent.type == "pointer_expression":
                return [Wrap(node, f" gw_scanned({site}, {position}, ", ")"), later]
            # It is given a pointer, so the place itself keeps its value.
            return [Wrap(node, f" gw_scanned_into({site}, {position}, ", ")")]
        if name == "swap" or node.type == "assignment_expression":
            return [_then(node, "gw_written", site, is_unused=True), later]
        return [Wrap(node, f" gw_extracted({site}, ", ")"), later]


class CppProbes(CProbes):
    getters = frozenset({"at"})
    has_numeric_subscripts = False

    def field_step(self, name: str) -> str | int | None:
        meant = self._macros.get(name, name)
        return name if self._fields & {name, meant} else _PAIR.get(meant, name)

    def read(self, site: int, path: Path) -> Wrap:
        node, parent = path.node, path.node.parent
        while parent and parent.type == "parenthesized_expression":
            parent = parent.parent
        if parent and parent.type == "return_statement" and path.is_bare:
            # Only a plain name is moved out, and not copied.
            return Wrap(parent, f"{self.variable(site, path.declared)};", "")
        if path.is_bare and _is_array(path.declared):
            return Wrap(node, f" (gw_blank({site}), ", ")")
        return self.note(site, node)

    def variable(self, site: int, variable: Declared) -> str:
        return f"gw_blank({site})" if _is_array(variable) else super().variable(site, variable)

    def _place(self, site: int, node: Node) -> Wrap:
        return self.note(site, node)

    def declarator(self, site: int, calls: Sequence[str], declaration: Node) -> str:
        is_deduced = "auto" in text(field(declaration, "type"))
        return "" if is_deduced else super().declarator(site, calls, declaration)


def _then(node: Node, report: str, site: int, *, is_unused: bool) -> Wrap:
    """An unused expression may have no value to pass on."""
    if is_unused:
        return Wrap(node, " (", f", {report}({site}))")
    return Wrap(node, f" {report}_after({site}, ", ")")


def _is_array(variable: Declared) -> bool:
    """A template cannot take one whose size is a variable."""
    return variable.shape.startswith("gw_rows")
