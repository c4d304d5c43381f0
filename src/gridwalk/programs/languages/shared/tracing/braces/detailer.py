"""Adds the planned calls for details to a source, on the lines that may have them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import end, lines
from gridwalk.programs.languages.shared.tracing.braces.details import Planner
from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect
from gridwalk.programs.languages.shared.tracing.braces.notes import Context, Notes
from gridwalk.programs.languages.shared.tracing.braces.order import Order


class Detailer:
    def __init__(self, dialect: Dialect, notes: Notes, left_out: Collection[int] | None) -> None:
        """`left_out` is None for every line."""
        self._dialect, self._notes, self._left_out = dialect, notes, left_out
        self._order = Order(dialect)

    def _is_allowed(self, numbers: Iterable[int]) -> bool:
        left_out = self._left_out
        return left_out is not None and not any(number in left_out for number in numbers)

    def _planner(self, context: Context, at: int, *, is_early: bool = False) -> Planner:
        sites = self._notes.sites
        return Planner(self._dialect, self._order, sites, context, at, is_early=is_early)

    def bound(
        self, variables: Iterable[Declared], at: int, context: Context, body: Node | None
    ) -> list[str]:
        """The calls that start a body, and report its parameters or the variables of its loop."""
        is_allowed = body is not None and self._is_allowed(lines(body)[:1])
        return self._planner(context, at).bound(variables) if is_allowed else []

    @contextmanager
    def around(
        self,
        node: Node,
        at: int,
        context: Context,
        *,
        is_test: bool = False,
        is_early: bool = False,
    ) -> Iterator[None]:
        """What is inserted meanwhile lies inside the calls for details."""
        planner = self._planner(context, at, is_early=is_early and not self._order.reached(node))
        if self._is_allowed(lines(node)) and self._dialect.probes.is_safe(node):
            (planner.test if is_test else planner.visit)(node)
        # The sort is stable, so of two wraps of one node the first stays outside.
        wraps = sorted(planner.wraps, key=lambda wrap: (wrap.node.start_byte, -end(wrap.node)))
        for wrap in wraps:
            self._notes.insert(wrap.node.start_byte, wrap.before)
        yield
        for wrap in reversed(wraps):
            self._notes.insert(end(wrap.node), wrap.after)

    def add(self, node: Node | None, at: int, context: Context, *, is_early: bool = False) -> None:
        if node:
            with self.around(node, at, context, is_early=is_early):
                pass
