"""Where a Python program may share rows between grids, or within one."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from gridwalk.programs.languages.python.tree import Tree
from gridwalk.programs.languages.shared.habits import Site, repeated_row, shallow_copy

_MUTABLE = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.Set, ast.SetComp)
_MAKERS = {"list", "set", "dict", "deque", "collections.deque", "bytearray"}


def repeated_rows(tree: Tree) -> Iterator[Site]:
    lists = {name for name, value in _assignments(tree) if _is_mutable(value)}
    inner: set[ast.AST] = set()
    for node in tree.nodes:
        if isinstance(node, ast.BinOp) and node not in inner and _repetition(node, lists):
            inner.update(ast.walk(node))
            code = ast.unparse(_Separating(lists).visit(deepcopy(node)))
            yield repeated_row(node.lineno, tree.code(node), code, [tree.replaced(node, code)])


def shallow_copies(tree: Tree) -> Iterator[Site]:
    assignments = list(_assignments(tree))
    grids = {name for name, value in assignments if _is_nested(value)}
    for node in tree.nodes:
        match node:
            case ast.Subscript(value=ast.Subscript(value=ast.Name(id=name))):
                grids.add(name)
    targets = {value: name for name, value in assignments}
    rows = {
        node.value: tree.code(node)
        for node in tree.nodes
        if isinstance(node, ast.Assign) and _is_the_same_row(node.targets[0], node.value)
    }
    counts = Counter(name for name, _ in assignments)
    for node in tree.nodes:
        if not isinstance(node, ast.expr):
            continue
        if node in rows and not grids.isdisjoint(re.findall(r"\w+", rows[node])):
            code = f"{tree.code(node)}[:]"
            yield shallow_copy(node.lineno, rows[node], code, [tree.replaced(node, code)])
        target, original = targets.get(node), _copied(node)
        shown = tree.code(node) if original else ""
        # A name that is set in several places usually takes over a new grid, on purpose.
        if isinstance(node, ast.Name) and target and node.id in grids and counts[target] == 1:
            original, shown = node.id, f"{target} = {node.id}"
        if original and not grids.isdisjoint({original, target}):
            code = f"[row[:] for row in {original}]"
            yield shallow_copy(node.lineno, shown, code, [tree.replaced(node, code)])


def _is_the_same_row(one: ast.expr, other: ast.expr) -> bool:
    """As in `board[i] = saved[i]`."""
    match one, other:
        case ast.Subscript(ast.Name(), ast.Name(id=at)), ast.Subscript(ast.Name(), ast.Name(id=to)):
            return at == to
    return False


def _assignments(tree: Tree) -> Iterator[tuple[str, ast.expr]]:
    for node in tree.nodes:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                yield name, value


def _is_mutable(node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left=left, right=right):
            return _is_mutable(left) or _is_mutable(right)
        case ast.Call(func=function):
            return ast.unparse(function) in _MAKERS
    return isinstance(node, _MUTABLE)


def _is_nested(node: ast.expr) -> bool:
    return isinstance(node, ast.ListComp) and _is_mutable(node.elt)


def _repetition(node: ast.BinOp, lists: set[str]) -> tuple[ast.expr, ast.expr] | None:
    """An expression that makes a new row, and the count, of `[row] * count`."""
    for one, count in ((node.left, node.right), (node.right, node.left)):
        if isinstance(node.op, ast.Mult) and isinstance(one, ast.List) and len(one.elts) == 1:
            if _is_mutable(row := one.elts[0]):
                return row, count
            if isinstance(row, ast.Name) and row.id in lists:
                return ast.parse(f"{row.id}.copy()", mode="eval").body, count
    return None


class _Separating(ast.NodeTransformer):
    def __init__(self, lists: set[str]) -> None:
        self._lists = lists

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if (parts := _repetition(node, self._lists)) is None:
            return node
        row, count = map(ast.unparse, parts)
        return ast.parse(f"[{row} for _ in range({count})]", mode="eval").body


def _copied(node: ast.expr) -> str | None:
    """The variable of which this is a shallow copy."""
    match node:
        case (
            ast.Subscript(ast.Name(id=name), ast.Slice(None, None, None), ast.Load())
            | ast.Call(ast.Attribute(ast.Name(id=name), "copy"), [])
            | ast.Call(ast.Name("list" | "copy") | ast.Attribute(attr="copy"), [ast.Name(id=name)])
            | ast.List([ast.Starred(ast.Name(id=name))], ast.Load())
        ):
            return name
        case ast.ListComp(
            ast.Name(id=row), [ast.comprehension(ast.Name(id=each), ast.Name(id=name), [])]
        ) if row == each:
            return name
    return None
