"""The parts of statements that hold other statements."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import BLOCKS, JUMPS, children, field, line, lines
from gridwalk.programs.languages.shared.tracing.braces.effects import effects

CASES = {"case_statement", "switch_case", "switch_default"}
CASE_GROUPS = {"switch_block_statement_group", "switch_rule"}


def otherwise(branch: Node) -> Node | None:
    part = field(branch, "alternative")
    return children(part)[0] if part and part.type == "else_clause" else part


def condition(node: Node) -> Node | None:
    """The expression that a branch or a loop tests, without what surrounds it."""
    test = field(node, "condition", "value")
    if test and test.type in ("condition_clause", "parenthesized_expression"):
        return children(test)[-1] if children(test) else None
    if test and test.type == "expression_statement":
        return children(test)[0]
    return None if test and test.type == "empty_statement" else test


def extent(*body: Node | None) -> range:
    """The lines of the statements in a body."""
    nodes = [node for node in body if node]
    while len(nodes) == 1 and nodes[0].type in BLOCKS:
        nodes = children(nodes[0])
    return range(line(nodes[0]), lines(nodes[-1]).stop) if nodes else range(0)


def case_parts(case: Node) -> tuple[Node, list[Node]]:
    """The colon or arrow that ends a case's labels, and its statements."""
    end = [child for child in case.children if child.type in (":", "->")][-1]
    return end, [child for child in children(case) if child.start_byte >= end.end_byte]


def escapes(node: Node) -> Iterator[int]:
    """The lines of the tests in an `if` that can skip the rest of its block."""
    if node.type != "if_statement":
        return
    arms = filter(None, (field(node, "consequence"), otherwise(node)))
    parts = [part for arm in arms for part in (children(arm) if arm.type in BLOCKS else [arm])]
    inner = [found for part in parts for found in escapes(part)]
    if inner or any(map(_is_jump, parts)):
        yield from (line(node), *inner)


def _is_jump(node: Node) -> bool:
    return node.type in JUMPS or (node.type == "expression_statement" and effects([node], ()).exits)
