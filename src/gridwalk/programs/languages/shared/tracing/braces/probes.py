"""How a language spells the calls that report details."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import all_nodes, children, field, text

if TYPE_CHECKING:
    from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect
    from gridwalk.programs.languages.shared.tracing.braces.paths import Path

_LITERALS = ("literal", "true", "false", "number", "string")
_NOT_CONSTANT = {
    *("call_expression", "method_invocation", "subscript_expression", "array_access"),
    *("field_expression", "object_creation_expression", "array_creation_expression"),
    *("array_initializer", "initializer_list", "this", "lambda_expression"),
}


class Wrap(NamedTuple):
    node: Node
    before: str
    after: str


class Store(NamedTuple):
    """An assignment or an increment."""

    node: Node
    target: Path
    read: int | None
    """The site that reports the old value, if that is used."""
    write: int
    is_unused: bool
    """Nothing uses the value of the expression."""

    @property
    def is_postfix(self) -> bool:
        return self.node.children[-1].type in ("++", "--")


class Probes(ABC):
    getters: frozenset[str] = frozenset()
    """The library's methods that take an index or a key, and give that cell."""
    has_numeric_subscripts = True
    has_fixed_order = True
    """Whether the language says in which order operands are evaluated."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.constants: set[str] = set()
        """A call around one of these would hide its value from the compiler."""
        self.unscoped: set[str] = set()
        """Names that are declared in ways that the rewriter does not follow."""

    def is_certain(self, variable: Declared, scope: str) -> bool:
        return variable.name not in self.unscoped or bool(scope and variable.scope == scope)

    def is_constant(self, node: Node) -> bool:
        if node.type.endswith(_LITERALS):
            return node.type != "template_string"
        if node.type in _NOT_CONSTANT:
            return False
        if node.type == "identifier":
            return text(node) in self.constants
        if node.type == "field_access":
            return text(field(node, "field")) in self.constants or text(node).endswith("_VALUE")
        return all(map(self.is_constant, children(node)))

    def field_step(self, name: str) -> str | int | None:
        """What stands for a field in a path. None if it is no part of the value."""
        return name

    def is_safe(self, node: Node) -> bool:
        """Whether anything may be added inside an expression or a statement."""
        return not node.has_error

    def may_enter(self, node: Node) -> bool:
        """The same, for one part of it."""
        return True

    def may_test(self, node: Node) -> bool:
        return not self.is_constant(node)

    def read(self, site: int, path: Path) -> Wrap:
        return self.note(site, path.node)

    def note(self, site: int, node: Node) -> Wrap:
        """Reports the value of an expression, and passes it on."""
        return Wrap(node, f" {self.dialect.prefix}note({site}, ", ")")

    def variable(self, site: int, variable: Declared) -> str:
        return f"{self.dialect.prefix}note({site}, {variable.code})"

    @abstractmethod
    def test(self, site: int, node: Node) -> Wrap: ...

    @abstractmethod
    def store(self, store: Store) -> list[Wrap]:
        """Outermost first."""

    @abstractmethod
    def changed(self, site: int, call: Node, *, is_unused: bool) -> Wrap | None:
        """Reports a write of a container once the call has returned."""

    @abstractmethod
    def declarator(self, site: int, calls: Sequence[str], declaration: Node) -> str:
        """One more declarator, which makes the calls. Empty if there can be none."""

    def filled(self, site: int, node: Node, path: Path, position: int) -> list[Wrap]:
        """Reports what an input call, a swap or an unpacking has put in one of its places."""
        return []


def has_any(node: Node, *kinds: str) -> bool:
    return any(part.type in kinds for part in all_nodes(node))
