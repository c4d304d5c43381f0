"""Small changes to a Python program, one at a time."""

import ast
import copy
from collections.abc import Iterator
from itertools import pairwise

OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.FloorDiv],
    ast.FloorDiv: [ast.Mult, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.Expr, ast.Continue, ast.Break)


def _changed(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def _variants(node: ast.AST, siblings: dict[str, list[str]]) -> Iterator[ast.AST]:
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (1, -1))
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_changed(node, op=other()) for other in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Compare):
        for index, op in enumerate(node.ops):
            for other in OPERATORS.get(type(op), []):
                yield _changed(node, ops=[*node.ops[:index], other(), *node.ops[index + 1 :]])
    if isinstance(node, ast.If | ast.IfExp):
        yield from (_changed(node, test=ast.Constant(value)) for value in (True, False))
    if isinstance(node, ast.Tuple | ast.List):
        for index in range(len(node.elts) - 1):
            items = list(node.elts)
            items[index], items[index + 1] = items[index + 1], items[index]
            yield _changed(node, elts=items)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from (ast.Name(other) for other in siblings.get(node.id, []))
    if isinstance(node, SIMPLE_STATEMENTS):
        yield ast.Pass()


def _siblings(tree: ast.AST) -> dict[str, list[str]]:
    """Names assigned side by side, such as a row and a column, are the ones people mix up."""
    found: dict[str, list[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            names = [item.id for item in node.elts if isinstance(item, ast.Name)]
            for one, other in pairwise(names):
                found.setdefault(one, []).append(other)
                found.setdefault(other, []).append(one)
    return found


def mutants(source: str) -> list[str]:
    """Each distinct mutant's source, less its docstring and its `__main__` guard."""
    tree = ast.parse(source)
    tree.body = [node for node in tree.body if not isinstance(node, ast.If | ast.Expr)]
    original, siblings = ast.unparse(tree), _siblings(tree)
    found = []
    for parent in list(ast.walk(tree)):
        for name, value in list(ast.iter_fields(parent)):
            nodes = value if isinstance(value, list) else [value]
            for index, node in enumerate(nodes):
                for variant in _variants(node, siblings):
                    replaced = [*nodes[:index], variant, *nodes[index + 1 :]]
                    setattr(parent, name, replaced if isinstance(value, list) else variant)
                    found.append(ast.unparse(tree))
                setattr(parent, name, value)
    return [mutant for mutant in dict.fromkeys(found) if mutant != original]
