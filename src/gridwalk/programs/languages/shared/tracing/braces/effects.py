"""What an expression reads, writes and calls."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import CALLS, children, field, own_nodes, text

_NAMES = {"identifier", "this", "shorthand_property_identifier_pattern"}
_READ_NAMES = {
    *("identifier", "field_identifier", "property_identifier", "shorthand_property_identifier"),
    "private_property_identifier",
}
FIELDS = {"field_expression", "field_access", "member_expression"}
_ELEMENTS = {"subscript_expression", "array_access", "pointer_expression"}
_PATTERNS = {"array_pattern", "object_pattern", "rest_pattern", "parenthesized_expression"}
ASSIGNMENTS = {"assignment_expression", "augmented_assignment_expression"}
_CHANGING_METHODS = {
    *("push", "push_back", "push_front", "pop", "pop_back", "pop_front", "emplace", "insert"),
    *("emplace_back", "emplace_front", "erase", "clear", "resize", "assign", "swap", "fill"),
    *("sort", "reverse", "splice", "shift", "unshift", "set", "reset", "flip", "append", "delete"),
    *("add", "addAll", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "poll", "put"),
    *("pollFirst", "pollLast", "remove", "removeFirst", "removeLast", "removeAll", "removeIf"),
    *("putAll", "putIfAbsent", "merge", "compute", "computeIfAbsent", "computeIfPresent"),
    *("replace", "replaceAll", "retainAll", "setCharAt", "deleteCharAt", "setLength"),
    *("copyWithin", "translate", "setLocation", "try_emplace", "insert_or_assign", "remove_if"),
    *("incrementAndGet", "getAndIncrement", "addAndGet", "addElement", "setValue"),
}
_ALL = slice(None)
_FIRST, _SECOND, _THIRD = slice(0, 1), slice(1, 2), slice(2, 3)
# The arguments that each library function changes.
_CHANGING_FUNCTIONS = {
    **dict.fromkeys(("swap", "iter_swap", "swap_ranges", "scanf", "scanf_s"), _ALL),
    **dict.fromkeys(("sscanf", "fscanf", "fscanf_s"), slice(2, None)),
    **dict.fromkeys(("memset", "memcpy", "memmove", "strcpy", "strncpy", "strcat"), _FIRST),
    **dict.fromkeys(("fill", "fill_n", "sort", "stable_sort", "qsort", "reverse", "iota"), _FIRST),
    **dict.fromkeys(("rotate", "next_permutation", "prev_permutation", "unique"), _FIRST),
    **dict.fromkeys(("gets", "fgets", "sprintf", "snprintf", "exchange", "setAll"), _FIRST),
    **dict.fromkeys(("assign", "addAll", "shuffle", "push_heap", "pop_heap", "erase"), _FIRST),
    **dict.fromkeys(("copy", "copy_n", "copy_backward", "arraycopy", "transform"), _THIRD),
    "getline": _SECOND,
}
_LIBRARIES = {"", "std", "ranges", "System", "Arrays", "Collections", "Object"}
_PRINTS = {"printf", "puts", "putchar", "print", "println", "log", "write", "cout"}
_EXITS = {"exit", "_exit", "_Exit", "quick_exit", "halt"}


class Target(NamedTuple):
    path: tuple[str, ...]
    """`a.b[i].c` is a, b and c."""
    is_inside: bool
    """The value is changed in place, and the variable is not given another."""
    is_indirect: bool = False
    """It is reached through a pointer."""


@dataclass(frozen=True)
class Effects:
    reads: frozenset[str]
    calls: frozenset[str]
    targets: tuple[Target, ...]

    @property
    def prints(self) -> bool:
        return bool(self.calls & _PRINTS) or "cout" in self.reads

    @property
    def exits(self) -> bool:
        return bool(self.calls & _EXITS)


def effects(parts: Iterable[Node | None], own_functions: Collection[str]) -> Effects:
    """The learner's own functions report their writes themselves."""
    nodes = [node for part in parts if part for node in own_nodes(part)]
    callees = [callee for node in nodes if node.type in CALLS and (callee := callee_of(node)[1])]
    unread = {*callees, *filter(None, map(_overwritten, nodes))}
    reads = (text(node) for node in nodes if node.type in _READ_NAMES and node not in unread)
    targets = (target for node in nodes for target in _written(node, own_functions))
    return Effects(frozenset(reads), frozenset(map(text, callees)), tuple(dict.fromkeys(targets)))


