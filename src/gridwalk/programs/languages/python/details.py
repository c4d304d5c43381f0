"""Rewrites a Python source to report its details, and keeps each statement on its line."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from gridwalk.programs.languages.python.outline import (
    CHANGING_FUNCTIONS,
    CHANGING_METHODS,
    FUNCTIONS,
    Found,
    Step,
    parameters,
)
from gridwalk.programs.languages.shared.tracing.sites import Site, SiteKind, on_one_line
from gridwalk.programs.trace import Variable

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Link = ast.Subscript | ast.Attribute
_LEFT_ALONE = (*FUNCTIONS, ast.ClassDef, ast.ExceptHandler, ast.AsyncFor)
_NOT_RUN = {"annotation", "pattern", "type_params"}


class Detailer(ast.NodeTransformer):
    """Changes the statements in place."""

    def __init__(self, text: str, found: Sequence[Found]) -> None:
        self.sites: list[Site] = []
        self.paths: dict[int, tuple[str | None, ...]] = {}
        self._lines = text.encode().splitlines(keepends=True)
        self._globals = {
            name
            for each in found
            for name in each.bound
            if not each.scope.is_class and each.scope.owner(name).outer is None
        }
        self._defined = {each.node.name for each in found if isinstance(each.node, FUNCTIONS)}
        self._unscoped = {name for each in found if each.scope.outer for name in _named(each.node)}
        self._hidden: set[str] = set()
        self._in_string = False
        self._found: Found

    def parameters(self, found: Found) -> tuple[tuple[int, str], ...]:
        assert isinstance(found.node, FUNCTIONS)
        given, at = parameters(found.node), found.line
        first = len(self.sites)
        self.sites += [Site("write", at, at, n, Variable(found.node.name, n)) for n in given]
        return tuple(enumerate(given, first))

    def rewrite(self, found: Found) -> str | None:
        """Returns the statement's new line, if that is several statements."""
        self._found, node = found, found.node
        if found.scope.is_class or isinstance(node, _LEFT_ALONE):
            return None
        if isinstance(node, ast.If | ast.While):
            node.test = self._test(node.test)
        elif isinstance(node, ast.match_case):
            node.guard = node.guard and self._test(node.guard)
        elif isinstance(node, ast.For):
            self._loop(node)
        elif isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign):
            return self._assignment(node) if node.value else None
        elif type(node).__name__ != "TypeAlias":
            self._own_parts(node)
        return None

    def _own_parts(self, node: ast.AST) -> None:
        for name, part in ast.iter_fields(node):
            if isinstance(part, list) and name not in _NOT_RUN:
                part[:] = [self._part(each) for each in part]
            elif name not in _NOT_RUN:
                setattr(node, name, self._part(part))

    def _part(self, part: Any) -> Any:
        return self.visit(part) if isinstance(part, ast.expr | ast.withitem) else part

    def _loop(self, node: ast.For) -> None:
        writes = self._notes("write", [node.target])
        self._own_parts(node)
        if writes:
            after = ast.Subscript(_call("sink", *writes), ast.Constant(0), ast.Store())
            node.target = ast.Tuple([node.target, after], ast.Store())
            node.iter = _call("rounds", node.iter)

    def _assignment(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> str:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        reads = self._notes("read", targets) if isinstance(node, ast.AugAssign) else []
        writes = self._notes("write", targets)
        self._own_parts(node)
        return "; ".join(map(ast.unparse, [*reads, node, *writes]))

    def _notes(self, kind: SiteKind, targets: Sequence[ast.expr]) -> list[ast.expr]:
        names = [name for target in targets for name in _names(target)]
        return [self._note(kind, name, name) for name in names if self._variable(name)]

    def _note(self, kind: SiteKind, name: ast.Name, value: ast.expr) -> ast.expr:
        return _call("note", self._site(kind, name, self._variable(name)), value)

    def _variable(self, node: ast.expr) -> Variable | None:
        if not isinstance(node, ast.Name) or node.id in self._hidden:
            return None
        scope = self._found.scope
        owner = scope.owner(node.id)
        if node.id in self._unscoped and owner is not scope:
            return None
        return Variable(owner.name, node.id) if owner.outer or node.id in self._globals else None

    def _site(
        self,
        kind: SiteKind,
        node: ast.expr,
        variable: Variable | None = None,
        steps: tuple[str | None, ...] = (),
    ) -> ast.Constant:
        at = self._found.line
        # Before Python 3.12, a node in an f-string may have the wrong position.
        line, text = (at, ast.unparse(node)) if self._in_string else (node.lineno, self._text(node))
        self.sites.append(Site(kind, at, line, text, variable, steps))
        return ast.Constant(len(self.sites) - 1)

    def _text(self, node: ast.expr) -> str:
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        return on_one_line(b"".join(lines)[node.col_offset :].decode().replace("\\\n", "\n"))

    def _test(self, node: ast.expr, kind: SiteKind = "test") -> ast.expr:
        if isinstance(node, ast.Constant):  # the compiler drops it, and with it a tick
            return node
        site = self._site(kind, node)
        return _call("test", site, self._operands(node))

    def _operands(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            node.values = [
                self._operands(each)
                if isinstance(each, ast.BoolOp)
                else self._test(each, "operand")
                for each in node.values
            ]
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self._operands(node.operand)
        else:
            node = self.visit(node)
        return node

    def _place(self, node: ast.expr, use: str) -> ast.expr | None:
        """Code that follows a path from a variable, if the node is one."""
        links: list[_Link] = []
        root = node
        while isinstance(root, _Link) and _is_plain(root):
            links.insert(0, root)
            root = root.value
        if not (variable := self._variable(root)):
            return None
        steps = tuple(link.attr if isinstance(link, ast.Attribute) else None for link in links)
        site = self._site("read", node, variable, steps)
        self.paths[len(self.sites) - 1] = steps
        self._site("write", node, variable, steps)
        place = _call("place", site, root)
        for link in links:
            key = self.visit(link.slice) if isinstance(link, ast.Subscript) else ast.Constant(0)
            place = ast.Subscript(place, key, ast.Load())
        return ast.Attribute(place, use, ast.Load())

    @contextmanager
    def _hiding(self, names: set[str]) -> Iterator[None]:
        """Names that belong to an expression are not among the variables of a trace."""
        before, self._hidden = self._hidden, self._hidden | names
        yield
        self._hidden = before

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_read = isinstance(node.ctx, ast.Load) and self._variable(node)
        return self._note("read", node, node) if is_read else node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        node.value = self.visit(node.value)
        return self._note("write", node.target, node) if self._variable(node.target) else node

    def visit_Attribute(self, node: _Link) -> ast.expr:
        if not isinstance(node.ctx, ast.Del) and _is_plain(node):
            if place := self._place(node, "value"):
                return place
        elif isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
            node.value = self._place(node.value, "changing") or self.visit(node.value)
            node.slice = self.visit(node.slice)
            return node
        self.generic_visit(node)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        return self.visit_Attribute(node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        callee, held = node.func, None
        name = getattr(callee, "id", "") or getattr(callee, "attr", "")
        if name in CHANGING_FUNCTIONS - self._defined and node.args:
            held = self._place(node.args[0], "held")
        if isinstance(callee, ast.Attribute):
            place = self._place(callee.value, "changing") if name in CHANGING_METHODS else None
            callee.value = place or self.visit(callee.value)
        elif not isinstance(callee, ast.Name):
            node.func = self.visit(callee)
        node.args = [self.visit(each) for each in node.args[bool(held) :]]
        node.keywords = [self.visit(each) for each in node.keywords]
        if held:
            return ast.Call(_runtime("change"), [node.func, held, *node.args], node.keywords)
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        return ast.IfExp(self._test(node.test), self.visit(node.body), self.visit(node.orelse))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        before, self._in_string = self._in_string, True
        self.generic_visit(node)
        self._in_string = before
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        own = {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
        own |= {part.target.id for part in ast.walk(node) if isinstance(part, ast.NamedExpr)}
        with self._hiding(own):
            node.body = self.visit(node.body)
        return node

    def visit_ListComp(self, node: _Comprehension) -> ast.expr:
        first = node.generators[0]
        first.iter = self.visit(first.iter)
        with self._hiding({name.id for each in node.generators for name in _names(each.target)}):
            for each in node.generators:
                each.iter = each.iter if each is first else self.visit(each.iter)
                each.ifs = [self._test(test) for test in each.ifs]
            self._own_parts(node)
        return node

    def visit_SetComp(self, node: ast.SetComp) -> ast.expr:
        return self.visit_ListComp(node)

    def visit_DictComp(self, node: ast.DictComp) -> ast.expr:
        return self.visit_ListComp(node)

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.expr:
        return self.visit_ListComp(node)


def join_lines(tree: ast.Module, lines: dict[Step, str]) -> str:
    """The source of a tree, with these statements spelt as given."""
    for node in list(ast.walk(tree)):
        for _, block in ast.iter_fields(node):
            if isinstance(block, list) and block and isinstance(block[0], ast.stmt):
                block[:] = [ast.Expr(ast.Name(lines[s])) if s in lines else s for s in block]
    return ast.unparse(tree)


def _runtime(name: str) -> ast.expr:
    return ast.Attribute(ast.Name("_gridwalk", ast.Load()), name, ast.Load())


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(_runtime(name), list(arguments), [])


def _is_plain(link: _Link) -> bool:
    """A slice is no one cell, and the compiler renames a private field."""
    if isinstance(link, ast.Attribute):
        return not link.attr.startswith("__")
    parts = link.slice.elts if isinstance(link.slice, ast.Tuple) else [link.slice]
    return not any(isinstance(part, ast.Slice) for part in parts)


def _names(target: ast.expr) -> list[ast.Name]:
    if isinstance(target, ast.Tuple | ast.List):
        return [name for part in target.elts for name in _names(part)]
    if isinstance(target, ast.Starred):
        return _names(target.value)
    return [target] if isinstance(target, ast.Name) else []


def _named(node: Step) -> list[str]:
    """The names that it binds although a scope does not list them."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [each.asname or each.name.partition(".")[0] for each in node.names]
    return [node.name] if isinstance(node, (*FUNCTIONS, ast.ExceptHandler)) and node.name else []
