"""A Python source with its syntax tree, and the places of the tree's nodes."""

from __future__ import annotations

import ast
import warnings

from gridwalk.programs.languages.shared.splices import Splice, line_breaks, line_starts


class Tree:
    """It is empty if this interpreter cannot read the source, which another may still run."""

    def __init__(self, source: str) -> None:
        self.source, self._starts = source, line_starts(source)
        try:
            with warnings.catch_warnings(action="ignore"):
                self.module = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            self.module = ast.Module([], [])
        self.nodes = list(ast.walk(self.module))

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        stop = self._starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        return self._starts[node.lineno - 1] + node.col_offset, stop

    def code(self, node: ast.expr | ast.stmt) -> str:
        return self.source.encode()[slice(*self.span(node))].decode()

    def replaced(self, node: ast.expr | ast.stmt, expression: str) -> Splice:
        missing = line_breaks(self.code(node))
        return Splice(*self.span(node), f"({expression}{missing})" if missing else expression)

    def wrapped(self, node: ast.expr, before: str, after: str) -> list[Splice]:
        start, stop = self.span(node)
        return [Splice(start, start, before), Splice(stop, stop, after)]

    def calls(self, *names: str) -> list[ast.Call]:
        found = (node for node in self.nodes if isinstance(node, ast.Call))
        return sorted((call for call in found if self.code(call.func) in names), key=self.span)