def places(node: Node | None, *, is_inside: bool = False) -> Iterator[Target]:
    """The variables that change when a value is stored in `node`."""
    if node is None:
        return
    if node.type in _NAMES:
        yield Target((text(node),), is_inside)
    elif node.type == "qualified_identifier":
        yield Target(tuple(text(node).split("::")), is_inside)
    elif node.type in FIELDS or node.type in _ELEMENTS:
        name = (text(field(node, "field", "property")),) if node.type in FIELDS else ()
        is_indirect = text(field(node, "operator")) in ("->", "*")
        for outer in places(field(node, "argument", "object", "array")):
            yield Target(outer.path + name, True, is_indirect or outer.is_indirect)
    elif node.type in _PATTERNS:
        for child in children(node):
            yield from places(child, is_inside=is_inside)
    elif node.type in CALLS:
        owner, callee = callee_of(node)
        arguments = children(field(node, "arguments"))
        is_free = text(owner) in _LIBRARIES
        for each in (arguments if text(callee) == "tie" else arguments[:1]) if is_free else [owner]:
            yield from places(each, is_inside=True)
    else:  # a cast, `a + n`, `p++`, or part of a pattern
        yield from places(field(node, "value", "left", "argument"), is_inside=is_inside)


def callee_of(call: Node) -> tuple[Node | None, Node | None]:
    """What it is called on, and its name."""
    if call.type == "method_invocation":
        return field(call, "object"), field(call, "name")
    function = field(call, "function")
    if function and function.type in FIELDS:
        return field(function, "argument", "object"), field(function, "field", "property")
    while inner := field(function, "name"):
        function = inner
    return None, function if function and function.type == "identifier" else None


def _overwritten(node: Node) -> Node | None:
    """The name that a node gives a value without reading it."""
    if node.type == "assignment_expression" and text(field(node, "operator")) in ("=", ""):
        return field(node, "left")
    if node.type == "variable_declarator":
        return field(node, "name")
    return field(node, "declarator")


def _written(node: Node, own_functions: Collection[str]) -> Iterator[Target]:
    operator = text(field(node, "operator"))
    if node.type in ASSIGNMENTS:
        yield from places(field(node, "left"))
    elif node.type == "update_expression" or operator == "delete":
        yield from places(children(node)[0])
    elif operator == ">>" and is_extraction(node):
        yield from places(field(node, "right"))
    elif node.type in CALLS:
        changed = changed_arguments(node, own_functions)
        if changes_owner(node):
            owner, callee = callee_of(node)
            swapped = children(field(node, "arguments")) if text(callee) == "swap" else []
            changed = [owner, *swapped] if owner else swapped
        for each in changed:
            yield from places(each, is_inside=True)


def changes_owner(call: Node) -> bool:
    owner, callee = callee_of(call)
    return text(owner).rpartition(".")[2] not in _LIBRARIES and text(callee) in _CHANGING_METHODS


def changed_arguments(call: Node, own_functions: Collection[str]) -> list[Node]:
    """Those that a function of the library changes."""
    owner, callee = callee_of(call)
    name = text(callee)
    if text(owner).rpartition(".")[2] not in _LIBRARIES or name not in _CHANGING_FUNCTIONS:
        return []
    # In C++ a learner's `rotate()` does not hide the library's.
    if owner or name not in own_functions or "begin" in text(call) or "std::" in text(call):
        return children(field(call, "arguments"))[_CHANGING_FUNCTIONS[name]]
    return []


def is_extraction(node: Node) -> bool:
    """Whether `a >> b` reads from a stream. A shift's result would be used."""
    first, parent = node, node.parent
    while text(field(first, "operator")) == ">>":
        first = field(first, "left") or node
    while parent and text(field(parent, "operator")) == ">>":
        parent = parent.parent
    is_unused = parent is not None and parent.type in ("expression_statement", "condition_clause")
    return is_unused or text(first).endswith("cin")
