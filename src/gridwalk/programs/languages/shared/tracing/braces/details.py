"""Walks an expression, and plans the calls that report its reads, writes and conditions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import (
    CALLS,
    DECLARATIONS,
    children,
    field,
    has_word,
    last_token,
    line,
    text,
)
from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect, statements
from gridwalk.programs.languages.shared.tracing.braces.effects import (
    ASSIGNMENTS,
    FIELDS,
    callee_of,
    changed_arguments,
    changes_owner,
    is_extraction,
)
from gridwalk.programs.languages.shared.tracing.braces.notes import Context
from gridwalk.programs.languages.shared.tracing.braces.order import Order
from gridwalk.programs.languages.shared.tracing.braces.paths import (
    SUBSCRIPTS,
    Path,
    bare,
    link_of,
    path_of,
)
from gridwalk.programs.languages.shared.tracing.braces.probes import Store, Wrap, has_any
from gridwalk.programs.languages.shared.tracing.sites import (
    Index,
    PathStep,
    Site,
    SiteKind,
    on_one_line,
)
from gridwalk.programs.trace import Variable

_LOGICAL = {"&&", "||", "and", "or"}
_SEQUENCES = {"comma_expression", "sequence_expression"}
# Every part of these is evaluated.
_TRANSPARENT = {
    *("parenthesized_expression", "initializer_list", "array_initializer", "array", "object"),
    *("spread_element", "template_string", "template_substitution", "dimensions_expr"),
    *("array_creation_expression", "await_expression", "yield_expression", "expression_statement"),
    *("return_statement", "throw_statement", "yield_statement", *_SEQUENCES),
}
# Only one part of these is.
_OPERAND = {
    **dict.fromkeys(("cast_expression", "compound_literal_expression"), "value"),
    **dict.fromkeys(("pair", "initializer_pair"), "value"),
    **dict.fromkeys(("new_expression", "object_creation_expression"), "arguments"),
    "instanceof_expression": "left",
}
_HEADS = {"for_statement", "init_statement"}
_FILLERS = {"scanf", "fscanf", "sscanf", "swap", "getline"}
# On a string or a big number, these make a new value.
_DOUBTFUL = {"replace", "replaceAll", "iter_swap", "swap_ranges", "exchange"}


class Planner:
    """Plans one statement, or one part of its head. Outer wraps come before inner ones."""

    def __init__(
        self,
        dialect: Dialect,
        order: Order,
        sites: list[Site],
        context: Context,
        at: int,
        *,
        is_early: bool = False,
    ) -> None:
        self._dialect, self._probes, self._order = dialect, dialect.probes, order
        self._sites, self._context, self._at, self._is_early = sites, context, at, is_early
        self.wraps: list[Wrap] = []

    def bound(self, variables: Iterable[Declared]) -> list[str]:
        """The calls that report the first values of these variables."""
        calls = []
        for each in variables:
            at, variable = self._at, Variable(each.scope, each.name)
            self._sites.append(Site("write", at, at, each.name, variable, is_early=self._is_early))
            calls.append(self._probes.variable(len(self._sites) - 1, each))
        return calls

    def test(self, node: Node, kind: SiteKind = "test") -> None:
        if not self._probes.may_test(node):
            return self.visit(node)
        self.wraps.append(self._probes.test(self._site(kind, bare(node)), node))
        return self._operands(node)

    def _operands(self, node: Node) -> None:
        node = bare(node)
        operator = text(field(node, "operator"))
        if operator in _LOGICAL:
            for each in children(node):
                if text(field(bare(each), "operator")) in _LOGICAL:
                    self._operands(each)
                else:
                    self.test(each, "operand")
        elif operator in ("!", "not"):
            self._operands(children(node)[0])
        else:
            self.visit(node)

    def visit(self, node: Node | None) -> None:
        if node is None or not self._probes.may_enter(node):
            return
        kind = node.type
        if kind in _TRANSPARENT:
            for child in children(node):
                self.visit(child)
        elif kind in _OPERAND:
            self.visit(field(node, _OPERAND[kind]))
        elif kind in ("argument_list", "arguments"):
            self._unordered(children(node))
        elif kind in ("conditional_expression", "ternary_expression"):
            self.test(children(node)[0])
            for child in children(node)[1:]:
                self.visit(child)
        elif kind in ASSIGNMENTS or kind == "update_expression":
            self._store(node)
        elif kind in DECLARATIONS:
            self._declaration(node)
        elif path := self._path(node):
            self._read(path)
        else:
            self._operation(node)

    def _operation(self, node: Node) -> None:
        kind, operator, parts = node.type, text(field(node, "operator")), children(node)
        if kind in CALLS:
            self._call(node)
        elif kind == "binary_expression":
            if operator == ">>" and not self._probes.has_fixed_order and is_extraction(node):
                self._fill(node, parts[1:])
                self.visit(parts[0])
            elif operator in _LOGICAL or (operator == "<<" and self._dialect.orders_assignments):
                for part in parts:
                    self.visit(part)
            else:
                self._unordered(parts)
        elif kind in ("unary_expression", "pointer_expression"):
            is_read = operator not in ("&", "delete", "typeof")
            (self.visit if is_read else self._inside)(parts[0])
        elif kind in FIELDS or kind in SUBSCRIPTS:
            link = link_of(node, self._dialect)
            index = [link.step] if link and isinstance(link.step, Node) else []
            self._unordered([parts[0], *index])

    def _kept(self, operands: Sequence[Node]) -> Sequence[Node]:
        return operands if self._probes.has_fixed_order else self._order.undisturbed(operands)

    def _unordered(self, operands: Sequence[Node]) -> None:
        for operand in self._kept(operands):
            self.visit(operand)

    def _site(
        self,
        kind: SiteKind,
        node: Node,
        variable: Variable | None = None,
        steps: tuple[PathStep, ...] = (),
    ) -> int:
        spelt = on_one_line(text(node))
        self._sites.append(Site(kind, self._at, line(node), spelt, variable, steps, self._is_early))
        return len(self._sites) - 1

    def _path(self, node: Node, whole: Node | None = None) -> Path | None:
        """`whole` is all that is evaluated between its first index and its report."""
        path = path_of(node, self._dialect, self._context)
        if path is None or not (indices := _indices(path)):
            return path
        whole = whole or node
        # Indices wait on a stack, which an exception or a pause would leave out of step.
        if self._dialect.catches and self._context.scope in self._order.reached(whole):
            return None
        if self._dialect.hoists and has_any(whole, "await_expression", "yield_expression"):
            return None
        return path if len(self._kept(indices)) == len(indices) else None

    def _steps(self, path: Path) -> tuple[tuple[PathStep, ...], list[Wrap]]:
        """Its steps, and the wraps that report its indices."""
        outer, self.wraps = self.wraps, []
        steps: list[PathStep] = [*path.implied]
        for link in path.links:
            step = link.step
            if not isinstance(step, Node):
                steps.append(step)
            elif text(step).isdecimal() and text(step) == str(int(text(step))):
                steps.append(int(text(step)))
            else:
                is_number = self._probes.has_numeric_subscripts and link.node.type in SUBSCRIPTS
                steps.append(Index(self._index(step), is_number))
        inner, self.wraps = self.wraps, outer
        return tuple(steps), inner

    def _index(self, node: Node) -> int | None:
        if (path := self._path(node)) and (site := self._read(path)) is not None:
            return site
        site = None
        if node.type not in ("initializer_list", "lambda_expression", *_SEQUENCES):
            site = self._site("index", node)
            self.wraps.append(self._probes.note(site, node))
        self.visit(node)
        return site

    def _read(self, path: Path) -> int | None:
        node = path.node
        if not path.links and path.declared.name in self._probes.constants:
            return None
        if self._dialect.hoists and _is_mid_chain(node):
            return None
        steps, inner = self._steps(path)
        site = self._site("read", node, path.variable, steps)
        self.wraps += [self._probes.read(site, path), *inner]
        return site

    def _inside(self, node: Node) -> None:
        """Visit what says where a place is, but not the place."""
        indices = []
        while link := link_of(bare(node), self._dialect):
            node = link.holder
            indices += [link.step] if isinstance(link.step, Node) else []
        self._unordered(indices[::-1])

    def _sites_of(self, path: Path, *, is_read: bool) -> tuple[int | None, int, list[Wrap]]:
        """The sites of a read, if it is wanted, and of the write that follows."""
        steps, inner = self._steps(path)
        read = None
        if is_read:
            read = self._site("read", path.node, path.variable, steps)
            self._sites[read] = self._sites[read]._replace(shares_indices=True)
        return read, self._site("write", path.node, path.variable, steps), inner

    def _store(self, node: Node) -> None:
        target, value = children(node)[0], field(node, "right")
        operator, path = text(field(node, "operator")) or "=", self._path(target, node)
        if value and not self._dialect.orders_assignments:
            parts = [*(_indices(path) if path else [target]), value]
            if len(self._kept(parts)) < len(parts):
                return
        if target.type == "array_pattern":
            self._fill(node, children(target))
        elif target.type in CALLS and text(callee_of(target)[1]) == "tie":
            self._fill(node, children(field(target, "arguments")))
        elif path is None or operator in ("&&=", "||=", "??="):
            self._inside(target)
        else:
            read, write, inner = self._sites_of(path, is_read=operator != "=" or value is None)
            store = Store(node, path, read, write, _is_unused(node))
            self.wraps += [*self._probes.store(store), *inner]
        self.visit(value)

    def _fill(self, node: Node, places: Sequence[Node], *, is_read: bool = False) -> None:
        """Report the places that a call or an unpacking gives new values."""
        if len(self._kept(places)) < len(places):
            return
        outer: list[Wrap] = []
        inside: list[Wrap] = []
        for position, place in enumerate(places, 1):
            is_address = text(field(place, "operator")) == "&"
            place = children(place)[0] if is_address else place
            if not (path := self._path(place, node)):
                self._inside(place)
                continue
            read, write, inner = self._sites_of(path, is_read=is_read)
            wraps = self._probes.filled(write, node, path, position)
            outer[:0] = wraps[:1]
            inside += [*wraps[1:], *([] if read is None else [self._probes.read(read, path)])]
            inside += inner
        self.wraps += outer + inside

    def _call(self, node: Node) -> None:
        (owner, callee), given = callee_of(node), children(field(node, "arguments"))
        name, dialect = text(callee), self._dialect
        changed = [] if name in _DOUBTFUL else changed_arguments(node, dialect.functions)
        operands = self._kept([owner, *given] if owner else given)
        if changed and name in _FILLERS and not self._probes.has_fixed_order:
            changed = [each for each in changed if not each.type.endswith(("literal", "string"))]
            self._fill(node, changed, is_read=name == "swap")
            operands = [each for each in operands if each not in changed]
        elif changed and changed[0] in operands:
            if self._change(node, _container(changed[0]), is_read=False):
                operands = [each for each in operands if each != changed[0]]
        elif owner and owner in operands and changes_owner(node):
            is_doubtful = name in _DOUBTFUL | dialect.methods or (
                b"BigInteger" in dialect.source and not _is_unused(node)
            )
            if not is_doubtful and self._change(node, owner, is_read=True):
                operands = operands[1:]
        for operand in operands:
            self.visit(operand)

    def _change(self, call: Node, container: Node, *, is_read: bool) -> bool:
        path = self._path(container, call)
        if path is None or (self._dialect.hoists and _may_skip(call)):
            return False
        read, write, inner = self._sites_of(path, is_read=is_read)
        if wrap := self._probes.changed(write, call, is_unused=_is_unused(call)):
            self.wraps.append(wrap)
        self.wraps += [*([] if read is None else [self._probes.read(read, path)]), *inner]
        return True

    def _declaration(self, node: Node) -> None:
        if has_word(node, "static") or has_word(node, "constexpr"):
            return
        parts = [part for part in children(node) if part.type.endswith("declarator")]
        is_in_head = node.parent is not None and node.parent.type in _HEADS
        declared = [
            v.name for v in self._dialect.declared(node, self._context.names.get) if v.has_value
        ]
        late: list[str] = []
        for part in parts:
            value = field(part, "value")
            words = _declared_names(part)
            named = [self._context.names[name] for name in declared if name in words]
            declared = [name for name in declared if name not in words]
            calls = self.bound(named)
            if calls and (is_in_head or part != parts[-1]):
                extra = self._probes.declarator(len(self._sites), calls, node)
                self.wraps.append(Wrap(part, "", extra))
            else:
                late = calls or late
            self.visit(value)
        if late:
            self.wraps.insert(
                0, Wrap(node, "", ";" * (text(last_token(node)) != ";") + statements(late))
            )


def _indices(path: Path) -> list[Node]:
    return [link.step for link in path.links if isinstance(link.step, Node)]


def _declared_names(declarator: Node) -> set[str]:
    unread = (
        field(declarator, "value"),
        field(declarator, "size"),
        field(declarator, "parameters"),
    )
    parts = [part for part in children(declarator) if part not in unread]
    return {name for part in parts for name in _declared_names(part)} or {text(declarator)}


def _container(node: Node) -> Node:
    """`v` for `v.begin()` and for `v + 1`, if nothing else is evaluated there."""
    if node.type == "binary_expression" and text(field(node, "right")).isdecimal():
        node = children(node)[0]
    owner, callee = callee_of(node) if node.type in CALLS else (None, None)
    return owner if owner and text(callee) in ("begin", "rbegin") else node


def _is_unused(node: Node) -> bool:
    parent = node.parent
    if parent and parent.type in _SEQUENCES:
        return node != children(parent)[-1] or _is_unused(parent)
    if parent and parent.type == "for_statement":
        return node != field(parent, "condition")
    return parent is not None and parent.type == "expression_statement"


def _may_skip(node: Node) -> bool:
    return "?." in text(node)


def _is_mid_chain(node: Node) -> bool:
    """Whether a call around it would stop `?.` from skipping what follows."""
    return _may_skip(node) and field(node.parent, "object", "function") == node
