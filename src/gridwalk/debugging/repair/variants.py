"""Edits to C, C++ and Java that are likely to compile, and that a run-time switch can choose."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from tree_sitter import Node

from gridwalk.debugging.repair.edits import Edit, Odds, alike, stand_ins
from gridwalk.programs.languages.shared.edits import Compiled
from gridwalk.programs.languages.shared.syntax import (
    DECLARATIONS,
    FUNCTIONS,
    all_nodes,
    children,
    field,
    has_word,
    line,
    text,
)

STATEMENTS = {"expression_statement", "break_statement", "continue_statement"}
_TESTS = {"if_statement", "while_statement", "for_statement", "do_statement"}
_LOOPS = {*_TESTS, "for_range_loop", "enhanced_for_statement"} - {"if_statement"}
_OBJECT = re.compile(r"(?!String|Integer|Long|Double)[A-Z][a-z]|struct |[\w:]+<")
_LISTS = {"initializer_list", "array_initializer"}
_PARAMETERS = {"parameter_declaration", "formal_parameter"}
_LITERALS = {
    *("number_literal", "decimal_integer_literal", "true", "false"),
    *("char_literal", "character_literal", "string_literal"),
}
_OPERATIONS = {"binary_expression", "assignment_expression", "update_expression"}
_NOT_ARITHMETIC = ('"', "null", "{")
_NEGATIONS = {"unary_expression"}
_SUBSCRIPTS = {"subscript_argument_list", "subscript_expression", "array_access"}


class Variant(NamedTuple):
    unit: Node
    """The statement or expression that the switch chooses between."""
    start: int
    stop: int
    line: int
    new: str
    """It takes the place of the bytes from `start` to `stop`."""

    def code(self, source: bytes) -> str:
        before, after = source[self.unit.start_byte : self.start], source[self.stop :]
        return before.decode() + self.new + after[: self.unit.end_byte - self.stop].decode()

    def edit(self, source: bytes) -> Edit:
        edited = source[: self.start] + self.new.encode() + source[self.stop :]
        return Edit(self.line, edited.decode().split("\n")[self.line - 1])


def variants(
    root: Node, lines: Set[int], letters: Set[str], edits: Compiled
) -> Iterator[tuple[Odds, Variant]]:
    for unit in _units(root, edits):
        if lines.isdisjoint(range(line(unit), unit.end_point[0] + 2)):
            continue
        if "tie(0)" in text(unit):  # this 0 is a pointer
            continue
        types = _visible(unit)
        for node in all_nodes(unit):
            for odds, token, new in _changes(node, types, letters):
                if line(token) in lines and new != text(token):
                    yield odds, Variant(unit, token.start_byte, token.end_byte, line(token), new)


def _units(node: Node, edits: Compiled) -> Iterator[Node]:
    """No unit is inside another."""
    is_constant = any(has_word(node, word) for word in ("const", "constexpr", "final"))
    if node.type in STATEMENTS:
        yield node
    elif node.type == "return_statement":
        yield from children(node)
    elif node.type in DECLARATIONS or node.type == "field_declaration":
        is_global = node.parent is not None and node.parent.parent is None
        # C wants constants in a global's first value, and any language may in an array's size.
        for value in filter(None, (field(each, "value") for each in children(node))):
            if not (is_global and edits.has_constant_globals) and (
                value.type in _LISTS or not is_constant
            ):
                yield from _elements(value)
    else:
        test = field(node, "condition") if node.type in _TESTS else None
        for child in children(node):
            if child != test:
                is_update = node.type == "for_statement" and child == field(node, "update")
                yield from () if is_update else _units(child, edits)
            elif (inner := _bare(child)).type != "true":  # Java reasons from `while (true)`
                yield inner


def _bare(test: Node) -> Node:
    is_wrapped = test.type in ("parenthesized_expression", "condition_clause")
    return children(test)[-1] if is_wrapped and children(test) else test


def _elements(value: Node) -> Iterator[Node]:
    if value.type in _LISTS:
        for each in children(value):
            yield from _elements(each)
    elif value.type != "argument_list" and value.type not in FUNCTIONS:
        yield value


def _visible(node: Node) -> dict[str, str]:
    """The variables declared before it, each with its type and a `[` for each dimension."""
    found: dict[str, str] = {}
    while node.parent:
        for each in children(node.parent):
            if each.start_byte < node.start_byte:
                found = dict(_declared(each)) | found
        node = node.parent
    return found


def _declared(node: Node) -> Iterator[tuple[str, str]]:
    if node.type in ("function_declarator", "parameter_list", "formal_parameters"):
        for each in children(node):
            yield from _declared(each)
    elif node.type in DECLARATIONS | _PARAMETERS or node.type == "field_declaration":
        for each in node.children_by_field_name("declarator") or [node]:
            spelt = text(field(each, "declarator", "name") if field(each, "value") else each)
            name = text(field(each, "name")) or spelt.partition("[")[0]
            if name.isidentifier():
                yield name, text(field(node, "type")) + "[" * spelt.count("[")


def _changes(
    node: Node, types: dict[str, str], letters: Set[str]
) -> Iterator[tuple[Odds, Node, str]]:
    """Each with the token that it replaces."""
    word = text(node)
    if node.type in _LITERALS:
        is_letter = node.type != "string_literal" or word[1:-1].isalpha()
        bare = word.lstrip("+-")
        for odds, new in stand_ins(bare, letters) if is_letter else ():
            yield odds, node, f"({new})" if new.startswith("-") else new
        if word.startswith("-"):
            yield from ((Odds.COMMON, node, new) for new in (bare, *_neighbours(word)))
        elif bare == "1":
            yield Odds.LESS_COMMON, node, "(-1)"
    elif node.type in ("break_statement", "continue_statement") and node.children[1].type == ";":
        yield from _operators(node.children[0], Odds.COMMON) if _is_in_a_loop(node) else ()
    elif node.type in _OPERATIONS and not any(mark in word for mark in _NOT_ARITHMETIC):
        operator = next(each for each in node.children if not each.is_named)
        is_of_numbers = any(types.get(text(each)) == "int" for each in children(node))
        if not (operator.type == "=" and _is_an_object(text(field(node, "left")), types)):
            yield from _operators(operator, Odds.RARE if is_of_numbers else Odds.COMMON)
        yield from _swaps(node, types)
    elif node.type in _NEGATIONS and word[0] in "!-+":
        yield Odds.COMMON, node.children[0], "-" if word[0] == "+" else ""
    elif node.type == "identifier" and word in types and not _is_member(node):
        yield from _other_names(node, types)


def _is_in_a_loop(node: Node) -> bool:
    return node.type in _LOOPS or (node.parent is not None and _is_in_a_loop(node.parent))


def _is_an_object(place: str, types: dict[str, str]) -> bool:
    """Nothing can be added to one, and each variant that does not compile costs another build."""
    kind = types.get(place.partition("[")[0], "")
    is_whole = place.count("[") <= kind.count("[") and "." not in place and "->" not in place
    return is_whole and bool(_OBJECT.match(kind))


def _neighbours(negative: str) -> list[str]:
    return [str(int(negative) + step) for step in (1, -1)] if negative[1:].isdecimal() else []


def _operators(token: Node, rarest: Odds) -> Iterator[tuple[Odds, Node, str]]:
    return ((odds, token, new) for odds, new in stand_ins(text(token), set()) if odds <= rarest)


def _swaps(node: Node, types: dict[str, str]) -> Iterator[tuple[Odds, Node, str]]:
    """Two indices in the wrong order, as in `board[x][y]`."""
    for each in children(node):
        indices = [i for i in all_nodes(each) if types.get(text(i)) == "int" and not children(i)]
        if each.type in _SUBSCRIPTS and len(indices) == 2 and "\n" not in text(each):
            one, other = indices
            spelt, start = text(each).encode(), each.start_byte
            between = spelt[one.end_byte - start : other.start_byte - start].decode()
            before, after = spelt[: one.start_byte - start], spelt[other.end_byte - start :]
            yield (
                Odds.COMMON,
                each,
                before.decode() + text(other) + between + text(one) + after.decode(),
            )


def _is_member(name: Node) -> bool:
    parent = name.parent
    return parent is not None and name in (field(parent, "field"), field(parent, "name"))


def _other_names(name: Node, types: dict[str, str]) -> Iterator[tuple[Odds, Node, str]]:
    word, parent = text(name), name.parent
    same_type = {each for each, kind in types.items() if kind == types[word]}
    yield from ((odds, name, other) for odds, other in alike(word, same_type))
    assert parent
    is_read = parent.type in ("binary_expression", "argument_list") or parent.type in _SUBSCRIPTS
    is_read = is_read or name in (field(parent, "right"), field(parent, "value"))
    if types[word] == "int" and is_read and ">>" not in text(parent):
        yield from ((Odds.RARE, name, f"({word} {sign} 1)") for sign in "+-")
