"""What the rewriter needs to know of a language."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from tree_sitter import Language, Node, Parser

from gridwalk.programs.languages.shared.syntax import (
    CLASS_BODIES,
    FUNCTIONS,
    all_nodes,
    field,
    function_name,
    text,
)
from gridwalk.programs.languages.shared.tracing.braces.probes import Probes
from gridwalk.programs.languages.shared.tracing.braces.variables import Declared
from gridwalk.programs.languages.shared.tracing.wire import key

Lookup = Callable[[str], Declared | None]


class Dialect(ABC):
    prefix: str
    """What the names of the runtime's functions start with."""
    shares_values = True
    """Whether assigning a container makes an alias, and not a copy."""
    hoists = False
    """Whether a function can use a variable that is declared below it."""
    orders_assignments = True
    """Whether the language says which side of `=` or `<<` is evaluated first."""
    probes: Probes

    def __init__(self, grammar: object, source: str) -> None:
        self.source = source.encode()
        self.root = Parser(Language(grammar)).parse(self.source).root_node
        self.nodes = list(all_nodes(self.root))
        self.functions = {function_name(node) for node in self.nodes if node.type in FUNCTIONS}
        self.methods = {
            function_name(node) or text(field(node, "name"))
            for node in self.nodes
            if node.type in FUNCTIONS and _is_method(node)
        }
        self.catches = any(node.type == "catch_clause" for node in self.nodes)
        self.site_count = 0
        self.slots: dict[str, int] = {}

    def slot(self, variable: Declared) -> str:
        """Its number and its name, as arguments."""
        name = key(variable.scope, variable.name)
        return f'{self.slots.setdefault(name, len(self.slots))}, "{name}"'

    def tick(self, line: int) -> str:
        return f"{self.prefix}tick({line})"

    def see(self, line: int, variable: Declared) -> str:
        return f"{self.prefix}see({line}, {self.slot(variable)}, {variable.code})"

    def sweep(self, line: int, *, is_through_alias: bool) -> str:
        """A call that looks for changes in the other variables."""
        return f"{self.prefix}sweep({line}, {int(is_through_alias)})"

    def constant(self, calls: Sequence[str], *, value: bool) -> str:
        """An expression that makes the calls, and then has this value."""
        return f"({', '.join(calls)}, {int(value)})"

    def introduce(self, line: int, variable: Declared, place: Node) -> str:
        """Statements to follow a declaration, or to start a function that has this parameter."""
        return f"{self.see(line, variable)};" if variable.has_value else ""

    def around_jump(self, line: int, calls: Sequence[str]) -> tuple[str, str]:
        """What reports the writes of a statement that nothing can follow."""
        return "try {", f"}} finally {{{statements(calls)}}}"

    def around_function(self, node: Node, name: str) -> tuple[str, str]:
        enter, leave = (f'{self.prefix}{each}("{key(name, "")}");' for each in ("enter", "leave"))
        return f"{enter}try {{", f"}} finally {{{leave}}}"

    def before_exit(self) -> str:
        return f"{self.prefix}hurry();"

    def members(self, body: Node) -> list[Declared]:
        """The fields of a class that its methods use by their bare names."""
        return []

    def after_member(self, member: Node) -> str:
        return ""

    def end_of_class(self, body: Node) -> str:
        return ""

    def outside(self, path: Sequence[str]) -> Declared | None:
        """The variable that a path starts with, if no enclosing block declares it."""
        return None

    def outer_members(self, function: Node) -> list[Declared]:
        """The fields that a method can use, if it is defined outside its class."""
        return []

    def around_expression(self, node: Node) -> tuple[str, str]:
        return "", ""

    def this(self, scope: str) -> Declared:
        return Declared("this", scope, is_alias=True)

    @abstractmethod
    def declared(self, node: Node, lookup: Lookup) -> list[Declared]:
        """The variables of a declaration, or of the head of a loop over a collection."""

    @abstractmethod
    def parameters(self, function: Node) -> list[Declared]: ...

    @abstractmethod
    def program(self, rewritten: str, trace_path: str, left_out: Callable[[int], bool]) -> str:
        """The rewritten source with the runtime. Nothing is added for lines that are left out."""


def _is_method(function: Node) -> bool:
    if function.parent and function.parent.type in (*CLASS_BODIES, "object", "pair"):
        return "static" not in text(function).partition("(")[0].split()
    return "::" in text(field(function, "declarator")).partition("(")[0]


def statements(calls: Sequence[str]) -> str:
    return "".join(f"{call};" for call in calls)
