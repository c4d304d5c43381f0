"""Takes an expression such as `a[i].b` apart, and finds the variable that it starts with."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import CALLS, CLASS_BODIES, children, field, text
from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect
from gridwalk.programs.languages.shared.tracing.braces.effects import FIELDS, callee_of
from gridwalk.programs.languages.shared.tracing.braces.notes import Context
from gridwalk.programs.trace import Variable

SUBSCRIPTS = {"subscript_expression", "array_access"}


class Link(NamedTuple):
    node: Node
    holder: Node
    step: str | int | Node
    """A field's name, a fixed index, or the expression of an index."""


class Path(NamedTuple):
    node: Node
    declared: Declared
    variable: Variable
    links: tuple[Link, ...]
    implied: tuple[str, ...] = ()
    """The field of `this` that a bare name stands for."""

    @property
    def is_bare(self) -> bool:
        return not self.links and not self.implied


def bare(node: Node) -> Node:
    """Without its parentheses."""
    while node.type == "parenthesized_expression" and len(children(node)) == 1:
        node = children(node)[0]
    return node


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def link_of(node: Node, dialect: Dialect) -> Link | None:
    """The last step of a path."""
    holder = field(node, "argument", "object", "array")
    if node.type in FIELDS and holder:
        name = field(node, "field", "property")
        step = dialect.probes.field_step(text(name)) if name and not children(name) else None
        return None if step is None else Link(node, holder, step)
    if node.type in SUBSCRIPTS and holder:
        indices = children(field(node, "indices")) or node.children_by_field_name("index")
        return Link(node, holder, indices[0]) if len(indices) == 1 else None
    if node.type == "pointer_expression" and holder and text(field(node, "operator")) == "*":
        return Link(node, holder, 0)
    if node.type in CALLS:
        (owner, name), given = callee_of(node), children(field(node, "arguments"))
        is_getter = text(name) in dialect.probes.getters - dialect.methods
        if owner and is_getter and len(given) == 1 and given[0].type != "spread_element":
            return Link(node, owner, given[0])
    return None


def path_of(node: Node, dialect: Dialect, context: Context) -> Path | None:
    links: list[Link] = []
    root = node
    while link := link_of(bare(root), dialect):
        links.insert(0, link)
        root = link.holder
    root = bare(root)
    name, this = text(root), Variable(context.scope, "this")
    if root.type == "this":
        return Path(node, dialect.this(context.scope), this, tuple(links)) if links else None
    if root.type not in ("identifier", "shorthand_property_identifier") or name in context.hidden:
        return None
    declared = context.names.get(name)
    if declared is None:
        first = links[0].step if links else None
        declared = dialect.outside([name, first] if isinstance(first, str) else [name])
        links = links[1:] if declared and declared.name != name else links
    if declared is None or not dialect.probes.is_certain(declared, context.scope):
        return None
    if not declared.is_field:
        return Path(node, declared, Variable(declared.scope, declared.name), tuple(links))
    # A field of an outer class is no part of `this`.
    body = next((each for each in ancestors(node) if each.type in CLASS_BODIES), None)
    if body and all(member.name != name for member in dialect.members(body)):
        return None
    return Path(node, declared, this, tuple(links), (name,))
