"""What the rewriter gathers: insertions, an outline, and the variables in scope."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import field, lines, text
from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect
from gridwalk.programs.languages.shared.tracing.braces.effects import Effects, Target, effects
from gridwalk.programs.languages.shared.tracing.sites import Site
from gridwalk.programs.trace import Statement

Kind = Literal["branch", "loop", "jump", "print", "other"]
# How much is left out on a line that the compiler has refused.
NO_VARIABLES, NO_TICKS = 1, 2


@dataclass(frozen=True)
class Context:
    scope: str
    names: dict[str, Declared]
    guards: tuple[int, ...] = ()
    hidden: frozenset[str] = frozenset()
    """The parameters of enclosing functions that have no statements, and so are not traced."""

    def inner(self, *guards: int) -> Context:
        return Context(self.scope, dict(self.names), (*guards, *self.guards), self.hidden)

    def declare(self, variables: Iterable[Declared]) -> list[Declared]:
        owned = [replace(variable, scope=self.scope) for variable in variables]
        self.names.update((variable.name, variable) for variable in owned)
        return owned


class Notes:
    def __init__(self, dialect: Dialect, refused: Mapping[int, int]) -> None:
        self._dialect, self._refused = dialect, refused
        self._insertions: list[tuple[int, str]] = []
        self.sites: list[Site] = []
        self.statements: list[tuple[int, Statement]] = []

    def insert(self, offset: int, code: str) -> None:
        """Insertions at one place keep their order."""
        self._insertions.append((offset, code))

    def rewritten(self) -> str:
        source, done, pieces = self._dialect.source, 0, []
        for offset, code in sorted(self._insertions, key=lambda insertion: insertion[0]):
            pieces += [source[done:offset], code.encode()]
            done = offset
        return b"".join([*pieces, source[done:]]).decode()

    def refusal(self, *nodes: Node | None) -> int:
        spanned = (line for node in nodes if node for line in lines(node))
        return max((self._refused.get(line, 0) for line in spanned), default=0)

    def describe(
        self,
        line: int,
        kind: Kind,
        found: Effects,
        context: Context,
        declared: Sequence[Declared] = (),
        body: range = range(0),
    ) -> None:
        writes = {name for target in found.targets for name in target.path}
        writes.update(variable.name for variable in declared if variable.has_value)
        reads = found.reads - {variable.name for variable in declared}
        described = Statement(
            kind, context.scope, reads, frozenset(writes), found.calls, context.guards, body
        )
        self.statements.append((line, described))

    def reports(self, line: int, targets: Iterable[Target], context: Context) -> list[str]:
        """The calls that report what may have been written."""
        dialect, calls, sweeps = self._dialect, [], []
        for target in targets:
            root = target.path[0]
            variable = context.names.get(root) or dialect.outside(target.path)
            if root == "this" or (variable and variable.is_field):
                variable, target = dialect.this(context.scope), target._replace(is_inside=True)
            if variable:
                calls.append(dialect.see(line, variable))
            is_alias = target.is_indirect or (variable is not None and variable.is_alias)
            if target.is_inside if dialect.shares_values else is_alias:
                sweeps.append(is_alias or (variable is not None and bool(variable.scope)))
        if sweeps:
            calls.append(dialect.sweep(line, is_through_alias=any(sweeps)))
        return list(dict.fromkeys(calls))

    def after_test(self, line: int, test: Node, context: Context) -> str:
        """What follows a condition to report its writes, and leaves its value as it is."""
        dialect, code = self._dialect, ""
        targets = effects([test], dialect.functions).targets
        unset = {name for name, variable in context.names.items() if not variable.has_value}
        for value, operator in ((True, "&&"), (False, "||")):
            # If the right side may have been skipped, a variable that it sets may have no value.
            part = test
            while text(field(part, "operator")) == ("||" if value else "&&"):
                part = field(part, "left") or part.children[0]
            certain = effects([part], dialect.functions).targets
            known = (t for t in targets if t in certain or t.is_inside or t.path[0] not in unset)
            if calls := self.reports(line, known, context):
                code += f" {operator} {dialect.constant(calls, value=value)}"
        return code
