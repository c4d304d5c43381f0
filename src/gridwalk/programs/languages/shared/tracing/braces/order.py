"""Finds operands whose order of evaluation matters. A call around one could change that order."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import (
    CALLS,
    FUNCTIONS,
    all_nodes,
    field,
    function_name,
    own_nodes,
    text,
)
from gridwalk.programs.languages.shared.tracing.braces.dialect import Dialect
from gridwalk.programs.languages.shared.tracing.braces.effects import callee_of, effects

_MAY_CHANGE = ("(", "++", "--", "=")
_ANY_ARGUMENT = "*"


class Order:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._bodies: dict[str, list[Node]] = {}
        for node in dialect.nodes:
            if node.type in FUNCTIONS:
                self._bodies.setdefault(function_name(node), []).append(node)
        self._changes: dict[str, set[str]] = {}

    @cached_property
    def _callees(self) -> dict[str, set[str]]:
        return {name: self._called(*nodes) for name, nodes in self._bodies.items()}

    def _called(self, *nodes: Node) -> set[str]:
        calls = (part for node in nodes for part in all_nodes(node) if part.type in CALLS)
        return {text(callee_of(call)[1]) for call in calls} & self._bodies.keys()

    def reached(self, node: Node) -> set[str]:
        """The learner's functions that evaluating it may run."""
        found = waiting = self._called(node) if "(" in text(node) else set()
        while waiting:
            waiting = {callee for name in waiting for callee in self._callees[name]} - found
            found = found | waiting
        return found

    def _changed_by(self, name: str) -> set[str]:
        if name not in self._changes:
            changed = self._changes[name] = set[str]()
            for function in self._bodies[name]:
                body = field(function, "body")
                own, borrowed = set(), set()
                for part in all_nodes(function):
                    if part.type == "reference_declarator":
                        borrowed.add(text(part.children[-1]))
                    else:
                        own.add(text(field(part, "declarator")))
                for target in effects([body], self._dialect.functions).targets:
                    root = target.path[0]
                    if root in borrowed or (root in own and target.is_inside):
                        changed.add(_ANY_ARGUMENT)
                    elif root not in own:
                        changed.update(target.path)
        return self._changes[name]

    def undisturbed(self, operands: Sequence[Node]) -> list[Node]:
        """Those that give the same result in any order."""
        if len(operands) <= 1:
            return list(operands)
        kept = list(operands)
        for operand in operands:
            if not any(mark in text(operand) for mark in _MAY_CHANGE):
                continue
            targets = effects([operand], self._dialect.functions).targets
            direct = {target.path[0] for target in targets}
            hidden = {name for each in self.reached(operand) for name in self._changed_by(each)}
            if _ANY_ARGUMENT in hidden:
                hidden |= _names(operand)
            for other in (other for other in operands if other != operand):
                if direct & _names(other):
                    return []
                if other in kept and hidden & _names(other):
                    kept.remove(other)
        return kept


def _names(node: Node) -> set[str]:
    callees = {callee_of(part)[1] for part in own_nodes(node) if part.type in CALLS}
    named = (part for part in own_nodes(node) if part.type.endswith("identifier"))
    return {text(part) for part in named if part not in callees}
