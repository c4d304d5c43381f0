"""Helpers for tree-sitter's trees, and the node types that the four grammars share."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Node

BLOCKS = {"compound_statement", "block", "statement_block", "constructor_body"}
FUNCTIONS = {
    *("function_definition", "lambda_expression", "method_declaration", "constructor_declaration"),
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
    *("generator_function", "generator_function_declaration", "static_initializer"),
}
CLASS_BODIES = {"field_declaration_list", "class_body", "enum_body", "interface_body"}
DECLARATIONS = {
    *("declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"),
}
JUMPS = {
    *("break_statement", "continue_statement", "return_statement", "throw_statement"),
    *("goto_statement", "yield_statement"),
}
CALLS = {"call_expression", "method_invocation"}


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def line(node: Node) -> int:
    return node.start_point[0] + 1


def lines(node: Node) -> range:
    return range(line(node), node.end_point[0] + 2)


def last_token(node: Node) -> Node:
    """In JavaScript, a statement with no semicolon takes in the comment that follows it."""
    while parts := [part for part in node.children if "comment" not in part.type and part.text]:
        node = parts[-1]
    return node


def end(node: Node) -> int:
    return last_token(node).end_byte


def field(node: Node | None, *names: str) -> Node | None:
    """The first of these fields that the node has."""
    return next(filter(None, map(node.child_by_field_name, names)), None) if node else None


def children(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if "comment" not in child.type] if node else []


def own_nodes(node: Node) -> Iterator[Node]:
    """The node and all in it, but not the insides of functions and classes."""
    yield node
    if node.type not in FUNCTIONS and node.type not in CLASS_BODIES:
        for child in node.named_children:
            yield from own_nodes(child)


def all_nodes(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def has_word(node: Node, word: str) -> bool:
    """Whether a declaration has a modifier such as `static`."""
    holders = ("modifiers", "storage_class_specifier", "type_qualifier", word)
    return any(word in text(child).split() for child in node.children if child.type in holders)


def function_name(node: Node) -> str:
    """Its own name, or that of the variable that holds it."""
    name = field(node, "name")
    if node.type == "function_definition":
        name = field(node, "declarator")
        while name and name.type != "operator_name" and children(name):
            name = field(name, "declarator", "name") or children(name)[-1]
    elif name is None and node.parent and field(node.parent, "value", "right") == node:
        name = field(node.parent, "name", "declarator", "key", "property", "left")
    word = text(name).rpartition(".")[2]
    return word if word.replace("$", "_").isidentifier() else ""
